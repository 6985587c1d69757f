//! Each knack is played with its attribute one point short, and then at its threshold.

use super::*;
use crate::content::effect::Effect;

fn knack(key: &str) -> Knack {
    Knack::from_key(key).unwrap()
}

/// Every attribute is 10, but that of the knack.
fn taught(record: &mut HeroRecord, knack: Knack, is_held: bool) {
    record.attributes.0 = [10; 12];
    record.attributes.0[knack.attribute().index()] = knack.threshold() - u8::from(!is_held);
}

fn rest(scene: &mut Scene) -> &mut Scene {
    scene.edit(|view| view.fighting = true).pass()
}

/// The scene's heroes begin a real dungeon, and march through an exit with this sign and this tile behind it.
fn enter(scene: &mut Scene, sign: Sign, tile: TileId) -> &mut Scene {
    let mut game = Game::new(scene.game.setup.clone()).unwrap();
    let state = &mut game.state;
    for (hero, staged) in state.view.heroes.iter_mut().zip(&scene.view().heroes) {
        hero.record = staged.record.clone();
        hero.body.conditions.clone_from(&staged.body.conditions);
    }
    (state.view.exits[0].sign, state.secrets.behind[0]) = (sign, tile);
    let before = game.view().clone();
    let frames = game.apply_watched(Command::March(before.exits()[0].square)).unwrap();
    scene.note(crate::tests::transcript::transcript(&before, &frames).join(", "))
}

fn signed(scene: &mut Scene, sign: Sign, tile: TileId) -> &mut Scene {
    scene.game.state.secrets.behind = vec![tile];
    scene.edit(|view| view.exits[0].sign = sign)
}

fn tell_of_the_exit(scene: &mut Scene) -> &mut Scene {
    let view = scene.walk(1).view();
    let text = view.words().sign_text(&view.exits()[0]);
    scene.note(text)
}

fn trapped_tile() -> TileId {
    let is_trapped = |tile: &TileId| {
        !tile.is_set_piece()
            && tile.sign(Edition::current()) == Sign::Unknown
            && tile.features().any(|it| it.latest().look == FeatureLook::Trap)
    };
    TileId::all().find(is_trapped).unwrap()
}

fn wallop(scene: &mut Scene) -> &mut Scene {
    scene.kind(A, Monster::TUNNEL_BRUTE).acts(A).quietly();
    scene.edit(|view| view.turn.number += view.heroes.len() as u16).acts(A)
}

type Steps = fn(&mut Scene) -> &mut Scene;

/// A knack, a map, some steps, and words that the story has only with the knack; or after a `!`, only without it.
const CASES: [(&str, &str, Steps, &str); 24] = [
    ("strength-12", "HP", |it| rest(it.hp(P, 0)), "P +1"),
    ("strength-14", "H*", |it| it.feature(Feature::VAULT).operate(), "hoard"),
    ("agility-12", "H", |it| enter(it, Sign::Unknown, trapped_tile()), "!sprung"),
    ("agility-14", "HA", wallop, "!H -"),
    (
        "vitality-12",
        "HP",
        |it| enter(it.with(P, Condition::HEXED), Sign::Find, TileId::PASSAGE),
        "P not hexed",
    ),
    ("vitality-14", "HP", |it| it.pass().hp(H, 0).mana(H, 0).pass(), "H +4 mana"),
    ("endurance-12", "H", |it| it.play(Command::March(Square::new(12, 5))), "march for 1"),
    ("endurance-14", "H", |it| enter(it, Sign::Find, TileId::PASSAGE), "+1 torch"),
    (
        "perception-12",
        "H",
        |it| tell_of_the_exit(signed(it, Sign::Unknown, trapped_tile())),
        "The tracks stop short at",
    ),
    ("perception-14", "HP", |it| rest(it.hp(P, 1)), "P +3"),
    ("reaction-12", "AH", |it| it.kind(A, Monster::CAVE_RAT).walk(2), "!parting blow"),
    ("reaction-14", "H", |it| enter(it, Sign::Fight, TileId::RAT_RUN), "+1 action"),
    ("resistance-12", "HP", |it| rest(it.pass().with(H, Condition::HEXED)), "H not hexed"),
    ("resistance-14", "HA", |it| it.hp(H, 1).kind(A, Monster::CAVE_RAT).acts(A), "H falls, H +1"),
    ("willpower-12", "HP", |it| it.pass().hp(H, 4).with(H, Condition::HEXED).pass(), "H not hexed"),
    (
        "willpower-14",
        "AH..P",
        |it| it.mana(P, 0).hp(H, 1).kind(A, Monster::CAVE_RAT).acts(A),
        "P +2 mana",
    ),
    (
        "intelligence-12",
        "H",
        |it| tell_of_the_exit(signed(it, Sign::Fight, TileId::RAT_RUN)),
        "home to Cave Rat",
    ),
    ("intelligence-14", "H", rest, "+2 XP"),
    (
        "wisdom-12",
        "H",
        |it| {
            it.game.state.secrets.encounters.draw_pile.insert(0, Encounter::SCYTHE);
            let reading = it.walk(1).view().words().dread_reading().unwrap();
            it.note(reading)
        },
        "Next: Swinging Scythe",
    ),
    ("wisdom-14", "H", |it| it.xp(5).meet(Encounter::SCYTHE).play(Command::Cancel), "-3 XP"),
    ("control-12", "H*", |it| it.feature(Feature::BONES).rolls(&[1, 19]).operate(), "H passes"),
    ("control-14", "HA", |it| it.shove(A), "A rooted"),
    ("focus-12", "H", |it| rest(it.edit(|view| view.dread = 3)), "-2 dread"),
    ("focus-14", "H", |it| it.rolls(&[1, 19]).meet(Encounter::SCYTHE), "H passes"),
];

fn story_of(key: &str, map: &'static str, steps: Steps, is_held: bool) -> (Scene, String) {
    let mut scene = scene(Hero::QUINN, map);
    scene.edit_hero(H, |hero| taught(&mut hero.record, knack(key), is_held));
    let story = steps(&mut scene).story();
    (scene, story)
}

#[test]
fn each_does_what_it_says_from_its_threshold_on() {
    assert!(Edition::current().knacks().map(Knack::key).eq(CASES.map(|case| case.0)));
    let mut faults = Vec::new();
    for (key, map, steps, words) in CASES {
        for is_held in [false, true] {
            let (_, story) = story_of(key, map, steps, is_held);
            if story.contains(words.trim_start_matches('!')) != (is_held != words.starts_with('!'))
            {
                faults.push(format!("{key}, held {is_held}: {story}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_stubborn_hero_gets_up_once_a_fight() {
    let (key, map, steps, _) = CASES[13];
    let story = story_of(key, map, steps, true).0.acts(A).story();
    assert!(story.contains("H falls") && !story.contains("H +1"), "{story}");
}

#[test]
fn none_changes_an_attack_roll_damage_or_ac() {
    use crate::content::effect::Passive;
    for knack in Edition::current().knacks() {
        for effect in Card::Knack(knack).effects(Edition::current()) {
            let changes = |it: &Passive| {
                use Stat::{Ac, Attack, Cover, Damage, Toughness};
                matches!(it, Passive::Bonus(Attack | Damage | Ac | Toughness | Cover, _))
            };
            match effect {
                Effect::Give(it) => assert!(!it.latest().passives.iter().any(changes), "{knack:?}"),
                _ => assert!(!matches!(effect, Effect::Damage(_) | Effect::Attack { .. })),
            }
        }
    }
}

#[test]
fn the_second_edition_has_none() {
    assert_eq!(HeroRecord::new(Hero::QUINN).knacks().collect::<Vec<_>>(), [knack("focus-12")]);
    assert_eq!(HeroRecord::under(SECOND, Hero::QUINN).knacks().count(), 0);
}

#[test]
fn what_is_foreseen_is_what_comes_and_a_reload_sees_the_same() {
    let (mut cards, mut rooms) = (0, 0);
    for seed in (0..40).step_by(2) {
        let mut setup = random_setup(seed);
        setup.party[0].attributes.0 = [12; 12];
        let (mut playthrough, dice) =
            (Playthrough::from_setup(setup).unwrap(), &mut Dice::new(seed));
        assert_eq!(load(&to_json(&playthrough)).as_ref(), Ok(&playthrough));
        while let Some(game) = playthrough.game().filter(|it| it.view().outcome().is_none()) {
            let (seen, command) = (game.view().clone(), random_command(game, dice));
            let mut events = playthrough.apply(command).unwrap().into_iter().map(|it| it.event);
            match events
                .find(|it| matches!(it, Event::EncounterDrawn { .. } | Event::TileLaid { .. }))
            {
                Some(Event::EncounterDrawn { encounter }) => {
                    assert_eq!(seen.next_encounter(), Some(encounter));
                    cards += 1;
                }
                Some(Event::TileLaid { tile, .. })
                    if seen.exits.iter().any(|it| it.sign == Sign::Fight) =>
                {
                    assert!(
                        Side::ALL.iter().any(|&it| seen.beyond(it) == Some(Beyond::Room(tile)))
                    );
                    rooms += 1;
                }
                _ => {}
            }
        }
    }
    assert!(cards > 10 && rooms > 3, "{cards}, {rooms}");
}

#[test]
fn an_adventure_names_three_attributes_that_its_cards_test() {
    let edition = Edition::current();
    assert_eq!(Adventure::DROWNED_STAIR.tests(edition)[0], Attribute::STRENGTH);
    let mut all: Vec<Vec<Attribute>> = edition.adventures().map(|it| it.tests(edition)).collect();
    assert!(
        all.iter().all(|it| it.len() == 3 && it.iter().all(|it| !it.latest().decides.is_empty()))
    );
    all.sort();
    all.dedup();
    assert!(all.len() >= 6, "{all:?}");
}

#[test]
fn a_check_that_is_offered_names_its_prize_and_its_price() {
    let mut scene = scene(Hero::QUINN, "H*");
    let pick = Command::Operate(scene.mark());
    let lines = scene.feature(Feature::COFFER).view().words().explain(pick);
    assert_eq!(lines[1], "Prize: treasure, +1 XP · Price of failing: Poisoned, no second try");
    let fruit = scene.view().words().stakes(Encounter::STRANGE_FRUIT, Some(0)).concat();
    assert!(fruit.contains("Prize: of no use now"), "{fruit}");
    for card in Encounter::all() {
        let [Effect::Choose(choices)] = card.latest().effects else { continue };
        for (choice, (label, effects)) in (0..).zip(*choices) {
            let stakes = scene.view().words().stakes(card, Some(choice)).concat();
            let is_named = stakes.contains("Prize: ") && stakes.contains("Price of failing: ");
            assert!(
                is_named || !matches!(effects, [Effect::Check { .. }, ..]),
                "{label}: {stakes}"
            );
        }
    }
}

use super::*;
use crate::content::tactics::Shape;

fn blow() -> i32 {
    printed_damage(Monster::TUNNEL_BRUTE) + 1
}

/// `A` has marked an arc round the hero, whose next turn it is.
fn marked(map: &'static str) -> Scene {
    let mut scene = scene(map);
    scene.edit(|view| {
        for other in view.monsters.iter_mut().skip(1) {
            other.owner = view.heroes.get(1).map(|it| it.record.id).or(other.owner);
        }
    });
    scene.end_turn();
    while scene.view().active() != Hero::QUINN {
        scene.pass();
    }
    scene.quietly();
    scene
}

fn picture(shape: Shape, aim: (i16, i16)) -> String {
    let (from, aim) = (Square::new(0, 0), Square::new(aim.0, aim.1));
    let cell = |x, y| if shape.covers(from, aim, Square::new(x, y)) { '#' } else { '.' };
    (-2..=2).map(|y| (-2..=3).map(|x| cell(x, y)).collect::<String>()).collect::<Vec<_>>().join("/")
}

#[test]
fn each_shape_covers_its_squares() {
    assert_eq!(picture(Shape::Line(2), (1, 0)), "....../....../...##./....../......");
    assert_eq!(picture(Shape::Line(2), (2, 2)), "....../....../....../...#../....#.");
    assert_eq!(picture(Shape::Cone(3), (2, 1)), ".....#/....##/...###/....##/.....#");
    assert_eq!(picture(Shape::Arc, (1, 0)), "....../...#../...#../...#../......");
    assert_eq!(picture(Shape::Arc, (1, 1)), "....../....../...#../..##../......");
    assert_eq!(picture(Shape::Around(1), (1, 0)), "....../.###../.#.#../.###../......");
    assert_eq!(picture(Shape::Ring(2), (2, 0)), "#####./#...#./#...#./#...#./#####.");
    assert_eq!(picture(Shape::Blast(1), (2, 0)), "....../...###/...###/...###/......");
    assert_eq!(picture(Shape::Cross(1), (2, 0)), "....../....#./...###/....#./......");
}

#[test]
fn a_mark_is_made_instead_of_an_attack_and_lands_with_no_roll_when_its_maker_next_acts() {
    let mut scene = scene("HA");
    scene.end_turn().expect("marks Wallop, H's turn");
    let mark = scene.view().marks().remove(0);
    assert_eq!(mark.squares, [-1, 0, 1].map(|dy| scene.beside(0, dy)));
    assert_eq!((mark.damage, mark.lands_now), (blow(), true));
    assert!(
        scene.end_turn().story().starts_with(&format!("Wallop lands, H -{}, H moves x-1", blow()))
    );
}

#[test]
fn every_hero_gets_a_turn_between_a_mark_and_its_blow() {
    let mut scene = scene("HA...P");
    scene.end_turn();
    assert_eq!(scene.view().marks()[0].turns_left, 1);
    assert!(
        !scene.quietly().acts(A).end_turn().story().contains("lands"),
        "not even if it is hurried"
    );
    assert!(scene.view().marks()[0].lands_now);
    assert!(scene.end_turn().story().contains("Wallop lands"));
}

#[test]
fn a_mark_spares_whoever_steps_out_and_strikes_monsters_too() {
    let mut scene = marked("HA/../.B/...P");
    let square = scene.beside(0, 1);
    scene.edit(|view| view.monsters[1].body.square = square).failing().walk(-2).quietly();
    assert!(scene.end_turn().story().starts_with(&format!("Wallop lands, B -{}", blow())));
    assert_eq!(scene.sheet(H).health, 8);
}

#[test]
fn pushing_the_maker_moves_its_mark() {
    let mut scene = marked("HA");
    scene.shove(A);
    assert_eq!(scene.view().marks()[0].squares, [-1, 0, 1].map(|dy| scene.beside(1, dy)));
    scene.end_turn();
    assert_eq!(scene.sheet(H).health, 8);
}

#[test]
fn dazing_stunning_or_killing_the_maker_ends_its_mark() {
    let mut stunned = marked("HA");
    let dust = Command::Act(Action::Item(Treasure::DREAM_DUST), stunned.figure(A));
    stunned.carry(H, &[Treasure::DREAM_DUST]);
    assert!(stunned.view().words().explain(dust).contains(&"Tunnel Brute: its mark ends".into()));
    stunned.play(dust).expect("A stunned, A unmarks");

    let mut dazed = marked("HA");
    dazed.carry(H, &[Treasure::THUNDERSTONE]).act(Action::Item(Treasure::THUNDERSTONE), H);
    assert_eq!(dazed.view().marks(), []);
    assert_eq!(marked("HA").hp(A, 1).attack(A).view().marks(), []);
}

#[test]
fn a_villain_fights_on_while_its_mark_waits_a_round_and_only_death_ends_it() {
    let mut scene = scene("HA/.P");
    scene.kind(A, Monster::GNAWMOTHER).failing().end_turn().expect("marks Tail sweep, P's turn");
    scene.end_turn().expect("Gnaw, A misses H, H's turn");
    scene
        .carry(H, &[Treasure::THUNDERSTONE])
        .act(Action::Item(Treasure::THUNDERSTONE), H)
        .quietly();
    let story = scene.end_turn().story();
    assert!(story.starts_with("Tail sweep lands") && !story.contains("marks"), "{story}");
}

#[test]
fn against_a_lone_hero_a_villain_marks_and_attacks_by_turns_in_its_cycle() {
    let mut scene = scene("HA");
    scene.kind(A, Monster::GNAWMOTHER).failing();
    let mut deeds = Vec::new();
    for _ in 0..5 {
        scene.edit(|view| view.monsters.truncate(1)).hp(H, 8).end_turn();
        let story = scene.story();
        let deed = story.split(", ").find(|part| part.starts_with("marks") || *part == "Gnaw");
        deeds.push(deed.unwrap_or("nothing").to_owned());
    }
    assert_eq!(deeds, ["marks Tail sweep", "Gnaw", "marks Lunge", "Gnaw", "marks Tail sweep"]);
}

/// The Turnkey has marked the cage on the map's `*`.
fn threatened_cage() -> Scene {
    let mut scene = scene("H.*...A");
    scene
        .adventure(Adventure::LAMPLIGHTERS)
        .feature(Feature::CAGE)
        .kind(A, Monster::TURNKEY)
        .failing();
    scene.end_turn().expect("marks Throw the lamp, H's turn");
    scene
}

#[test]
fn a_smashed_cage_costs_a_surge_and_its_reward_but_can_still_be_opened() {
    let mut scene = threatened_cage();
    assert!(scene.end_turn().story().starts_with("Throw the lamp lands, cage smashed, -1 surge"));
    assert_eq!(scene.view().sheets().features()[0].id, Feature::WRECKED_CAGE);
    scene.edit(|view| view.monsters.clear()).rolls(&[]).walk(1).quietly().operate();
    assert!(scene.story().starts_with("H passes strength, progress"));
}

#[test]
fn whoever_stands_on_a_thing_takes_the_blow_for_it() {
    let mut scene = threatened_cage();
    assert!(scene.walk(2).quietly().end_turn().story().starts_with("Throw the lamp lands, H -"));
    assert_eq!(scene.view().sheets().features()[0].id, Feature::CAGE);
}

#[test]
fn a_smashed_beacon_loses_progress_and_is_lit_again() {
    let mut scene = scene("H.*...A");
    scene
        .adventure(Adventure::LAST_BEACON)
        .feature(Feature::BEACON)
        .kind(A, Monster::WINTER_WIDOW)
        .failing();
    scene.edit(|view| view.progress = 3).end_turn().walk(-2).end_turn();
    assert_eq!((scene.view().progress, scene.view().sheets().features()[0].health), (1, Some(3)));
}

#[test]
fn easy_has_weaker_marks() {
    let mut scene = marked("HA");
    scene.edit(|view| view.handicap = SECOND.odds(Difficulty::Easy).handicap);
    assert!(scene.view().marks()[0].damage < blow());
}

#[test]
fn a_keeper_is_enraged_when_the_goal_is_half_won() {
    let mut scene = scene("H*....A");
    scene
        .adventure(Adventure::VERDANT_CROWN)
        .feature(Feature::RELIC)
        .kind(A, Monster::MOTHER_MOREL);
    scene.edit(|view| view.depth = view.tiles_explored()).operate();
    scene.expect("H relic-bearer, progress, A enraged, A uprooted");
}

#[test]
fn a_monster_in_a_mark_walks_out_only_if_it_acts_first_and_has_somewhere_to_go() {
    let walks_out = |place: (i16, i16), owner: Hero, turns_left: u16| {
        let mut scene = scene("HA.B..P");
        scene.kind(B, Monster::CAVE_RAT).end_turn();
        let square = scene.beside(place.0, place.1);
        scene.edit_monster(B, |rat| (rat.body.square, rat.owner) = (square, Some(owner)));
        let mark = crate::MarkSheet {
            squares: vec![square],
            turns_left,
            ..scene.view().marks().remove(0)
        };
        scene.view().walks_out_of(&mark, 2)
    };
    let (far, beside_quinn) = ((2, 3), (0, 1));
    assert!(walks_out(far, Hero::TARAK, 1));
    assert!(!walks_out(far, Hero::QUINN, 1), "the maker acts first");
    assert!(!walks_out(far, Hero::TARAK, 0), "the mark lands first");
    assert!(!walks_out(beside_quinn, Hero::TARAK, 1), "it bites from where it is");
}

#[test]
fn a_mark_that_would_smash_a_cage_says_what_that_costs() {
    let mut scene = scene("HA/*.");
    scene.feature(Feature::CAGE).end_turn();
    let told = |scene: &Scene| scene.view().words().intent(1).unwrap().text;
    assert!(told(&scene).ends_with("smashes the Prisoner's Cage, which costs 1 healing surge"));
    let surges = scene.view().surges;
    assert_eq!(scene.end_turn().view().surges, surges - 1);

    let mut clear = super::scene("*.HA");
    assert!(!told(clear.feature(Feature::CAGE).end_turn()).contains("smashes"));
}

//! The Expedition: its map, its floors, its stories, its ranks and its saves.

use super::kit::*;
use crate::route::Stage;
use std::collections::BTreeSet;

const TRIO: [Hero; 3] = [Hero::QUINN, Hero::VISTRA, Hero::HASKAN];

fn set_out(seed: u32, rank: u8) -> Playthrough {
    Playthrough::seeded(
        &SeededRun::expedition(SECOND, &seed.to_string(), &TRIO, Rank::new(rank).unwrap()).unwrap(),
    )
}

fn trip(playthrough: &Playthrough) -> Expedition<'_> {
    playthrough.expedition().unwrap()
}

fn view(playthrough: &mut Playthrough) -> &mut View {
    &mut playthrough.game.as_mut().unwrap().state.view
}

fn wounds(playthrough: &Playthrough) -> [i32; 3] {
    TRIO.map(|hero| playthrough.hero(hero).stats().max_health - trip(playthrough).health(hero))
}

/// Sweeps the monsters away, and lets the engine find that the floor is won.
pub(super) fn win(playthrough: &mut Playthrough) {
    view(playthrough).monsters.clear();
    view(playthrough).wave = None;
    while let Some(&command) = playthrough.game().unwrap().options().last() {
        let can_end = playthrough.game().unwrap().options().contains(&Command::EndTurn);
        playthrough.apply(if can_end { Command::EndTurn } else { command }).unwrap();
    }
    assert_eq!(view(playthrough).outcome, Some(Outcome::Victory));
}

/// Wins any floor, and takes one of the options.
fn step(playthrough: &mut Playthrough, dice: &mut Dice) {
    if playthrough.game().is_some() {
        win(playthrough);
    }
    let options = playthrough.route_options();
    if !options.is_empty() {
        playthrough.apply(pick(dice, &options)).unwrap();
    }
}

/// The first Expedition in which a party comes to such a pass, as it does so.
fn first_where(rank: u8, wanted: impl Fn(Expedition) -> bool) -> Playthrough {
    for seed in 0..300 {
        let (mut playthrough, dice) = (set_out(seed, rank), &mut Dice::new(seed.into()));
        while trip(&playthrough).outcome().is_none() {
            if wanted(trip(&playthrough)) {
                return playthrough;
            }
            step(&mut playthrough, dice);
        }
    }
    panic!("no Expedition came to that");
}

pub(super) fn at(kind: StopKind, rank: u8) -> Playthrough {
    first_where(rank, |it| it.stop().is_some_and(|stop| stop.kind == kind))
}

/// Every way through an act.
fn ways_through(act: &Act) -> Vec<Vec<&Stop>> {
    let first = act.rows[0].iter().map(|stop| vec![stop]).collect();
    act.rows[1..].iter().fold(first, |ways: Vec<Vec<&Stop>>, row| {
        let onward = ways
            .iter()
            .flat_map(|way| way[way.len() - 1].next.iter().map(move |&next| (way, next)));
        onward.map(|(way, next)| [way.as_slice(), &[&row[usize::from(next)]]].concat()).collect()
    })
}

#[test]
fn every_act_branches_has_each_kind_of_stop_and_ends_in_its_villain() {
    let mut settings = BTreeSet::new();
    for seed in 0..200 {
        let acts = trip(&set_out(seed, 0)).acts();
        settings.insert(acts.iter().map(|act| act.adventure).collect::<Vec<_>>());
        assert_eq!(acts.len(), 3);
        for act in &acts {
            let ways = ways_through(act);
            let kinds: BTreeSet<_> =
                act.rows.iter().flatten().map(|stop| stop.kind.key()).collect();
            assert!(ways.len() >= 6 && kinds.len() == 6, "seed {seed}");
            assert!(
                act.rows
                    .iter()
                    .flatten()
                    .all(|stop| ways.iter().flatten().any(|it| std::ptr::eq(*it, stop)))
            );
            for way in ways {
                let rooms: Vec<TileId> = way.iter().filter_map(|stop| stop.room).collect();
                assert!(crate::lists::are_distinct(&rooms), "seed {seed} repeats a room");
                assert_eq!(way[4].leader(), act.adventure.row(SECOND).boss);
            }
        }
    }
    assert_eq!(settings.len(), 2 * 3 * 3);
}

#[test]
fn the_same_seed_gives_the_same_run_and_a_reload_rerolls_nothing() {
    let typed = |seed| {
        Playthrough::seeded(&SeededRun::expedition(SECOND, seed, &TRIO, Rank::HIGHEST).unwrap())
    };
    let (mut kept, mut reloaded) = (typed("Fox  Den"), typed("Fox  Den"));
    assert_eq!(trip(&kept).acts(), trip(&typed("fox den")).acts());
    assert_ne!(trip(&kept).acts(), trip(&typed("fox pen")).acts());
    let (dice, same_dice) = (&mut Dice::new(1), &mut Dice::new(1));
    while trip(&kept).outcome().is_none() {
        step(&mut kept, dice);
        step(&mut reloaded, same_dice);
        reloaded = load(&to_json(&reloaded)).unwrap();
        assert_eq!(kept, reloaded);
    }
    assert_eq!((trip(&kept).outcome(), trip(&kept).stops_cleared()), (Some(Outcome::Victory), 15));
}

#[test]
fn every_floor_begins_in_its_fight_and_its_replay_plays() {
    let (mut rooms, dice) = (BTreeSet::new(), &mut Dice::new(2));
    for seed in 0..40 {
        let playthrough = set_out(seed, 0);
        for stop in trip(&playthrough).acts().iter().flat_map(|act| act.rows.iter().flatten()) {
            if !stop.room.is_some_and(|room| rooms.insert(room)) {
                continue;
            }
            let mut game = Game::new(trip(&playthrough).setup(stop)).unwrap();
            let view = game.view();
            assert!(
                view.monsters.iter().any(|monster| Some(monster.kind) == stop.leader()),
                "{}",
                stop.name()
            );
            assert_eq!(
                view.monsters.iter().any(|it| it.kind.is_villain()),
                stop.kind == StopKind::Villain
            );
            assert!(
                view.edges().is_empty() && view.heroes.iter().all(|it| it.body.square.y < 0),
                "{}",
                stop.name()
            );
            for _ in 0..12 {
                if game.view().outcome().is_none() {
                    game.apply(random_command(&game, dice)).unwrap();
                    game.validate().unwrap();
                }
            }
            let file = json!(game.replay().unwrap().save());
            let replay = Replay::load(|| &file).unwrap();
            assert_eq!(replay.game_at(replay.len()).fingerprint(), game.fingerprint());
        }
    }
    assert_eq!(rooms.len(), 8 * 5);
}

#[test]
fn a_floors_monsters_last_longer_but_for_its_minions() {
    let mut floor = at(StopKind::Fight, 0).game().unwrap().view().clone();
    floor.menace.0 = 0;
    let room = View { is_floor: false, ..floor.clone() };
    let health = |kind| (room.full_health(kind), floor.full_health(kind));
    let (rat, (villain, on_a_floor)) = (health(Monster::CAVE_RAT), health(Monster::GNAWMOTHER));
    assert_eq!((rat.0, on_a_floor), (rat.1, 2 * villain));
}

#[test]
fn a_villains_fall_wins_its_floor_whatever_else_stands() {
    let mut playthrough =
        first_where(0, |it| it.stop().and_then(|stop| stop.leader()) == Some(Monster::TURNKEY));
    assert_eq!(
        view(&mut playthrough).words().objective().to_string(),
        "Unlock the cages, or slay the villain (0/2 freed)"
    );
    view(&mut playthrough).monsters.retain(|monster| !monster.kind.is_villain());
    playthrough.apply(Command::EndTurn).unwrap();
    assert_eq!(view(&mut playthrough).outcome, Some(Outcome::Victory));
    assert!(!view(&mut playthrough).monsters.is_empty());
}

#[test]
fn wounds_mana_and_surges_carry_to_the_next_floor_and_the_fallen_get_up() {
    let mut playthrough = at(StopKind::Fight, 0);
    win(&mut playthrough);
    let floor = view(&mut playthrough);
    (
        floor.heroes[0].body.health,
        floor.heroes[1].body.health,
        floor.heroes[2].mana,
        floor.surges,
    ) = (3, 0, 2, 1);
    playthrough.apply(RouteCommand::Return).unwrap();

    let next =
        Game::new(trip(&playthrough).setup(&trip(&playthrough).acts()[0].rows[0][1])).unwrap();
    let heroes = &next.view().heroes;
    assert_eq!(
        (heroes[0].body.health, heroes[1].body.health, heroes[2].mana, next.view().surges),
        (3, 1, 2, 1)
    );
    assert!(playthrough.last_recording.is_some());
}

#[test]
fn only_the_next_fight_names_who_will_learn_from_it() {
    let playthrough = set_out(1, 0);
    let (run, stops) = (trip(&playthrough), trip(&playthrough).acts().swap_remove(0).rows.concat());
    let talent = |stop: &Stop| run.distant_reward(stop).unwrap().winnings().remove(1).text;
    assert_eq!(talent(&stops[0]), "A talent for whoever has the fewest");
    assert_eq!(talent(stops.last().unwrap()), "A talent for every hero");
}

#[test]
fn each_floor_gives_what_it_promised() {
    for (kind, learners, relics, points) in
        [(StopKind::Fight, 1, 0, 0), (StopKind::HardFight, 1, 1, 0), (StopKind::Villain, 3, 1, 2)]
    {
        let mut playthrough = at(kind, 0);
        win(&mut playthrough);
        (view(&mut playthrough).gold, view(&mut playthrough).xp) = (7, 8);
        view(&mut playthrough).heroes[0].body.health = 1;
        let (before, reward) = (
            playthrough.clone(),
            trip(&playthrough).reward(&trip(&playthrough).stop().unwrap()).unwrap(),
        );
        playthrough.apply(RouteCommand::Return).unwrap();

        assert_eq!(reward.gold[1..], [("Cards sold", 7), ("Spare XP", 6)]);
        assert_eq!(
            (playthrough.gold() - before.gold(), playthrough.xp()),
            (reward.gold[0].1 + 13, 5)
        );
        assert_eq!(
            TRIO.map(|hero| playthrough.picks(hero) - before.picks(hero)).iter().sum::<u16>(),
            learners
        );
        assert_eq!(
            playthrough.hero(Hero::HASKAN).points() - before.hero(Hero::HASKAN).points(),
            points
        );
        if Treasure::all().any(Treasure::is_relic) {
            assert_eq!(playthrough.growth.relics.picks - before.growth.relics.picks, relics);
        }
        let is_villain = kind == StopKind::Villain;
        assert_eq!(wounds(&playthrough)[0] == 0, is_villain);
        assert_eq!(trip(&playthrough).surges() - trip(&before).surges(), i32::from(is_villain));
    }
}

#[test]
fn a_retreat_ends_it_with_a_score() {
    let mut playthrough = at(StopKind::Villain, 5);
    playthrough.apply(Command::Retreat).unwrap();
    assert_eq!(trip(&playthrough).outcome(), Some(Outcome::Retreat));
    assert_eq!(
        (trip(&playthrough).score_parts(), trip(&playthrough).score()),
        (vec![("Stops", 200), ("Rank", 100)], 300)
    );
    for command in [RouteCommand::Return, RouteCommand::Go(0)] {
        assert_eq!(playthrough.refusal(command), Some(Refusal::ExpeditionOver));
    }
    assert!(playthrough.apply(StudyCommand::Conclude).is_err());
    assert_eq!(load(&to_json(&playthrough)).unwrap(), playthrough);
}

#[test]
fn only_the_options_are_accepted_and_a_refusal_changes_nothing() {
    let (mut playthrough, dice) = (set_out(3, 0), &mut Dice::new(3));
    while trip(&playthrough).outcome().is_none() {
        let commands =
            (0..4).flat_map(|place| [RouteCommand::Go(place), RouteCommand::Choose(place)]);
        for command in commands.chain([RouteCommand::Return]) {
            let mut tried = playthrough.clone();
            let is_accepted = tried.apply(command).is_ok();
            assert_eq!(is_accepted, playthrough.route_options().contains(&command), "{command:?}");
            assert_eq!(is_accepted, tried != playthrough);
        }
        step(&mut playthrough, dice);
    }
    let mut playthrough = set_out(3, 0);
    for command in [
        StudyCommand::SetParty(vec![Hero::TARAK]),
        StudyCommand::SetDifficulty(Difficulty::Easy),
        StudyCommand::Begin(playthrough.next_quest()),
        StudyCommand::Pass { from: Hero::QUINN, card: Treasure::POTION_HEALING, to: Hero::TARAK },
    ] {
        assert!(playthrough.apply(command).is_err());
    }
    assert_eq!(playthrough, set_out(3, 0));
}

#[test]
fn the_pedlars_stock_is_there_only_while_she_is() {
    let mut playthrough = at(StopKind::Pedlar, 0);
    let buy = |playthrough: &Playthrough, place: usize| StudyCommand::Take {
        from: Shelf::Shop,
        sell: None,
        card: playthrough.stock()[place],
        hero: Hero::QUINN,
    };
    playthrough.growth.gold = 500;
    let (first, second) = (buy(&playthrough, 0), buy(&playthrough, 1));
    playthrough.apply(first).unwrap();
    playthrough.apply(playthrough.route_options()[0]).unwrap();
    assert!(playthrough.stock().is_empty() && playthrough.apply(second).is_err());
}

#[test]
fn a_camp_gives_one_of_rest_talents_and_a_surge() {
    let mut camp = at(StopKind::Camp, 0);
    camp.run.as_mut().unwrap().wear.iter_mut().for_each(|wear| wear.wounds = 4);
    let after = [0, 1, 2].map(|way| {
        let mut playthrough = camp.clone();
        playthrough.apply(RouteCommand::Choose(way)).unwrap();
        assert!(playthrough.apply(RouteCommand::Choose(way)).is_err());
        let picks = TRIO.map(|hero| playthrough.picks(hero) - camp.picks(hero));
        (wounds(&playthrough), picks, trip(&playthrough).surges() - trip(&camp).surges())
    });
    assert_eq!(after, [([0; 3], [0; 3], 0), ([4; 3], [1; 3], 0), ([2; 3], [0; 3], 1)]);
}

#[test]
fn every_story_does_what_it_says_as_often_as_it_says() {
    let (mut stories, mut attributes, mut endings) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let (mut promised, mut passed, mut tries) = (0, 0, 0);
    for seed in 0..500 {
        // Every map has a story in the second row.
        let mut playthrough = set_out(seed, 0);
        let row = trip(&playthrough).acts()[0].rows[1].clone();
        let place = row.iter().position(|stop| stop.kind == StopKind::Story).unwrap() as u8;
        let run = playthrough.run.as_mut().unwrap();
        (run.path, run.stage) = (vec![place / 2, place], Stage::Deciding);
        run.wear.iter_mut().for_each(|wear| (wear.wounds, wear.mana_spent) = (3, 2));
        let (mut poor, mut rich) = (playthrough.clone(), playthrough);
        (poor.growth.gold, poor.run.as_mut().unwrap().surges, rich.growth.gold) = (0, 0, 500);
        assert!(!poor.route_options().is_empty());

        let dilemma = trip(&rich).dilemma().unwrap();
        assert!(dilemma.ways.len() >= 2);
        stories.insert(dilemma.name);
        for (place, way) in (0..).zip(dilemma.ways) {
            let mut after = rich.clone();
            after.apply(RouteCommand::Choose(place)).unwrap();
            let sequel = trip(&after).sequel().unwrap();
            let told = way
                .gamble
                .as_ref()
                .filter(|_| !sequel.passed)
                .map_or(&way.result, |it| &it.failure);
            assert_eq!(sequel.result.len(), told.len());
            if let Some(gamble) = way.gamble {
                attributes.insert(gamble.attribute);
                (promised, passed, tries) =
                    (promised + gamble.percent, passed + 100 * i32::from(sequel.passed), tries + 1);
            }
            if endings.insert(sequel.text) {
                assert_befell(&rich, &after, &sequel.result);
                assert_eq!(load(&to_json(&after)).unwrap(), after);
            }
        }
    }
    assert!(stories.len() >= 15);
    assert!(
        [Attribute::ENDURANCE, Attribute::INTELLIGENCE, Attribute::WISDOM]
            .iter()
            .all(|it| attributes.contains(it))
    );
    assert!(
        (promised - passed).abs() / tries <= 6,
        "promised {}%, passed {}%",
        promised / tries,
        passed / tries
    );
}

/// Each thing has changed if and only if the words say so.
#[track_caller]
fn assert_befell(before: &Playthrough, after: &Playthrough, told: &[String]) {
    let says =
        |words: &[&str]| told.iter().any(|line| words.iter().any(|word| line.contains(word)));
    let differs = |of: &dyn Fn(&Playthrough, Hero) -> i64| {
        TRIO.iter().any(|&hero| of(before, hero) != of(after, hero))
    };
    let gold = told
        .iter()
        .find_map(|line| line.strip_suffix(" gold")?.replace('−', "-").parse::<i32>().ok());
    assert_eq!(after.gold() as i32 - before.gold() as i32, gold.unwrap_or(0), "{told:?}");
    let cards: Vec<&str> = Treasure::all().map(Treasure::name).collect();
    for (words, has_changed) in [
        (&["surge"][..], trip(before).surges() != trip(after).surges()),
        (&["damage", "heal"], wounds(before) != wounds(after)),
        (&["mana"], differs(&|it, hero| trip(it).mana(hero).into())),
        (&["attribute point"], differs(&|it, hero| it.hero(hero).points().into())),
        (&["talent"], differs(&|it, hero| it.picks(hero).into())),
        (&["next fight"], !trip(after).omens().is_empty()),
        (&cards, differs(&|it, hero| it.hero(hero).pack().len() as i64)),
    ] {
        assert_eq!(says(words), has_changed, "{told:?}: {}", words[0]);
    }
    assert_eq!(
        says(&["relics"]) && Treasure::all().any(Treasure::is_relic),
        !after.relic_offer().is_empty()
    );
}

#[test]
fn a_point_spent_at_a_story_raises_its_odds_and_a_price_must_be_paid() {
    let mut playthrough =
        first_where(0, |it| it.dilemma().is_some_and(|story| story.name == "The Hermit"));
    let gamble = |playthrough: &Playthrough| {
        trip(playthrough).dilemma().unwrap().ways[0].gamble.clone().unwrap()
    };
    let before = gamble(&playthrough).percent;
    playthrough.apply(StudyCommand::Upgrade(Hero::HASKAN, purchase(&[Attribute::WISDOM]))).unwrap();
    assert_eq!(
        (gamble(&playthrough).hero, gamble(&playthrough).percent),
        (Hero::HASKAN, before + 15)
    );
    playthrough.growth.gold = 39;
    assert_eq!(playthrough.refusal(RouteCommand::Choose(1)), Some(Refusal::NotEnoughGold));
}

#[test]
fn an_omen_lasts_for_one_fight() {
    let mut playthrough = set_out(0, 0);
    playthrough.run.as_mut().unwrap().omens = vec![Condition::BLESSED];
    playthrough.apply(RouteCommand::Go(0)).unwrap();
    assert!(
        view(&mut playthrough)
            .heroes
            .iter()
            .all(|hero| hero.body.conditions.contains(&Condition::BLESSED))
    );
    win(&mut playthrough);
    playthrough.apply(RouteCommand::Return).unwrap();
    assert!(trip(&playthrough).omens().is_empty());
}

#[test]
fn each_rank_adds_one_handicap_that_changes_the_run() {
    let terms = |rank: Rank| {
        let playthrough = set_out(1, rank.number());
        let stops: Vec<Stop> = trip(&playthrough).acts().swap_remove(0).rows.concat();
        let floors = stops.iter().filter(|stop| stop.kind.is_floor());
        floors
            .map(|stop| (trip(&playthrough).setup(stop), trip(&playthrough).reward(stop)))
            .collect::<Vec<_>>()
    };
    for (rank, next) in Rank::all().filter_map(|rank| Some((rank, rank.next()?))) {
        assert_eq!(
            next.handicaps(Edition::current()).split_last().unwrap().1,
            rank.handicaps(Edition::current())
        );
        assert_ne!(terms(rank), terms(next), "{next:?}");
    }
    assert_eq!((Rank::all().count(), Rank::HIGHEST.next(), Rank::new(11)), (11, None, None));
}

#[test]
fn a_party_that_sells_all_that_it_carries_can_be_loaded_at_the_outset_and_at_every_stop() {
    for seed in 0..10 {
        let (mut playthrough, dice) = (set_out(seed, 0), &mut Dice::new(seed.into()));
        let first_gold = playthrough.gold();
        while trip(&playthrough).outcome().is_none() {
            for hero in TRIO {
                for card in playthrough.hero(hero).pack().to_vec() {
                    _ = playthrough.apply(StudyCommand::Sell { hero, card });
                }
            }
            assert!(!trip(&playthrough).path().is_empty() || playthrough.gold() > first_gold);
            assert_eq!(load(&to_json(&playthrough)).unwrap(), playthrough);
            step(&mut playthrough, dice);
        }
    }
}

#[test]
fn a_damaged_or_impossible_expedition_is_refused_with_its_cause() {
    let (camp, fight) = (to_json(&at(StopKind::Camp, 0)), to_json(&at(StopKind::Fight, 0)));
    let decided =
        |way| json!({"decided": {"way": way, "hero": "quinn", "bonus": 0, "found": null}});
    for (save, field, value, cause) in [
        (&camp, "expedition/path", json!([0, 2, 0]), "not on its map"),
        (&camp, "expedition/path", json!([7]), "not on its map"),
        (&camp, "expedition/path", json!(vec![0; 16]), "not on its map"),
        (&camp, "expedition/path", json!("north"), "campaign.expedition.path"),
        (&camp, "expedition/path", json!([0]), "does not fit its stop"),
        (&camp, "expedition/stage", json!("trading"), "does not fit its stop"),
        (&camp, "expedition/stage", decided(3), "does not fit its stop"),
        (&camp, "expedition/surges", json!(10), "at most 9 surges"),
        (&camp, "expedition/wear", json!([]), "wounds do not match"),
        (&camp, "expedition/wear/0/wounds", json!(200), "wounds do not match"),
        (&camp, "expedition/omens", json!(["hexed", "hexed"]), "listed twice"),
        (&camp, "expedition", json!(null), "has a route"),
        (&camp, "growth/gold", json!(1_000_001), "more than 1,000,000 gold"),
        (&camp, "growth/gold", json!(-1), "campaign.growth.gold"),
        (&camp, "growth/stock", json!(["whetstone"]), "no pedlar"),
        (&camp, "mode/challenge/expedition/rank", json!(11), "rank is 0 to 10"),
        (&camp, "mode/challenge/expedition/party", json!(["tarak"]), "not the one that set out"),
        (&fight, "game/setup/floor/room", json!("passage"), "not one of its dungeon's"),
        (&fight, "game/setup/floor", json!(null), "does not match its set-up"),
        (&fight, "game/setup/script/menace", json!(-20), "not that of its stop"),
        (&fight, "expedition/path", json!([]), "not that of its stop"),
    ] {
        let mut damaged = save.clone();
        *damaged.pointer_mut(&format!("/campaign/{field}")).unwrap() = value;
        let refusal = load(&damaged).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{field}: {refusal}");
    }
}

#[test]
fn a_gift_for_which_no_pack_has_room_waits_for_the_player_and_is_sold_only_on_leaving_it() {
    let gives = |way: &Way| way.gamble.is_none() && way.result.contains(&"Fleet Boots".into());
    let mut playthrough =
        first_where(0, |it| it.dilemma().is_some_and(|it| it.ways.iter().any(gives)));
    let way = trip(&playthrough).dilemma().unwrap().ways.iter().position(gives).unwrap();
    let (gift, potion) = (Treasure::FLEET_BOOTS, Treasure::POTION_HEALING);
    TRIO.into_iter().for_each(|hero| playthrough.hero_mut(hero).pack = vec![potion; PACK_SIZE]);
    let gold = playthrough.gold();
    playthrough.apply(RouteCommand::Choose(way as u8)).unwrap();
    let mut playthrough = load(&to_json(&playthrough)).unwrap();
    assert_eq!((playthrough.shelf(Shelf::Gift), playthrough.gold()), (&[gift][..], gold));

    let deal = playthrough.deals(Shelf::Gift, Some(Hero::VISTRA))[0];
    playthrough.apply(deal.command(Some(potion))).unwrap();
    assert!(playthrough.hero(Hero::VISTRA).pack().contains(&gift));
    assert_eq!(playthrough.refusal(StudyCommand::SellGift), Some(Refusal::NoGift));
    playthrough.apply(StudyCommand::Undo).unwrap();
    playthrough.apply(playthrough.route_options()[0]).unwrap();
    assert_eq!(
        (playthrough.shelf(Shelf::Gift), playthrough.gold()),
        (&[][..], gold + gift.sale_price())
    );
}

#[test]
fn a_stops_monster_cards_have_the_figures_that_the_monsters_arrive_with() {
    let (mut met, mut marks) = (BTreeSet::new(), 0);
    for seed in 0..8 {
        let (mut playthrough, dice) =
            (set_out(seed, [0, 10][seed as usize % 2]), &mut Dice::new(seed.into()));
        while trip(&playthrough).outcome().is_none() {
            let before = playthrough.clone();
            step(&mut playthrough, dice);
            let Some(view) = playthrough.game().filter(|_| before.game().is_none()).map(Game::view)
            else {
                continue;
            };
            let stop = trip(&playthrough).stop().unwrap();
            for monster in view.monsters.iter().filter(|it| it.body.conditions.is_empty()) {
                let card = trip(&before).foe_rules(&stop, monster.kind).join(" ");
                let total = |stat| view.total(Figure::Monster(monster.serial), stat);
                let mut facts = vec![
                    format!("AC {}, speed {},", total(Stat::Ac), total(Stat::Speed)),
                    format!(" {} HP.", monster.max_health),
                    format!(
                        "Parting blow: +{} for {} damage",
                        total(Stat::Attack),
                        total(Stat::Damage)
                    ),
                ];
                if card.contains("it marks") {
                    facts.push(format!("for {} damage a round later", view.mark_damage(monster)));
                    marks += 1;
                }
                assert!(facts.iter().all(|fact| card.contains(fact)), "{facts:?} in {card}");
                met.insert(monster.kind.key());
            }
        }
    }
    assert!(met.len() > 15 && marks > 10, "{met:?}, {marks} with marks");
}

//! The one type of command: its notation, its actor, its options, and undoing between fights.

use super::kit::*;
use super::playthrough::{new_campaign, win_next};

fn order(words: &str) -> Order {
    words.parse().unwrap()
}

/// A party with gold, full packs, and several picks and relics waiting.
fn flush(seed: u64) -> Playthrough {
    let dice = &mut Dice::new(seed);
    let mut playthrough =
        Playthrough::new(seed, &[Hero::QUINN, Hero::VISTRA], Difficulty::Normal).unwrap();
    for _ in 0..=dice.below(3) {
        win_next(&mut playthrough);
    }
    let cards: Vec<Treasure> = Treasure::all().collect();
    for hero in &mut playthrough.heroes {
        hero.pack = (0..PACK_SIZE - dice.below(3)).map(|_| pick(dice, &cards)).collect();
    }
    playthrough.growth.gold = 600;
    playthrough
}

#[test]
fn orders_are_written_and_read_as_these_words() {
    use StudyCommand as C;
    let (hero, card, sell) = (Hero::QUINN, Treasure::SWORD_1, Some(Treasure::PAVISE));
    let (lance, other) = (Power::SUN_LANCE, Hero::TARAK);
    let both = C::Learn { hero, talent: lance, forget: Some(lance), unready: Some(lance) };
    let study = [
        (C::Upgrade(hero, purchase(&[Attribute::WISDOM; 2])), "quinn: upgrade wisdom wisdom"),
        (C::Ready(hero, vec![lance; 2]), "quinn: ready sun-lance sun-lance"),
        (C::Learn { hero, talent: lance, forget: None, unready: None }, "quinn: learn sun-lance"),
        (both, "quinn: learn sun-lance forgetting sun-lance unreadying sun-lance"),
        (C::KeepTalents(hero), "quinn: keep-talents"),
        (C::Take { from: Shelf::Shop, card, hero, sell }, "quinn: buy sword-1 selling pavise"),
        (C::Take { from: Shelf::Relics, card, hero, sell: None }, "quinn: take sword-1"),
        (C::Take { from: Shelf::Gift, card, hero, sell: None }, "quinn: accept sword-1"),
        (C::Sell { hero, card }, "quinn: sell sword-1"),
        (C::Pass { from: hero, card, to: other }, "quinn: pass sword-1 tarak"),
        (C::Combine { hero, card }, "quinn: combine sword-1"),
        (C::SellGift, "party: sell-gift"),
        (C::Undo, "party: undo"),
        (C::SetParty(vec![other, hero]), "party: members tarak quinn"),
        (C::SetDifficulty(Difficulty::Hard), "party: difficulty hard"),
        (C::Rename("Zoë:  a café".into()), "party: rename Zoë:  a café"),
        (C::SetCompanions(vec![other]), "party: companions tarak"),
        (C::SetCompanions(Vec::new()), "party: companions"),
        (C::ReadNews, "party: read-news"),
        (C::Begin(Quest::Adventure(Adventure::GNAWED_CELLARS)), "party: begin gnawed-cellars"),
        (C::Begin(Quest::Descent(3)), "party: descend 3"),
        (C::Conclude, "party: conclude"),
    ];
    let others = [
        (Order::Fight(hero, Command::Move(Square::new(3, -2))), "quinn: move 3 -2"),
        (Order::Fight(hero, Command::Sell), "quinn: sell"),
        (Order::Fight(hero, Command::Undo), "quinn: undo"),
        (Order::Fight(hero, Command::Choose(1)), "quinn: choose 1"),
        (RouteCommand::Choose(1).into(), "party: choose 1"),
        (RouteCommand::Go(2).into(), "party: go 2"),
        (RouteCommand::Return.into(), "party: return"),
    ];
    for (live, words) in study.map(|(it, words)| (it.into(), words)).into_iter().chain(others) {
        assert_eq!((Order::to_string(&live), order(words)), (words.into(), live));
    }
}

#[test]
fn other_words_are_no_order() {
    for words in [
        "",
        "end",
        "quinn:",
        "nobody: end",
        "party: end",
        "quinn: go 1",
        "quinn: end now",
        "quinn: buy sword-1 selling",
        "quinn: buy sword-1 selling grail",
        "quinn: steal sword-1",
        "quinn: learn sun-lance twice over",
        "party: go 256",
    ] {
        assert_eq!(words.parse::<Order>(), Err(UnknownCommand(words.into())));
    }
}

#[test]
fn a_fight_takes_orders_from_the_hero_it_asks_and_lists_retreat_and_undo_among_them() {
    let mut playthrough = new_campaign();
    playthrough.apply(order("party: begin gnawed-cellars")).unwrap();
    assert_eq!(playthrough.refusal(order("vistra: end")), Some(Refusal::WaitingFor(Hero::QUINN)));
    let offers = |playthrough: &Playthrough, words| playthrough.options().contains(&order(words));
    assert!(offers(&playthrough, "quinn: retreat") && !offers(&playthrough, "quinn: undo"));
    playthrough.apply(playthrough.options().swap_remove(0)).unwrap();
    assert!(offers(&playthrough, "quinn: undo"));
    playthrough.apply(order("quinn: retreat")).unwrap();
    assert_eq!(playthrough.options(), [order("party: conclude")]);
    assert!(!offers(&Playthrough::tutorial(), "quinn: retreat"));
}

#[test]
fn a_log_of_orders_in_words_gives_the_same_game() {
    let party = [Hero::TARAK, Hero::HASKAN];
    let expedition = SeededRun::expedition(SECOND, "log", &party, Rank::default()).unwrap();
    for start in [flush(1), Playthrough::seeded(&expedition)] {
        let (mut played, mut copy, dice) = (start.clone(), start, &mut Dice::new(7));
        for _ in 0..120 {
            let options = played.options();
            let Some(chosen) = options.get(dice.below(options.len().max(1))) else { break };
            played.apply(chosen.clone()).unwrap();
            copy.apply(order(&chosen.to_string())).unwrap();
        }
        assert_eq!(played, copy);
    }
}

#[test]
fn all_that_is_done_between_fights_can_be_undone_back_to_a_reveal_even_after_a_reload() {
    let (mut undone, mut reveals) = (0, 0);
    for seed in 0..12 {
        let (mut playthrough, dice) = (flush(seed), &mut Dice::new(seed));
        let mut earlier = Vec::new();
        for _ in 0..10 {
            let errand = |order| match order {
                Order::Study(it) if it.actor() != crate::Actor::Party => Some(it),
                _ => None,
            };
            let errands: Vec<_> = playthrough.options().into_iter().filter_map(errand).collect();
            let command = errands[dice.below(errands.len())].clone();
            let before = playthrough.clone();
            playthrough.apply(command.clone()).unwrap();
            let offers = |it: &Playthrough| {
                let talents = Hero::all().flat_map(|hero| it.talent_offer(hero).to_vec());
                let relics = it.relic_offer().iter().copied().map(Card::Treasure);
                talents.map(Card::Power).chain(relics).collect::<Vec<_>>()
            };
            let shows_more =
                offers(&playthrough).iter().any(|card| !offers(&before).contains(card));
            assert!(!shows_more || before.is_final(command.clone()), "{command:?}");
            if before.is_final(command) {
                reveals += 1;
                earlier.clear();
            } else {
                earlier.push(before);
            }
        }
        let mut playthrough = load(&to_json(&playthrough)).unwrap();
        while let Some(before) = earlier.pop() {
            playthrough.apply(StudyCommand::Undo).unwrap();
            assert_eq!(playthrough, before);
            undone += 1;
        }
        assert_eq!(playthrough.refusal(StudyCommand::Undo), Some(Refusal::NothingToUndo));
    }
    assert!(undone > 30 && reveals > 3, "{undone} undone, {reveals} reveals");
}

#[test]
fn undo_passes_over_attribute_points_and_stops_at_setting_out() {
    let mut playthrough = flush(2);
    let pack = playthrough.hero(Hero::QUINN).pack().to_vec();
    let sale = StudyCommand::Sell { hero: Hero::QUINN, card: pack[0] };
    playthrough.apply(sale.clone()).unwrap();
    playthrough.apply(order("quinn: upgrade vitality")).unwrap();
    playthrough.apply(StudyCommand::Undo).unwrap();
    let quinn = playthrough.hero(Hero::QUINN);
    assert_eq!((quinn.pack(), quinn.attribute(Attribute::VITALITY)), (&pack[..], 11));

    playthrough.apply(sale).unwrap();
    for words in ["party: begin gnawed-cellars", "quinn: retreat", "party: conclude"] {
        playthrough.apply(order(words)).unwrap();
    }
    assert_eq!(playthrough.undoable(), None);
}

#[test]
fn a_stored_undo_that_does_not_lead_to_the_campaign_is_dropped() {
    let mut playthrough = flush(3);
    let card = playthrough.hero(Hero::QUINN).pack()[0];
    playthrough.apply(StudyCommand::Sell { hero: Hero::QUINN, card }).unwrap();
    for (path, value) in [
        ("/growth/gold", json!(9000)),
        ("/since/0", json!("party: conclude")),
        ("/since/0", json!("gibberish")),
        ("/heroes", json!([])),
    ] {
        let mut save = to_json(&playthrough);
        *save["campaign"]["undo"].pointer_mut(path).unwrap() = value;
        assert_eq!(
            load(&save).unwrap(),
            Playthrough { undo: None, ..playthrough.clone() },
            "{path}"
        );
    }
}

#[test]
fn companions_are_chosen_at_any_time_and_kept_with_the_save() {
    let mut playthrough = new_campaign();
    playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    playthrough.apply(order("party: companions vistra")).unwrap();
    let file = serde_json::to_value(playthrough.save()).unwrap();
    assert_eq!(Playthrough::load(|| &file).unwrap().companions(), [Hero::VISTRA]);

    assert!(playthrough.refusal(order("party: companions vistra vistra")).is_some());
    assert!(Playthrough::tutorial().refusal(order("party: companions vistra")).is_some());
}

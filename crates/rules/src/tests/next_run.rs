//! Boons, kits, unlocks, the codex, the daily's rule, and a run's record.

use super::kit::*;
use super::playthrough::new_campaign;
use std::collections::BTreeSet;

const QUINN: Hero = Hero::QUINN;

fn run(seed: u32, pool: Pool, kit: Option<BoonId>) -> SeededRun {
    let run =
        SeededRun::expedition(Edition::current(), &seed.to_string(), &[QUINN], Rank::default());
    run.unwrap().drawing_on(pool, kit).unwrap()
}

fn everything() -> Pool {
    Pool::full(Edition::current())
}

fn offer(playthrough: &Playthrough) -> Vec<BoonId> {
    playthrough.expedition().unwrap().boon_offer()
}

fn blessed_with(boon: BoonId) -> Playthrough {
    let mut runs = (0..500).map(|seed| Playthrough::seeded(&run(seed, everything(), None)));
    let mut playthrough = runs.find(|it| offer(it).contains(&boon)).unwrap();
    let place = offer(&playthrough).iter().position(|&it| it == boon).unwrap();
    playthrough.apply(RouteCommand::Choose(place as u8)).unwrap();
    playthrough
}

/// What differs from a lone Quinn who has taken nothing.
fn gains(playthrough: &Playthrough) -> String {
    let holdings = |it: &Playthrough| {
        let (run, hero) = (it.expedition().unwrap(), it.hero(QUINN));
        [
            format!("{} gold", it.gold()),
            format!("{} surges", run.surges()),
            format!("{} health", run.health(QUINN)),
            format!("{} points", hero.points()),
            format!("{} picks", it.picks(QUINN)),
            format!("{} relics", it.relic_offer().len()),
            format!("{:?}", hero.pack()),
        ]
    };
    assert_eq!(&load(&to_json(playthrough)).unwrap(), playthrough);
    let plain = holdings(&Playthrough::seeded(&run(0, Pool::default(), None)));
    holdings(playthrough)
        .into_iter()
        .filter(|it| !plain.contains(it))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn every_boon_and_kit_gives_and_takes_what_it_says() {
    let expected = [
        (BoonId::DEEP_POCKETS, "240 gold"),
        (BoonId::OLD_HANDS, "1 picks"),
        (BoonId::SPARE_BREATH, "70 gold, 3 surges"),
        (BoonId::EARLY_PROMISE, "4 points"),
        (BoonId::STRONG_STOMACHS, "[potion-healing, fire-flask]"),
        (BoonId::HEIRLOOM, "100 gold, 1 surges, 3 relics"),
        (BoonId::BLOOD_MONEY, "340 gold, 4 health"),
        (BoonId::BAD_BARGAIN, "1 picks, 3 relics"),
        (BoonId::SAPPERS_KIT, "[fire-flask, short-fuse]"),
        (BoonId::WRANGLERS_KIT, "[grappling-hook, ox-milk]"),
        (BoonId::CONJURORS_KIT, "[changeling-charm, decoy-doll]"),
        (BoonId::SOLDIERS_KIT, "0 gold, [sword-1]"),
        (BoonId::PILGRIMS_KIT, "[troll-poultice, mana-phial]"),
    ];
    for boon in BoonId::all().filter(|boon| boon.kind() != BoonKind::DailyRule) {
        let playthrough = match boon.kind() {
            BoonKind::Kit => Playthrough::seeded(&run(0, everything(), Some(boon))),
            _ => blessed_with(boon),
        };
        let story = expected.iter().find(|(it, _)| *it == boon).map_or("", |it| it.1);
        assert_eq!(gains(&playthrough), story, "{boon:?}");
        assert!(!story.is_empty() || boon.is_lasting(Edition::current()), "{boon:?} does nothing");
    }
}

#[test]
fn an_expedition_opens_with_three_boons_of_its_pool_the_first_free_and_the_last_priced() {
    let offered = |pool| {
        let offers = (0..150).map(|seed| offer(&Playthrough::seeded(&run(seed, pool, None))));
        let check = |offer: &Vec<BoonId>| {
            let kinds: Vec<_> = offer.iter().map(|boon| boon.kind()).collect();
            assert!(matches!(kinds[..], [BoonKind::Free, _, BoonKind::Priced]), "{offer:?}");
        };
        offers.inspect(check).flatten().collect::<BTreeSet<_>>()
    };
    let (at_first, in_the_end) = (offered(Pool::default()), offered(everything()));
    assert_eq!((at_first.len(), in_the_end.len()), (10, 18));
    assert!(!at_first.contains(&BoonId::BAD_BARGAIN));
}

#[test]
fn the_boon_comes_before_the_first_stop_and_then_holds_in_its_fights_and_their_replays() {
    let mut unblessed = Playthrough::seeded(&run(0, Pool::default(), None));
    assert_eq!(unblessed.route_options(), [0, 1, 2].map(RouteCommand::Choose));
    assert_eq!(unblessed.apply(RouteCommand::Go(0)), Err(Refusal::ChoiceFirst));
    assert_eq!(unblessed.apply(RouteCommand::Choose(3)), Err(Refusal::NoSuchChoice));

    let mut playthrough = blessed_with(BoonId::LEAD_BOOTS);
    assert_eq!(playthrough.refusal(RouteCommand::Choose(0)), Some(Refusal::NoSuchChoice));
    let mut on_the_road = to_json(&playthrough);
    on_the_road["campaign"]["expedition"]["boon"] = json!("thin-skins");
    assert!(load(&on_the_road).unwrap_err().to_string().contains("not one that it was offered"));

    playthrough.apply(RouteCommand::Go(0)).unwrap();
    let (mut save, replay) = (to_json(&playthrough), playthrough.game().unwrap().replay().unwrap());
    assert_eq!(replay.game_at(0).view().sheets().hero(QUINN).unwrap().stats.speed, 3);
    assert_eq!(load(&save).unwrap(), playthrough);
    save["campaign"]["expedition"]["boon"] = json!("thin-skins");
    assert!(load(&save).is_err());
}

#[test]
fn a_locked_relic_is_offered_only_to_a_run_that_has_it_in_its_pool() {
    let offers = |mut playthrough: Playthrough| {
        playthrough = load(&to_json(&playthrough)).unwrap();
        (0..100).any(|_| {
            playthrough.growth.relics.spend();
            playthrough.growth.offer_relics(Edition::current(), &[], 1);
            playthrough.relic_offer().contains(&Treasure::METRONOME)
        })
    };
    assert!(offers(Playthrough::seeded(&run(0, everything(), None))));
    assert!(!offers(Playthrough::seeded(&run(0, Pool::default(), None))));
    assert!(!offers(new_campaign()));
}

#[test]
fn feats_and_results_unlock_cards_and_travel_in_the_profiles_text() {
    let open = |profile: &Profile| {
        let unlocks = Profile::read(&profile.text()).unlocks().into_iter();
        unlocks.filter(Unlock::is_open).map(|it| it.card.key()).collect::<Vec<_>>()
    };
    let (mut profile, mut campaign) = (Profile::default(), new_campaign());
    assert_eq!(profile.pool(), Pool::default());
    campaign.growth.feats = vec![crate::content::ids::FeatId::MIND_THE_WALLS];
    profile.merge(&profile.discoveries(&campaign));
    assert_eq!((open(&profile), profile.results()), (vec!["wranglers-kit"], 0));

    let line = r#"{"seed":"a","party":["quinn"],"rank":0,"won":false,"stops":7,"score":9}"#;
    profile.merge(&Profile::read(line));
    assert_eq!(open(&profile), ["sappers-kit", "deep-well", "pilgrims-kit", "wranglers-kit"]);
    assert_eq!(profile.opened_by(&Profile::read(line)).len(), 3);
    assert_eq!(profile.pool().boons(BoonKind::Kit, Edition::current()).len(), 3);
}

#[test]
fn every_unlock_can_be_earned() {
    let mut campaign = new_campaign();
    campaign.growth.feats = Edition::current().feats.to_vec();
    let mut profile = Profile::default().discoveries(&campaign);
    for size in 1..=5 {
        let party: Vec<Hero> = Hero::all().take(size).collect();
        let win =
            json!({"seed": "a", "party": party, "rank": 3, "won": true, "stops": 15, "score": 9});
        let daily = json!({"day": size, "won": true, "score": 1, "turns": 1});
        profile.merge(&Profile::read(&format!("{win}\n{daily}")));
    }
    assert_eq!(profile.pool(), everything());
}

#[test]
fn the_codex_notes_what_is_on_the_board_once_and_nothing_that_is_still_hidden() {
    let mut playthrough = blessed_with(BoonId::ALL_IN);
    let room = playthrough.expedition().unwrap().acts()[0].rows[0][0].room.unwrap();
    assert!(!Profile::default().discoveries(&playthrough).has_met(Card::Tile(room)));
    playthrough.apply(RouteCommand::Go(0)).unwrap();
    let profile = Profile::read(&Profile::default().discoveries(&playthrough).text());
    let monster = Card::Monster(playthrough.game().unwrap().view().sheets().monsters()[0].kind);
    for card in [
        Card::Tile(room),
        monster,
        Card::Boon(BoonId::ALL_IN),
        Card::Treasure(Treasure::POTION_HEALING),
    ] {
        assert!(profile.has_met(card), "{card:?}");
    }
    assert!(!profile.has_met(Card::Treasure(Treasure::SWORD_1)));
    assert!(profile.discoveries(&playthrough).is_empty());
}

#[test]
fn a_record_has_its_date_and_builds_and_gives_the_same_run_again() {
    let outset = run(7, everything(), Some(BoonId::SOLDIERS_KIT));
    let mut playthrough = Playthrough::seeded(&outset);
    playthrough.apply(RouteCommand::Choose(0)).unwrap();
    playthrough.apply(RouteCommand::Go(0)).unwrap();
    playthrough.apply(Command::Retreat).unwrap();
    let mut profile = Profile::read(&Profile::earned_by(&playthrough).dated(20_820).text());
    profile.merge(&Profile::earned_by(&playthrough).dated(20_821));
    let [record] = profile.best_expeditions()[..] else { panic!("not one record") };
    assert_eq!((record.date, record.boon), (Some(20_820), Some(offer(&playthrough)[0])));
    assert_eq!(record.builds, [[Card::Treasure(Treasure::SWORD_1)]]);
    assert_eq!(record.run(), Some(outset));

    let released =
        Profile::read(r#"{"seed":"a","party":["quinn"],"rank":0,"won":false,"stops":7,"score":9}"#);
    assert_eq!(released.best_expeditions()[0].run().unwrap().edition(), SECOND);
}

#[test]
fn each_day_has_a_rule_that_its_seed_link_keeps_and_that_a_released_daily_lacks() {
    let pairing = |day| (SeededRun::daily(day).rule().unwrap(), SeededRun::daily(day).adventure());
    assert_eq!((21_000..21_168).map(pairing).collect::<BTreeSet<_>>().len(), 21 * 8);

    let daily = SeededRun::daily(21_000);
    let linked = |edition: Edition| {
        let run = SeededRun::linked(
            Some(edition.number()),
            daily.adventure(),
            daily.seed(),
            daily.difficulty(),
        );
        Playthrough::seeded(&run.unwrap()).game().unwrap().clone()
    };
    assert_eq!(Some(&linked(Edition::current())), Playthrough::seeded(&daily).game());
    assert_eq!(
        [Edition::current(), SECOND].map(|it| linked(it).view().boon()),
        [daily.rule(), None]
    );
}

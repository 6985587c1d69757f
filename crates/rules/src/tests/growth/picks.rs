use super::staged;
use crate::tests::format_1;
use crate::tests::kit::*;
use crate::tests::playthrough::{new_campaign, refusal, venture, win_next};
use StudyCommand::{KeepTalents, Learn, Take};

const QUINN: Hero = Hero::QUINN;

fn after(victories: usize) -> Playthrough {
    let mut playthrough = new_campaign();
    for _ in 0..victories {
        win_next(&mut playthrough);
    }
    playthrough
}

fn learn_first(playthrough: &mut Playthrough) {
    let talent = playthrough.talent_offer(QUINN)[0];
    playthrough.apply(Learn { hero: QUINN, talent, forget: None, unready: None }).unwrap();
}

#[test]
fn each_first_victory_and_new_descent_earns_all_five_a_pick_and_a_repeat_none() {
    let mut playthrough = after(9);
    let quest = Quest::Adventure(Adventure::GNAWED_CELLARS);
    let spoils = venture(&mut playthrough, quest, Outcome::Victory, |_| {});
    assert_eq!((spoils.picks, spoils.relics), (0, vec![]));
    assert!(
        Hero::all()
            .all(|hero| playthrough.picks(hero) == 9 && playthrough.talent_offer(hero).len() == 3)
    );
}

#[test]
fn an_offer_waits_through_reloads_and_adventures_until_it_is_taken() {
    let mut playthrough = after(1);
    let (talents, relics) =
        (playthrough.talent_offer(QUINN).to_vec(), playthrough.relic_offer().to_vec());
    win_next(&mut playthrough);
    let mut playthrough = load(&to_json(&playthrough)).unwrap();
    assert_eq!(
        (playthrough.talent_offer(QUINN), playthrough.relic_offer()),
        (&talents[..], &relics[..])
    );
    learn_first(&mut playthrough);
    assert_eq!((playthrough.hero(QUINN).talents(), playthrough.picks(QUINN)), (&talents[..1], 1));
    assert!(!playthrough.talent_offer(QUINN).contains(&talents[0]));
    playthrough.apply(KeepTalents(QUINN)).unwrap();
    assert_eq!(refusal(&mut playthrough, KeepTalents(QUINN)), "No talent is waiting to be picked.");
    let again = Learn { hero: QUINN, talent: talents[1], forget: None, unready: None };
    assert_eq!(refusal(&mut playthrough, again), "That talent is not on offer.");
}

#[test]
fn a_sixth_talent_replaces_one() {
    let mut playthrough = after(6);
    for _ in 0..TALENTS_HELD {
        learn_first(&mut playthrough);
    }
    let (talent, old) = (playthrough.talent_offer(QUINN)[0], playthrough.hero(QUINN).talents()[2]);
    let sixth = |forget| Learn { hero: QUINN, talent, forget, unready: None };
    assert_eq!(refusal(&mut playthrough, sixth(None)), "A hero holds at most five talents.");
    playthrough.apply(sixth(Some(old))).unwrap();
    let held = playthrough.hero(QUINN).talents();
    assert!(held.len() == TALENTS_HELD && held.contains(&talent) && !held.contains(&old));
}

#[test]
fn a_talent_that_needs_a_power_readied_unreadies_the_one_that_is_named() {
    let quinn = HeroRecord::new(QUINN);
    let mut asked = 0;
    for talent in QUINN.talents() {
        let powers = quinn.powers_to_leave_out(talent, None);
        let Some(needed) =
            talent.power(Edition::current()).filter(|power| !quinn.readied().contains(power))
        else {
            assert_eq!(powers, []);
            assert_eq!(quinn.learning(talent, None).unwrap().readied(), quinn.readied());
            let named = quinn.learning_in_place_of(talent, None, Some(quinn.readied()[0]));
            assert_eq!(named, Err(Refusal::CannotMakeWay));
            continue;
        };
        assert_eq!((powers.len(), powers.last()), (READIED_POWERS + 1, Some(&needed)));
        for &out in &powers {
            let learned = quinn.learning_in_place_of(talent, None, Some(out)).unwrap();
            assert!(
                powers.iter().all(|power| learned.readied().contains(power) == (*power != out))
            );
        }
        asked += 1;
    }
    assert!(asked > 0);
}

#[test]
fn the_relics_shown_with_a_result_are_those_that_wait_in_the_study() {
    let mut playthrough = new_campaign();
    let shown = win_next(&mut playthrough).relics;
    assert!(shown.len() == 3 && shown == playthrough.relic_offer());
    playthrough
        .apply(Take { from: Shelf::Relics, card: shown[1], hero: QUINN, sell: None })
        .unwrap();
    assert_eq!(
        (playthrough.hero(QUINN).pack(), playthrough.relic_offer()),
        (&shown[1..2], &[][..])
    );
    let second = Take { from: Shelf::Relics, card: shown[0], hero: QUINN, sell: None };
    assert_eq!(refusal(&mut playthrough, second), "That relic is not on offer.");
    for _ in 0..30 {
        win_next(&mut playthrough);
        assert!(
            !playthrough.stock().contains(&shown[1])
                && playthrough.stock().iter().any(|card| card.is_relic())
        );
    }
}

#[test]
fn a_vault_offers_three_relics_that_the_party_lacks_and_none_joins_the_deck() {
    let held: Vec<Treasure> =
        Treasure::all().filter(|card| card.is_relic()).take(PACK_SIZE).collect();
    let mut scene = staged("PH*");
    scene.carry(P, &held).feature(Feature::VAULT).with(P, Condition::KEY_BEARER).operate();
    let Prompt::Hoard { cards, .. } = scene.game.prompt() else { panic!("no choice of three") };
    assert!(cards.iter().all(|card| card.is_relic() && !held.contains(card)));
    scene.play(Command::Choose(0)).play(Command::Sell);
    assert_eq!(
        (scene.view().gold(), scene.game.state.secrets.treasures.discard_pile.len()),
        (60, 0)
    );
}

#[test]
fn a_campaign_from_the_first_release_is_owed_a_pick_for_each_victory() {
    let mut old = after(10);
    (old.last_recording, old.growth.feats) = (None, Vec::new());
    let playthrough = load(&format_1::save(&old)).unwrap();
    assert!(
        Hero::all()
            .all(|hero| playthrough.picks(hero) == 10 && playthrough.talent_offer(hero).len() == 3)
    );
    assert_eq!((playthrough.gold(), playthrough.stock().len()), (0, 5));
    assert_eq!(load(&format_1::save(&old)).unwrap(), playthrough, "each load deals the same");
}

#[test]
fn a_seeded_party_has_talents_and_relics_for_its_adventure_but_not_in_the_first_edition() {
    let holdings = |edition, adventure| {
        let seeded = SeededRun::linked(edition, adventure, "ember", Difficulty::Normal).unwrap();
        let playthrough = Playthrough::seeded(&seeded);
        let hero = playthrough.hero(playthrough.party()[0]);
        (hero.talents().len(), hero.pack().iter().filter(|card| card.is_relic()).count())
    };
    assert_eq!(holdings(Some(2), Adventure::GNAWED_CELLARS), (0, 0));
    assert_eq!(holdings(Some(2), Adventure::DROWNED_STAIR), (2, 1));
    assert_eq!(holdings(Some(2), Adventure::EMBERDEEP), (5, 2));
    assert_eq!(holdings(None, Adventure::EMBERDEEP), (0, 0));
}

#[test]
fn impossible_growth_in_a_file_is_refused_with_its_cause() {
    let own: Vec<&str> = QUINN.talents().into_iter().map(Power::key).collect();
    let passive = QUINN.talents().into_iter().find(|talent| talent.is_passive()).unwrap().key();
    let taught = QUINN.talents().into_iter().find(|talent| !talent.is_passive()).unwrap().key();
    let cases = [
        ("/heroes/0/talents", json!(["flight"]), "heroes[0].talents[0]: unknown power “flight”"),
        ("/heroes/0/talents", json!(own[..6]), "too many talents"),
        ("/heroes/0/talents", json!([own[0], own[0]]), "each held once"),
        ("/heroes/0/talents", json!(["sun-lance"]), "must be their own"),
        ("/heroes/1/talents", json!([own[0]]), "must be their own"),
        ("/heroes/0/readied/0", json!(taught), "readies four of their own"),
        ("/heroes/0/readied/0", json!(passive), "readies four of their own"),
        ("/heroes/0/pack", json!(["holy-grail"]), "unknown treasure “holy-grail”"),
        ("/growth/gold", json!(-5), "growth.gold"),
        ("/growth/gold", json!(1_000_001), "more than 1,000,000 gold"),
        ("/growth/talents", json!([]), "list each hero once"),
        ("/growth/talents/0/picks", json!(2), "more talents waiting than"),
        ("/growth/talents/0/picks", json!(0), "must offer three"),
        ("/growth/talents/1/offer", json!(own[..3]), "must offer three"),
        ("/growth/relic_picks", json!(2), "More relics are waiting"),
        ("/growth/relic_offer/0", json!("sword-1"), "three different relics"),
        ("/growth/stock", json!(["sword-1", "sword-1"]), "five different cards"),
        ("/growth/feats", json!(["unsinged"]), "never won"),
        ("/history/0/fell", json!(["haskan"]), "was not there"),
    ];
    let sound = to_json(&after(1));
    for (path, value, cause) in cases {
        let mut save = sound.clone();
        *save["campaign"].pointer_mut(path).unwrap() = value;
        let message = load(&save).unwrap_err().to_string();
        assert!(message.contains(cause), "{path}: {message}");
    }
}

#[test]
fn a_first_edition_game_with_a_talent_or_a_relic_is_refused() {
    let seeded =
        SeededRun::linked(None, Adventure::GNAWED_CELLARS, "ember", Difficulty::Normal).unwrap();
    let sound = to_json(&Playthrough::seeded(&seeded));
    let relic = Treasure::all().find(|card| card.is_relic()).unwrap();
    let talent = seeded.party()[0].talents()[0];
    for (field, value, cause) in
        [("talents", json!([talent]), "has none"), ("pack", json!([relic]), "does not have")]
    {
        let mut save = sound.clone();
        save["campaign"]["game"]["state"]["view"]["heroes"][0]["record"][field] = value;
        let message = load(&save).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

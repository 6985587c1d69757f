use super::staged;
use crate::content::feats::Deed;
use crate::content::feats::Terms;
use crate::tests::kit::*;
use crate::tests::playthrough::{new_campaign, venture};

#[test]
fn each_adventure_has_three_feats_that_ask_for_different_things() {
    for adventure in Adventure::all() {
        let feats = new_campaign().feats(adventure);
        let texts: Vec<_> = feats.iter().map(|feat| &feat.text).collect();
        assert!(feats.len() == 3 && crate::lists::are_distinct(&texts), "{adventure:?}");
    }
}

#[test]
fn a_feat_pays_once_and_in_full_even_on_a_repeat() {
    let mut playthrough = new_campaign();
    let quest = playthrough.next_quest();
    let done = |spoils: Spoils| spoils.feats.iter().map(|feat| feat.name).collect::<Vec<_>>();
    assert!(done(venture(&mut playthrough, quest, Outcome::Defeat, |_| {})).is_empty());
    assert!(
        done(venture(&mut playthrough, quest, Outcome::Victory, |view| view
            .deeds
            .fell
            .push(Hero::QUINN)))
        .is_empty()
    );
    assert_eq!(playthrough.history()[1].fell, [Hero::QUINN]);

    let before = playthrough.gold();
    assert_eq!(
        done(venture(&mut playthrough, quest, Outcome::Victory, |view| view.torch = 0)),
        ["Unnibbled"]
    );
    assert!(
        done(venture(&mut playthrough, quest, Outcome::Victory, |view| view.torch = 0)).is_empty()
    );
    assert_eq!(playthrough.gold(), before + 40);
    let shown = load(&to_json(&playthrough)).unwrap().feats(Adventure::GNAWED_CELLARS);
    assert_eq!(shown.iter().map(|feat| feat.done).collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn a_feat_is_in_reach_until_it_is_spoiled() {
    let mut playthrough = new_campaign();
    assert!(playthrough.feats_in_reach().is_empty());
    playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    assert_eq!(playthrough.feats_in_reach().len(), 3);
    let deeds = &mut playthrough.game.as_mut().unwrap().state.view.deeds;
    deeds.fell.push(Hero::QUINN);
    deeds.counts[Deed::Slam as usize] = 2;
    let feats = playthrough.feats_in_reach();
    assert!(feats.len() == 2 && feats[0].text.ends_with("So far: 2."), "{feats:?}");
}

#[test]
fn every_feat_is_met_on_its_terms_and_missed_just_short_of_them() {
    for (feat, meets) in SECOND.feats.iter().copied().flat_map(|feat| [(feat, true), (feat, false)])
    {
        let (row, short) = (feat.latest(), u8::from(!meets));
        let party = vec![HeroRecord::new(Hero::QUINN)];
        let mut game =
            Game::start(Setup::new(Quest::Adventure(row.adventure), Difficulty::Normal, 1, party));
        let view = &mut game.state.view;
        view.outcome = Some(Outcome::Victory);
        match row.terms {
            Terms::NobodyFalls => view.deeds.fell.extend((!meets).then_some(Hero::QUINN)),
            Terms::AtLeast(times, deed) => view.deeds.counts[deed as usize] = times - short,
            Terms::Never(deed) => view.deeds.counts[deed as usize] = short,
            Terms::Within(turns) => view.turn.number = turns + u16::from(short),
            Terms::OnHard if meets => game.setup.difficulty = Difficulty::Hard,
            Terms::OnHard => {}
        }
        assert_eq!(feat.is_met_by(&game), meets, "{feat:?}");
    }
}

#[test]
fn each_deed_is_counted_as_it_happens() {
    let counted = |map, steps: fn(&mut Scene) -> &mut Scene| {
        let deeds = steps(&mut staged(map)).view().deeds.clone();
        Deed::ALL.into_iter().filter(|&deed| deeds.count(deed) > 0).collect::<Vec<_>>()
    };
    fn wallop(scene: &mut Scene) -> &mut Scene {
        scene
            .kind(A, Monster::TUNNEL_BRUTE)
            .with(A, Condition::ROOTED)
            .acts(A)
            .edit(|view| view.turn.number += 1)
            .acts(A)
    }
    assert_eq!(counted("HAB", |scene| scene.shove(A)), [Deed::Slam]);
    assert_eq!(counted("AH", |scene| scene.walk(1)), [Deed::PartingBlow]);
    assert_eq!(counted("*H", |scene| scene.feature(Feature::CHEST).operate()), [Deed::Chest]);
    let drink = Action::Item(Treasure::POTION_HEALING);
    let mut scene = staged("H");
    scene.carry(H, &[Treasure::POTION_HEALING]).hp(H, 1).act(drink, H);
    assert_eq!(scene.view().deeds.count(Deed::Consumable), 1);
    assert_eq!(counted("HA/B.", wallop), [Deed::FriendlyFire, Deed::Caught]);
    assert_eq!(
        counted("HA/*.", |scene| wallop(scene.feature(Feature::STRONGBOX))),
        [Deed::Caught, Deed::Smash]
    );
    assert_eq!(wallop(staged("HA").hp(H, 1)).view().deeds.fell, [Hero::QUINN]);
}

//! No reward switches the tactics off.

use super::*;
use crate::content::effect::{Aim, Effect};

#[test]
fn a_power_that_costs_no_action_works_once_a_turn() {
    for (edition, second) in [(SECOND, "+1 action"), (Edition::current(), "refused")] {
        let mut scene = Scene::in_edition(edition, Hero::VISTRA, "HA");
        scene.cast(Power::BATTLE_FURY, H).expect("+1 action");
        scene.cast(Power::BATTLE_FURY, H).expect(second);
        scene.mana(H, 4).hp(H, 1).cast(Power::GRIT, H).expect("H +3");
        scene.pass().quietly().cast(Power::BATTLE_FURY, H).expect("+1 action");
    }
}

#[test]
fn no_free_attack_is_as_far_as_sure_and_as_hard_as_one_that_costs_mana() {
    let blow = |power: Power| match (power.latest().aim, power.latest().effects) {
        (Aim::Foe(range), [Effect::Attack { bonus, damage, .. }, rest @ ..])
            if !rest.iter().any(|it| matches!(it, Effect::Attack { .. })) =>
        {
            Some([range as i8, *bonus, *damage])
        }
        _ => None,
    };
    for free in Power::all().filter(|power| power.cost() == 0) {
        for paid in Power::all().filter(|it| it.cost() > 0 && it.hero() == free.hero()) {
            let Some((own, rival)) = blow(free).zip(blow(paid)) else { continue };
            let outclasses = own != rival && own.iter().zip(rival).all(|(&own, it)| own >= it);
            assert!(!outclasses, "{free:?} outclasses {paid:?}");
        }
    }
}

#[test]
fn a_ward_stops_one_mark_a_fight_however_often_it_is_given() {
    let mut scene = scene(Hero::QUINN, "HA");
    scene.kind(A, Monster::TUNNEL_BRUTE).acts(A);
    for is_spared in [true, false] {
        scene.with(H, Condition::WARDED).quietly().edit(|view| view.turn.number += 1);
        let story = scene.acts(A).story();
        assert!(story.starts_with("Wallop lands"), "{story}");
        assert_eq!(story.contains("H -"), !is_spared, "{story}");
        scene.edit(|view| view.monsters[0].landed = 0);
        if scene.view().marks().is_empty() {
            scene.acts(A);
        }
    }
}

//! A treasure's immunity works once a fight.

use crate::content::effect::{Effect, Passive, Quirk};
use crate::tests::kit::*;

fn holding(card: Treasure) -> Scene {
    let mut scene = Scene::in_edition(Edition::current(), Hero::QUINN, "AH");
    scene.carry(H, &[card]);
    scene
}

fn poison(scene: &mut Scene) -> bool {
    let is_poisoned =
        scene.interrupt_with(&[Effect::Give(Condition::POISONED)]).story() == "H poisoned";
    scene.edit_hero(H, |hero| hero.body.conditions.clear());
    is_poisoned
}

#[test]
fn it_is_spent_by_its_first_use_and_back_when_the_fight_is_over() {
    let mut scene = holding(Treasure::SERPENT_CHARM);
    assert_eq!([poison(&mut scene), poison(&mut scene)], [false, true]);
    scene.hp(A, 1).attack(A).play(Command::Sell).quietly();
    assert_eq!([poison(&mut scene), poison(&mut scene)], [false, false]);
}

#[test]
fn slippers_spare_one_move_and_the_preview_and_a_save_know_it() {
    let mut scene = holding(Treasure::EELSKIN_SLIPPERS);
    let step = Command::Move(scene.beside(0, 1));
    assert!(scene.view().parting_blows().is_empty());
    scene.play(step).expect("H withstands, H moves y+1");
    assert_eq!(scene.view().parting_blows(), [1]);
    let mut playthrough = Playthrough::from_setup(scene.game.setup.clone()).unwrap();
    playthrough.game = Some(scene.game.clone());
    assert_eq!(load(&to_json(&playthrough)).unwrap().game().unwrap().view().parting_blows(), [1]);
    assert!(scene.play(Command::Undo).view().parting_blows().is_empty());
}

#[test]
fn of_two_marks_under_a_hero_only_the_first_is_shown_as_harmless() {
    let mut scene = Scene::in_edition(Edition::current(), Hero::QUINN, "AHB");
    scene.carry(H, &[Treasure::LIGHTNING_ROD]);
    for brute in [A, B] {
        scene.kind(brute, Monster::TUNNEL_BRUTE).with(brute, Condition::ROOTED).acts(brute);
    }
    let blows = scene.view().blows_on(scene.figure(H), scene.beside(0, 0));
    let blows: Vec<i32> = blows.into_iter().map(|(_, damage)| damage).collect();
    assert!(matches!(blows[..], [0, (1..)]), "{blows:?}");
    scene.quietly().edit(|view| view.turn.number += 1);
    assert!(scene.acts(A).story().starts_with("Wallop lands, H withstands"));
    assert!(scene.acts(B).story().starts_with(&format!("Wallop lands, H -{}", blows[1])));
}

#[test]
fn two_treasures_with_one_immunity_are_spent_together() {
    let mut scene = holding(Treasure::LAST_STAND_HELM);
    let daze = &[Effect::Give(Condition::DAZED)];
    scene.carry(H, &[Treasure::UNBOWED_HELM]).interrupt_with(daze).interrupt_with(daze);
    scene.expect("H withstands, H dazed");
}

#[test]
fn no_treasure_gives_an_immunity_for_good() {
    use Quirk::{Immovable, Immune, Markproof, Slippery, SureFooted};
    for card in Treasure::all() {
        let lasts = |it: &Passive| {
            matches!(it, Passive::Is(Immune(_) | Markproof | Immovable | Slippery | SureFooted))
        };
        assert!(!card.row(Edition::current()).passives.iter().any(lasts), "{card:?}");
    }
}

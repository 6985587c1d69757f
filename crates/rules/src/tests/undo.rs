use super::kit::*;

#[test]
fn moves_and_deeds_without_dice_are_undone_one_at_a_time() {
    let mut scene = Scene::new("H");
    scene.carry(H, &[Treasure::POTION_HEALING]).hp(H, 1);
    let start = scene.game.fingerprint();
    let moved = scene.walk(2).game.fingerprint();
    scene.act(Action::Item(Treasure::POTION_HEALING), H);
    assert_eq!(scene.play(Command::Undo).game.fingerprint(), moved);
    assert_eq!(scene.play(Command::Undo).game.fingerprint(), start);
    scene.play(Command::Undo).expect("H moves x+2, H +5, undone, undone, refused");
}

#[test]
fn nothing_is_undone_past_a_roll_or_a_reveal() {
    let reveals: [fn(&mut Scene) -> &mut Scene; 4] = [
        |scene| scene.attack(A),
        |scene| scene.act(Action::Item(Treasure::FIRE_FLASK), A),
        |scene| scene.play(Command::EndTurn),
        |scene| scene.explore(),
    ];
    for (case, reveal) in reveals.into_iter().enumerate() {
        let mut scene = Scene::new("H.A");
        assert!(scene.hp(A, 1).carry(H, &[Treasure::FIRE_FLASK]).walk(1).game.can_undo());
        assert_eq!(reveal(&mut scene).quietly().play(Command::Undo).story(), "refused", "{case}");
    }
}

#[test]
fn a_gift_can_be_taken_back_but_not_a_level_or_the_end() {
    let mut scene = Scene::new("PHAB");
    scene.hp(A, 1).xp(5).rolls(&[20]).attack(A);
    assert!(!scene.play(Command::Continue).game.can_undo());
    scene.play(Command::Give(Hero::TARAK)).play(Command::Undo);
    assert_eq!(
        scene.game.prompt(),
        Prompt::Treasure { hero: scene.view().active(), card: Treasure::SWORD_1 }
    );
    assert_eq!(scene.items(P), []);
    assert!(!scene.play(Command::Give(Hero::QUINN)).play(Command::Retreat).game.can_undo());
}

#[test]
fn undo_survives_a_save_and_leaves_no_trace_in_the_replay() {
    let mut playthrough = Playthrough::from_setup(random_setup(0)).unwrap();
    let start = playthrough.game().unwrap().clone();
    playthrough.apply(start.options()[0]).unwrap();
    let mut playthrough = load(&to_json(&playthrough)).unwrap();
    playthrough.apply(Command::Undo).unwrap();
    let game = playthrough.game().unwrap();
    assert_eq!((game.fingerprint(), game.replay().unwrap().len()), (start.fingerprint(), 0));
}

#[test]
fn a_save_whose_undo_history_leads_elsewhere_opens_without_it() {
    let mut playthrough = Playthrough::from_setup(random_setup(0)).unwrap();
    playthrough.apply(playthrough.game().unwrap().options()[0]).unwrap();
    let mut save = to_json(&playthrough);
    save["campaign"]["game"]["undo"]["state"]["view"]["xp"] = json!(500);
    assert!(!load(&save).unwrap().game().unwrap().can_undo());
}

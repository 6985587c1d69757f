use super::*;

fn dread(scene: &Scene) -> u8 {
    scene.view().dread().unwrap().0
}

fn with_on_top(card: Encounter, map: &'static str) -> Scene {
    let mut scene = scene(map);
    scene.game.state.secrets.encounters.draw_pile.insert(0, card);
    scene.edit(|view| view.dread = 5);
    scene
}

#[test]
fn dread_rises_by_two_when_idle_by_one_in_a_fight_and_not_before_a_villain_or_on_a_march() {
    assert_eq!(dread(scene("H").play(Command::EndTurn)), 2);
    assert_eq!(dread(scene("HA").play(Command::EndTurn)), 1);
    assert_eq!(dread(scene("HA").kind(A, Monster::GNAWMOTHER).play(Command::EndTurn)), 0);
    assert_eq!(dread(scene("H").play(Command::March(Square::new(9, 9)))), 0);

    let mut last_blow = scene("HA");
    last_blow.hp(A, 1).attack(A).play(Command::Give(Hero::QUINN)).play(Command::EndTurn);
    assert_eq!(dread(&last_blow), 1);
    assert_eq!(Scene::new("H").view().dread(), None);
}

#[test]
fn a_full_meter_draws_one_card_and_empties() {
    let mut scene = scene("H");
    scene
        .play(Command::EndTurn)
        .play(Command::EndTurn)
        .expect("+2 dread, H's turn, +2 dread, H's turn");
    assert!(scene.play(Command::EndTurn).story().starts_with("+2 dread, encounter"));
    assert_eq!(dread(&scene), 0);
}

#[test]
fn an_encounters_choices_and_its_cancel_are_one_prompt() {
    let mut scene = with_on_top(Encounter::TOLL_OF_THE_DEEP, "H");
    scene.xp(5).play(Command::EndTurn).quietly();
    let Prompt::Encounter { choices, can_cancel: true, blocks_level_up: true, .. } =
        scene.game.prompt()
    else {
        panic!("{:?}", scene.game.prompt())
    };
    let answers: Vec<Command> =
        (0..choices).map(Command::Choose).chain([Command::Cancel]).collect();
    assert_eq!(scene.game.options(), answers);

    let mut cancelled = scene.game.clone();
    cancelled.apply(Command::Cancel).unwrap();
    assert_eq!((cancelled.view().xp(), cancelled.prompt()), (0, Prompt::Turn(Hero::QUINN)));
    assert_eq!(scene.play(Command::Choose(0)).game.prompt(), Prompt::Turn(Hero::QUINN));
    assert_eq!(scene.view().xp(), 5);
}

#[test]
fn an_encounter_with_nothing_to_decide_asks_nothing() {
    with_on_top(Encounter::SUCKING_MUD, "H")
        .play(Command::EndTurn)
        .expect("+1 dread, encounter, H's turn");
    let mut rich = with_on_top(Encounter::SUCKING_MUD, "H");
    assert_eq!(rich.xp(5).play(Command::EndTurn).game.options(), [Command::Face, Command::Cancel]);
}

use super::kit::*;

/// Follows the lessons on the board, with a reload before each.
fn played_through() -> (Playthrough, Vec<Event>) {
    let (mut playthrough, mut events) = (Playthrough::tutorial(), Vec::new());
    while let Some(command) = playthrough.lesson().unwrap().command {
        playthrough = load(&to_json(&playthrough)).unwrap();
        let lesson = playthrough.lesson().unwrap();
        assert_eq!(playthrough.game().unwrap().options(), [command], "{}", lesson.title);
        events.extend(playthrough.apply(command).unwrap().into_iter().map(|frame| frame.event));
    }
    (playthrough, events)
}

#[test]
fn the_tutorial_shows_exploring_a_treasure_a_mark_a_shove_and_a_natural_20_level_up() {
    let (playthrough, events) = played_through();
    let place = |wanted: fn(&Event) -> bool| events.iter().position(wanted).unwrap();
    let milestones = [
        place(|event| matches!(event, Event::Marched { .. })),
        place(|event| matches!(event, Event::TileLaid { .. })),
        place(|event| matches!(event, Event::Moved { figure: Figure::Hero(Hero::QUINN), .. })),
        place(|event| matches!(event, Event::TreasureGiven { card: Treasure::SWORD_1, .. })),
        place(|event| matches!(event, Event::Marked { .. })),
        place(|event| matches!(event, Event::Shoved { .. })),
        place(|event| matches!(event, Event::Attacked { roll: 20, attacker: Figure::Hero(_), .. })),
        place(|event| matches!(event, Event::LeveledUp { hero: Hero::QUINN })),
        place(|event| matches!(event, Event::Ended { outcome: Outcome::Victory })),
    ];
    assert!(milestones.is_sorted(), "{milestones:?}");
    assert_eq!(playthrough.lesson().unwrap().title, "Victory");
}

#[test]
fn the_tutorial_ends_with_an_attribute_upgrade_in_the_study() {
    let (mut playthrough, _) = played_through();
    playthrough.apply(StudyCommand::Conclude).unwrap();
    assert_eq!(playthrough.lesson().unwrap().title, "Grow stronger");
    playthrough
        .apply(StudyCommand::Upgrade(Hero::QUINN, purchase(&[Attribute::VITALITY])))
        .unwrap();
    let lesson = playthrough.lesson().unwrap();
    assert!(lesson.finished && lesson.step == lesson.of);
    assert_eq!(playthrough.hero(Hero::QUINN).stats().max_health, 11);
    assert!(playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).is_err());
}

#[test]
fn the_tutorial_accepts_only_what_it_teaches_and_undo_returns_to_the_lesson() {
    let mut playthrough = Playthrough::tutorial();
    assert!(
        playthrough.apply(Command::EndTurn).is_err()
            && playthrough.apply(Command::Retreat).is_err()
    );
    playthrough.apply(playthrough.lesson().unwrap().command.unwrap()).unwrap();
    let lesson = playthrough.lesson().unwrap();
    playthrough.apply(lesson.command.unwrap()).unwrap();
    playthrough.apply(Command::Undo).unwrap();
    assert_eq!(playthrough.lesson(), Some(lesson));
}

use super::kit::*;

/// Follows the lessons on the board, with a reload before each.
fn played_through() -> (Campaign, Vec<Event>) {
    let (mut campaign, mut events) = (Campaign::tutorial(), Vec::new());
    while let Some(command) = campaign.lesson().unwrap().command {
        campaign = load(&to_json(&campaign)).unwrap();
        let lesson = campaign.lesson().unwrap();
        assert_eq!(campaign.game().unwrap().options(), [command], "{}", lesson.title);
        events.extend(campaign.apply(command).unwrap().into_iter().map(|frame| frame.event));
    }
    (campaign, events)
}

#[test]
fn the_tutorial_shows_exploring_a_treasure_a_mark_a_shove_and_a_natural_20_level_up() {
    let (campaign, events) = played_through();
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
    assert_eq!(campaign.lesson().unwrap().title, "Victory");
}

#[test]
fn the_tutorial_ends_with_an_attribute_upgrade_in_the_study() {
    let (mut campaign, _) = played_through();
    campaign.apply(StudyCommand::Conclude).unwrap();
    assert_eq!(campaign.lesson().unwrap().title, "Grow stronger");
    campaign.apply(StudyCommand::Upgrade(Hero::QUINN, purchase(&[Attribute::VITALITY]))).unwrap();
    let lesson = campaign.lesson().unwrap();
    assert!(lesson.finished && lesson.step == lesson.of);
    assert_eq!(campaign.hero(Hero::QUINN).stats().max_health, 11);
    assert!(campaign.apply(StudyCommand::Begin(campaign.next_quest())).is_err());
}

#[test]
fn the_tutorial_accepts_only_what_it_teaches_and_undo_returns_to_the_lesson() {
    let mut campaign = Campaign::tutorial();
    assert!(campaign.apply(Command::EndTurn).is_err() && campaign.apply(Command::Retreat).is_err());
    campaign.apply(campaign.lesson().unwrap().command.unwrap()).unwrap();
    let lesson = campaign.lesson().unwrap();
    campaign.apply(lesson.command.unwrap()).unwrap();
    campaign.apply(Command::Undo).unwrap();
    assert_eq!(campaign.lesson(), Some(lesson));
}

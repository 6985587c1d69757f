use super::kit::*;

#[test]
fn every_card_has_rules_in_whole_sentences() {
    for card in Card::all() {
        assert_ne!(card.rules(), [""; 0], "{card:?}");
        for line in card.rules() {
            let starts_well =
                !line.starts_with(|letter: char| letter.is_lowercase() || letter == ' ');
            let is_tidy = ["  ", "..", " .", " ,", "::"].iter().all(|slip| !line.contains(slip));
            let has_capitals = line.split(". ").all(|part| !part.starts_with(char::is_lowercase));
            assert!(starts_well && is_tidy && has_capitals && line.ends_with('.'), "{line}");
        }
    }
}

#[test]
fn rules_say_who_does_what_to_whom() {
    for (card, line) in [
        (
            Card::Power(Power::SHIELD_SHOVE),
            "Target an adjacent monster. Attack it for 1 damage. Hit: it becomes Dazed and is pushed 2 squares.",
        ),
        (
            Card::Power(Power::MARTYRS_GIFT),
            "Target an ally within 5. That hero regains 5 HP, then you take 2 damage.",
        ),
        (
            Card::Power(Power::SLUMBER),
            "Target a monster within 6. The target and every monster next to it become Stunned.",
        ),
        (Card::Power(Power::COUNTERGUARD), "You become Shielded and Riposting."),
        (Card::Treasure(Treasure::BRAMBLE_MAIL), "After you are hit, the attacker takes 1 damage."),
        (Card::Monster(Monster::OOZE), "After it falls, an Oozeling appears."),
        (Card::Encounter(Encounter::TOLL_OF_THE_DEEP), "Pay in light: the torch loses 4 turns."),
        (Card::Condition(Condition::SHIELDED), "Ends at the start of the bearer's turn."),
        (Card::Adventure(Adventure::FORGE), "After a monster appears, it becomes Warded."),
        (
            Card::Monster(Monster::ABBOT_OSSUAR),
            "After it becomes enraged, a Bone Guard appears, then this monster becomes Warded.",
        ),
        (Card::Condition(Condition::LONE_RESOLVE), "After each fight, the bearer regains 1 HP."),
    ] {
        assert!(card.rules().contains(&line.into()), "{:?}", card.rules());
    }
    let ambush = Card::Encounter(Encounter::AMBUSH).rules().concat();
    assert!(ambush.ends_with("as damage. Either way, a monster appears."), "{ambush}");
}

#[test]
fn the_log_tells_an_attack_and_keeps_only_its_latest_lines() {
    let mut scene = Scene::new("HA");
    let attack = format!(
        "Quinn attacks Hungry Wisp: 19 + 6 = 25 against AC {}. Hit.",
        Monster::WISP.def().ac
    );
    assert!(scene.attack(A).game.log().ends_with(&[attack, "Hungry Wisp takes 2 damage.".into()]));
    (0..70).for_each(|_| _ = scene.pass());
    assert_eq!(scene.game.log(), ["Quinn's turn."; crate::game::LOG_LINES]);
}

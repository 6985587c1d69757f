use super::kit::*;

#[test]
fn every_card_has_rules_in_whole_sentences() {
    for card in Card::all() {
        assert_ne!(card.rules(Edition::current()), [""; 0], "{card:?}");
        for line in card.rules(Edition::current()) {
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
        (Card::Adventure(Adventure::THIEVING_FORGE), "After a monster appears, it becomes Warded."),
        (
            Card::Monster(Monster::ABBOT_OSSUAR),
            "After it becomes enraged, a Bone Guard appears, then this monster becomes Warded.",
        ),
        (Card::Condition(Condition::LONE_RESOLVE), "After each fight, the bearer regains 1 HP."),
    ] {
        assert!(card.rules(FIRST).contains(&line.into()), "{:?}", card.rules(FIRST));
    }
    let ambush = Card::Encounter(Encounter::AMBUSH).rules(FIRST).concat();
    assert!(ambush.ends_with("as damage. Either way, a monster appears."), "{ambush}");
}

#[test]
fn the_log_tells_an_attack_and_keeps_only_its_latest_lines() {
    let mut scene = Scene::new("HA");
    let attack = format!(
        "Quinn attacks Hungry Wisp: 19 + 6 = 25 against AC {}. Hit.",
        Monster::WISP.row(FIRST).ac
    );
    assert!(scene.attack(A).game.log().ends_with(&[attack, "Hungry Wisp takes 2 damage.".into()]));
    for _ in 0..70 {
        scene.pass();
    }
    assert_eq!(scene.game.log(), ["Quinn's turn."; crate::limits::MAX_LOG_LINES]);
}

#[test]
fn the_log_gives_the_cause_of_a_defeat() {
    let mut fallen = Scene::new("H");
    fallen.edit(|view| view.surges = 0).hp(H, 1).with(H, Condition::BURNING).failing().end_turn();
    assert_eq!(fallen.game.log().last().unwrap(), "Quinn is down, and no healing surge is left.");

    let mut fled = Scene::new("H");
    fled.edit(|view| view.surges = 0).play(Command::Retreat);
    assert_eq!(fled.game.log().last().unwrap(), "The party retreats.");
}

#[test]
fn the_log_tells_a_shove_from_a_walk_and_names_a_trait() {
    let mut shove = Scene::of(Hero::VISTRA, "HA...");
    shove.hp(A, 9).cast(Power::SHIELD_SHOVE, A);
    assert!(shove.game.log().contains(&"Hungry Wisp is driven 2 squares.".into()));

    let mut ward = Scene::of(Hero::HASKAN, "H");
    assert!(ward.explore().game.log().contains(&"Haskan is Warded (Haskan's trait).".into()));
}

#[test]
fn menace_is_told_as_changes_to_a_monsters_card() {
    let mut scene = Scene::new("H");
    let mut told = |menace| {
        scene.edit(|view| view.menace = crate::setup::Menace(menace, view.edition));
        scene.view().words().explain_menace(Monster::CAVE_RAT)
    };
    assert_eq!(told(0), None);
    assert_eq!(told(6).unwrap(), "Menace gives it +1 AC, +2 to attack rolls here.");
    assert_eq!(
        told(14).unwrap(),
        "Menace gives it +1 HP, +2 AC, +4 to attack rolls, +1 damage here. Heroes make checks at −2."
    );
}

#[test]
fn help_gives_the_darkness_marks_the_heroes_figures_and_the_aura() {
    let text: String = SECOND.handbook(false).into_iter().map(|topic| topic.text).collect();
    for fact in [
        "takes 1 damage",
        "marks squares",
        "Quinn, Cleric. Starts with 8 HP",
        "Allies within 2 have +2 AC",
    ] {
        assert!(text.contains(fact), "{fact}");
    }
}

#[test]
fn help_on_an_expedition_begins_with_its_rules_and_has_none_of_the_campaigns() {
    let topics = SECOND.handbook(true);
    assert!(topics[0].text.starts_with("An Expedition is 3 acts of 5 stops each"));
    for topic in &topics {
        let is_foreign = |words: &&str| topic.text.contains(*words);
        assert_eq!(
            ["costs only", "Study", "sign that", "repeat victory"].into_iter().find(is_foreign),
            None
        );
    }
    assert!(SECOND.handbook(false).contains(&topics[0]));
    assert!(FIRST.handbook(false).iter().all(|topic| !topic.text.contains("Expedition")));
}

#[test]
fn nobody_shares_a_line_and_each_fits_a_phone() {
    let quests = Adventure::all().map(Quest::Adventure).chain((1..4).map(Quest::Descent));
    let mut texts: Vec<_> =
        quests.flat_map(|it| (0..4).filter_map(move |nth| it.beat(nth))).collect();
    for it in Hero::all().filter_map(|hero| hero.latest().remarks.as_ref()) {
        texts.extend(
            it.lulls.iter().chain(&it.kills).chain([&it.levelled, &it.weary]).map(|it| it.0),
        );
    }
    for it in Monster::all().filter_map(|kind| kind.latest().lines.as_ref()) {
        texts.extend([it.epithet.0, it.entrance.0, it.rage.0, it.last_words.0]);
    }
    assert!(texts.len() >= 126 && texts.iter().all(|text| text.chars().count() <= 95));
    assert_eq!(std::collections::BTreeSet::from_iter(&texts).len(), texts.len());
}

#[test]
fn a_clause_about_any_hero_never_says_you_or_drops_a_verbs_ending() {
    for adventure in Edition::current().settings() {
        let text = Card::Adventure(adventure).rules(Edition::current()).join(" ");
        assert!(!text.contains(" you ") && !text.contains("or defeat "), "{text}");
    }
}

#[test]
fn a_monster_that_poison_will_kill_threatens_nobody() {
    let mut scene = Scene::new("HA");
    scene.hp(A, 1).with(A, Condition::POISONED);
    let intent = scene.view().words().intent(1).unwrap();
    assert_eq!((&*intent.text, intent.victims.len()), ("Falls before it can act", 0));
}

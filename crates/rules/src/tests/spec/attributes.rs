use super::{EDITION, kit::*};
use crate::attributes::{CHECK_PER_POINT, calculate_wizard_stats};

const VITALITY: Attribute = Attribute::VITALITY;

fn study() -> Playthrough {
    Playthrough::new(1, &[Hero::QUINN], Difficulty::Normal).unwrap()
}

fn quinn_with(attributes: &[Attribute]) -> HeroRecord {
    let mut quinn = HeroRecord::new(Hero::QUINN);
    quinn.earn(20);
    quinn.upgraded(&purchase(attributes)).unwrap()
}

fn refusal(playthrough: &mut Playthrough, attributes: &[Attribute]) -> String {
    let before = playthrough.clone();
    let refusal = playthrough.apply(StudyCommand::Upgrade(Hero::QUINN, purchase(attributes)));
    assert_eq!(*playthrough, before);
    refusal.unwrap_err().to_string()
}

#[test]
fn there_are_twelve_attributes() {
    let keys: Vec<&str> = Attribute::all().map(Attribute::key).collect();
    assert_eq!(
        keys.join(" "),
        "strength agility vitality endurance perception reaction resistance willpower intelligence wisdom control focus"
    );
}

#[test]
fn each_starts_at_10_but_for_the_signature_at_12_and_a_hero_has_2_points() {
    for (hero, signature) in
        Hero::all().zip(["focus", "strength", "resistance", "agility", "control"])
    {
        let record = HeroRecord::new(hero);
        assert_eq!(record.points(), 2);
        for attribute in Attribute::all() {
            let expected = if attribute.key() == signature { 12 } else { 10 };
            assert_eq!(record.attribute(attribute), expected, "{hero:?} {attribute:?}");
        }
    }
}

#[test]
fn one_point_raises_any_attribute_by_1_and_is_deducted_on_confirmation() {
    for attribute in Attribute::all() {
        let mut playthrough = study();
        let before = playthrough.hero(Hero::QUINN).attribute(attribute);
        playthrough.apply(StudyCommand::Upgrade(Hero::QUINN, purchase(&[attribute]))).unwrap();
        let quinn = playthrough.hero(Hero::QUINN);
        assert_eq!((quinn.attribute(attribute), quinn.points()), (before + 1, 1));
        assert_eq!(playthrough.hero(Hero::VISTRA), &HeroRecord::new(Hero::VISTRA));
    }
}

#[test]
fn vitality_and_endurance_increase_progression_max_health() {
    let stats = calculate_wizard_stats(&quinn_with(&[VITALITY, VITALITY, Attribute::ENDURANCE]));
    assert_eq!((stats.progression_max_health, stats.max_health), (3, 11));
}

#[test]
fn intelligence_and_wisdom_increase_progression_max_mana() {
    let stats =
        quinn_with(&[Attribute::INTELLIGENCE, Attribute::WISDOM, Attribute::WISDOM]).stats();
    assert_eq!(
        (stats.progression_max_mana, stats.max_mana),
        (3, Hero::QUINN.row(EDITION).mana + 3)
    );
}

#[test]
fn vitality_and_willpower_increase_regeneration() {
    let rates = |attributes: &[Attribute]| {
        let stats = quinn_with(attributes).stats();
        format!("{} {}", stats.health_regen, stats.mana_regen)
    };
    assert_eq!(rates(&[]), "0.5 1");
    assert_eq!(rates(&[VITALITY]), "1 1");
    assert_eq!(rates(&[Attribute::WILLPOWER]), "0.5 1.5");
}

#[test]
fn totals_are_the_card_plus_progression_plus_equipment() {
    let mut quinn = quinn_with(&[Attribute::ENDURANCE, Attribute::WISDOM]);
    quinn.pack = vec![Treasure::PADDED_JACK, Treasure::MOONSTONE];
    let stats = calculate_wizard_stats(&quinn);
    assert_eq!(
        (stats.max_health, stats.max_mana),
        (8 + 1 + 1, Hero::QUINN.row(EDITION).mana + 1 + 1)
    );
}

#[test]
fn spending_is_prevented_without_sufficient_points() {
    assert_eq!(refusal(&mut study(), &[VITALITY; 3]), "Not enough level-up points.");
}

#[test]
fn no_attribute_passes_15() {
    let mut playthrough = study();
    playthrough.heroes[0].earn(400);
    playthrough.apply(StudyCommand::Upgrade(Hero::QUINN, purchase(&[VITALITY; 5]))).unwrap();
    for count in [1, 300] {
        let message = refusal(&mut playthrough, &vec![VITALITY; count]);
        assert_eq!(message, "An attribute cannot be raised past 15.");
    }
}

#[test]
fn points_are_spent_only_in_the_study() {
    let mut playthrough = study();
    playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    assert!(refusal(&mut playthrough, &[VITALITY]).contains("back in the Study"));
}

#[test]
fn plus_and_minus_only_stage_and_never_go_below_the_confirmed_value() {
    let quinn = HeroRecord::new(Hero::QUINN);
    let staged = purchase(&[VITALITY]);
    assert_eq!(quinn.preview(&staged).unwrap().max_health, 9);
    assert_eq!(staged.without(VITALITY).without(VITALITY), Purchase::default());
}

#[test]
fn upgrades_and_totals_persist_and_on_load_the_attributes_are_the_truth() {
    let mut playthrough = study();
    let bought = purchase(&[VITALITY, Attribute::WISDOM]);
    playthrough.apply(StudyCommand::Upgrade(Hero::QUINN, bought)).unwrap();
    let mut save = to_json(&playthrough);
    let totals = json!({
        "hero": "quinn", "progression_max_health": 1, "progression_max_mana": 1, "max_health": 9,
        "max_mana": Hero::QUINN.row(EDITION).mana + 1, "health_regen_halves": 2, "mana_regen_halves": 2,
    });
    assert_eq!(save["totals"][0], totals);
    save["totals"][0]["max_health"] = json!(99);
    assert_eq!(load(&save), Ok(playthrough));
}

#[test]
fn each_point_changes_a_shown_figure_but_none_of_combat() {
    for attribute in Attribute::all() {
        let shown = |count| {
            let quinn = quinn_with(&vec![attribute; count]);
            (quinn.stats(), check_bonus(&quinn, attribute))
        };
        let combat = |stats: Stats| (stats.attack_bonus, stats.damage, stats.ac);
        for count in 0..3 {
            assert_ne!(shown(count), shown(count + 1), "{attribute:?}");
            assert_eq!(combat(shown(count).0), combat(shown(count + 1).0), "{attribute:?}");
        }
    }
}

#[test]
fn a_check_passes_when_the_die_and_the_attributes_bonus_reach_the_difficulty() {
    let [crate::content::effect::Effect::Check { difficulty, .. }] =
        *Encounter::SCYTHE.row(EDITION).effects
    else {
        panic!()
    };
    let needed = difficulty - CHECK_PER_POINT as u8;
    for (roll, story) in [(needed, "H passes agility"), (needed - 1, "H fails agility, H -4")] {
        let mut scene = super::scene("H");
        scene.train(H, &[Attribute::AGILITY]).rolls(&[roll]).meet(Encounter::SCYTHE).expect(story);
    }
}

#[test]
fn standing_heroes_regenerate_when_the_last_monster_falls() {
    let mut scene = super::scene_of(Hero::KEYLETH, "AHB..P");
    scene.train(H, &[VITALITY, Attribute::WILLPOWER, Attribute::WILLPOWER]);
    scene.hp(H, 1).mana(H, 0).hp(A, 1).hp(B, 1).attack(A).play(Command::Give(Hero::TARAK));
    scene.expect("H hits A, A -2, A falls, treasure, P takes sword-1");
    scene.pass().pass().hp(P, 0).mana(P, 0).attack(B).quietly().play(Command::Give(Hero::TARAK));
    scene.expect("P takes shield-1, H rests HP+1 mana+2");
    scene.pass().pass().expect("P's turn, P surges to 4, H's turn");
}

#[test]
fn halves_of_regeneration_carry_over() {
    let mut scene = super::scene_of(Hero::KEYLETH, "H");
    scene.train(H, &[Attribute::WILLPOWER]).hp(H, 1).mana(H, 0);
    for rest in ["H rests mana+1, H's turn", "H rests HP+1 mana+2, H's turn"] {
        scene.edit(|view| view.fighting = true).pass().expect(rest);
    }
}

#[test]
fn more_health_never_makes_a_trap_hurt_more() {
    for points in [0, 5] {
        let mut scene = super::scene("H");
        scene.train(H, &[Attribute::ENDURANCE].repeat(points)).failing().meet(Encounter::SCYTHE);
        assert_eq!(scene.sheet(H).stats.max_health - scene.sheet(H).health, 4);
    }
}

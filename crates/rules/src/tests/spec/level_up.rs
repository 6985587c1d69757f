use super::{EDITION, kit::*};
use crate::view;
use crate::view::level::{calculate_damage, can_level_up, level_up_hero};

fn hero(id: Hero, level: u8) -> view::Hero {
    let mut hero = super::scene_of(id, "H").view().heroes[0].clone();
    hero.record.level = level;
    hero.body.health = hero.record.stats().max_health;
    hero
}

fn figures(hero: &view::Hero) -> [i32; 6] {
    let Stats { max_health, ac, surge_value, attack_bonus, damage, .. } = hero.record.stats();
    [hero.body.health, max_health, ac, surge_value, attack_bonus, damage]
}

#[test]
fn can_level_up_returns_true_on_nat_20_with_5_or_more_xp() {
    let quinn = hero(Hero::QUINN, 1);
    assert!(can_level_up(&quinn, 20, 5));
    assert!(can_level_up(&quinn, 20, 12));
    assert!((1..20).all(|roll| !can_level_up(&quinn, roll, 5)));
}

#[test]
fn can_level_up_returns_false_for_level_2_heroes() {
    assert!(!can_level_up(&hero(Hero::QUINN, 2), 20, 10));
}

#[test]
fn can_level_up_returns_false_when_xp_is_below_5() {
    assert!((0..5).all(|xp| !can_level_up(&hero(Hero::QUINN, 1), 20, xp)));
}

#[test]
fn level_up_hero_updates_all_stats_correctly() {
    let mut quinn = hero(Hero::QUINN, 1);
    level_up_hero(&mut quinn, &mut 5);
    assert_eq!((quinn.record.level, figures(&quinn)), (2, [10, 10, 18, 5, 7, 2]));
}

#[test]
fn level_up_hero_preserves_damage_taken() {
    let mut quinn = hero(Hero::QUINN, 1);
    quinn.body.health = 5;
    level_up_hero(&mut quinn, &mut 5);
    assert_eq!(quinn.body.health, 7);
}

#[test]
fn level_up_hero_deducts_5_xp() {
    let mut xp = 7;
    level_up_hero(&mut hero(Hero::QUINN, 1), &mut xp);
    assert_eq!(xp, 2);
}

#[test]
fn critical_damage_bonus_applies_for_level_2_only() {
    assert_eq!(calculate_damage(&hero(Hero::QUINN, 2), 20, 2), 3);
    assert_eq!(calculate_damage(&hero(Hero::QUINN, 2), 19, 2), 2);
    assert_eq!(calculate_damage(&hero(Hero::QUINN, 1), 20, 2), 2);
}

#[test]
fn all_ten_rows_of_hero_levels() {
    // HP, max HP, AC, surge value, attack bonus, damage.
    let rows = [
        ("quinn", [8, 8, 17, 4, 6, 2], [10, 10, 18, 5, 7, 2]),
        ("vistra", [10, 10, 18, 5, 8, 2], [12, 12, 19, 6, 9, 2]),
        ("keyleth", [10, 10, 18, 5, 7, 2], [12, 12, 19, 6, 8, 2]),
        ("tarak", [8, 8, 17, 4, 7, 2], [10, 10, 18, 5, 8, 2]),
        ("haskan", [6, 6, 14, 3, 4, 1], [8, 8, 15, 4, 5, 1]),
    ];
    for (key, first, second) in rows {
        let mut hero = super::scene_of(Hero::from_key(key).unwrap(), "H").view().heroes[0].clone();
        assert_eq!(figures(&hero), first, "{key}");
        level_up_hero(&mut hero, &mut 5);
        assert_eq!(figures(&hero), second, "{key}");
    }
}

#[test]
fn a_natural_20_with_5_xp_levels_the_hero_and_leaves_0_xp() {
    let mut scene = super::scene("HA");
    scene.xp(5).rolls(&[20]).attack(A).expect("H hits A, A -2");
    assert_eq!(scene.game.options(), [Command::Continue], "it cannot be declined");
    scene.play(Command::Continue).expect("H levels, -5 XP");
    assert_eq!((scene.sheet(H).level, scene.view().xp()), (2, 0));
}

#[test]
fn with_too_little_xp_a_natural_20_resolves_normally() {
    let mut scene = super::scene("HA");
    scene.xp(4).rolls(&[20]).attack(A).expect("H hits A, A -2");
    assert_eq!(scene.game.prompt(), Prompt::Turn(Hero::QUINN));
}

#[test]
fn xp_from_that_very_kill_counts() {
    let mut scene = super::scene("HA");
    scene.xp(LEVEL_UP_COST - Monster::WISP.row(EDITION).xp).hp(A, 1).rolls(&[20]).attack(A);
    scene.play(Command::Continue).expect("H hits A, A -2, A falls, H levels, -5 XP, treasure");
    assert_eq!(scene.view().xp(), 0);
}

#[test]
fn a_winning_blow_yields_its_level_then_treasure_then_regeneration_then_victory() {
    let mut scene = super::scene("HA");
    scene.kind(A, Monster::GNAWMOTHER).hp(A, 1).xp(5).mana(H, 0).rolls(&[20]);
    scene.attack(A).expect("H hits A, A -2, A falls, progress");
    scene.play(Command::Continue).expect("H levels, -5 XP, treasure");
    scene.play(Command::Give(Hero::QUINN)).expect("H takes sword-1, H rests mana+1, victory");
}

#[test]
fn a_power_levels_too_and_only_later_20s_deal_the_extra_damage() {
    let mut scene = super::scene_of(Hero::VISTRA, "AHB");
    scene.xp(10).rolls(&[20, 20]).cast(Power::WIDE_SWING, H).expect("H hits A at +2, A -2");
    scene.play(Command::Continue).expect("H levels, -5 XP, H hits B at +2, B -3");
    assert_eq!(scene.view().xp(), 5);
}

#[test]
fn checks_and_monsters_rolls_level_nobody() {
    let mut scene = super::scene("H*A");
    scene.feature(Feature::SHRINE).hp(H, 7).xp(5).rolls(&[20, 20]).operate().acts(A);
    assert!(scene.story().starts_with("H passes focus, H +1, Drink magic, A hits H"));
    assert_eq!(scene.game.prompt(), Prompt::Turn(Hero::QUINN));
    assert_eq!((scene.sheet(H).level, scene.view().xp()), (1, 5));
}

#[test]
fn attribute_and_item_bonuses_are_kept_and_shown_before_and_after() {
    let mut scene = super::scene("HA");
    scene.train(H, &[Attribute::VITALITY]).carry(H, &[Treasure::SHIELD_1, Treasure::SWORD_1]);
    scene.hp(H, 6).xp(6).rolls(&[20]).attack(A);
    let Prompt::LevelUp { before, after, xp: 6, .. } = scene.game.prompt() else { panic!() };
    let shown = |stats: Stats| [stats.max_health, stats.ac, stats.attack_bonus, stats.surge_value];
    assert_eq!([shown(before), shown(after)], [[9, 18, 7, 4], [11, 19, 8, 5]]);
    let sheet = scene.play(Command::Continue).sheet(H);
    assert_eq!((sheet.stats, sheet.health), (after, 8));
}

#[test]
fn reaching_level_2_gives_that_hero_two_points() {
    let mut scene = super::scene("PHA");
    scene.xp(5).rolls(&[20]).attack(A).play(Command::Continue);
    let points = |hero| scene.view().record(hero).unwrap().points();
    assert_eq!([points(Hero::QUINN), points(Hero::TARAK)], [4, 2]);
}

#[test]
fn a_fallen_hero_who_levels_up_is_seen_to_stand_again() {
    let mut scene = super::scene("HA");
    scene.with(H, Condition::HAUNTED).hp(H, 1).xp(5).rolls(&[20]).attack(A).quietly();
    scene.play(Command::Continue).expect("H levels, H rises to 2, -5 XP");
    assert!(scene.game.log().contains(&"Quinn stands up with 2 HP.".into()));
}

#[test]
fn both_sides_of_a_card_show_the_same_damage_taken() {
    let mut scene = super::scene("H");
    let view = scene.hp(H, 5).view();
    assert_eq!([1, 2].map(|level| view.health_on_face(Hero::QUINN, level)), [5, 7]);
    assert_eq!([1, 2].map(|level| view.card_face(Hero::QUINN, level).critical_bonus), [0, 1]);
}

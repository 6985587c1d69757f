use super::*;

fn tips(scene: &Scene) -> Vec<&'static str> {
    scene.view().words().tips().iter().map(|tip| tip.key).collect()
}

#[test]
fn a_tip_is_offered_when_its_rule_matters() {
    assert_eq!(tips(&scene("H....A")), [""; 0]);
    assert_eq!(tips(&scene("HA")), ["shove", "parting-blow"]);
    assert_eq!(tips(scene("HA").end_turn())[0], "mark");
    assert_eq!(tips(&scene("H..AP")), ["flanking"]);
    assert_eq!(tips(scene("H...A").kind(A, Monster::VHARAX)), ["villain"]);
    assert_eq!(
        tips(scene("H...A").kind(A, Monster::CAVE_RAT).edit(|view| view.dread = 3)),
        ["dread", "minion"]
    );
    assert_eq!(tips(scene("H....A").edit(|view| view.surges = 0)), ["last-surge"]);
    assert_eq!(tips(&Scene::new("HAP")), [""; 0]);
}

#[test]
fn the_handbook_tells_only_of_the_rules_that_its_edition_has() {
    let text = |edition: Edition| {
        edition.handbook(false).into_iter().map(|topic| topic.text).collect::<String>()
    };
    for rule in [
        "Flanking",
        "The shove",
        "Parting blows",
        "marks squares",
        "Dread rises by 1",
        "marches",
        "sign",
    ] {
        assert!(text(SECOND).contains(rule) && !text(FIRST).contains(rule), "{rule}");
    }
    assert!(Edition::all().all(|edition| text(edition).contains("1 more for every 6 turns")));
}

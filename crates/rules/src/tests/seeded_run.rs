use super::kit::*;

fn seeded(seed: &str) -> Result<SeededRun, Illegal> {
    SeededRun::seeded(Adventure::SILENT_ABBEY, seed, Difficulty::Hard)
}

fn fingerprint(seeded: &SeededRun) -> u32 {
    Playthrough::seeded(seeded).game().unwrap().fingerprint()
}

#[test]
fn a_seed_gives_everyone_the_same_party_and_game() {
    let run = seeded("ember").unwrap();
    assert_eq!(run.party(), [Hero::QUINN, Hero::HASKAN, Hero::KEYLETH]);
    assert_eq!(Playthrough::seeded(&run).party(), run.party());
    assert_eq!(fingerprint(&run), fingerprint(&seeded("  EMBER ").unwrap()));
    assert_ne!(fingerprint(&run), fingerprint(&seeded("embers").unwrap()));
}

#[test]
fn seeds_that_keyboards_spell_differently_are_one_dungeon_and_are_shown_as_typed() {
    for (one, other) in [
        ("dragon's den", "Dragon’s Den"),
        ("\"deep\"", "“deep”"),
        ("été", "ÉTÉ"),
        ("Été", "e\u{301}te\u{301}"),
        ("việt", "viê\u{323}t"),
        ("οδος", "ΟΔΟΣ"),
        ("한", "\u{1112}\u{1161}\u{11ab}"),
        ("red fox", "red \u{a0}\t fox"),
    ] {
        let run = seeded(other).unwrap();
        assert_eq!(fingerprint(&run), fingerprint(&seeded(one).unwrap()), "{other}");
        assert_eq!(run.seed(), other);
    }
    for (one, other) in [("été", "ete"), ("red fox", "redfox")] {
        assert_ne!(fingerprint(&seeded(one).unwrap()), fingerprint(&seeded(other).unwrap()));
    }
}

#[test]
fn a_link_that_names_no_edition_is_the_firsts_and_ignores_only_ascii_case() {
    let linked =
        |seed| SeededRun::linked(None, Adventure::SILENT_ABBEY, seed, Difficulty::Hard).unwrap();
    assert_eq!(
        Playthrough::seeded(&linked("fox")).game().unwrap().view().edition(),
        Edition::FIRST
    );
    assert_eq!(fingerprint(&linked("fox")), fingerprint(&linked(" FOX")));
    for (one, other) in [("été", "Été"), ("den's", "den’s"), ("red fox", "red  fox")] {
        assert_ne!(fingerprint(&linked(one)), fingerprint(&linked(other)), "{other}");
    }
    let shared_again = SeededRun::linked(Some(1), Adventure::SILENT_ABBEY, "Été", Difficulty::Hard);
    assert_eq!(shared_again, Ok(linked("Été")));
}

#[test]
fn a_typed_seed_and_its_link_are_one_game() {
    let typed = seeded("L’Été  dernier").unwrap();
    let linked = SeededRun::linked(
        Some(typed.edition().number()),
        typed.adventure(),
        typed.seed(),
        typed.difficulty(),
    );
    assert_eq!((typed.edition(), linked), (Edition::current(), Ok(typed)));
}

#[test]
fn a_link_to_an_unknown_edition_is_refused() {
    for number in [0, Edition::current().number() + 1] {
        let refusal =
            SeededRun::linked(Some(number), Adventure::SILENT_ABBEY, "fox", Difficulty::Hard);
        assert!(
            refusal
                .unwrap_err()
                .to_string()
                .contains("edition of the rules that this release does not have")
        );
    }
}

#[test]
fn a_seed_is_1_to_40_characters_of_any_script() {
    let longest = "🐉".repeat(MAX_SEED_CHARS);
    assert_eq!(seeded(&longest).unwrap().seed(), longest);
    assert_eq!(seeded(" ").unwrap_err().to_string(), "A seed cannot be empty.");
    assert_eq!(
        seeded(&(longest + "x")).unwrap_err().to_string(),
        "A seed can have at most 40 characters."
    );
}

#[test]
fn the_tutorial_cannot_be_seeded() {
    let refusal = SeededRun::seeded(Adventure::FIRST_STEPS, "x", Difficulty::Easy).unwrap_err();
    assert_eq!(refusal.to_string(), "There is no such adventure.");
}

#[test]
fn the_daily_dungeon_follows_from_the_day_and_visits_every_adventure() {
    assert_eq!(SeededRun::daily(20_000).party(), [Hero::HASKAN, Hero::KEYLETH, Hero::VISTRA]);
    assert!((20_000..20_008).map(|day| SeededRun::daily(day).adventure()).eq(Adventure::all()));
    assert_ne!(fingerprint(&SeededRun::daily(20_000)), fingerprint(&SeededRun::daily(20_008)));
    for day in (0..8).chain([u32::MAX]) {
        let playthrough = Playthrough::seeded(&SeededRun::daily(day));
        assert_eq!(load(&to_json(&playthrough)), Ok(playthrough));
    }
}

#[test]
fn a_challenges_heroes_have_spent_their_points() {
    for adventure in Adventure::all() {
        assert!(Hero::all().all(|hero| HeroRecord::seasoned(hero, adventure).points() == 0));
    }
}

#[test]
fn a_challenge_earns_a_score_but_no_points_and_opens_no_campaign() {
    let mut playthrough = Playthrough::seeded(&SeededRun::daily(1));
    let view = &mut playthrough.game.as_mut().unwrap().state.view;
    let unfinished = view.score();
    view.outcome = Some(Outcome::Victory);
    assert!(view.score() > unfinished);
    assert_eq!(playthrough.spoils().unwrap().points, 0);
    playthrough.apply(StudyCommand::Conclude).unwrap();
    assert_eq!(playthrough.victories(), 0);
    assert!(playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).is_err());
}

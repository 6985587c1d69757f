//! The profile: its lines, its merge, and the ranks that it opens.

use super::kit::*;

fn daily(day: u32, won: bool) -> String {
    format!("{}\n", json!({"day": day, "won": won, "score": 100, "turns": 20}))
}

/// As the second release wrote it.
fn run(rank: u8, won: bool, score: i32) -> String {
    let (party, stops) = (["quinn", "vistra"], if won { 15 } else { 7 });
    let line = json!({"seed": "fox", "party": party, "rank": rank, "won": won, "stops": stops, "score": score});
    format!("{line}\n")
}

fn profile(lines: impl IntoIterator<Item = String>) -> Profile {
    Profile::read(&lines.into_iter().collect::<String>())
}

fn days(profile: &Profile) -> Vec<(u32, bool)> {
    profile.dailies().map(|result| (result.day, result.outcome().is_victory())).collect()
}

#[test]
fn a_day_keeps_its_first_result_through_any_merge() {
    let mut mine = profile([daily(5, false), daily(7, true), daily(5, true)]);
    mine.merge(&profile([daily(7, false), daily(6, true)]));
    assert_eq!(days(&mine), [(7, true), (6, true), (5, false)]);
}

#[test]
fn a_merge_loses_no_line_of_either_and_adds_nothing_the_second_time() {
    for seed in 0..50 {
        let dice = &mut Dice::new(seed);
        let mut line = |_| match dice.below(3) {
            0 => daily(dice.below(500) as u32, true),
            1 => run(dice.below(12) as u8, dice.below(2) == 0, dice.below(20) as i32),
            _ => format!("{{\"unlock\":{}}}\n", dice.below(9)),
        };
        let [mine, theirs] = [(); 2].map(|()| profile((0..40).map(&mut line)));
        let mut both = mine.clone();
        both.merge(&theirs);
        let text = both.text();
        for line in (mine.text() + &theirs.text()).lines() {
            assert!(text.lines().any(|kept| kept == line), "seed {seed}: {line}");
        }
        assert_eq!(both.open_rank(), mine.open_rank().max(theirs.open_rank()));
        assert!(theirs.without(&both).is_empty() && mine.without(&both).is_empty());
        assert_eq!(Profile::read(&text), both);
    }
}

#[test]
fn every_releases_lines_are_read_and_the_rest_are_kept_as_they_are() {
    let unread = ["7 1", "-7 1 100 20", r#"{"day":3,"wo"#, r#"{"unlock":"sixth-hero"}"#];
    let later = [run(11, true, 9), run(2, true, 9).replace("vistra", "stranger")];
    let longer = r#"{"day":8,"won":true,"score":1,"turns":2,"edition":9}"#;
    let text = format!("20881 1 1240 31\n\n{}\n{}{longer}", unread.join("\n"), later.concat());
    let read = Profile::read(&text);
    assert_eq!((days(&read), read.results()), (vec![(20881, true), (8, true)], 2));
    assert_eq!(read.daily(20881).map(|result| (result.score, result.turns)), Some((1240, 31)));
    assert!(text.lines().all(|line| read.text().contains(line)));
}

#[test]
fn a_streak_ends_at_a_defeat_or_a_missed_day_and_ignores_a_clock_set_ahead() {
    let played = [(900, false), (7, true), (6, true), (5, false), (4, true), (2, true)];
    let kept = profile(played.map(|(day, won)| daily(day, won)));
    assert_eq!([4, 5, 7, 8, 9].map(|today| kept.streak(today)), [1, 0, 2, 2, 0]);
}

#[test]
fn only_a_win_opens_the_next_rank_and_the_last_opens_none() {
    for (results, open) in [
        (&[][..], 0),
        (&[(0, false)], 0),
        (&[(0, true), (1, false)], 1),
        (&[(3, true), (0, true)], 4),
        (&[(10, true)], 10),
    ] {
        let record = profile(results.iter().map(|&(rank, won)| run(rank, won, 100)));
        assert_eq!(record.open_rank().number(), open, "{results:?}");
    }
}

#[test]
fn better_scores_never_push_the_highest_win_off_the_list() {
    let record = profile((10..40).map(|score| run(0, true, score)).chain([run(4, true, 5)]));
    let scores: Vec<i32> = record.best_expeditions().iter().map(|result| result.score).collect();
    assert_eq!(scores, [39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 5]);
}

#[test]
fn a_retreat_from_a_daily_is_recorded_and_shared_as_one() {
    let mut playthrough = Playthrough::seeded(&SeededRun::daily(0));
    assert!(Profile::earned_by(&playthrough).is_empty());
    playthrough.apply(Command::Retreat).unwrap();
    let earned = Profile::earned_by(&playthrough);
    let line = "{\"day\":0,\"won\":false,\"retreated\":true,\"score\":0,\"turns\":1}\n";
    assert_eq!(earned.text(), line);
    let name = SeededRun::daily(0).adventure().name();
    assert_eq!(
        earned.daily(0).unwrap().summary("1970-01-01", true),
        format!("Emberdeep daily 1970-01-01 (practice): {name}\nRetreat in 1 turn, score 0")
    );
    let counts = |line| Profile::read(line).daily(0).unwrap().is_of(&playthrough);
    assert_eq!(["0 0 0 1", "0 0 0 2"].map(counts), [true, false]);
}

#[test]
fn a_retreat_from_an_expedition_is_one_result_whichever_release_records_it() {
    let party = [Hero::QUINN, Hero::VISTRA];
    let mut playthrough = Playthrough::seeded(
        &SeededRun::expedition(SECOND, "fox", &party, Rank::default()).unwrap(),
    );
    playthrough.apply(RouteCommand::Go(0)).unwrap();
    playthrough.apply(Command::Retreat).unwrap();
    let mut earned = Profile::earned_by(&playthrough);
    let as_released = Profile::read(&earned.text().replace("\"retreated\":true,", ""));
    assert_eq!(as_released.best_expeditions()[0].verdict(), "Fell in act 1");
    earned.merge(&as_released);
    let summaries: Vec<_> = earned.best_expeditions().iter().map(|it| it.summary()).collect();
    assert_eq!(
        summaries,
        ["Emberdeep Expedition, rank 0: Quinn, Vistra\nRetreated in act 1, score 0"]
    );
}

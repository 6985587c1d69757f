use super::kit::*;
use crate::playthrough::HISTORY_LENGTH;

const PARTY: [Hero; 2] = [Hero::QUINN, Hero::VISTRA];
const POTION: Treasure = Treasure::POTION_HEALING;

pub(super) fn new_campaign() -> Playthrough {
    Playthrough::new(5, &PARTY, Difficulty::Normal).unwrap()
}

/// Begins a quest, lets `happen` change the table, and concludes it with this outcome.
pub(super) fn venture(
    playthrough: &mut Playthrough,
    quest: Quest,
    outcome: Outcome,
    happen: fn(&mut View),
) -> Spoils {
    playthrough.apply(StudyCommand::Begin(quest)).unwrap();
    let view = &mut playthrough.game.as_mut().unwrap().state.view;
    happen(view);
    view.outcome = Some(outcome);
    let spoils = playthrough.spoils().unwrap();
    playthrough.apply(StudyCommand::Conclude).unwrap();
    spoils
}

pub(super) fn win_next(playthrough: &mut Playthrough) -> Spoils {
    venture(playthrough, playthrough.next_quest(), Outcome::Victory, |_| {})
}

fn points(playthrough: &Playthrough) -> Vec<u16> {
    Hero::all().map(|hero| playthrough.hero(hero).points()).collect()
}

/// Quinn levels, drinks his potion, finds a sword and is left in a bad way.
fn hard_day(view: &mut View) {
    let quinn = &mut view.heroes[0];
    (quinn.record.level, quinn.record.pack) = (2, vec![Treasure::SWORD_1]);
    (quinn.body.health, quinn.mana, view.surges, view.xp) = (1, 0, 0, 9);
    view.found = vec![Treasure::SWORD_1];
}

pub(super) fn refusal(playthrough: &mut Playthrough, command: StudyCommand) -> String {
    let before = playthrough.clone();
    let message = playthrough.apply(command).unwrap_err().to_string();
    assert_eq!(*playthrough, before);
    message
}

#[test]
fn levels_packs_and_5_xp_last_and_the_next_adventure_starts_fresh() {
    let mut playthrough = new_campaign();
    let quest = playthrough.next_quest();
    assert_eq!(
        venture(&mut playthrough, quest, Outcome::Victory, hard_day).treasure,
        [Treasure::SWORD_1]
    );
    playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    let view = playthrough.game().unwrap().view();
    let quinn = view.sheets().hero(Hero::QUINN).unwrap();
    assert_eq!(
        (quinn.level, view.record(quinn.id).unwrap().pack[0], view.xp()),
        (2, Treasure::SWORD_1, 5)
    );
    assert_eq!((quinn.health, quinn.mana, view.surges()), (10, quinn.stats.max_mana, 1));
}

#[test]
fn a_potion_that_was_brought_drunk_and_found_again_is_among_the_spoils() {
    let mut scene = Scene::new("HA");
    scene.carry(H, &[POTION]).hp(H, 1).hp(A, 1);
    scene.game.setup.party[0].pack = vec![POTION];
    scene.game.state.secrets.treasure_deck().draw_pile.insert(0, POTION);
    scene.act(Action::Item(POTION), H).rolls(&[19]).attack(A);
    let finder = scene.game.view().active();
    scene.play(Command::Give(finder)).play(Command::Retreat);
    let playthrough = Playthrough { game: Some(scene.game.clone()), ..new_campaign() };
    assert_eq!(playthrough.spoils().unwrap().treasure, [POTION]);
}

#[test]
fn the_spoils_name_who_levelled_and_say_when_a_victory_is_a_repeat() {
    let mut playthrough = new_campaign();
    let quest = playthrough.next_quest();
    let told = [Outcome::Victory, Outcome::Victory, Outcome::Defeat].map(|outcome| {
        let spoils = venture(&mut playthrough, quest, outcome, hard_day);
        (spoils.levelled, spoils.repeat)
    });
    assert_eq!(told, [(vec![Hero::QUINN], false), (vec![], true), (vec![], false)]);
}

#[test]
fn first_victories_outlast_the_history() {
    let mut playthrough = new_campaign();
    let quest = playthrough.next_quest();
    venture(&mut playthrough, quest, Outcome::Defeat, |_| {});
    venture(&mut playthrough, quest, Outcome::Victory, |view| view.kills = 7);
    let first = playthrough.history()[1].clone();
    for _ in 0..HISTORY_LENGTH {
        venture(&mut playthrough, quest, Outcome::Victory, |_| {});
    }
    assert!(!playthrough.history().contains(&first));
    assert_eq!(load(&to_json(&playthrough)).unwrap().first_victories(), [first]);
}

#[test]
fn defeat_costs_the_treasure_found_and_nothing_else() {
    let mut playthrough = new_campaign();
    playthrough.heroes[0].pack = vec![POTION];
    let quest = playthrough.next_quest();
    venture(&mut playthrough, quest, Outcome::Defeat, hard_day);
    let quinn = playthrough.hero(Hero::QUINN);
    assert_eq!((quinn.level(), quinn.pack(), playthrough.xp()), (2, &[POTION][..], 5));
    assert_eq!((playthrough.next_quest(), points(&playthrough)), (quest, vec![2; 5]));
}

#[test]
fn the_party_may_retreat_at_any_time_and_is_recorded_as_having_done_so() {
    for seed in 0..40 {
        let mut playthrough = Playthrough::from_setup(random_setup(seed)).unwrap();
        play_randomly(&mut playthrough, &mut Dice::new(seed), seed as usize % 12);
        if playthrough.game().unwrap().view().outcome().is_none() {
            assert_eq!(
                refusal(&mut playthrough, StudyCommand::Conclude),
                "The adventure is not over."
            );
            playthrough.apply(Command::Retreat).unwrap();
            playthrough.apply(StudyCommand::Conclude).unwrap();
            assert_eq!(playthrough.history()[0].outcome, Outcome::Retreat);
        }
    }
}

#[test]
fn only_the_first_victory_in_an_adventure_gives_2_points_to_all_five_heroes() {
    let mut playthrough = new_campaign();
    let quest = playthrough.next_quest();
    for _ in 0..2 {
        venture(&mut playthrough, quest, Outcome::Victory, |_| {});
        assert_eq!((points(&playthrough), playthrough.victories()), (vec![4; 5], 1));
    }
}

#[test]
fn adventures_open_in_order_and_after_the_ending_each_new_depth_gives_1_point() {
    let mut playthrough = new_campaign();
    for locked in [Quest::Adventure(Adventure::LAMPLIGHTERS), Quest::Descent(1), Quest::Descent(0)]
    {
        assert_eq!(
            refusal(&mut playthrough, StudyCommand::Begin(locked)),
            "Win the adventure before it first."
        );
    }
    let endings: Vec<bool> = Adventure::all().map(|_| win_next(&mut playthrough).ending).collect();
    assert_eq!(endings, [false, false, false, false, false, false, false, true]);
    assert!(playthrough.is_complete);
    assert_eq!([win_next(&mut playthrough).points, win_next(&mut playthrough).points], [1, 1]);
    venture(&mut playthrough, Quest::Descent(1), Outcome::Victory, |_| {});
    assert_eq!(
        (points(&playthrough), playthrough.next_quest()),
        (vec![2 + 16 + 2; 5], Quest::Descent(3))
    );
}

#[test]
fn the_party_and_its_order_change_in_the_study_and_benched_heroes_keep_their_progress() {
    let mut playthrough = new_campaign();
    let quest = playthrough.next_quest();
    venture(&mut playthrough, quest, Outcome::Victory, hard_day);
    playthrough.apply(StudyCommand::SetParty(vec![Hero::HASKAN, Hero::VISTRA])).unwrap();
    playthrough.apply(StudyCommand::Begin(quest)).unwrap();
    assert_eq!(playthrough.game().unwrap().prompt(), Prompt::Turn(Hero::HASKAN));
    assert_eq!(playthrough.hero(Hero::QUINN).level(), 2);
}

#[test]
fn a_party_is_one_to_five_different_heroes() {
    for party in [vec![], vec![Hero::QUINN; 2]] {
        assert!(Playthrough::new(0, &party, Difficulty::Easy).is_err());
        let message = refusal(&mut new_campaign(), StudyCommand::SetParty(party));
        assert_eq!(message, "A party is one to five different heroes.");
    }
}

#[test]
fn a_hero_readies_four_of_their_own_powers() {
    let (mut playthrough, own) = (new_campaign(), Hero::QUINN.powers());
    for powers in [&own[..3], &own[..5], &[own[0]; 4], &Hero::TARAK.powers()[..4]] {
        let message = refusal(&mut playthrough, StudyCommand::Ready(Hero::QUINN, powers.to_vec()));
        assert_eq!(message, "A hero readies four of their own powers.");
    }
    playthrough.apply(StudyCommand::Ready(Hero::QUINN, own[4..].to_vec())).unwrap();
    assert_eq!(playthrough.hero(Hero::QUINN).readied(), &own[4..]);
}

#[test]
fn cards_are_passed_on_in_the_study() {
    let mut playthrough = new_campaign();
    playthrough.heroes[0].pack = vec![POTION, Treasure::SWORD_1];
    playthrough.heroes[1].pack = [&[POTION; 3][..], &[Treasure::SWORD_1; PACK_SIZE]].concat();
    let pass = |card, to| StudyCommand::Pass { from: Hero::QUINN, card, to };
    assert_eq!(refusal(&mut playthrough, pass(POTION, Hero::VISTRA)), "That belt is full.");
    assert_eq!(
        refusal(&mut playthrough, pass(Treasure::SWORD_1, Hero::VISTRA)),
        "That pack is full."
    );
    assert_eq!(
        refusal(&mut playthrough, pass(Treasure::PAVISE, Hero::TARAK)),
        "There is no such card in the pack."
    );
    playthrough.apply(pass(Treasure::SWORD_1, Hero::TARAK)).unwrap();
    assert_eq!(playthrough.hero(Hero::TARAK).pack(), [Treasure::SWORD_1]);
    assert_eq!(playthrough.hero(Hero::QUINN).pack(), [POTION]);
}

#[test]
fn a_name_in_any_script_is_kept_up_to_40_characters() {
    let (mut playthrough, longest) = (new_campaign(), "龍".repeat(MAX_NAME_CHARS));
    for name in ["<b>Ünï</b> 🐉", &longest] {
        playthrough.apply(StudyCommand::Rename(format!(" {name} "))).unwrap();
        assert_eq!(load(&to_json(&playthrough)).unwrap().name(), name);
    }
    assert_eq!(
        refusal(&mut playthrough, StudyCommand::Rename(" ".into())),
        "A name cannot be empty."
    );
    let message = refusal(&mut playthrough, StudyCommand::Rename(longest + "x"));
    assert_eq!(message, "A name can have at most 40 characters.");
}

#[test]
fn each_attempt_shuffles_fresh_decks() {
    let mut playthrough = new_campaign();
    let mut attempt = || {
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
        let deck = playthrough.game.as_mut().unwrap().state.secrets.treasure_deck().clone();
        playthrough.apply(Command::Retreat).unwrap();
        playthrough.apply(StudyCommand::Conclude).unwrap();
        deck.draw_pile
    };
    let (first, second) = (attempt(), attempt());
    assert!(first != second && first.len() == second.len());
}

#[test]
fn monsters_are_stronger_on_each_difficulty_and_at_each_depth() {
    let menace = |quest, difficulty| {
        Setup::new(quest, difficulty, 0, vec![HeroRecord::new(Hero::QUINN)]).menace().0
    };
    for adventure in Adventure::all() {
        let [easy, normal, hard] =
            Difficulty::ALL.map(|level| menace(Quest::Adventure(adventure), level));
        assert!(easy < normal && normal < hard, "{adventure:?}");
    }
    assert!(
        menace(Quest::Descent(1), Difficulty::Normal)
            < menace(Quest::Descent(9), Difficulty::Normal)
    );
}

#[test]
fn a_save_does_not_grow_with_adventures_played() {
    let mut playthrough = new_campaign();
    let mut size_after = |adventures| {
        for _ in 0..adventures {
            win_next(&mut playthrough);
        }
        assert_eq!(playthrough.history().len(), HISTORY_LENGTH);
        to_json(&playthrough).to_string().matches(',').count()
    };
    let (early, late) = (size_after(40), size_after(800));
    assert!(late <= early, "{early} values grew to {late}");
}

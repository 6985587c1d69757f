//! What the wizard says about the last adventure, and about what is waiting.

use super::state::{Mode, PastAdventure, Playthrough};
use crate::text::series;
use crate::{HeroId, Outcome, Quest};

const GREETING: &str = "Come in. The valley is freezing, and I am much too old for stairs.";

/// `{who}` is one or more heroes, and so takes a past tense. `{what}` is a card.
type Lines = &'static [&'static str];

const ROUTED: Lines = &[
    "{who} came home horizontally. I have put a towel down.",
    "The charm fetched {who} back in one piece. It had to guess at some of it.",
    "So {who} fell, and the rest followed. I shall call it a survey.",
    "A defeat. {who} got a very close look at the floor, at least.",
    "{who} fell, and it ended there. Drink this. Don't smell it first.",
];
const TURNED_BACK: Lines = &[
    "Back so soon, and on your own feet. The kettle has not even boiled.",
    "You left it unfinished. So did the last three parties; they are still there.",
    "A retreat is only a victory with the map upside down. Or so I told my examiners.",
];
const LOST_AGAIN: Lines = &[
    "{place} again. They will be setting a place for you at dinner.",
    "{place} is winning on points. Other powers might help, or an easier road.",
    "I admire persistence. From here, with a biscuit.",
];
const AVENGED: Lines = &[
    "{place}, at last. I had a speech ready for the other outcome.",
    "So that is how it is done. I shall tear out the previous page.",
];
const LEVELLED: Lines = &[
    "{who} reached the second level. There is no third; I have looked.",
    "{who} came back taller. Mind the lintel.",
    "A natural twenty, and {who} learned something from it. Most only boast.",
    "{who} levelled up. I remember mine. It was a Tuesday.",
    "{who} found the knack down there. Do try not to be insufferable.",
];
const FELL: Lines = &[
    "A victory, though I hear {who} spent some of it lying down.",
    "{who} fell and got up again. It is the second part that I pay for.",
    "Won, and only {who} needed carrying. We are improving.",
    "I am told that {who} tested the floor, and found it sound.",
    "Well done. {who} may have the chair with the cushion.",
    "{who} nearly stayed down there. I had already eyed the boots.",
];
const FOUND: Lines = &[
    "{what}! I lost one just like it. No, keep it.",
    "{what}, I see. Wipe it before it goes on the desk.",
    "{what}. Its last owner swore by it, briefly.",
    "You went to save the valley and came back with luggage. {what}, is it?",
    "{what}: a fair find. I would offer you half its worth, as a friend.",
    "{what}, and hardly chewed. You are getting an eye for this.",
];
const UNSCATHED: Lines = &[
    "Nobody fell. I had bandages warming, and now I feel foolish.",
    "{kills} slain, and all of you upright. I shall need a longer ledger.",
    "Done in {turns} turns, and nobody carried. My tea is still warm.",
    "Not one of you fell. Either you are good, or they were at lunch.",
];
const DESCENDED: Lines = &[
    "{place}, and still a stair going down. I did not build it. I think.",
    "{place}. My map ends some way above that; I have been drawing on the table.",
    "Deeper again. If you meet the bottom, give it my regards.",
];
const WON: Lines = &[
    "{place}: {kills} slain in {turns} turns. I have rounded it up for the village.",
    "That is {place} dealt with. Wipe your feet.",
];

impl Playthrough {
    /// It follows from the record alone, so a reload changes nothing.
    pub fn wizards_remark(&self) -> String {
        remark(self.history()).unwrap_or_else(|| GREETING.into())
    }

    /// The best thing that is waiting for the party.
    pub fn wizards_reminder(&self) -> Option<String> {
        let first = |has: &dyn Fn(HeroId) -> bool, what: &str| {
            let hero = self.party().iter().find(|hero| has(**hero))?;
            Some(format!("{} has {what}.", hero.name()))
        };
        if self.mode() != Mode::Campaign {
            return None;
        }
        if !self.relic_offer().is_empty() {
            return Some("A relic is waiting.".into());
        }
        let can_buy = self.stock().iter().any(|&card| self.edition().price(card) <= self.gold());
        first(&|hero| self.picks(hero) > 0, "a talent to learn")
            .or_else(|| first(&|hero| self.hero(hero).points() > 0, "points to spend"))
            .or_else(|| first(&|hero| !self.hero(hero).pairs().is_empty(), "a pair to combine"))
            .or_else(|| can_buy.then(|| "The shop is open.".into()))
    }
}

/// The remark on the last of these adventures. Nothing is said again while something else would fit.
fn remark(history: &[PastAdventure]) -> Option<String> {
    let mut said: Vec<(Lines, &str)> = Vec::new();
    let mut latest = None;
    for (index, past) in history.iter().enumerate() {
        let mut choices = Vec::new();
        for (lines, who) in subjects(past, history[..index].last()) {
            choices.extend(lines.iter().map(|line| (lines, *line, who)));
        }
        let (lines, line, who) = choices.into_iter().min_by_key(|&(lines, line, _)| {
            let is_same_subject = said.last().is_some_and(|(last, _)| *last == lines);
            (said.iter().rposition(|(_, it)| *it == line), is_same_subject)
        })?;
        said.push((lines, line));
        latest = Some((line, who, past));
    }
    latest.map(|(line, who, past)| fill(line, who, past))
}

/// What there is to talk about and whom it concerns, the most striking first.
fn subjects<'a>(
    past: &'a PastAdventure,
    before: Option<&PastAdventure>,
) -> Vec<(Lines, &'a [HeroId])> {
    let had_lost = before.is_some_and(|it| it.quest == past.quest && !it.outcome.is_victory());
    let (fell, nobody) = (&past.fell[..], &[][..]);
    let subjects = match past.outcome {
        Outcome::Retreat => vec![(had_lost, LOST_AGAIN, nobody), (true, TURNED_BACK, nobody)],
        Outcome::Defeat => vec![
            (had_lost, LOST_AGAIN, nobody),
            (!fell.is_empty(), ROUTED, fell),
            // An earlier release recorded a retreat as a defeat.
            (fell.is_empty(), TURNED_BACK, nobody),
        ],
        Outcome::Victory => vec![
            (!past.levelled.is_empty(), LEVELLED, &past.levelled[..]),
            (had_lost, AVENGED, nobody),
            (!fell.is_empty(), FELL, fell),
            (past.found.is_some(), FOUND, nobody),
            (matches!(past.quest, Quest::Descent(_)), DESCENDED, nobody),
            // An adventure from the first release has no record of falls or finds.
            (fell.is_empty() && past.found.is_some(), UNSCATHED, nobody),
            (true, WON, nobody),
        ],
    };
    subjects.into_iter().filter(|(fits, ..)| *fits).map(|(_, lines, who)| (lines, who)).collect()
}

fn fill(line: &str, who: &[HeroId], past: &PastAdventure) -> String {
    let names: Vec<String> = who.iter().map(|hero| hero.name().into()).collect();
    line.replace("{who}", &series(&names))
        .replace("{what}", past.found.map_or("", |card| card.name()))
        .replace("{place}", &past.quest.title())
        .replace("{kills}", &past.kills.to_string())
        .replace("{turns}", &past.turns.to_string())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{AdventureId, Attribute, Command, Difficulty, Purchase, StudyCommand, TreasureId};

    fn retreat() -> PastAdventure {
        let party = [HeroId::QUINN, HeroId::VISTRA, HeroId::TARAK];
        let mut playthrough = Playthrough::new(1, &party, Difficulty::Normal).unwrap();
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
        playthrough.apply(Command::Retreat).unwrap();
        playthrough.apply(StudyCommand::Conclude).unwrap();
        playthrough.history()[0].clone()
    }

    fn victory(arrange: impl FnOnce(&mut PastAdventure)) -> PastAdventure {
        let mut past = retreat();
        past.outcome = Outcome::Victory;
        arrange(&mut past);
        past
    }

    fn said_of(past: PastAdventure) -> String {
        remark(&[past]).unwrap()
    }

    #[test]
    fn he_speaks_of_what_happened() {
        let sword = TreasureId::from_key("sword-1");
        assert_eq!(remark(&[]), None);
        assert!(said_of(victory(|it| it.found = sword)).contains("+1 Sword"));
        let fell = victory(|it| (it.fell, it.found) = (it.party.clone(), sword));
        assert!(said_of(fell).contains("Quinn, Vistra and Tarak"));
        let both =
            victory(|it| (it.fell, it.levelled) = (vec![HeroId::QUINN], vec![HeroId::TARAK]));
        assert!(said_of(both).starts_with("Tarak reached the second level"));
    }

    #[test]
    fn a_defeat_is_never_praised() {
        let mut lost = retreat();
        assert!(TURNED_BACK.contains(&said_of(lost.clone()).as_str()));
        lost.outcome = Outcome::Defeat;
        (lost.fell, lost.levelled) = (vec![HeroId::VISTRA], vec![HeroId::QUINN]);
        assert!(said_of(lost.clone()).starts_with("Vistra came home horizontally"));
        assert!(remark(&[lost.clone(), lost.clone()]).unwrap().contains("Cellars again"));
        assert!(remark(&[lost, victory(|_| {})]).unwrap().contains("at last"));
    }

    #[test]
    fn a_campaign_that_always_goes_the_same_way_hears_nothing_twice() {
        let mut history = Vec::new();
        for adventure in AdventureId::all().chain(AdventureId::all()) {
            history.push(victory(|it| {
                (it.quest, it.found) = (Quest::Adventure(adventure), TreasureId::all().next());
                it.fell = it.party[..history.len() % 2].to_vec();
            }));
        }
        let heard: BTreeSet<_> = (1..=16).map(|told| remark(&history[..told]).unwrap()).collect();
        assert_eq!(heard.len(), 16);
        assert!(heard.iter().all(|line| !line.contains('{')), "{heard:?}");
    }

    #[test]
    fn he_points_to_each_hero_in_turn_until_nothing_waits() {
        let party = [HeroId::TARAK, HeroId::QUINN];
        let mut playthrough = Playthrough::new(1, &party, Difficulty::Normal).unwrap();
        let both = Attribute::all().take(2).fold(Purchase::default(), Purchase::with);
        for hero in party {
            assert_eq!(
                playthrough.wizards_reminder(),
                Some(format!("{} has points to spend.", hero.name()))
            );
            playthrough.apply(StudyCommand::Upgrade(hero, both)).unwrap();
        }
        assert_eq!(playthrough.wizards_reminder(), None);
    }
}

//! What is told when an adventure or a floor ends, and what the party has to show for it.

use super::expedition::{Expedition, Reward};
use super::progress::Spoils;
use super::state::Playthrough;
use crate::text::counted;
use crate::{Event, Icon, LEVEL_UP_COST, Outcome};

const HAULED_HOME: &str =
    "The wizard's last charm hauls you home. The deep will be there tomorrow.";
const CAMPAIGN_WON: &str = "Hollowmere will tell of you for a hundred winters. \
    For those who cannot rest, the Descents are open.";
const EXPEDITION_WON: &str =
    "Three villains, one life, and some of it left. The wizard asks whether you saw his umbrella.";
const EXPEDITION_LOST: &str =
    "No rescue comes this far down. Some later party will find your packs, and a moral.";
const EXPEDITION_LEFT: &str = "The party climbs back to the daylight. The deep can wait.";
const REPEAT: &str = "No points or talents: only the first victory here earns them";

/// One line of what a fight leaves the party.
#[derive(Clone, Debug, PartialEq)]
pub struct Winning {
    pub icon: Icon,
    pub text: String,
    /// Smaller print, which may be empty.
    pub detail: String,
}

fn line(icon: Icon, text: impl Into<String>) -> Winning {
    Winning { icon, text: text.into(), detail: String::new() }
}

fn total(gold: &[(&str, u32)]) -> u32 {
    gold.iter().map(|(_, amount)| amount).sum()
}

fn itemised(gold: &[(&str, u32)]) -> String {
    let parts: Vec<_> = gold.iter().map(|(what, sum)| format!("{what}\u{a0}{sum}")).collect();
    parts.join(" · ")
}

impl Spoils {
    /// Told when the campaign is complete.
    pub fn finale(&self) -> Option<&'static str> {
        self.ending.then_some(CAMPAIGN_WON)
    }
}

impl Playthrough {
    /// Of the adventure that has just ended.
    pub fn epilogue(&self) -> Option<String> {
        let game = self.game()?;
        Some(match game.view().outcome()? {
            Outcome::Victory => game.quest().epilogue().into(),
            outcome => {
                format!("{} {HAULED_HOME}", game.view().words().narrate(&Event::Ended { outcome })?)
            }
        })
    }

    /// What XP is good for, to this party.
    fn use_of_xp(&self) -> String {
        let uses = match self.study_edition().second_die_cost() {
            Some(_) => "buys a second die, and cancels encounters",
            None => "cancels encounters",
        };
        match self.party().iter().any(|&hero| self.hero(hero).level() == 1) {
            true => format!(
                "With {LEVEL_UP_COST} XP, a natural 20 takes a hero to level 2. XP also {uses}."
            ),
            false => format!("XP {uses}."),
        }
    }

    /// For a briefing, if the party has XP left over.
    pub fn head_start(&self) -> Option<String> {
        (self.xp() > 0)
            .then(|| format!("The party sets out with {} XP. {}", self.xp(), self.use_of_xp()))
    }

    /// The [`spoils`](Self::spoils), but for their cards and feats.
    pub fn winnings(&self) -> Vec<Winning> {
        let Some((spoils, game)) = self.spoils().zip(self.game()) else { return Vec::new() };
        let is_lost = game.view().outcome() != Some(Outcome::Victory);
        let (gold, at_stake) = (total(&spoils.gold), game.view().gold());
        let purse = line(Icon("two-coins"), format!("Gold: +{gold}"));
        let xp =
            line(Icon("star-medal"), format!("{} XP kept for the next adventure", spoils.xp_kept));
        let lines = [
            (
                spoils.picks > 0,
                line(Icon("spell-book"), format!("Talent picks: +{} each", spoils.picks)),
            ),
            (
                spoils.points > 0,
                line(Icon("upgrade"), format!("Attribute points: +{} each", spoils.points)),
            ),
            (spoils.repeat, line(Icon("upgrade"), REPEAT)),
            (gold > 0, Winning { detail: itemised(&spoils.gold), ..purse }),
            (
                is_lost && at_stake > 0,
                line(Icon("two-coins"), format!("{at_stake} gold left behind")),
            ),
            (spoils.xp_kept > 0, Winning { detail: self.use_of_xp(), ..xp }),
            (is_lost, line(Icon("shield"), "Levels, older treasure and older gold are safe")),
        ];
        let levels = spoils.levelled.iter().map(|hero| {
            line(Icon("dice-twenty-faces-twenty"), format!("{} levelled up", hero.name()))
        });
        levels.chain(lines.into_iter().filter_map(|(holds, line)| holds.then_some(line))).collect()
    }
}

impl Reward {
    pub fn winnings(&self) -> Vec<Winning> {
        let learners = match self.learners[..] {
            [] => "whoever has the fewest",
            [hero] => hero.name(),
            _ => "every hero",
        };
        let healed = if self.halves_healed > 1 {
            "health and mana"
        } else {
            "mana, and half of lost health,"
        };
        let detail = if self.gold.len() > 1 { itemised(&self.gold) } else { String::new() };
        let lines = [
            (
                true,
                Winning {
                    detail,
                    ..line(Icon("two-coins"), format!("{} gold", total(&self.gold)))
                },
            ),
            (true, line(Icon("spell-book"), format!("A talent for {learners}"))),
            (self.relic, line(Icon("gem-pendant"), "A choice of relics")),
            (
                self.points > 0,
                line(Icon("upgrade"), format!("{} each", counted(self.points, "attribute point"))),
            ),
            (self.surges > 0, line(Icon("heart-plus"), "A surge")),
            (self.halves_healed > 0, line(Icon("hearts"), format!("All {healed} restored"))),
        ];
        lines.into_iter().filter_map(|(holds, line)| holds.then_some(line)).collect()
    }
}

impl Expedition<'_> {
    /// Once it is over.
    pub fn epilogue(self) -> Option<String> {
        let view = self.playthrough.game()?.view();
        Some(match self.outcome()? {
            Outcome::Victory => EXPEDITION_WON.into(),
            Outcome::Retreat => EXPEDITION_LEFT.into(),
            outcome => {
                format!("{} {EXPEDITION_LOST}", view.words().narrate(&Event::Ended { outcome })?)
            }
        })
    }

    /// Of the floor that has just been won.
    pub fn winnings(self) -> Vec<Winning> {
        let reward = self.stop().and_then(|stop| self.reward(&stop));
        let Some((reward, game)) = reward.zip(self.playthrough.game()) else { return Vec::new() };
        let fallen = game.view().sheets().heroes().into_iter().filter(|hero| hero.health <= 0);
        let rising = fallen.filter(|_| reward.halves_healed == 0).map(|hero| {
            line(Icon("broken-bone"), format!("{} gets up with 1 health", hero.id.name()))
        });
        reward.winnings().into_iter().chain(rising).collect()
    }
}

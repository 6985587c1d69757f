//! What wins a game, and how near the party is, in words.

use super::narrator::Narrator;
use super::nouns::definite;
use crate::content::adventures::Objective;
use crate::content::edition::Edition;
use crate::content::effect::{Passive, Quirk};
use crate::content::ids::{AdventureId, FeatureId, MonsterId};
use std::fmt;

/// The next thing that the objective asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub text: String,
    pub done: i32,
    pub of: i32,
    /// What is counted, in the plural.
    pub unit: &'static str,
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { text, done, of, unit } = self;
        if *of > 1 { write!(out, "{text} ({done}/{of} {unit})") } else { out.write_str(text) }
    }
}

impl Narrator<'_> {
    /// All that wins this game, in a sentence.
    pub fn goal(&self) -> String {
        match self.quest.adventure() {
            _ if self.is_lone_room() => "Leave no monster in the room.".into(),
            adventure if self.is_floor => arena_goal(adventure, self.edition),
            adventure => adventure.goal(self.edition),
        }
    }

    pub fn objective(&self) -> Progress {
        let def = self.quest.adventure().row(self.edition);
        let goal = def.goal_feature.map_or("", |feature| feature.name());
        let boss = &def.boss.map(MonsterId::title).unwrap_or_default();
        let done = i32::from(self.progress);
        let step = |text| (text, 0, 1, "");
        let (text, done, of, unit) = match def.objective {
            _ if self.is_lone_room() => {
                let room = self.board.tiles().last().map_or("", |laid| laid.tile.name());
                (format!("Clear {}", definite(room)), self.monsters.is_empty().into(), 1, "")
            }
            _ if self.barring_villain().is_some() => {
                step(format!("Wound {} to half HP", definite(boss)))
            }
            Objective::Rescue(_) if self.is_floor => {
                let shut = self.goal_features().count() as i32;
                ("Unlock the cages".into(), done, done + shut, "freed")
            }
            Objective::Rescue(cages)
                if self.is_goal_found() || self.goal_features().next().is_some() =>
            {
                ("Unlock the cage".into(), done, cages.into(), "freed")
            }
            _ if !self.is_goal_found() => {
                let sought = match def.objective {
                    Objective::Slay => boss,
                    Objective::Rescue(_) => "the next cage",
                    _ => goal,
                };
                let laid = self.tiles_explored();
                let next = (laid + 1..self.depth).find(|&place| self.goal_tile_at(place).is_some());
                let text = format!("Find {}", definite(sought));
                (text, laid.into(), next.unwrap_or(self.depth).into(), "tiles")
            }
            Objective::Slay => (format!("Defeat {}", definite(boss)), done, 1, ""),
            Objective::Escape if self.goal_features().next().is_some() => {
                let shut = self.goal_features().count() as i32;
                (format!("Open {}", definite(goal)), done, done + shut, "open")
            }
            Objective::Escape => (
                "Gather on the last tile".into(),
                self.heroes_on_last_tile() as i32,
                self.heroes.len() as i32,
                "heroes",
            ),
            Objective::Recover(_) if done == 0 => step(format!("Take {}", definite(goal))),
            Objective::Recover(_) => {
                let text = format!("Carry {} back to the stairs", definite(goal));
                (text, self.is_won().into(), 1, "")
            }
            _ => (
                format!("Hold the tile of {}", definite(goal)),
                done,
                self.turns_to_hold(),
                "turns",
            ),
        };
        let is_errand = self.is_floor && !self.is_lone_room() && def.objective != Objective::Slay;
        let may_slay = is_errand && self.barring_villain().is_none();
        let text = if may_slay { format!("{text}, or slay the villain") } else { text };
        Progress { text, done: done.min(of), of, unit }
    }
}

impl AdventureId {
    /// What wins it.
    pub fn goal(self, edition: Edition) -> String {
        let def = self.row(edition);
        let goal = definite(def.goal_feature.map_or("", |feature| feature.name()));
        match def.objective {
            Objective::Slay => {
                format!("Find and defeat {}.", definite(def.boss.map_or("", |boss| boss.name())))
            }
            Objective::Rescue(cages) => format!("Find and unlock {cages} cages."),
            Objective::Escape => {
                format!("Find and open {goal}, and gather the whole party on the last tile.")
            }
            Objective::Recover(_) => format!("Find {goal} and carry it back to the stairs."),
            Objective::HoldOut(turns) => format!(
                "Find {goal} and hold its tile for {turns} turns, and 2 more for each hero."
            ),
        }
    }
}

/// An arena is won by its adventure's own goal, or by the villain's fall.
pub(crate) fn arena_goal(adventure: AdventureId, edition: Edition) -> String {
    let def = adventure.row(edition);
    let villain = definite(def.boss.map_or("", MonsterId::name));
    let thing = definite(def.goal_feature.map_or("", FeatureId::name));
    let errand = match def.objective {
        Objective::Slay => return format!("Defeat {villain}."),
        Objective::Rescue(_) => "unlock the cages".into(),
        Objective::Escape => format!("open {thing} and gather on the last tile"),
        Objective::Recover(_) => format!("carry {thing} to the stairs"),
        Objective::HoldOut(_) => format!("hold the tile of {thing}"),
    };
    let bars = |boss: MonsterId| boss.row(edition).passives.contains(&Passive::Is(Quirk::Barring));
    let first = if def.boss.is_some_and(bars) { "take half its HP and " } else { "" };
    format!("Defeat {villain}, or {first}{errand}.")
}

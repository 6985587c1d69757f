//! How near the party is to winning.

use super::pieces::Monster;
use super::table::View;
use crate::board::Laid;
use crate::command::{Figure, Outcome};
use crate::content::adventures::Objective;
use crate::content::effect::Quirk;
use crate::content::features::FeatureLook;
use crate::content::ids::{MonsterId, TileId};
use crate::grid::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub turns: u16,
    pub kills: u16,
    pub tiles: u16,
    pub treasures: u16,
}

impl View {
    /// Where the objective wants the active hero, other than at an unexplored edge.
    pub fn objective_squares(&self) -> Vec<Square> {
        let def = self.quest.adventure().row(self.edition);
        let floor = |tile: Option<&Laid>| {
            tile.into_iter()
                .flat_map(|laid| laid.squares())
                .filter(|&square| self.board.is_floor(square))
                .collect()
        };
        if let Some(villain) = self.barring_villain() {
            return vec![villain.body.square];
        }
        let usable: Vec<Square> = self.goal_features().collect();
        match def.objective {
            _ if !usable.is_empty() || !self.is_goal_found() => usable,
            Objective::Slay => self
                .monsters
                .iter()
                .filter(|monster| self.is_quarry(monster.kind))
                .map(|monster| monster.body.square)
                .collect(),
            Objective::Recover(_) => floor(self.board.tiles().first()),
            _ => floor(self.board.tiles().last()),
        }
    }

    pub fn tally(&self) -> Tally {
        Tally {
            turns: self.turn.number,
            kills: self.kills,
            tiles: self.tiles_explored().into(),
            treasures: self.treasures,
        }
    }

    /// Rewards a quick, safe victory above all.
    pub fn score(&self) -> i32 {
        let deeds = 10 * i32::from(self.kills) + 20 * i32::from(self.tiles_explored());
        let health: i32 = self.heroes.iter().map(|hero| hero.body.health).sum();
        let spare = 1000 + 100 * self.surges + 15 * self.torch() + 5 * health;
        deeds + if self.outcome == Some(Outcome::Victory) { spare } else { 0 }
    }

    pub(crate) fn tiles_explored(&self) -> u8 {
        self.board.tiles().iter().skip(1).filter(|laid| laid.part == 0).count() as u8
    }

    pub(crate) fn is_goal_found(&self) -> bool {
        self.tiles_explored() >= self.depth
    }

    /// The goal tile that is laid in this place of the order, if any. They are spread evenly, and the last is last.
    pub(crate) fn goal_tile_at(&self, place: u8) -> Option<TileId> {
        let goals = self.quest.adventure().row(self.edition).goal_tiles;
        let is_here = |goal: usize| {
            (usize::from(self.depth) * goal).div_ceil(goals.len()) == usize::from(place)
        };
        (1..=goals.len()).rev().find(|&goal| is_here(goal)).map(|goal| goals[goal - 1])
    }

    /// Set pieces come at even intervals, counted back from the goal.
    pub(crate) fn is_set_piece_at(&self, place: u8) -> bool {
        let interval = self.quest.adventure().row(self.edition).room_interval;
        self.depth.saturating_sub(place).is_multiple_of(interval)
            || self.goal_tile_at(place).is_some()
    }

    /// Whether defeating a monster of this kind wins the adventure.
    pub(crate) fn is_quarry(&self, kind: MonsterId) -> bool {
        let def = self.quest.adventure().row(self.edition);
        def.objective == Objective::Slay && def.boss == Some(kind)
    }

    /// Whether a turn that ended now would count towards holding out.
    pub(crate) fn is_holding(&self) -> bool {
        let last = self.board.tiles().last().map(|laid| laid.origin);
        matches!(self.quest.adventure().row(self.edition).objective, Objective::HoldOut(_))
            && self.is_goal_found()
            && self
                .heroes
                .iter()
                .any(|hero| hero.body.health > 0 && Some(hero.body.square.tile_origin()) == last)
    }

    /// Whether this is an Expedition's floor with no villain.
    pub(crate) fn is_lone_room(&self) -> bool {
        self.is_floor && !self.is_goal_found()
    }

    pub(crate) fn is_won(&self) -> bool {
        let def = self.quest.adventure().row(self.edition);
        match def.objective {
            _ if self.is_lone_room() => self.monsters.is_empty(),
            // A floor has no walking about after its fight.
            _ if self.is_floor && self.monsters.iter().all(|it| Some(it.kind) != def.boss) => true,
            Objective::Slay => self.progress > 0,
            Objective::Rescue(_) => self.is_goal_found() && self.goal_features().next().is_none(),
            Objective::Escape => {
                self.progress > 0
                    && self.goal_features().next().is_none()
                    && self.heroes_on_last_tile() == self.heroes.len()
            }
            Objective::Recover(prize) => self.heroes.iter().any(|hero| {
                hero.body.conditions.contains(&prize)
                    && hero.body.square.tile_origin() == Square::new(0, 0)
            }),
            Objective::HoldOut(_) => i32::from(self.progress) >= self.turns_to_hold(),
        }
    }

    /// Whether half of a hold-out is over, or any other goal has been found and begun.
    pub(crate) fn is_half_won(&self) -> bool {
        match self.quest.adventure().row(self.edition).objective {
            Objective::HoldOut(_) => 2 * i32::from(self.progress) >= self.turns_to_hold(),
            _ => self.is_goal_found() && self.progress > 0,
        }
    }

    /// Whether what the objective needs still exists, in the stack or on the board.
    pub(crate) fn is_winnable(&self) -> bool {
        let def = self.quest.adventure().row(self.edition);
        if !self.is_goal_found() {
            return self.is_floor || !self.edges().is_empty();
        }
        let has_goal = self.goal_features().next().is_some();
        match def.objective {
            Objective::Slay => {
                self.progress > 0
                    || self
                        .monsters
                        .iter()
                        .any(|monster| self.is_quarry(monster.kind) && monster.body.health > 0)
            }
            Objective::Escape => self.progress > 0 || has_goal,
            Objective::Recover(prize) => {
                has_goal || self.heroes.iter().any(|hero| hero.body.conditions.contains(&prize))
            }
            Objective::Rescue(_) | Objective::HoldOut(_) => true,
        }
    }

    /// The villain who must be wounded before the one goal that is left can be worked.
    pub(crate) fn barring_villain(&self) -> Option<&Monster> {
        let bars = |monster: &&Monster| {
            monster.kind.is_villain()
                && 2 * monster.body.health > monster.max_health
                && self.goal_features().count() == 1
                && self.is(Figure::Monster(monster.serial), Quirk::Barring)
        };
        self.monsters.iter().find(bars)
    }

    pub(crate) fn is_barred(&self, square: Square) -> bool {
        self.goal_features().any(|goal| goal == square) && self.barring_villain().is_some()
    }

    /// The goal features that still wait to be used.
    pub(crate) fn goal_features(&self) -> impl Iterator<Item = Square> {
        let waiting = self.features.iter().filter(|feature| {
            feature.id.row(self.edition).look == FeatureLook::Goal && feature.id.verb().is_some()
        });
        waiting.map(|feature| feature.square)
    }

    pub(crate) fn heroes_on_last_tile(&self) -> usize {
        let last = self.board.tiles().last().map(|laid| laid.origin);
        self.heroes.iter().filter(|hero| Some(hero.body.square.tile_origin()) == last).count()
    }

    pub(crate) fn turns_to_hold(&self) -> i32 {
        let base =
            if let Objective::HoldOut(turns) = self.quest.adventure().row(self.edition).objective {
                turns
            } else {
                0
            };
        i32::from(base) + 2 * self.heroes.len() as i32
    }
}

//! How the route's parts read the open Expedition and move it on.

use emberdeep_rules::{Expedition, Icon, Reward, RouteCommand};

use crate::overlays;
use crate::widgets::planner::Planner;

#[derive(Clone, Copy)]
pub struct Trail {
    pub planner: Planner,
}

impl Trail {
    pub fn open() -> Self {
        Self { planner: Planner::of_open_campaign() }
    }

    /// A tracked read, as [`Planner::read`] is.
    pub fn read<T: Default>(self, query: impl FnOnce(Expedition) -> T) -> T {
        self.planner.read(|campaign| campaign.expedition().map(query).unwrap_or_default())
    }

    /// If the rules refuse, the player is told why.
    pub fn travel(self, command: RouteCommand) {
        if self.planner.apply(command) {
            // The next stop's buttons come up under the finger.
            overlays::shield_tap();
        }
    }
}

pub fn act_name(act: usize) -> String {
    format!("Act {}", act + 1)
}

/// A line for each part of a reward.
pub fn reward_lines(reward: &Reward) -> Vec<(Icon, String)> {
    let gold: u32 = reward.gold.iter().map(|&(_, amount)| amount).sum();
    let learners = match reward.learners[..] {
        [hero] => hero.name(),
        _ => "every hero",
    };
    let points = if reward.points == 1 { "point" } else { "points" };
    let healed =
        if reward.halves_healed > 1 { "health and mana" } else { "mana, and half of lost health," };
    let lines = [
        (true, Icon("two-coins"), format!("{gold} gold")),
        (true, Icon("spell-book"), format!("A talent for {learners}")),
        (reward.relic, Icon("gem-pendant"), "A choice of relics".to_owned()),
        (reward.points > 0, Icon("upgrade"), format!("{} attribute {points} each", reward.points)),
        (reward.surges > 0, Icon("heart-plus"), "A surge".to_owned()),
        (reward.halves_healed > 0, Icon("hearts"), format!("All {healed} restored")),
    ];
    lines
        .into_iter()
        .filter(|&(is_given, ..)| is_given)
        .map(|(_, icon, text)| (icon, text))
        .collect()
}

//! A command's forecast in one line, such as "75% · 3 damage · pushes 2 · miss: 1 damage".

use super::narrator::Narrator;
use super::terms::NO_SECOND_TRY;
use super::words::{WASTED, signed, span};
use crate::command::{Action, Command, Figure};
use crate::preview::{Entry, Forecast, Prospect, When};

/// The parts of the line after the odds, in the order that they are told.
#[derive(Clone, Copy, PartialEq)]
enum Clause {
    Success,
    /// With its own chance beside it.
    Sometimes,
    Always,
    Failure,
    Natural20,
}

impl Narrator<'_> {
    /// None for a command of which there is nothing to foretell, such as a plain move.
    pub fn gist(&self, command: Command) -> Option<String> {
        if self.preview().is_wasted(command) {
            return Some(WASTED.into());
        }
        let mut entries = self.preview().entries(self.preview().trial_of(command));
        let is_move = matches!(command, Command::Move(_));
        // The line of a move is its risk. A talent's answer to a parting blow is in the sums.
        entries.retain(|entry| !is_move || entry.forecast.target.is_hero());
        let is_blow = |entry: &&Entry| {
            matches!(entry.forecast.result, Prospect::Hit(_))
                && entry.forecast.target.is_hero() == is_move
                && !matches!(command, Command::Shove(_))
        };
        let blows: Vec<&Entry> = entries.iter().filter(is_blow).collect();
        let check = entries.iter().find(|entry| {
            matches!(entry.forecast.result, Prospect::Pass(_))
                && matches!(command, Command::Move(_) | Command::Operate(_))
                && entry.when == When::Always
                && blows.is_empty()
        });
        let rolls: Vec<&Entry> = blows.iter().copied().chain(check).collect();
        let clause_of = |entry: &Entry| {
            let leads = |roll| rolls.iter().any(|it| it.roll == Some(roll));
            match entry.when {
                When::Success(roll) if leads(roll) => Clause::Success,
                When::Failure(roll) if leads(roll) => Clause::Failure,
                When::Natural20(roll) if leads(roll) => Clause::Natural20,
                _ if entry.roll.is_none() && entry.forecast.percent == 100 => Clause::Always,
                _ => Clause::Sometimes,
            }
        };

        let mut parts = Vec::from_iter(match (command, check.map(|check| check.forecast)) {
            (Command::Shove(serial), _) => self.shove_outcome(serial),
            (_, Some(Forecast { percent, result: Prospect::Pass(attribute), .. })) => {
                Some(format!("{percent}% {}", attribute.name()))
            }
            _ => None,
        });
        parts.extend(odds(&blows, &entries));
        let failure = if blows.is_empty() { "fail: " } else { "miss: " };
        for (clause, lead) in [
            (Clause::Success, ""),
            (Clause::Sometimes, ""),
            (Clause::Always, if rolls.is_empty() { "" } else { "either way: " }),
            (Clause::Failure, failure),
            (Clause::Natural20, "on a 20: "),
        ] {
            let is_told = |entry: &&Entry| {
                clause_of(entry) == clause
                    && !is_blow(entry)
                    && !blows.iter().any(|blow| adds_to(blow, entry).is_some())
            };
            let told: Vec<&Entry> = entries.iter().filter(is_told).collect();
            let words = self.clause(command, &told, clause);
            let is_a_gamble = matches!(command, Command::Operate(_))
                && check.is_some_and(|check| check.forecast.percent < 100);
            match lead {
                "fail: " if words.is_empty() && is_a_gamble => {
                    let loss =
                        if self.is_only_try(command) { NO_SECOND_TRY } else { "action lost" };
                    parts.push(format!("{lead}{loss}"));
                }
                "" => parts.extend(words),
                _ if words.is_empty() => {}
                _ => parts.push(format!("{lead}{}", words.join(", "))),
            }
        }
        if let Command::Act(Action::Power(power), _) = command
            && power.is_joint()
        {
            let gamble = if self.gamble(command).is_some() { ", risks a level" } else { "" };
            parts.insert(0, format!("{} XP{gamble}", self.edition.xp_cost(power)));
        }
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// Where a shove ends, in a few words.
    pub fn shove_outcome(&self, serial: u16) -> Option<String> {
        let (shove, monster) = (self.sheets().shove(serial)?, Figure::Monster(serial));
        let ends_its_mark = || {
            let forecasts = self.preview().forecast(Command::Shove(serial));
            forecasts.iter().any(|it| it.target == monster && it.result == Prospect::Unmark)
        };
        Some(match (shove.into, self.feature_at(shove.towards)) {
            (Some(other), _) => format!("Into {}", self.name_of(other)),
            _ if shove.collides => "Into the wall".into(),
            (_, Some(feature)) => format!("Onto {}", feature.id.name()),
            _ if self.is_marking(monster) && !ends_its_mark() => {
                "Back one square, with its mark".into()
            }
            _ => "Back one square".into(),
        })
    }

    fn clause(&self, command: Command, entries: &[&Entry], clause: Clause) -> Vec<String> {
        let mut parts = Vec::new();
        for entry in entries {
            let Forecast { target, percent, mut result, .. } = entry.forecast;
            // Harms that always come together are told as their sum.
            if let (Prospect::Damage(sum), false) = (&mut result, clause == Clause::Sometimes) {
                let is_with_it =
                    |other: &&&Entry| clause == Clause::Always || other.when == entry.when;
                let harms =
                    entries.iter().filter(is_with_it).filter_map(|it| damage_to(target, it));
                *sum = harms.sum();
            }
            let Some(mut part) = self.brief(command, target, result) else { continue };
            if clause == Clause::Sometimes {
                let chance = (u32::from(percent) * u32::from(entry.forecast.share)).div_ceil(100);
                part = format!("{part} ({chance}%)");
            }
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }

    pub(super) fn brief(
        &self,
        command: Command,
        target: Figure,
        result: Prospect,
    ) -> Option<String> {
        let aim = match command.plain() {
            Command::Act(_, aim @ Figure::Monster(_)) => Some(aim),
            Command::Shove(serial) => Some(Figure::Monster(serial)),
            _ => None,
        };
        let (name, is_hero) = (self.name_of(target), target.is_hero());
        let is_bystander = aim.is_some_and(|aim| aim != target);
        Some(match result {
            Prospect::Hit(amount) | Prospect::Damage(amount) => match command {
                _ if target == self.active_figure() => format!("costs {amount} HP"),
                _ if is_hero => format!("{amount} damage to {name}"),
                Command::Shove(_) if is_bystander => format!("{amount} damage to {name}"),
                _ if is_bystander => format!("{amount} damage nearby"),
                _ => format!("{amount} damage"),
            },
            Prospect::Critical(amount) => format!("{} damage", signed(amount)),
            Prospect::Defeat if is_hero => format!("{name} falls"),
            Prospect::Defeat if aim == Some(target) => "kills".into(),
            Prospect::Defeat => format!("kills {name}"),
            Prospect::Heal(amount) if is_hero => format!("heals {amount}"),
            Prospect::Heal(amount) => format!("{name} heals {amount}"),
            Prospect::Gain(condition) if aim.is_some() && is_hero == condition.is_harmful() => {
                format!("{name} is {}", condition.name())
            }
            Prospect::Gain(condition) => condition.name().into(),
            Prospect::Lose(condition) => format!("ends {}", condition.name()),
            Prospect::MoveTo(_) if is_hero => return None,
            Prospect::MoveTo(to) => {
                let (hero, from) = (self.square_of(self.active_figure())?, self.square_of(target)?);
                match hero.distance(to) {
                    0 => "swaps".into(),
                    gap if gap < hero.distance(from) => format!("pulls {}", from.distance(to)),
                    _ => format!("pushes {}", from.distance(to)),
                }
            }
            Prospect::Collide => "collides".into(),
            Prospect::Marked(amount) => format!("{name} is marked for {amount}"),
            Prospect::Unmark => "ends its mark".into(),
            Prospect::Steps(steps) => format!("{} steps", signed(steps)),
            Prospect::Action => "another action".into(),
            Prospect::Spawn => "a monster appears".into(),
            Prospect::Treasure => "treasure".into(),
            Prospect::Progress => "the objective advances".into(),
            Prospect::Dispel => "ends the environment".into(),
            Prospect::Mana(amount) => format!("{} mana", signed(amount)),
            Prospect::Xp(amount) => format!("{} XP", signed(amount)),
            Prospect::Surges(amount) => format!("{} surge", signed(amount)),
            Prospect::Torch(amount) => format!("{} torch", signed(amount)),
            Prospect::Dread(amount) => format!("{} Dread", signed(amount)),
            Prospect::Regress(steps) => format!("{} progress", signed(-steps)),
            Prospect::Pass(_) | Prospect::Setback => return None,
        })
    }
}

/// The chance and the damage of the attacks, and how many they are.
fn odds(blows: &[&Entry], entries: &[Entry]) -> Vec<String> {
    let dealt = |blow: &&Entry| {
        let Prospect::Hit(damage) = blow.forecast.result else { return 0 };
        damage + entries.iter().filter_map(|entry| adds_to(blow, entry)).sum::<i32>()
    };
    let percents = blows.iter().map(|blow| i32::from(blow.forecast.percent));
    let (Some(percent), Some(damage)) = (span(percents), span(blows.iter().map(dealt))) else {
        return Vec::new();
    };
    let mut rolls: Vec<_> = blows.iter().map(|blow| blow.roll).collect();
    rolls.sort_unstable();
    rolls.dedup();
    let mut parts = vec![format!("{percent}%"), format!("{damage} damage")];
    parts.extend((rolls.len() > 1).then(|| format!("{} attacks", rolls.len())));
    parts
}

/// The damage that an entry adds to every hit of this blow.
fn adds_to(blow: &Entry, entry: &Entry) -> Option<i32> {
    damage_to(blow.forecast.target, entry)
        .filter(|_| Some(entry.when) == blow.roll.map(When::Success))
}

pub(super) fn damage_to(figure: Figure, entry: &Entry) -> Option<i32> {
    match entry.forecast.result {
        Prospect::Damage(amount) if entry.forecast.target == figure => Some(amount),
        _ => None,
    }
}

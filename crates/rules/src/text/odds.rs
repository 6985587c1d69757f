//! Previews in words: the odds of a command.

use super::narrator::Narrator;
use super::nouns::series;
use super::words::{WASTED, signed};
use crate::command::{Action, Command};
use crate::content::effect::{Effect, Stat};
use crate::content::ids::EncounterId;
use crate::engine::Pending;
use crate::event::Modifier;
use crate::preview::{Entry, Forecast, Prospect, When};
use crate::view::level::{LEVEL_UP_COST, NATURAL_20};
use crate::view::listed;

/// "+6 Quinn, +1 from +1 Sword" would be clumsy, so sources go in brackets.
fn parts(modifiers: &[Modifier], lead_with_sign: bool) -> String {
    let part = |(index, modifier): (usize, &Modifier)| {
        let amount = if index == 0 && !lead_with_sign {
            modifier.amount.to_string()
        } else {
            signed(modifier.amount)
        };
        format!(" {amount} ({})", modifier.source)
    };
    modifiers.iter().enumerate().map(part).collect()
}

fn dice(has_two: bool) -> &'static str {
    if has_two { "The better of two d20s" } else { "d20" }
}

impl Narrator<'_> {
    /// The warning for a play whose price in XP leaves too little for a level.
    pub fn gamble(&self, command: Command) -> Option<String> {
        let price = match command {
            Command::Twice(..) => self.edition.second_die_cost()?,
            Command::Act(Action::Power(power), _) if power.is_joint() => {
                self.edition.xp_cost(power)
            }
            _ => return None,
        };
        let left = self.xp - price;
        self.blocks_level_up(price)
            .then(|| format!("A gamble: it leaves {left} XP, and a level needs {LEVEL_UP_COST}"))
    }

    /// The odds of a command of the hero phase. Each roll's headline is followed by its working.
    pub fn explain(&self, command: Command) -> Vec<String> {
        if self.preview().is_wasted(command) {
            return vec![format!("{WASTED}, and would be spent for nothing")];
        }
        let mut lines = Vec::new();
        let entries = summed_up(
            self.preview().worked_entries(self.preview().trial_of(command), &|view, pending| {
                view.words().working(pending)
            }),
        );
        let offer = Some(self.operation(command)).filter(|effects| !effects.is_empty());
        let terms = offer.and_then(|effects| self.terms(&entries, command, effects));
        for entry in entries {
            let name = self.name_of(entry.forecast.target);
            lines.extend(outcome(&entry).map(|outcome| format!("{name}: {outcome}")));
            lines.extend(entry.working);
        }
        lines.splice(lines.len().min(1)..lines.len().min(1), terms);
        lines.extend(self.gamble(command));
        lines.extend(self.mastery_note(command));
        lines.extend(self.level_in_reach(command));
        lines
    }

    /// The odds of facing an encounter, or of one of its choices, on one line for all those who fare alike.
    pub fn stakes(&self, encounter: EncounterId, choice: Option<u8>) -> Vec<String> {
        let entries =
            summed_up(self.preview().entries(self.preview().trial_of_encounter(encounter, choice)));
        let mut lines = self.fates(&entries, " · ", |entry| match entry.forecast.result {
            // The card has just said which check it is.
            Prospect::Pass(_) => {
                Some(format!("{}% to pass{}", entry.forecast.percent, how_often(entry)))
            }
            _ => outcome(entry),
        });
        let offer = self.offers().encounter_resolution(encounter, choice);
        lines.extend(offer.and_then(|(effects, _)| self.terms(&entries, Command::Face, effects)));
        lines
    }

    /// "Quinn and Tarak: …" for each fate, in the order that things happen.
    pub(super) fn fates(
        &self,
        entries: &[Entry],
        link: &str,
        words: impl Fn(&Entry) -> Option<String>,
    ) -> Vec<String> {
        let mut fates: Vec<(Vec<String>, String)> = Vec::new();
        let mut told = Vec::new();
        let is_nobodys = |entry: &&Entry| {
            matches!(entry.forecast.result, Prospect::Dread(_) | Prospect::Regress(_))
        };
        let (nobodys, entries): (Vec<_>, Vec<_>) = entries.iter().partition(is_nobodys);
        for figure in entries.iter().map(|entry| entry.forecast.target) {
            if told.contains(&figure) {
                continue;
            }
            told.push(figure);
            let own = entries.iter().copied().filter(|entry| entry.forecast.target == figure);
            let fate = own.filter_map(&words).collect::<Vec<_>>().join(link);
            match fates.iter_mut().find(|(_, shared)| *shared == fate) {
                Some((names, _)) => names.push(self.name_of(figure)),
                None if fate.is_empty() => {}
                None => fates.push((vec![self.name_of(figure)], fate)),
            }
        }
        let named = fates.into_iter().map(|(names, fate)| format!("{}: {fate}", series(&names)));
        named.chain(nobodys.into_iter().filter_map(&words)).collect()
    }

    fn level_in_reach(&self, command: Command) -> Option<String> {
        let hero = self.preview().levelled_by_a_natural_20(command)?;
        Some(format!("A natural 20 takes {} to level 2, for {LEVEL_UP_COST} XP", hero.name()))
    }

    fn working(&self, Pending { effect, cast }: Pending) -> Vec<String> {
        match *effect {
            Effect::Attack { bonus, damage, .. } => {
                let roll = parts(&listed(|add| self.report_attack_bonus(cast, bonus, add)), true);
                let armour = listed(|add| self.report(cast.target, Stat::Ac, Some(cast.user), add));
                let ac = self.total_against(cast.target, Stat::Ac, cast.user);
                let sources = if armour.len() > 1 {
                    format!(":{}", parts(&armour, false))
                } else {
                    String::new()
                };
                let dice = dice(self.attacks_with_two_dice(cast));
                let mut lines = vec![format!("{dice}{roll} against AC {ac}{sources}")];
                let harm = listed(|add| self.report_damage(cast, damage, add));
                let critical =
                    self.hit_damage(cast, damage, NATURAL_20) - self.hit_damage(cast, damage, 1);
                if harm.len() > 1 || critical > 0 {
                    lines.push(format!(
                        "Damage{}{}",
                        parts(&harm, false),
                        if critical > 0 {
                            format!(", +{critical} on a natural 20")
                        } else {
                            String::new()
                        }
                    ));
                }
                lines
            }
            Effect::Check { attribute, difficulty, .. } if cast.target.is_hero() => {
                vec![format!(
                    "{}{} against {difficulty}",
                    dice(self.second_die_for_check(cast).is_some()),
                    parts(
                        &listed(|add| self.report_check_bonus(cast.target, attribute, add)),
                        true
                    )
                )]
            }
            _ => Vec::new(),
        }
    }
}

/// What an entry means to its target, if that is worth a line of the sums.
pub(super) fn outcome(entry: &Entry) -> Option<String> {
    let Forecast { target, percent, result, .. } = entry.forecast;
    let what = match result {
        Prospect::Hit(damage) => {
            return Some(format!("{percent}% for {damage} damage{}", how_often(entry)));
        }
        Prospect::Pass(attribute) => {
            let check = attribute.name();
            return Some(format!("{percent}% to pass the {check} check{}", how_often(entry)));
        }
        Prospect::Damage(amount) => format!("{amount} damage"),
        Prospect::Defeat if target.is_hero() => "falls".into(),
        Prospect::Defeat => "defeated".into(),
        Prospect::Heal(amount) => format!("{} HP", signed(amount)),
        Prospect::Mana(amount) => format!("{} mana", signed(amount)),
        Prospect::Gain(condition) => condition.name().into(),
        Prospect::Lose(condition) => format!("no longer {}", condition.name()),
        Prospect::Marked(amount) => format!("stands in a mark for {amount} damage"),
        Prospect::Unmark => "its mark ends".into(),
        Prospect::Dread(change) => format!("{} Dread", signed(change)),
        Prospect::Regress(steps) => format!("{} progress", signed(-steps)),
        _ => return None,
    };
    Some(match entry.when {
        _ if percent == 100 => what,
        When::Natural20(_) => format!("{what} on a natural 20 ({percent}%)"),
        _ => format!("{what} ({percent}%)"),
    })
}

/// For a roll that may not be made with these odds.
pub(super) fn how_often(entry: &Entry) -> String {
    match (entry.forecast.share, entry.when) {
        (100, _) => String::new(),
        (_, When::Natural20(_)) => ", after a natural 20".into(),
        (_, When::Success(_)) => ", if an earlier roll succeeds".into(),
        (_, When::Failure(_)) if entry.follows_success == Some(false) => {
            ", if no earlier roll succeeds".into()
        }
        (share, _) => format!(", {share}% of the time"),
    }
}

fn summed_up(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.dedup_by(add_sure_damage);
    entries
}

/// Tells two sure harms to one figure as their sum. Returns whether `next` was added to `last`.
fn add_sure_damage(next: &mut Entry, last: &mut Entry) -> bool {
    let is_sure = |entry: &Entry| (entry.forecast.percent, entry.forecast.share) == (100, 100);
    let adds = is_sure(next) && is_sure(last) && next.forecast.target == last.forecast.target;
    match (next.forecast.result, &mut last.forecast.result) {
        (Prospect::Damage(more), Prospect::Damage(sum)) if adds => {
            *sum += more;
            last.working.append(&mut next.working);
            true
        }
        _ => false,
    }
}

//! Previews in words: the odds of a command.

use super::signed;
use crate::effect::{Effect, Stat};
use crate::engine::Pending;
use crate::level::NATURAL_20;
use crate::preview::{Entry, Given, Trial};
use crate::setup::Menace;
use crate::view::listed;
use crate::{Command, EncounterId, Forecast, Modifier, MonsterId, Prospect, View};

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

impl View {
    /// The exact odds of a command of the hero phase. Each roll's headline is followed by its working.
    pub fn explain(&self, command: Command) -> Vec<String> {
        self.explain_trial(self.trial_of(command))
    }

    /// The exact odds of facing an encounter, or of one of its choices.
    pub fn explain_encounter(&self, encounter: EncounterId, choice: Option<u8>) -> Vec<String> {
        self.explain_trial(self.trial_of_encounter(encounter, choice))
    }

    /// How this adventure's menace changes the figures on a monster's card, if it does.
    pub fn explain_menace(&self, kind: MonsterId) -> Option<String> {
        let (menace, def, heroes) = (self.menace, kind.row(self.edition), self.heroes.len());
        let changes = [
            (self.full_health(kind) - Menace(0, self.edition).health(def, heroes), "HP"),
            (menace.ac(), "AC"),
            (menace.attack(), "to attack rolls"),
            (menace.damage(def), "damage"),
        ];
        let changes = changes.into_iter().filter(|&(amount, _)| amount != 0);
        let changes: Vec<_> =
            changes.map(|(amount, what)| format!("{} {what}", signed(amount))).collect();
        let name = Menace::NAME;
        (!changes.is_empty()).then(|| format!("{name} gives it {} here.", changes.join(", ")))
    }

    fn explain_trial(&self, trial: Option<Trial>) -> Vec<String> {
        let mut entries = self.gather(trial, &Self::working);
        entries.dedup_by(add_sure_damage);
        let mut lines = Vec::new();
        for entry in entries {
            lines.extend(self.headline(&entry));
            lines.extend(entry.working);
        }
        lines
    }

    fn headline(&self, entry: &Entry) -> Option<String> {
        let Forecast { target, percent, result, share, .. } = entry.forecast;
        let name = self.name_of(target);
        let when = match entry.given {
            _ if share == 100 => String::new(),
            Given::SomeSuccess => ", if an earlier roll succeeds".into(),
            Given::NoSuccess => ", if no earlier roll succeeds".into(),
            Given::Either => format!(", {share}% of the time"),
        };
        let what = match result {
            Prospect::Hit(damage) => {
                return Some(format!("{name}: {percent}% for {damage} damage{when}"));
            }
            Prospect::Pass(attribute) => {
                return Some(format!(
                    "{name}: {percent}% to pass the {} check{when}",
                    attribute.name()
                ));
            }
            Prospect::Damage(amount) => format!("{amount} damage"),
            Prospect::Heal(amount) => format!("{} HP", signed(amount)),
            Prospect::Mana(amount) => format!("{} mana", signed(amount)),
            Prospect::Gain(condition) => condition.name().into(),
            Prospect::Lose(condition) => format!("no longer {}", condition.name()),
            Prospect::Unmark => "its mark ends".into(),
            Prospect::Dread(change) => format!("{} Dread", signed(change)),
            Prospect::Regress(steps) => format!("{} progress", signed(-steps)),
            _ => return None,
        };
        Some(if percent == 100 {
            format!("{name}: {what}")
        } else {
            format!("{name}: {what} ({percent}%)")
        })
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
                let mut lines = vec![format!("d20{roll} against AC {ac}{sources}")];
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
                    "d20{} against {difficulty}",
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

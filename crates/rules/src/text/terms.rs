//! The prize and the price of a check that is offered.

use super::narrator::Narrator;
use crate::command::Command;
use crate::content::effect::{Effect, Effects, has_effect};
use crate::preview::{Entry, Prospect, When};

pub(super) const NO_SECOND_TRY: &str = "no second try";

fn has_prize(effects: Effects) -> bool {
    has_effect(effects, |it| matches!(it, Effect::Check { pass, .. } if !pass.is_empty()))
}

impl Narrator<'_> {
    /// What operating a feature does. Nothing, for any other command.
    pub(super) fn operation(&self, command: Command) -> Effects {
        let Command::Operate(square) = command else { return &[] };
        self.feature_at(square).map_or(&[], |feature| feature.id.row(self.edition).operate)
    }

    /// Whether the command tries for a feature's prize, and uses the feature up even if it fails.
    pub(super) fn is_only_try(&self, command: Command) -> bool {
        let effects = self.operation(command);
        has_prize(effects) && effects.iter().any(|it| matches!(it, Effect::End))
    }

    /// "Prize: treasure · Price of failing: costs 3 HP", if the entries open with a check that is sure to be made.
    pub(super) fn terms(
        &self,
        entries: &[Entry],
        command: Command,
        effects: Effects,
    ) -> Option<String> {
        let is_check = |it: &&Entry| matches!(it.forecast.result, Prospect::Pass(_));
        let checks: Vec<&Entry> =
            entries.iter().filter(is_check).filter(|it| it.when == When::Always).collect();
        checks.first()?;
        let words = |when: fn(usize) -> When| {
            let is_its =
                |entry: &&Entry| checks.iter().any(|it| it.roll.map(when) == Some(entry.when));
            let mut words: Vec<String> = Vec::new();
            for Entry { forecast, .. } in entries.iter().filter(is_its) {
                let word = match forecast.result {
                    Prospect::Setback => Some("a setback".into()),
                    result => self.brief(command, forecast.target, result),
                };
                words.extend(word.filter(|word| !words.contains(word)));
            }
            words
        };
        let (prize, mut price) = (words(When::Success), words(When::Failure));
        price.extend(self.is_only_try(command).then(|| NO_SECOND_TRY.into()));
        let or = |words: Vec<String>, otherwise: &str| {
            if words.is_empty() { otherwise.into() } else { words.join(", ") }
        };
        let nothing_won = if has_prize(effects) { "of no use now" } else { "no harm" };
        let nothing_lost =
            if matches!(command, Command::Operate(_)) { "the action" } else { "nothing" };
        let is_sure = |percent| checks.iter().all(|it| it.forecast.percent == percent);
        let parts = [
            (!is_sure(0)).then(|| format!("Prize: {}", or(prize, nothing_won))),
            (!is_sure(100)).then(|| format!("Price of failing: {}", or(price, nothing_lost))),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }
}

//! The prize and the price of a check that is offered.

use crate::command::Command;
use crate::preview::{Entry, Prospect, When};
use crate::view::View;

impl View {
    /// "Prize: treasure · Price of failing: costs 3 HP", if the entries open with a check that is sure to be made.
    pub(super) fn terms(&self, entries: &[Entry], command: Command) -> Option<String> {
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
            words.join(", ")
        };
        let (prize, price) = (words(When::Success), words(When::Failure));
        let or = |words: String, otherwise: &str| {
            if words.is_empty() { otherwise.into() } else { words }
        };
        let nothing_lost =
            if matches!(command, Command::Operate(_)) { "the action" } else { "nothing" };
        let is_sure = |percent| checks.iter().all(|it| it.forecast.percent == percent);
        let parts = [
            (!is_sure(0)).then(|| format!("Prize: {}", or(prize, "no harm"))),
            (!is_sure(100)).then(|| format!("Price of failing: {}", or(price, nothing_lost))),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }
}

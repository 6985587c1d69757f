//! What a deal in the Study would change, and what it did.

use super::state::Playthrough;
use crate::{Edition, HeroId, Shelf, StudyCommand, TreasureId};

impl Playthrough {
    /// What passing a card would change for the hero who gets it, or why it cannot be passed.
    pub fn passing(&self, from: HeroId, card: TreasureId, to: HeroId) -> String {
        let mut after = self.clone();
        match after.apply(StudyCommand::Pass { from, card, to }) {
            Ok(_) => self.hero(to).change(after.hero(to), card, &crate::HeroRecord::stats),
            Err(refusal) => refusal.to_string(),
        }
    }
}

impl StudyCommand {
    /// What it did, as a sentence, if it is of a kind that can be undone.
    pub fn told(&self, edition: Edition) -> Option<String> {
        let sale = |card: TreasureId| {
            format!("sold {} for {} gold", card.name(), edition.sale_price(card))
        };
        let (hero, deed) = match *self {
            Self::Ready(hero, _) => (hero, "readied other powers".into()),
            Self::Learn { hero, talent, forget, unready } => {
                let forgot = forget.map(|old| format!(", and forgot {}", old.name()));
                let left = unready.map(|out| format!(". {} is not readied", out.name()));
                let (forgot, left) = (forgot.unwrap_or_default(), left.unwrap_or_default());
                (hero, format!("learned {}{forgot}{left}", talent.name()))
            }
            Self::KeepTalents(hero) => (hero, "gave up a pick".into()),
            Self::Take { from, card, hero, sell } => {
                let verb = if from == Shelf::Shop { "bought" } else { "took" };
                let sold = sell.map(|old| format!(", and {}", sale(old))).unwrap_or_default();
                (hero, format!("{verb} {}{sold}", card.name()))
            }
            Self::Sell { hero, card } => (hero, sale(card)),
            Self::Pass { from, card, to } => {
                (from, format!("passed {} to {}", card.name(), to.name()))
            }
            Self::Combine { hero, card } if edition.perfected(card).is_some() => {
                (hero, format!("joined {} to its like", card.name()))
            }
            Self::Combine { hero, card } => (
                hero,
                format!("joined two of {} into {}", card.name(), edition.combined(card)?.name()),
            ),
            Self::SellGift => return Some("The gift was sold.".into()),
            _ => return None,
        };
        Some(format!("{} {deed}.", hero.name()))
    }
}

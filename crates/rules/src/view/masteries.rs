//! What a hero has mastered, and what their next natural 20 would master.

use super::pieces::Cast;
use super::table::View;
use crate::attributes::HeroRecord;
use crate::content::card::Card;
use crate::content::effect::rolls_an_attack;
use crate::content::masteries::MasteryDef;

impl HeroRecord {
    /// Oldest first. The hero's own card stands for their basic attack.
    pub fn mastered(&self) -> &[Card] {
        &self.mastered
    }

    pub(crate) fn can_master(&self, card: Card) -> bool {
        self.level > 1 && card.master() == Some(self.id) && card.mastery_row(self.edition).is_some()
    }

    /// What a natural 20 with this card masters: the card, or else a readied power that never rolls.
    pub fn next_mastery(&self, rolled: Card) -> Option<Card> {
        let unrolled =
            self.readied.iter().filter(|it| !rolls_an_attack(it.row(self.edition).effects));
        let mut cards = [rolled].into_iter().chain(unrolled.copied().map(Card::Power));
        cards.find(|card| self.can_master(*card) && !self.mastered.contains(card))
    }

    /// The hero with one more mastery, if they could have it, for comparing builds.
    #[must_use]
    pub fn mastering(mut self, card: Card) -> Self {
        if self.can_master(card) && !self.mastered.contains(&card) {
            self.mastered.push(card);
        }
        self
    }
}

impl View {
    pub fn is_mastered(&self, card: Card) -> bool {
        let master = card.master().and_then(|hero| self.record(hero));
        master.is_some_and(|hero| hero.mastered.contains(&card))
    }

    /// The card's improvement, once it has been mastered.
    pub(crate) fn mastery(&self, card: Card) -> Option<&'static MasteryDef> {
        self.is_mastered(card).then(|| card.mastery_row(self.edition)).flatten()
    }

    /// What a natural 20 on this attack would master.
    pub(crate) fn mastery_in_reach(&self, cast: Cast) -> Option<Card> {
        self.hero_at(cast.user)?.record.next_mastery(cast.card)
    }
}

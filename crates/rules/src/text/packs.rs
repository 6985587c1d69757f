//! What a card does in a pack, and what taking, passing or selling one would change. Each is told by comparing the
//! hero before and after the rules' own change.

use super::narrator::Narrator;
use super::words::signed;
use crate::attributes::{HeroRecord, Stats};
use crate::content::ids::{HeroId, PowerId, TreasureId};
use crate::content::treasures::TreasureKind;
use crate::pack::PackItem;
use crate::view::View;

impl PackItem {
    /// In a word or three. None for a consumable.
    pub fn standing(self) -> Option<&'static str> {
        match (self.in_effect, self.rival) {
            (true, None) => Some("In effect"),
            (true, Some(_)) => Some("Overlaps"),
            (false, _) => self.is_spare().then_some("Not in effect"),
        }
    }

    /// Why gear does less than its card says.
    pub fn caveat(self) -> Option<String> {
        let rival = self.rival.filter(|_| self.card.kind() != TreasureKind::Consumable)?;
        let name = rival.name();
        Some(match self {
            Self { in_effect: true, .. } => {
                format!("Overlaps with {name}: only the better bonus counts")
            }
            Self { hinders: true, .. } => format!("Outdone by {name}, but its drawback counts"),
            _ if rival == self.card => "Not in effect: a second copy adds nothing".into(),
            _ => format!("Not in effect: {name} does as much"),
        })
    }
}

fn figures(stats: &Stats) -> [(&'static str, String); 9] {
    [
        ("Attack", signed(stats.attack_bonus)),
        ("Damage", stats.damage.to_string()),
        ("AC", stats.ac.to_string()),
        ("HP", stats.max_health.to_string()),
        ("Mana", stats.max_mana.to_string()),
        ("Surge", stats.surge_value.to_string()),
        ("Speed", stats.speed.to_string()),
        ("Health regeneration", stats.health_regen.to_string()),
        ("Mana regeneration", stats.mana_regen.to_string()),
    ]
}

/// How a hero's figures are worked out. Under a boon they are the ones on the hero's card.
type Totals<'a> = &'a dyn Fn(&HeroRecord) -> Stats;

impl HeroRecord {
    fn copies_of(&self, card: TreasureId) -> usize {
        self.pack.iter().filter(|&&held| held == card).count()
    }

    fn figures_changed(&self, after: &Self, totals: Totals) -> Vec<String> {
        let both = figures(&totals(self)).into_iter().zip(figures(&totals(after)));
        both.filter(|(old, new)| old != new)
            .map(|((name, old), (_, new))| format!("{name} {old} → {new}"))
            .collect()
    }

    /// What has changed for the hero who is `after` once the card has come.
    pub(crate) fn change(&self, after: &Self, card: TreasureId, totals: Totals) -> String {
        let mut changes = self.figures_changed(after, totals);
        match self.combination(card) {
            Some((_, into)) if after.copies_of(into) > self.copies_of(into) => {
                changes.insert(0, format!("Joins into {}", into.name()));
            }
            _ if after.pairs().len() > self.pairs().len() || after.joined(card).is_some() => {
                let is_of_use = after.items().last().is_some_and(|item| item.in_effect);
                changes
                    .extend((is_of_use && changes.is_empty()).then(|| "Gains its effect".into()));
                changes.push("Makes a pair to combine".into())
            }
            _ => {}
        }
        if !changes.is_empty() {
            return changes.join(", ");
        }
        match (after.items().into_iter().rfind(|item| item.card == card), after.copies_of(card)) {
            (_, 1) if card.kind() == TreasureKind::Consumable => "Has none yet".into(),
            (_, held @ 2..) if card.kind() == TreasureKind::Consumable => {
                format!("Has {} already", held - 1)
            }
            (Some(item), _) if item.in_effect || item.hinders => {
                item.caveat().unwrap_or_else(|| "Gains its effect".into())
            }
            _ => "No change: has as good".into(),
        }
    }

    /// What a card would change if it were given, bought or taken.
    pub fn gift(&self, card: TreasureId) -> String {
        self.gift_by(card, &Self::stats)
    }

    fn gift_by(&self, card: TreasureId, totals: Totals) -> String {
        if self.would_overflow(card) {
            return format!("Belt is full: sells for {} gold", self.edition.sale_price(card));
        }
        let full = if self.has_room_for(card) { "" } else { ", pack is full" };
        self.change(&self.with(card), card, totals) + full
    }

    /// What a card of the pack would join, as a line of an offer.
    pub fn joining(&self, card: TreasureId) -> Option<String> {
        let (slot, _) = self.less(card)?.combination(card)?;
        Some(match *self.less(card)?.pack.get(slot)? {
            other if other == card => format!("two of {}", card.name()),
            pair => format!("{} and {}", pair.name(), card.name()),
        })
    }

    /// What giving up `old` for `new` would do to the hero's figures, or else why `old` would not be missed.
    pub fn exchange(&self, old: PackItem, new: TreasureId) -> Option<String> {
        let changes = self.figures_changed(&self.less(old.card)?.with(new), &Self::stats);
        let unavoidable = self.figures_changed(&self.with(new), &Self::stats);
        (changes != unavoidable && !changes.is_empty())
            .then(|| changes.join(", "))
            .or_else(|| old.caveat())
    }

    /// What is asked when this hero's pack has no room for the card.
    pub fn plea_for_room(&self, card: TreasureId) -> (String, String) {
        let lead = format!("Something must go to make room for the {}.", card.name());
        (format!("{}’s pack is full", self.id.name()), lead)
    }
}

impl HeroRecord {
    /// Whether the power that a talent needs is readied.
    pub fn talent_note(&self, talent: PowerId) -> Option<String> {
        let not = if self.is_idle(talent) { "not " } else { "" };
        Some(format!("{} is {not}readied", talent.power(self.edition)?.name()))
    }

    /// What the hero's talents have to do with a power.
    pub fn power_note(&self, power: PowerId) -> Option<String> {
        let note = |talent: &PowerId| match talent.is_passive() {
            true => format!("Changed by {}", talent.name()),
            false => "Taught".into(),
        };
        let notes: Vec<_> = self
            .talents
            .iter()
            .filter(|it| it.power(self.edition) == Some(power))
            .map(note)
            .collect();
        (!notes.is_empty()).then(|| notes.join(". "))
    }
}

impl Narrator<'_> {
    /// What a card would change for this hero.
    pub fn gift(&self, hero: HeroId, card: TreasureId) -> String {
        let totals = |record: &HeroRecord| {
            if self.boon.is_none() {
                return record.stats();
            }
            let mut view = View::clone(self);
            if let Some(member) = view.member_mut(hero) {
                member.record = record.clone();
            }
            view.stats(hero)
        };
        self.record(hero).map(|record| record.gift_by(card, &totals)).unwrap_or_default()
    }
}

//! What a card does in a pack, and what taking, passing or selling one would change. Each is told by comparing the
//! hero before and after the rules' own change.

use super::signed;
use crate::{
    Campaign, Edition, HeroId, HeroRecord, PackItem, PowerId, Shelf, Stats, StudyCommand,
    TreasureId, TreasureKind, View,
};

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

impl HeroRecord {
    fn copies_of(&self, card: TreasureId) -> usize {
        self.pack.iter().filter(|&&held| held == card).count()
    }

    fn figures_changed(&self, after: &Self) -> Vec<String> {
        let both = figures(&self.stats()).into_iter().zip(figures(&after.stats()));
        both.filter(|(old, new)| old != new)
            .map(|((name, old), (_, new))| format!("{name} {old} → {new}"))
            .collect()
    }

    /// What has changed for the hero who is `after` once the card has come.
    fn change(&self, after: &Self, card: TreasureId) -> String {
        let mut changes = self.figures_changed(after);
        match self.edition.combined(card) {
            Some(into) if after.copies_of(into) > self.copies_of(into) => {
                changes.insert(0, format!("Joins into {}", into.name()));
            }
            Some(_) if after.pairs().contains(&card) => {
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
        let full = if self.has_room_for(card) { "" } else { ", pack is full" };
        self.change(&self.with(card), card) + full
    }

    /// What giving up `old` for `new` would do to the hero's figures, or else why `old` would not be missed.
    pub fn exchange(&self, old: PackItem, new: TreasureId) -> Option<String> {
        let changes = self.figures_changed(&self.less(old.card)?.with(new));
        let unavoidable = self.figures_changed(&self.with(new));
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

impl View {
    /// What a card would change for this hero.
    pub fn gift(&self, hero: HeroId, card: TreasureId) -> String {
        self.record(hero).map(|record| record.gift(card)).unwrap_or_default()
    }
}

impl Campaign {
    /// What passing a card would change for the hero who gets it, or why it cannot be passed.
    pub fn passing(&self, from: HeroId, card: TreasureId, to: HeroId) -> String {
        let mut after = self.clone();
        match after.apply(StudyCommand::Pass { from, card, to }) {
            Ok(_) => self.hero(to).change(after.hero(to), card),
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

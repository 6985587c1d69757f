//! What follows a finished action: treasure, regeneration and victory.

use super::{Engine, Step};
use crate::effect::Trigger;
use crate::view::Claim;
use crate::{Event, Figure, HeroId, Outcome, PACK_SIZE, TreasureId};

impl Engine<'_> {
    pub(super) fn settle(&mut self) {
        self.view.monsters.retain(|monster| monster.body.health > 0);
        self.rout();
        if self.view.turn.treasure == Claim::Earned {
            self.schedule(&[Step::Settle]);
            self.draw_treasure();
        } else if self.view.fighting && self.view.monsters.is_empty() {
            self.schedule(&[Step::Settle]);
            self.regenerate();
        } else if self.view.is_won() {
            self.end(Outcome::Victory);
        }
    }

    pub(super) fn gain_xp(&mut self, amount: i32) {
        self.view.xp += amount;
        self.emit(Event::XpGained { amount });
    }

    /// Only the first claim of a turn counts.
    pub(super) fn earn_treasure(&mut self) {
        if self.view.can_draw_treasure() {
            self.view.turn.treasure = Claim::Earned;
        }
    }

    fn draw_treasure(&mut self) {
        self.view.turn.treasure = Claim::Drawn;
        let Some(card) = self.secrets.treasure() else { return self.emit(Event::NoTreasure) };
        self.view.treasures = self.view.treasures.saturating_add(1);
        self.schedule(&[Step::Treasure(card)]);
        self.emit(Event::TreasureDrawn { card });
    }

    pub(super) fn give(&mut self, hero: HeroId, card: TreasureId) {
        if self.view.member(hero).is_some_and(|hero| hero.record.pack.len() >= PACK_SIZE) {
            return self.schedule(&[Step::Overflow { hero, card }]);
        }
        self.repack(hero, &mut |pack| pack.push(card));
        self.view.found.push(card);
        self.emit(Event::TreasureGiven { hero, card });
    }

    pub(super) fn make_room(&mut self, hero: HeroId, card: TreasureId, slot: usize) {
        let dropped = self.unpack(hero, slot);
        if dropped.is_none() {
            self.secrets.discard(card);
        }
        self.emit(Event::TreasureDiscarded { hero, card: dropped.unwrap_or(card) });
        if dropped.is_some() {
            self.give(hero, card);
        }
    }

    /// Moves a card from a pack to the discard pile.
    pub(super) fn unpack(&mut self, hero: HeroId, slot: usize) -> Option<TreasureId> {
        let card = *self.view.member(hero)?.record.pack.get(slot)?;
        self.repack(hero, &mut |pack| _ = pack.remove(slot));
        self.secrets.discard(card);
        // Of several copies, those that were brought from home go first.
        let carried = self.view.heroes.iter().flat_map(|hero| &hero.record.pack);
        let carried = carried.filter(|&&held| held == card).count();
        let found = &mut self.view.found;
        if let Some((place, _)) =
            found.iter().enumerate().filter(|&(_, &it)| it == card).nth(carried)
        {
            found.remove(place);
        }
        Some(card)
    }

    /// Changes a pack. Health and mana follow their maximums, but nobody falls or rises for it.
    fn repack(&mut self, hero: HeroId, change: &mut dyn FnMut(&mut Vec<TreasureId>)) {
        let Some(hero) = self.view.member_mut(hero) else { return };
        let before = hero.record.stats();
        change(&mut hero.record.pack);
        let after = hero.record.stats();
        if hero.body.health > 0 {
            hero.body.health = (hero.body.health + after.max_health - before.max_health).max(1);
        }
        hero.mana = (hero.mana + after.max_mana - before.max_mana).max(0);
    }

    fn regenerate(&mut self) {
        self.view.fighting = false;
        let standing: Vec<HeroId> = self
            .view
            .heroes
            .iter()
            .filter(|hero| hero.body.health > 0)
            .map(|hero| hero.record.id)
            .collect();
        for &hero in &standing {
            let stats = self.view.stats(hero);
            let Some(member) = self.view.member_mut(hero) else { continue };
            let health = regain(
                &mut member.body.health,
                &mut member.half_health,
                stats.health_regen.0,
                stats.max_health,
            );
            let mana =
                regain(&mut member.mana, &mut member.half_mana, stats.mana_regen.0, stats.max_mana);
            if health > 0 || mana > 0 {
                self.emit(Event::Regenerated { hero, health, mana });
            }
        }
        for hero in standing.into_iter().rev() {
            self.trigger_own(Figure::Hero(hero), Trigger::FightEnds);
        }
    }
}

/// Adds halves to a value, up to its maximum, and carries the odd one over. Returns the whole points gained.
fn regain(value: &mut i32, half: &mut bool, halves: i32, maximum: i32) -> i32 {
    let halves = halves + i32::from(*half);
    let gained = (halves / 2).min(maximum - *value).max(0);
    *value += gained;
    *half = halves % 2 == 1;
    gained
}

//! What follows a finished action: treasure, regeneration and victory.

use super::state::Engine;
use super::step::Step;
use crate::command::{Figure, Outcome};
use crate::content::card::Card;
use crate::content::effect::Trigger;
use crate::content::features::Hoard;
use crate::content::ids::{HeroId, TreasureId};
use crate::event::Event;
use crate::pool::Pool;
use crate::treasure::unclaimed_relics;
use crate::view::Claim;

impl Engine<'_> {
    pub(super) fn settle(&mut self) {
        self.view.turn.has_second_die = false;
        self.view.monsters.retain(|monster| monster.body.health > 0);
        self.rout();
        if self.view.turn.treasure == Claim::Earned {
            self.schedule(&[Step::Settle]);
            self.draw_treasure();
        } else if self.view.wave.is_some() && self.view.monsters.is_empty() {
            self.schedule(&[Step::Settle]);
            self.bring_wave();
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
        if self.view.offers().can_draw_treasure() {
            self.view.turn.treasure = Claim::Earned;
        }
    }

    /// What a card that gives a treasure does. A chest has three to choose from, if so many are left.
    pub(super) fn find_treasure(&mut self, finder: Card) {
        let edition = self.view.edition;
        let cards = match finder {
            Card::Feature(feature) if edition.loot.hoards => match feature.row(edition).hoard {
                Some(Hoard::Relics) => {
                    let relics = unclaimed_relics(
                        self.view.edition,
                        Pool::default(),
                        self.view.heroes.iter().map(|hero| &hero.record),
                    );
                    self.secrets.some_of(relics).or_else(|| self.secrets.hoard())
                }
                Some(Hoard::Treasures) => self.secrets.hoard(),
                None => None,
            },
            _ => None,
        };
        let Some(cards) = cards else { return self.earn_treasure() };
        self.view.turn.treasure = Claim::Drawn;
        self.schedule(&[Step::Hoard(cards)]);
        self.emit(Event::HoardOpened);
    }

    pub(super) fn take_from_hoard(&mut self, cards: &[TreasureId], choice: usize) {
        for (place, &card) in cards.iter().enumerate() {
            if place == choice {
                self.turn_up(card);
            } else {
                self.secrets.discard(card);
            }
        }
    }

    fn draw_treasure(&mut self) {
        self.view.turn.treasure = Claim::Drawn;
        if self.view.turn.has_slain_elite
            && let Some(cards) = self.secrets.rich_hoard()
        {
            self.schedule(&[Step::Hoard(cards)]);
            return self.emit(Event::HoardOpened);
        }
        match self.secrets.treasure() {
            Some(card) => self.turn_up(card),
            None => self.emit(Event::NoTreasure),
        }
    }

    fn turn_up(&mut self, card: TreasureId) {
        self.view.treasures = self.view.treasures.saturating_add(1);
        self.schedule(&[Step::Treasure(card)]);
        self.emit(Event::TreasureDrawn { card });
    }

    pub(super) fn give(&mut self, hero: HeroId, card: TreasureId) {
        let Some(record) = self.view.record(hero) else { return };
        if record.would_overflow(card) {
            self.emit(Event::BeltOverflowed { hero, card });
            return self.turn_down(hero, card);
        }
        if !record.has_room_for(card) {
            return self.schedule(&[Step::FullPack { hero, card }]);
        }
        let (into, richer) = (record.combination(card).map(|(_, into)| into), record.with(card));
        self.repack(hero, &mut |pack| pack.clone_from(&richer.pack));
        self.view.found.push(into.unwrap_or(card));
        self.forget_if_gone(card);
        if let Some(pair) = self.view.edition.combined(card) {
            self.forget_if_gone(pair);
        }
        self.emit(match into {
            Some(into) => Event::TreasureCombined { hero, card, into },
            None => Event::TreasureGiven { hero, card },
        });
    }

    pub(super) fn make_room(&mut self, hero: HeroId, card: TreasureId, slot: usize) {
        let Some(dropped) = self.unpack(hero, slot) else { return self.turn_down(hero, card) };
        self.part_with(hero, dropped);
        self.give(hero, card);
    }

    /// Parts with a card that has just been drawn.
    pub(super) fn turn_down(&mut self, hero: HeroId, card: TreasureId) {
        self.secrets.discard(card);
        self.part_with(hero, card);
    }

    fn part_with(&mut self, hero: HeroId, card: TreasureId) {
        if !self.view.edition.loot.selling {
            return self.emit(Event::TreasureDiscarded { hero, card });
        }
        let gold = self.view.edition.sale_price(card);
        self.view.gold += gold;
        self.emit(Event::TreasureSold { card, gold });
    }

    /// Moves a card from a pack to the discard pile.
    pub(super) fn unpack(&mut self, hero: HeroId, slot: usize) -> Option<TreasureId> {
        let card = *self.view.member(hero)?.record.pack.get(slot)?;
        self.repack(hero, &mut |pack| _ = pack.remove(slot));
        self.secrets.discard(card);
        self.forget_if_gone(card);
        Some(card)
    }

    /// Keeps the list of finds true when a copy has left a pack. Those that were brought from home go first.
    fn forget_if_gone(&mut self, card: TreasureId) {
        let carried = self.view.heroes.iter().flat_map(|hero| &hero.record.pack);
        let carried = carried.filter(|&&held| held == card).count();
        let found = &mut self.view.found;
        if let Some((place, _)) =
            found.iter().enumerate().filter(|&(_, &it)| it == card).nth(carried)
        {
            found.remove(place);
        }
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
        self.view.spent.clear();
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

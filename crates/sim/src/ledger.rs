//! What an adventure gives and what it costs: levels, XP, treasure, and the health lost in each fight.

use crate::pace::Ratio;
use emberdeep_rules::{Event, Figure, HeroId, TreasureId, View};
use serde::Serialize;
use std::collections::BTreeMap;

/// Kept for one game, or summed over many.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    levelled: Ratio,
    xp_spent: Ratio,
    draws_kept: Ratio,
    draws: BTreeMap<TreasureId, u32>,
    /// For each room with no villain, the share of the party's health that it took.
    room_costs: Vec<f64>,
    villain_turns: Vec<u16>,
}

/// What a ledger comes to. Shares are from 0 to 1, and 0 where there was nothing to count.
#[derive(Clone, Copy, Serialize)]
pub struct Figures {
    /// Of the games, those that end with a hero at level 2, whenever that was reached.
    pub levelled: f64,
    /// Of the XP earned in a game, what is spent in it.
    pub xp_spent: f64,
    /// Of the cards drawn, those that somebody keeps with nothing sold.
    pub draws_kept: f64,
    /// Of the cards drawn, the copies of the commonest.
    pub commonest_draw: f64,
    /// Of the rooms with no villain, those in which a hero is hurt.
    pub costly_fights: f64,
    /// The median share of the party's health that those rooms take, harmless ones included.
    pub fight_cost: f64,
    /// The median hero turns from a villain's appearing to the end of the game.
    pub villain_turns: u16,
}

pub fn median<T: Copy + PartialOrd>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.into_iter().collect();
    values.sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal));
    values.get(values.len() / 2).copied()
}

impl Ledger {
    pub fn sum<'a>(ledgers: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut total = Self::default();
        for ledger in ledgers {
            total.levelled += ledger.levelled;
            total.xp_spent += ledger.xp_spent;
            total.draws_kept += ledger.draws_kept;
            for (&card, &count) in &ledger.draws {
                *total.draws.entry(card).or_default() += count;
            }
            total.room_costs.extend(&ledger.room_costs);
            total.villain_turns.extend(&ledger.villain_turns);
        }
        total
    }

    pub fn commonest_card(&self) -> Option<TreasureId> {
        self.draws.iter().max_by_key(|&(_, count)| count).map(|(&card, _)| card)
    }

    pub fn figures(&self) -> Figures {
        let share = |count, of| Ratio { count, of }.value().unwrap_or(0.0);
        let costly = self.room_costs.iter().filter(|&&cost| cost > 0.0).count();
        let commonest = self.draws.values().copied().max().unwrap_or(0);
        Figures {
            levelled: self.levelled.value().unwrap_or(0.0),
            xp_spent: self.xp_spent.value().unwrap_or(0.0),
            draws_kept: self.draws_kept.value().unwrap_or(0.0),
            commonest_draw: share(commonest, self.draws_kept.of),
            costly_fights: share(costly as u32, self.room_costs.len() as u32),
            fight_cost: median(self.room_costs.iter().copied()).unwrap_or(0.0),
            villain_turns: median(self.villain_turns.iter().copied()).unwrap_or(0),
        }
    }
}

/// Writes one game's ledger.
#[derive(Default)]
pub struct Clerk {
    ledger: Ledger,
    /// A card has been drawn, and nothing sold since.
    is_drawing: bool,
    /// The health lost so far in the room that is being fought.
    room_losses: Option<i32>,
    villain_came: Option<u16>,
    /// Each hero's, after the last command.
    health: BTreeMap<HeroId, i32>,
}

impl Clerk {
    pub fn new(view: &View) -> Self {
        let mut clerk = Self::default();
        clerk.note(&[], view);
        clerk
    }

    /// `view` is what the events led to.
    pub fn note(&mut self, events: &[Event], view: &View) {
        for event in events {
            self.note_event(event);
        }
        self.health = view.sheets().heroes().iter().map(|hero| (hero.id, hero.health)).collect();
        let monsters = view.sheets().monsters();
        if monsters.iter().any(|monster| monster.kind.is_villain()) {
            self.room_losses = None;
            self.villain_came.get_or_insert(view.turn());
        } else if monsters.is_empty() {
            self.leave_room(view);
        }
    }

    fn note_event(&mut self, event: &Event) {
        let ledger = &mut self.ledger;
        match *event {
            Event::XpGained { amount } => ledger.xp_spent.of += amount.max(0).unsigned_abs(),
            Event::XpSpent { amount } => ledger.xp_spent.count += amount.unsigned_abs(),
            Event::TreasureDrawn { card } => {
                *ledger.draws.entry(card).or_default() += 1;
                ledger.draws_kept.of += 1;
                self.is_drawing = true;
            }
            Event::TreasureSold { .. } | Event::TreasureDiscarded { .. } => self.is_drawing = false,
            Event::TreasureGiven { .. } | Event::TreasureCombined { .. } => {
                ledger.draws_kept.count += u32::from(std::mem::take(&mut self.is_drawing));
            }
            Event::TileLaid { tile, .. } if tile.is_set_piece() => {
                self.room_losses.get_or_insert(0);
            }
            Event::Healed { figure: Figure::Hero(hero), amount }
            | Event::Surged { hero, health: amount } => {
                *self.health.entry(hero).or_default() += amount
            }
            Event::Damaged { figure: Figure::Hero(hero), amount, .. } => {
                let health = self.health.entry(hero).or_default();
                let lost = amount.min(*health);
                *health -= lost;
                self.room_losses = self.room_losses.map(|losses| losses + lost);
            }
            _ => {}
        }
    }

    fn leave_room(&mut self, view: &View) {
        if let Some(losses) = self.room_losses.take() {
            let health: i32 = view.sheets().heroes().iter().map(|hero| hero.stats.max_health).sum();
            self.ledger.room_costs.push(f64::from(losses) / f64::from(health));
        }
    }

    pub fn close(mut self, view: &View) -> Ledger {
        self.leave_room(view);
        let mut ledger = self.ledger;
        let has_veteran = view.sheets().heroes().iter().any(|hero| hero.level > 1);
        ledger.levelled = Ratio { count: has_veteran.into(), of: 1 };
        // The rest was brought from an earlier adventure.
        ledger.xp_spent.count = ledger.xp_spent.count.min(ledger.xp_spent.of);
        ledger.villain_turns.extend(self.villain_came.map(|came| view.turn() + 1 - came));
        ledger
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use emberdeep_rules::{
        AdventureId, Card, Difficulty, Game, HeroRecord, Quest, Setup, Square, TileId,
    };

    fn figures_after(events: impl Fn(HeroId, [TreasureId; 2]) -> Vec<Event>) -> (Figures, i32) {
        let (hero, mut cards) = (HeroId::default(), TreasureId::all());
        let quest = Quest::Adventure(AdventureId::all().next().unwrap());
        let setup = Setup::new(quest, Difficulty::Normal, 1, vec![HeroRecord::new(hero)]);
        let game = Game::new(setup).unwrap();
        let mut clerk = Clerk::new(game.view());
        clerk.note(&events(hero, [cards.next().unwrap(), cards.next().unwrap()]), game.view());
        (clerk.close(game.view()).figures(), game.view().sheets().heroes()[0].health)
    }

    #[test]
    fn a_card_is_not_kept_if_another_is_sold_to_make_room() {
        let (figures, _) = figures_after(|hero, [card, other]| {
            let (drawn, given) =
                (Event::TreasureDrawn { card }, Event::TreasureGiven { hero, card });
            let sold = Event::TreasureSold { card: other, gold: 1 };
            let unwanted = [Event::TreasureDrawn { card: other }, sold.clone()];
            let kept = [drawn.clone(), given.clone()];
            [&kept[..], &kept, &[drawn, sold, given], &unwanted].concat()
        });
        assert_eq!((figures.draws_kept, figures.commonest_draw), (0.5, 0.75));
    }

    #[test]
    fn only_xp_that_was_earned_counts_as_spent() {
        let spent = |amount| {
            figures_after(|_, _| vec![Event::XpGained { amount: 8 }, Event::XpSpent { amount }]).0
        };
        assert_eq!((spent(2).xp_spent, spent(11).xp_spent), (0.25, 1.0));
    }

    #[test]
    fn a_room_costs_the_health_that_is_lost_in_it() {
        let room = TileId::all().find(|tile| tile.is_set_piece()).unwrap();
        let costs = |amount| {
            figures_after(|hero, _| {
                let (figure, cause) = (Figure::Hero(hero), Card::Tile(room));
                vec![
                    Event::Damaged { figure, amount: 1, cause },
                    Event::TileLaid { tile: room, origin: Square::new(0, 0) },
                    Event::Damaged { figure, amount, cause },
                ]
            })
        };
        let ((light, health), (deadly, _)) = (costs(2), costs(99));
        assert_eq!((light.costly_fights, light.fight_cost), (1.0, 2.0 / f64::from(health)));
        assert_eq!(deadly.fight_cost, f64::from(health - 1) / f64::from(health));
    }
}

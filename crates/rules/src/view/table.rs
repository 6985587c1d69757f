//! An adventure as its players see it.

use super::foresight::Foresight;
use super::pieces::{Body, Deeds, Exit, Feature, Hero, Monster, Turn, Wave};
use crate::attributes::HeroRecord;
use crate::board::Board;
use crate::command::{Figure, Outcome};
use crate::content::adventures::Theme;
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::handicap::Handicap;
use crate::content::ids::{BoonId, EncounterId, HeroId, TreasureId};
use crate::grid::Square;
use crate::setup::{Menace, Quest};

/// An adventure as its players see it: no deck order and no future dice.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub(crate) edition: Edition,
    pub(crate) quest: Quest,
    pub(crate) menace: Menace,
    /// Tiles to lay, after the first, to reach the last.
    pub(crate) depth: u8,
    pub(crate) board: Board,
    pub(crate) features: Vec<Feature>,
    pub(crate) heroes: Vec<Hero>,
    /// Oldest first.
    pub(crate) monsters: Vec<Monster>,
    pub(crate) wave: Option<Wave>,
    pub(crate) last_serial: u16,
    pub(crate) turn: Turn,
    pub(crate) xp: i32,
    pub(crate) surges: i32,
    /// Goes below zero, and the dark hurts more the further it does.
    pub(crate) torch: i32,
    pub(crate) environment: Option<EncounterId>,
    pub(crate) boon: Option<BoonId>,
    pub(crate) progress: u16,
    /// A monster has appeared since the heroes last regenerated.
    pub(crate) fighting: bool,
    pub(crate) kills: u16,
    pub(crate) treasures: u16,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) handicap: Handicap,
    pub(crate) dread: u8,
    pub(crate) foresight: Foresight,
    /// It has drawn the one encounter that this fight has.
    pub(crate) is_dread_spent: bool,
    pub(crate) exits: Vec<Exit>,
    /// The treasure taken in this adventure that is still carried.
    pub(crate) found: Vec<TreasureId>,
    /// The immunities that have worked in this fight.
    pub(crate) spent: Vec<(HeroId, Card)>,
    /// From the cards sold in this adventure.
    pub(crate) gold: u32,
    pub(crate) deeds: Deeds,
    pub(crate) is_floor: bool,
}

impl View {
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Whether this is one fight of an Expedition: a room or an arena, with no way on.
    pub fn is_floor(&self) -> bool {
        self.is_floor
    }

    /// The hero whose turn follows this one.
    pub fn next_hero(&self) -> HeroId {
        self.hero_after(1)
    }

    /// Whose turn it will be after so many more.
    pub(crate) fn hero_after(&self, turns: usize) -> HeroId {
        let mut order = self.heroes.iter().map(|hero| hero.record.id);
        let seat = order.clone().position(|hero| hero == self.turn.hero).unwrap_or(0);
        order.nth((seat + turns) % self.heroes.len().max(1)).unwrap_or(self.turn.hero)
    }

    /// The hero whose turn it is.
    pub fn active(&self) -> HeroId {
        self.turn.hero
    }

    /// Counts every hero's turns, from 1.
    pub fn turn(&self) -> u16 {
        self.turn.number
    }

    /// Whether a monster has been defeated this turn, which tells a slayer's treasure from a chest's.
    pub fn has_slain(&self) -> bool {
        self.turn.has_slain
    }

    pub fn xp(&self) -> i32 {
        self.xp
    }

    /// What this attempt's sales have earned. It is lost with a defeat.
    pub fn gold(&self) -> u32 {
        self.gold
    }

    /// What the party gets for a card that it parts with, if its edition has gold.
    pub fn payment_for(&self, card: TreasureId) -> Option<u32> {
        self.edition.loot.selling.then(|| self.edition.sale_price(card))
    }

    pub fn surges(&self) -> i32 {
        self.surges
    }

    /// Turns until the dark starts to hurt.
    pub fn torch(&self) -> i32 {
        self.torch.max(0)
    }

    pub fn quest(&self) -> Quest {
        self.quest
    }

    pub fn theme(&self) -> Theme {
        self.quest.adventure().theme()
    }

    pub fn environment(&self) -> Option<EncounterId> {
        self.environment
    }

    /// The Expedition's boon, or the day's rule.
    pub fn boon(&self) -> Option<BoonId> {
        self.boon
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn square_of(&self, figure: Figure) -> Option<Square> {
        self.body(figure).map(|body| body.square)
    }

    /// The hero's level, attributes and pack as they are now.
    pub fn record(&self, id: HeroId) -> Option<&HeroRecord> {
        self.member(id).map(|hero| &hero.record)
    }

    /// Numbers start again when they run out, and pass over those in use.
    pub(crate) fn next_serial(&self) -> u16 {
        let mut serial = self.last_serial.wrapping_add(1);
        while self.monster(serial).is_some() {
            serial = serial.wrapping_add(1);
        }
        serial
    }

    /// How many tiles or rooms lie between the first and the last, counting the last.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    pub(crate) fn active_figure(&self) -> Figure {
        Figure::Hero(self.turn.hero)
    }

    pub(crate) fn member(&self, id: HeroId) -> Option<&Hero> {
        self.heroes.iter().find(|hero| hero.record.id == id)
    }

    pub(crate) fn member_mut(&mut self, id: HeroId) -> Option<&mut Hero> {
        self.heroes.iter_mut().find(|hero| hero.record.id == id)
    }

    pub(crate) fn monster(&self, serial: u16) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.serial == serial)
    }

    pub(crate) fn monster_mut(&mut self, serial: u16) -> Option<&mut Monster> {
        self.monsters.iter_mut().find(|monster| monster.serial == serial)
    }

    pub(crate) fn body(&self, figure: Figure) -> Option<&Body> {
        match figure {
            Figure::Hero(id) => self.member(id).map(|hero| &hero.body),
            Figure::Monster(serial) => self.monster(serial).map(|monster| &monster.body),
        }
    }

    pub(crate) fn body_mut(&mut self, figure: Figure) -> Option<&mut Body> {
        match figure {
            Figure::Hero(id) => self.member_mut(id).map(|hero| &mut hero.body),
            Figure::Monster(serial) => self.monster_mut(serial).map(|monster| &mut monster.body),
        }
    }

    pub(crate) fn health(&self, figure: Figure) -> i32 {
        self.body(figure).map_or(0, |body| body.health)
    }

    pub(crate) fn is_standing(&self, figure: Figure) -> bool {
        self.health(figure) > 0
    }

    /// The figures that take up a square: every hero, fallen or not, and the living monsters.
    pub(crate) fn figures(&self) -> impl Iterator<Item = (Figure, &Body)> {
        let heroes = self.heroes.iter().map(|hero| (Figure::Hero(hero.record.id), &hero.body));
        let monsters = self.monsters.iter().filter(|monster| monster.body.health > 0);
        heroes.chain(monsters.map(|monster| (Figure::Monster(monster.serial), &monster.body)))
    }

    pub(crate) fn is_free(&self, square: Square) -> bool {
        self.figures().all(|(_, body)| body.square != square)
    }

    /// None if it cannot be smashed.
    pub(crate) fn health_of_thing(&self, thing: Feature) -> Option<i32> {
        let health = thing.id.row(self.edition).health;
        (health > 0).then(|| (i32::from(health) - i32::from(thing.wounds)).max(1))
    }

    pub(crate) fn feature_at(&self, square: Square) -> Option<Feature> {
        self.features.iter().find(|feature| feature.square == square).copied()
    }
}

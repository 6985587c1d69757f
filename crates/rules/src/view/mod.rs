//! The part of an adventure that the players can see, and every question that can be asked of it.

mod deeds;
mod exits;
mod fingerprint;
mod marks;
mod objective;
mod order;
mod position;
mod scenery;
mod sheets;
mod stats;
mod tactics;
mod targets;
mod walking;

pub(crate) use deeds::Deeds;
pub(crate) use exits::Exit;
pub use exits::{ExitSheet, Sign};
pub(crate) use marks::Mark;
pub use marks::MarkSheet;
pub(crate) use objective::definite;
pub use objective::{Progress, Tally};
pub use position::ShoveSheet;
pub use sheets::{Edge, FeatureSheet, HeroSheet, MonsterSheet, TileSheet};
pub(crate) use stats::{listed, summed};
pub(crate) use tactics::Aimed;
pub use tactics::Threat;
pub use walking::Reach;

use crate::board::Board;
use crate::content::ruleset::Handicap;
use crate::setup::Menace;
use crate::{
    Card, ConditionId, Edition, EncounterId, FeatureId, Figure, HeroId, HeroRecord, MonsterId,
    Outcome, Quest, Square, Theme, TreasureId,
};

/// No more appear while this many are on the board.
pub(crate) const MAX_MONSTERS: usize = 40;

/// What heroes and monsters have in common.
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Body {
    pub square: Square,
    pub health: i32,
    pub conditions: Vec<ConditionId>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Hero {
    pub record: HeroRecord,
    pub body: Body,
    pub mana: i32,
    /// Half points of regeneration that are carried over.
    pub half_health: bool,
    pub half_mana: bool,
}

/// A defeated monster stays until the action that felled it has resolved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Monster {
    pub serial: u16,
    pub kind: MonsterId,
    pub body: Body,
    pub max_health: i32,
    /// A villain has none.
    pub owner: Option<HeroId>,
    pub enraged: bool,
    pub mark: Option<Mark>,
    /// In this phase. It tells where the monster is in its cycle.
    pub marks_made: u8,
    /// The turn in which it appeared, if it must wait that turn out. Like the next two, 0 for none.
    pub arrived: u16,
    /// The turn in which its last mark landed.
    pub landed: u16,
    /// The turn of its last parting blow.
    pub parted: u16,
}

impl Monster {
    pub fn new(serial: u16, kind: MonsterId, square: Square, health: i32, owner: HeroId) -> Self {
        Self {
            serial,
            kind,
            body: Body { square, health, conditions: Vec::new() },
            max_health: health,
            owner: (!kind.is_villain()).then_some(owner),
            enraged: false,
            mark: None,
            marks_made: 0,
            arrived: 0,
            landed: 0,
            parted: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Feature {
    pub id: FeatureId,
    pub square: Square,
    /// The damage that marks have done to it.
    pub wounds: u8,
}

impl Feature {
    pub fn new(id: FeatureId, square: Square) -> Self {
        Self { id, square, wounds: 0 }
    }
}

/// The one treasure card of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Claim {
    Unearned,
    Earned,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    /// Counts every hero's turns, from 1.
    pub number: u16,
    pub hero: HeroId,
    /// Moves begun, each worth the hero's speed.
    pub moves: u8,
    /// Steps taken out of those moves, less any that were granted.
    pub walked: i16,
    pub actions: u8,
    pub has_moved: bool,
    pub has_acted: bool,
    pub has_slain: bool,
    pub treasure: Claim,
    pub shoves: u8,
    /// The party has marched or opened an exit.
    pub has_pressed_on: bool,
}

impl Turn {
    pub fn new(number: u16, hero: HeroId) -> Self {
        Self {
            number,
            hero,
            moves: 1,
            walked: 0,
            actions: 1,
            has_moved: false,
            has_acted: false,
            has_slain: false,
            treasure: Claim::Unearned,
            shoves: 0,
            has_pressed_on: false,
        }
    }
}

/// The card behind an effect, and the figures that it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Cast {
    pub card: Card,
    pub user: Figure,
    pub target: Figure,
    /// Where the card lies, if it is a feature.
    pub at: Option<Square>,
}

impl Cast {
    pub fn new(card: Card, user: Figure, target: Figure) -> Self {
        Self { card, user, target, at: None }
    }

    pub fn of_feature(feature: Feature, figure: Figure) -> Self {
        Self { at: Some(feature.square), ..Self::new(Card::Feature(feature.id), figure, figure) }
    }

    pub fn on(self, target: Figure) -> Self {
        Self { target, ..self }
    }
}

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
    pub(crate) last_serial: u16,
    pub(crate) turn: Turn,
    pub(crate) xp: i32,
    pub(crate) surges: i32,
    /// Goes below zero, and the dark hurts more the further it does.
    pub(crate) torch: i32,
    pub(crate) environment: Option<EncounterId>,
    pub(crate) progress: u16,
    /// A monster has appeared since the heroes last regenerated.
    pub(crate) fighting: bool,
    pub(crate) kills: u16,
    pub(crate) treasures: u16,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) handicap: Handicap,
    pub(crate) dread: u8,
    pub(crate) exits: Vec<Exit>,
    /// The treasure taken in this adventure that is still carried.
    pub(crate) found: Vec<TreasureId>,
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

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// A monster that shares the board with another of its kind has its number too.
    pub fn name_of(&self, figure: Figure) -> String {
        let serial = match figure {
            Figure::Hero(hero) => return hero.name().into(),
            Figure::Monster(serial) => serial,
        };
        let Some(kind) = self.monster(serial).map(|monster| monster.kind) else {
            return "A monster".into();
        };
        let has_twin =
            self.monsters.iter().any(|other| other.kind == kind && other.serial != serial);
        if has_twin { format!("{} {serial}", kind.name()) } else { kind.name().into() }
    }

    pub fn square_of(&self, figure: Figure) -> Option<Square> {
        self.body(figure).map(|body| body.square)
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

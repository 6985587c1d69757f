//! The heroes, monsters, tiles and things, each with its figures worked out.

use super::presenter::Presenter;
use crate::attributes::Stats;
use crate::board::Laid;
use crate::command::Figure;
use crate::content::effect::Stat;
use crate::content::features::FeatureLook;
use crate::content::ids::{ConditionId, FeatureId, HeroId, MonsterId, TileId};
use crate::content::monsters::Role;
use crate::grid::{Side, Square};
use crate::view::{Hero, Monster};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeroSheet {
    pub id: HeroId,
    pub level: u8,
    pub square: Square,
    pub health: i32,
    pub mana: i32,
    /// With conditions, but without what depends on the foe.
    pub stats: Stats,
    pub conditions: Vec<ConditionId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonsterSheet {
    pub serial: u16,
    pub kind: MonsterId,
    pub square: Square,
    pub health: i32,
    pub max_health: i32,
    pub ac: i32,
    pub attack_bonus: i32,
    pub damage: i32,
    pub speed: i32,
    pub xp: i32,
    pub conditions: Vec<ConditionId>,
    /// The hero after whose turn it acts. A villain has none, and acts after every hero's.
    pub owner: Option<HeroId>,
    pub enraged: bool,
    /// Which of its conditions makes it an elite.
    pub elite: Option<ConditionId>,
    /// None in the first edition.
    pub role: Option<Role>,
}

/// What lies along one side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Wall,
    Open,
    Unexplored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileSheet {
    pub id: TileId,
    /// The north-west square.
    pub origin: Square,
    /// Row by row; false is solid rock.
    pub floor: [bool; 16],
    /// In the order of [`Side::ALL`].
    pub sides: [Edge; 4],
    pub is_goal: bool,
    /// Which tile of its room it is, from 0 at the way in.
    pub part: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeatureSheet {
    pub id: FeatureId,
    pub square: Square,
    pub look: FeatureLook,
    /// What is left of a thing that a mark can smash.
    pub health: Option<i32>,
    pub max_health: i32,
}

impl Presenter<'_> {
    /// In turn order.
    pub fn heroes(&self) -> Vec<HeroSheet> {
        self.heroes.iter().map(|hero| self.hero_sheet(hero)).collect()
    }

    pub fn hero(&self, id: HeroId) -> Option<HeroSheet> {
        self.member(id).map(|hero| self.hero_sheet(hero))
    }

    /// Oldest first.
    pub fn monsters(&self) -> Vec<MonsterSheet> {
        self.monsters.iter().map(|monster| self.monster_sheet(monster)).collect()
    }

    /// Oldest first.
    pub fn tiles(&self) -> Vec<TileSheet> {
        let mut places = 0;
        let sheet = |&laid: &Laid| {
            places += u8::from(laid.part == 0);
            self.tile_sheet(places.saturating_sub(1), laid)
        };
        self.board.tiles().iter().map(sheet).collect()
    }

    pub fn features(&self) -> Vec<FeatureSheet> {
        self.features
            .iter()
            .map(|feature| FeatureSheet {
                id: feature.id,
                square: feature.square,
                look: feature.id.latest().look,
                health: self.health_of_thing(*feature),
                max_health: feature.id.row(self.edition).health.into(),
            })
            .collect()
    }

    fn hero_sheet(&self, Hero { record, body, mana, .. }: &Hero) -> HeroSheet {
        HeroSheet {
            id: record.id,
            level: record.level,
            square: body.square,
            health: body.health,
            mana: *mana,
            stats: self.stats(record.id),
            conditions: body.conditions.clone(),
        }
    }

    fn monster_sheet(&self, monster: &Monster) -> MonsterSheet {
        let figure = Figure::Monster(monster.serial);
        MonsterSheet {
            serial: monster.serial,
            kind: monster.kind,
            square: monster.body.square,
            health: monster.body.health,
            max_health: monster.max_health,
            ac: self.total(figure, Stat::Ac),
            attack_bonus: self.total(figure, Stat::Attack),
            damage: self.total(figure, Stat::Damage),
            speed: self.speed(figure),
            xp: monster.kind.row(self.edition).xp,
            conditions: monster.body.conditions.clone(),
            owner: monster.owner,
            enraged: monster.enraged,
            elite: monster.elite_trait(),
            role: monster.kind.row(self.edition).role,
        }
    }

    fn tile_sheet(&self, place: u8, laid: Laid) -> TileSheet {
        let mut floor = [false; 16];
        for (floor, square) in floor.iter_mut().zip(laid.squares()) {
            *floor = self.board.is_floor(square);
        }
        let edge = |side: Side| match (
            laid.is_open(side),
            self.board.tile_at(laid.origin.across(side)).is_some(),
        ) {
            (true, true) => Edge::Open,
            (true, false) if laid.leads_on(side) && !self.is_goal_found() => Edge::Unexplored,
            _ => Edge::Wall,
        };
        TileSheet {
            id: laid.tile,
            origin: laid.origin,
            floor,
            sides: Side::ALL.map(edge),
            is_goal: self.goal_tile_at(place).is_some(),
            part: laid.part,
        }
    }
}

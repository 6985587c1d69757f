//! The one type of command for whatever is open: a fight, the Study or the route.

use crate::{Command, Difficulty, HeroId, PowerId, Purchase, Quest, TreasureId};

/// What [`Playthrough::apply`](crate::Campaign::apply) takes. It is written and read as words: see `notation.rs`.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// From the hero whom the fight is asking.
    Fight(HeroId, Command),
    Study(StudyCommand),
    Route(RouteCommand),
}

/// Whose decision an order is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Hero(HeroId),
    Party,
}

/// Where a card can be had between fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// For its price.
    Shop,
    /// One of those that a victory offers.
    Relics,
    /// A story's gift for which no pack had room.
    Gift,
}

/// What can be done between fights, in the Study or on an Expedition's road. A card is named by what it is, so a
/// command means the same whatever was done before it.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyCommand {
    Upgrade(HeroId, Purchase),
    Ready(HeroId, Vec<PowerId>),
    /// Spends a pick on a talent. A hero who holds five must `forget` one. If it needs a power readied, `unready` is
    /// the one left out, which may be that power itself; with none named, it is the least useful.
    Learn {
        hero: HeroId,
        talent: PowerId,
        forget: Option<PowerId>,
        unready: Option<PowerId>,
    },
    /// Spends a pick on nothing.
    KeepTalents(HeroId),
    /// A full pack must `sell` a card to make room, and what that brings counts towards the price.
    Take {
        from: Shelf,
        card: TreasureId,
        hero: HeroId,
        sell: Option<TreasureId>,
    },
    Sell {
        hero: HeroId,
        card: TreasureId,
    },
    Pass {
        from: HeroId,
        card: TreasureId,
        to: HeroId,
    },
    /// Joins two copies that are in the hero's pack.
    Combine {
        hero: HeroId,
        card: TreasureId,
    },
    SellGift,
    /// Takes back the last change to packs, purse, talents or powers.
    Undo,
    /// In turn order.
    SetParty(Vec<HeroId>),
    SetDifficulty(Difficulty),
    /// Allowed during an adventure too.
    Rename(String),
    /// The heroes whom the bot plays in a fight. Allowed during an adventure too.
    SetCompanions(Vec<HeroId>),
    /// Puts away the news of a new edition.
    ReadNews,
    Begin(Quest),
    /// Returns to the Study from an adventure that has ended.
    Conclude,
}

/// What can be done on an Expedition's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteCommand {
    /// To this place in the next row.
    Go(u8),
    /// One of the ways of a camp or a story.
    Choose(u8),
    /// Back to the map from a floor that is won.
    Return,
}

impl Order {
    pub fn actor(&self) -> Actor {
        match self {
            Self::Fight(hero, _) => Actor::Hero(*hero),
            Self::Study(command) => command.actor(),
            Self::Route(_) => Actor::Party,
        }
    }

    /// Whether it settles where the party goes, with whom or at what risk, so that its players should agree first.
    pub fn commits_the_party(&self) -> bool {
        use StudyCommand as C;
        matches!(
            self,
            Self::Fight(_, Command::Retreat)
                | Self::Study(C::Begin(_) | C::SetParty(_) | C::SetDifficulty(_))
                | Self::Route(RouteCommand::Go(_) | RouteCommand::Choose(_))
        )
    }
}

impl StudyCommand {
    pub fn actor(&self) -> Actor {
        match *self {
            Self::Upgrade(hero, _)
            | Self::Ready(hero, _)
            | Self::Learn { hero, .. }
            | Self::KeepTalents(hero)
            | Self::Take { hero, .. }
            | Self::Sell { hero, .. }
            | Self::Pass { from: hero, .. }
            | Self::Combine { hero, .. } => Actor::Hero(hero),
            Self::SellGift
            | Self::Undo
            | Self::SetParty(_)
            | Self::SetDifficulty(_)
            | Self::Rename(_)
            | Self::SetCompanions(_)
            | Self::ReadNews
            | Self::Begin(_)
            | Self::Conclude => Actor::Party,
        }
    }
}

impl From<StudyCommand> for Order {
    fn from(command: StudyCommand) -> Self {
        Self::Study(command)
    }
}

impl From<RouteCommand> for Order {
    fn from(command: RouteCommand) -> Self {
        Self::Route(command)
    }
}

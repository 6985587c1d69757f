//! Who is at a table, and whose decision each order is.

use crate::denial::Denial;
use crate::secret::Secret;
use emberdeep_rules::{Actor, Command, HeroId, Order, Playthrough, Refusal, StudyCommand};
use serde::{Deserialize, Serialize};

/// From 1, in order of arrival. It is never used again.
pub type PlayerId = u32;

/// A table as everyone at it sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    /// Rises with each change, for as long as a socket lasts.
    pub version: u32,
    pub host: PlayerId,
    pub players: Vec<Player>,
    /// One for every hero, resting ones too.
    pub seats: Vec<Seat>,
    pub proposal: Option<Proposal>,
    /// To newcomers.
    pub is_closed: bool,
    pub(crate) link_tag: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// May be empty: see [`Company::name_of`].
    pub name: String,
    pub presence: Presence,
    /// They have asked for a push when their turn comes.
    pub is_notified: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    Away,
    /// Away for so long that their heroes can be taken.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub hero: HeroId,
    /// None for the bot.
    pub holder: Option<PlayerId>,
    /// Its holder has it only because nobody has asked for it.
    pub is_spare: bool,
    /// The absent player who gets it back on return.
    pub kept_for: Option<PlayerId>,
}

/// An order for the whole party, which is played once all who are present and hold a hero agree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub number: u32,
    pub by: PlayerId,
    pub(crate) order: String,
    pub agreed: Vec<PlayerId>,
}

impl Proposal {
    pub fn order(&self) -> Option<Order> {
        self.order.parse().ok()
    }
}

/// How a player's order is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Nobody else can act now, so the page plays it before the server answers.
    AtOnce,
    /// It may lose a race, so it waits for the server's order.
    InTurn,
    Proposed,
}

impl Company {
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn name_of(&self, id: PlayerId) -> String {
        let name = self.player(id).map(|player| player.name.clone());
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| format!("Player {id}"))
    }

    pub fn seat(&self, hero: HeroId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.hero == hero)
    }

    /// None for the bot.
    pub fn holder(&self, hero: HeroId) -> Option<PlayerId> {
        self.seat(hero)?.holder
    }

    /// Those of the party whom this player holds, or with none the bot.
    pub fn heroes_of(&self, holder: Option<PlayerId>, playthrough: &Playthrough) -> Vec<HeroId> {
        playthrough.party().iter().copied().filter(|&hero| self.holder(hero) == holder).collect()
    }

    /// Every hero is this player's, so the game plays as a slot does, offline too.
    pub fn is_alone(&self, player: PlayerId) -> bool {
        !self.seats.is_empty() && self.seats.iter().all(|seat| seat.holder == Some(player))
    }

    /// Whether a link made from this invitation still works.
    pub fn is_current(&self, invitation: &Secret) -> bool {
        self.link_tag == invitation.tag()
    }

    /// Whether the player has a say in what the whole party does.
    pub fn has_a_say(&self, player: PlayerId) -> bool {
        player == self.host || self.seats.iter().any(|seat| seat.holder == Some(player))
    }

    pub(crate) fn is_gone(&self, player: PlayerId) -> bool {
        self.player(player).is_none_or(|player| player.presence == Presence::Gone)
    }

    /// Whether the player may take this hero, or hand it to the bot. A spare one stays if it is its holder's last.
    pub fn can_take(&self, player: PlayerId, hero: HeroId, playthrough: &Playthrough) -> bool {
        let Some(seat) = self.seat(hero) else { return false };
        let Some(holder) = seat.holder else { return true };
        let has_another = || self.heroes_of(Some(holder), playthrough).iter().any(|&it| it != hero);
        holder == player || self.is_gone(holder) || (seat.is_spare && has_another())
    }

    /// Whether the order is this player's to give, and how. The rules may still refuse it.
    pub fn way(
        &self,
        player: PlayerId,
        order: &Order,
        playthrough: &Playthrough,
    ) -> Result<Way, Denial> {
        if self.is_alone(player) {
            return Ok(Way::AtOnce);
        }
        if order.commits_the_party() {
            return Denial::Watching.unless(self.has_a_say(player)).map(|()| Way::Proposed);
        }
        // Anyone who plays looks after the bot's heroes' packs and picks.
        let minds = |hero| self.holder(hero).map_or(self.has_a_say(player), |it| it == player);
        if let Order::Fight(hero, command) = *order {
            let game = playthrough.game().ok_or(Refusal::NoAdventure)?;
            Denial::NotYourHero(hero).unless(self.holder(hero) == Some(player))?;
            Denial::LevelUpIsShown.unless(command != Command::Continue)?;
            if command == Command::Undo && game.can_undo() {
                Denial::NotYourUndo.unless(game.undoer().is_some_and(minds))?;
            }
            if let Some(owner) = game.pack_opened_by(command) {
                Denial::NotYourPack(owner).unless(minds(owner))?;
            }
            return Ok(Way::AtOnce);
        }
        let (actor, is_undo) = match (order, playthrough.undoable()) {
            (Order::Study(StudyCommand::Undo), Some(last)) => (last.actor(), true),
            _ => (order.actor(), false),
        };
        match actor {
            Actor::Hero(hero) if is_undo => Denial::NotYourUndo.unless(minds(hero)),
            Actor::Hero(hero) => Denial::NotYourHero(hero).unless(minds(hero)),
            Actor::Party => Denial::Watching.unless(self.has_a_say(player)),
        }?;
        Ok(Way::InTurn)
    }
}

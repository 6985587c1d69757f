//! What a table stores of its people, and the requests that change it.

use crate::company::{Company, Player, PlayerId, Presence, Proposal, Seat};
use crate::denial::{Denial, Shut};
use crate::limits::{MAX_PLAYER_NAME_CHARS, MAX_PLAYERS};
use crate::message::{Request, Subscription};
use crate::secret::Secret;
use emberdeep_rules::{HeroId, Playthrough};
use serde::{Deserialize, Serialize};

/// A secret as it is stored, from which the secret cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hashed(pub String);

pub(super) type Hash = fn(&Secret) -> Hashed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Roster {
    pub host: PlayerId,
    pub members: Vec<Member>,
    pub last_player: PlayerId,
    pub seats: Vec<Seat>,
    pub proposal: Option<Proposal>,
    pub last_proposal: u32,
    pub is_closed: bool,
    pub invitation: Hashed,
    pub link_tag: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    pub id: PlayerId,
    pub key: Hashed,
    pub name: String,
    pub push: Option<Subscription>,
}

impl Roster {
    pub fn new(key: Hashed, invitation: &Secret, bots: &[HeroId], hash: Hash) -> Self {
        let mut roster = Self {
            host: 1,
            members: vec![Member { id: 1, key, name: String::new(), push: None }],
            last_player: 1,
            seats: Vec::new(),
            proposal: None,
            last_proposal: 0,
            is_closed: false,
            invitation: hash(invitation),
            link_tag: invitation.tag().into(),
        };
        roster.seat_every_hero();
        for seat in roster.seats.iter_mut().filter(|seat| bots.contains(&seat.hero)) {
            seat.holder = None;
        }
        roster
    }

    /// A later release may bring heroes that the table has not met.
    pub fn seat_every_hero(&mut self) {
        for hero in HeroId::all() {
            if self.seats.iter().all(|seat| seat.hero != hero) {
                self.seats.push(spare(hero, self.host));
            }
        }
    }

    pub fn company(&self, version: u32, presence: impl Fn(PlayerId) -> Presence) -> Company {
        let player = |member: &Member| Player {
            id: member.id,
            name: member.name.clone(),
            presence: presence(member.id),
            is_notified: member.push.is_some(),
        };
        Company {
            version,
            host: self.host,
            players: self.members.iter().map(player).collect(),
            seats: self.seats.clone(),
            proposal: self.proposal.clone(),
            is_closed: self.is_closed,
            link_tag: self.link_tag.clone(),
        }
    }

    pub fn member(&self, id: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// In a full table, a newcomer takes the place of a watcher who has gone.
    pub fn welcome(&mut self, key: Hashed, company: &Company) -> Result<PlayerId, Shut> {
        if self.is_closed {
            return Err(Shut::ClosedToNewcomers);
        }
        if self.members.len() >= MAX_PLAYERS {
            let is_awaited = |id| self.seats.iter().any(|seat| seat.kept_for == Some(id));
            let mut ids = self.members.iter().map(|member| member.id);
            let idle =
                ids.find(|&id| company.is_gone(id) && !company.has_a_say(id) && !is_awaited(id));
            self.dismiss(idle.ok_or(Shut::TableFull)?);
        }
        self.last_player += 1;
        self.members.push(Member { id: self.last_player, key, name: String::new(), push: None });
        Ok(self.last_player)
    }

    fn dismiss(&mut self, player: PlayerId) {
        self.members.retain(|member| member.id != player);
        for seat in &mut self.seats {
            seat.kept_for.take_if(|owner| *owner == player);
            if seat.holder == Some(player) {
                *seat = Seat { kept_for: seat.kept_for, ..spare(seat.hero, self.host) };
            }
        }
        self.proposal.take_if(|proposal| proposal.by == player);
    }

    /// Gives back what was taken from these players while they were gone. Returns whether there was anything.
    pub fn give_back(&mut self, here: &[PlayerId]) -> bool {
        let mut has_changed = false;
        for seat in &mut self.seats {
            if let Some(owner) = seat.kept_for.take_if(|owner| here.contains(owner)) {
                seat.holder = Some(owner);
                has_changed = true;
            }
        }
        has_changed
    }

    /// A code and deleting change no roster, so for them this only says whether they are allowed.
    pub fn grant(
        &mut self,
        player: PlayerId,
        request: Request,
        company: &Company,
        playthrough: &Playthrough,
        hash: Hash,
    ) -> Result<(), Denial> {
        use Request as R;
        if matches!(
            request,
            R::Remove { .. } | R::Close(_) | R::NewLink(_) | R::MakeHost(_) | R::Delete
        ) {
            Denial::NotTheHost.unless(player == self.host)?;
        }
        match request {
            R::Name(name) => {
                let name = name.trim();
                let is_short = name.chars().nth(MAX_PLAYER_NAME_CHARS).is_none();
                Denial::BadName.unless(is_short && !name.contains(char::is_control))?;
                self.member_mut(player)?.name = name.into();
            }
            R::Notify(subscription) => self.member_mut(player)?.push = subscription,
            R::Take(hero) | R::HandToBot(hero) => {
                Denial::Taken(hero).unless(company.can_take(player, hero, playthrough))?;
                let has_another = |holder| company.heroes_of(Some(holder), playthrough).len() > 1;
                let seat = self.seat_mut(hero)?;
                // A host who is off sending the link does not want a spare hero back.
                let is_missed = |it| company.is_gone(it) && !(seat.is_spare && has_another(it));
                let absent = seat.holder.filter(|&it| it != player && is_missed(it));
                seat.kept_for = seat.kept_for.or(absent).filter(|&owner| owner != player);
                seat.holder = matches!(request, R::Take(_)).then_some(player);
                seat.is_spare = false;
            }
            R::Release(hero) => {
                Denial::NotYourHero(hero).unless(company.holder(hero) == Some(player))?;
                let host = self.host;
                let seat = self.seat_mut(hero)?;
                *seat = match seat.kept_for {
                    Some(owner) => Seat { is_spare: false, ..spare(hero, owner) },
                    None => spare(hero, host),
                };
            }
            R::Agree(number) => {
                let open = self.proposal.as_mut().filter(|it| it.number == number);
                if let Some(proposal) = open.filter(|it| !it.agreed.contains(&player)) {
                    proposal.agreed.push(player);
                }
            }
            R::Decline(number) => {
                Denial::Watching.unless(company.has_a_say(player))?;
                self.proposal.take_if(|proposal| proposal.number == number);
            }
            R::Code => Denial::Watching.unless(company.has_a_say(player))?,
            R::Leave => {
                if player == self.host {
                    let others = self.members.iter().map(|it| it.id).filter(|&id| id != player);
                    let heir =
                        others.min_by_key(|&id| (!company.has_a_say(id), company.is_gone(id)));
                    self.host = heir.ok_or(Denial::LastPlayer)?;
                }
                self.dismiss(player);
            }
            R::Remove { player: other, invitation } => {
                Denial::NoSuchPlayer.unless(other != player)?;
                self.dismiss(other);
                self.relink(&invitation, hash);
            }
            R::Close(is_closed) => self.is_closed = is_closed,
            R::NewLink(invitation) => self.relink(&invitation, hash),
            R::MakeHost(heir) => self.host = self.member_mut(heir)?.id,
            R::Delete => {}
        }
        Ok(())
    }

    fn relink(&mut self, invitation: &Secret, hash: Hash) {
        (self.invitation, self.link_tag) = (hash(invitation), invitation.tag().into());
    }

    fn member_mut(&mut self, id: PlayerId) -> Result<&mut Member, Denial> {
        self.members.iter_mut().find(|member| member.id == id).ok_or(Denial::NoSuchPlayer)
    }

    fn seat_mut(&mut self, hero: HeroId) -> Result<&mut Seat, Denial> {
        self.seats.iter_mut().find(|seat| seat.hero == hero).ok_or(Denial::NotYourHero(hero))
    }
}

fn spare(hero: HeroId, holder: PlayerId) -> Seat {
    Seat { hero, holder: Some(holder), is_spare: true, kept_for: None }
}

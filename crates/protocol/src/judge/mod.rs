//! The server's side of a table: it decides what is played, and in what order.
//!
//! Its caller tells it of one thing, asks for the [`Ruling`], stores that, and only then sends anything. If the write
//! fails, the judge is ahead of the store, and must be [`reload`](Judge::reload)ed.

mod attendance;
mod orders;
mod roster;
mod stored;
mod table;

pub use attendance::Millis;
pub use roster::Hashed;
pub use stored::{History, Record, Snapshot, Unreadable, Write};

use crate::company::{Company, PlayerId};
use crate::denial::{Denial, Shut};
use crate::message::{Catchup, Request, Resume, Seq, Subscription, ToPage};
use crate::secret::{Secret, TableId, Ticket};
use crate::signal::Signal;
use attendance::Attendance;
use emberdeep_rules::{Game, HeroId, LoadError, Playthrough};
use roster::{Hash, Roster};
use std::collections::VecDeque;
use stored::Marks;
use table::Table;

/// Records between snapshots, in a fight.
const SNAPSHOT_EVERY: usize = 256;

/// What has come of all that the judge was told since the last one.
#[derive(Debug, Default)]
pub struct Ruling {
    pub write: Option<Write>,
    /// For everyone at the table.
    pub news: Vec<ToPage>,
    /// An absent player whose turn has just come.
    pub summons: Option<(Subscription, HeroId)>,
}

#[derive(Clone, Debug)]
pub struct Judge {
    id: TableId,
    hash: Hash,
    table: Table,
    attendance: Attendance,
    company: Company,
    /// The last order and the last company that were in the news.
    told: (Seq, u32),
    /// The last order in the news before that, which may never have been sent.
    told_before: Seq,
    /// Whose turn it was at the last ruling.
    asked: Option<PlayerId>,
    draft: Record,
    needs_snapshot: bool,
}

impl Judge {
    /// Reads a save natively.
    pub fn load(save: &str) -> Result<Playthrough, LoadError> {
        table::load(save)
    }

    /// A new table, whose host has this key.
    pub fn found(
        invitation: &Ticket,
        key: &Secret,
        bots: &[HeroId],
        playthrough: Playthrough,
        hash: Hash,
        now: Millis,
    ) -> Self {
        let table = Table {
            digest: playthrough.digest(),
            playthrough,
            seq: 0,
            scene: 0,
            roster: Roster::new(hash(key), &invitation.secret, bots, hash),
            marks: Marks::default(),
            recent: VecDeque::new(),
            since_snapshot: 0,
        };
        let mut judge = Self::over(invitation.table.clone(), table, hash, now, now);
        (judge.draft.is_upload, judge.needs_snapshot) = (true, true);
        judge
    }

    /// A table from the store. Its players are taken to have been away since `unseen_since`.
    pub fn restore(
        id: TableId,
        history: History,
        hash: Hash,
        unseen_since: Millis,
        now: Millis,
    ) -> Result<Self, Unreadable> {
        Ok(Self::over(id, Table::restore(history)?, hash, unseen_since, now))
    }

    fn over(id: TableId, table: Table, hash: Hash, unseen_since: Millis, now: Millis) -> Self {
        let mut judge = Self {
            id,
            hash,
            told: (table.seq, 0),
            told_before: table.seq,
            table,
            attendance: Attendance::new(unseen_since),
            company: Company::default(),
            asked: None,
            draft: Record::default(),
            needs_snapshot: false,
        };
        judge.review(now);
        judge.asked = judge.asked_player();
        judge
    }

    /// Goes back to what is stored. The next ruling tells everyone of whatever is new in it.
    pub fn reload(&mut self, history: History, now: Millis) -> Result<(), Unreadable> {
        self.table = Table::restore(history)?;
        (self.draft, self.needs_snapshot) = (Record::default(), false);
        self.told = (self.told_before, 0);
        self.review(now);
        self.asked = self.asked_player();
        Ok(())
    }

    /// Plays what another judge of this table has stored. After an error, reload.
    pub fn follow(&mut self, records: Vec<Record>, now: Millis) -> Result<(), Unreadable> {
        let digest = records.iter().flat_map(|it| &it.entries).next_back().map(|it| it.digest);
        records.into_iter().try_for_each(|record| self.table.replay(record))?;
        self.table.digest = self.table.playthrough.digest();
        self.review(now);
        self.asked = self.asked_player();
        match digest {
            Some(digest) if digest != self.table.digest => Err(Unreadable("it differs".into())),
            _ => Ok(()),
        }
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.table.playthrough
    }

    pub fn seq(&self) -> Seq {
        self.table.seq
    }

    pub fn company(&self) -> &Company {
        &self.company
    }

    /// What a short code stands for. A new link ends the old one's codes.
    pub fn invitation(&self) -> &Hashed {
        &self.table.roster.invitation
    }

    /// The player with this key, who may be a newcomer with an invitation.
    pub fn admit(
        &mut self,
        key: &Secret,
        invitation: Option<&Hashed>,
        now: Millis,
    ) -> Result<PlayerId, Shut> {
        let (key, roster) = ((self.hash)(key), &mut self.table.roster);
        if let Some(member) = roster.members.iter().find(|member| member.key == key) {
            return Ok(member.id);
        }
        if *invitation.ok_or(Shut::NoPlace)? != roster.invitation {
            return Err(Shut::OldLink);
        }
        let player = roster.welcome(key, &self.company)?;
        self.attendance.seen(player, now);
        self.roster_changed(now);
        Ok(player)
    }

    /// Puts another game in place of this one, as it was at `seq`.
    pub fn replace(
        &mut self,
        player: PlayerId,
        seq: Seq,
        playthrough: Playthrough,
    ) -> Result<(), Shut> {
        let table = &mut self.table;
        if playthrough == table.playthrough {
            return Ok(());
        }
        if seq != table.seq || !self.company.is_alone(player) {
            return Err(Shut::NotReplaced);
        }
        (table.seq, table.scene, table.digest) = (seq + 1, seq + 1, playthrough.digest());
        table.playthrough = playthrough;
        table.recent.clear();
        (self.draft.is_upload, self.needs_snapshot) = (true, true);
        Ok(())
    }

    /// These are all the players who are looking at the table, through any server.
    pub fn attend(&mut self, here: Vec<PlayerId>, now: Millis) {
        self.attendance.note(here, now);
        self.review(now);
    }

    pub fn catchup(&self, player: PlayerId, resume: Resume) -> Catchup {
        let table = &self.table;
        let entries = resume
            .from
            .filter(|_| !self.differs(resume))
            .and_then(|(seq, _)| Some(table.entries_after(seq)?.cloned().collect::<Vec<_>>()));
        Catchup {
            round: resume.round,
            table: self.id.clone(),
            you: player,
            company: self.company.clone(),
            taken: table.marks.of(player, resume.device).taken,
            seq: table.seq,
            digest: table.digest,
            save: entries.is_none().then(|| table.save()),
            entries: entries.unwrap_or_default(),
        }
    }

    /// Whether a page's game is known not to be this one.
    pub fn differs(&self, resume: Resume) -> bool {
        let table = &self.table;
        let known = |seq| match seq == table.seq {
            true => Some(table.digest),
            false => table.recent.iter().find(|entry| entry.seq == seq).map(|entry| entry.digest),
        };
        let is_other = |(seq, digest)| known(seq).is_some_and(|known| known != digest);
        resume.differs || resume.from.is_some_and(is_other)
    }

    pub fn beat(&self) -> ToPage {
        ToPage::Beat { seq: self.table.seq, company: self.company.version }
    }

    /// If it allows a code or deleting, the caller carries that out.
    pub fn grant(&mut self, player: PlayerId, request: Request, now: Millis) -> Result<(), Denial> {
        self.review(now);
        let Table { roster, playthrough, .. } = &mut self.table;
        roster.member(player).ok_or(Denial::NoSuchPlayer)?;
        let before = roster.clone();
        roster.grant(player, request, &self.company, playthrough, self.hash)?;
        if *roster != before {
            self.roster_changed(now);
        }
        Ok(())
    }

    /// A push service no longer knows this subscription.
    pub fn unsubscribe(&mut self, subscription: &Subscription, now: Millis) {
        let members = self.table.roster.members.iter_mut();
        if members.filter_map(|it| it.push.take_if(|push| push == subscription)).count() > 0 {
            self.roster_changed(now);
        }
    }

    /// Whether to pass a signal on to the others.
    pub fn relays(&self, player: PlayerId, signal: Signal) -> bool {
        !matches!(signal, Signal::Aim(_)) || self.asked_player() == Some(player)
    }

    fn fight(&self) -> Option<&Game> {
        self.table.playthrough.game().filter(|game| game.view().outcome().is_none())
    }

    fn asked_player(&self) -> Option<PlayerId> {
        self.company.holder(self.fight()?.asked())
    }

    /// The fight and the bot's heroes, if it is asked. With every hero, it plays only while somebody watches.
    pub fn bots_turn(&self) -> Option<(&Game, Vec<HeroId>)> {
        let game = self.fight().filter(|game| self.company.holder(game.asked()).is_none())?;
        let heroes = self.company.heroes_of(None, self.playthrough());
        let has_company = heroes.len() < self.playthrough().party().len();
        (has_company || !self.attendance.here.is_empty()).then_some((game, heroes))
    }

    /// When a ruling is next wanted, though nothing be heard: an absence will have grown long.
    pub fn next_change(&self, now: Millis) -> Option<Millis> {
        let players = self.company.players.iter();
        players.filter_map(|player| self.attendance.next_change(player.id, now)).min()
    }

    fn roster_changed(&mut self, now: Millis) {
        let Table { roster, marks, .. } = &mut self.table;
        marks.keep(|player| roster.member(player).is_some());
        self.attendance.keep(|player| roster.member(player).is_some());
        self.draft.roster = Some(roster.clone());
        self.review(now);
    }

    /// Brings the company up to date.
    fn review(&mut self, now: Millis) {
        let presence = |player| self.attendance.presence(player, now);
        let company = self.table.roster.company(self.company.version, presence);
        if company != self.company {
            self.company = Company { version: company.version + 1, ..company };
        }
    }

    /// Does what follows by itself, and says what to store and then to send.
    pub fn rule(&mut self, now: Millis) -> Ruling {
        let mut players = self.company.players.iter();
        if players.any(|it| it.presence != self.attendance.presence(it.id, now)) {
            self.review(now);
        }
        if self.table.roster.give_back(&self.attendance.here) {
            self.roster_changed(now);
        }
        self.pass_proposal(now);
        self.close_level_ups(now);

        let (seq, version) = (self.table.seq, self.company.version);
        let told = std::mem::replace(&mut self.told, (seq, version));
        self.told_before = told.0;
        let mut news: Vec<_> = match self.table.entries_after(told.0) {
            Some(entries) => entries.cloned().map(ToPage::Played).collect(),
            None => vec![self.beat()],
        };
        if told.1 != version {
            news.insert(0, ToPage::Company(self.company.clone()));
        }
        Ruling { write: self.write(), news, summons: self.summons() }
    }

    fn write(&mut self) -> Option<Write> {
        let (record, table) = (std::mem::take(&mut self.draft), &mut self.table);
        if record == Record::default() {
            return None;
        }
        table.since_snapshot += 1;
        let is_due =
            std::mem::take(&mut self.needs_snapshot) || table.since_snapshot >= SNAPSHOT_EVERY;
        let snapshot = is_due.then(|| {
            table.since_snapshot = 0;
            let (roster, marks) = (table.roster.clone(), table.marks.clone());
            Snapshot { seq: table.seq, scene: table.scene, roster, marks, save: table.save() }
        });
        Some(Write { record, snapshot })
    }

    fn summons(&mut self) -> Option<(Subscription, HeroId)> {
        let asked = self.asked_player();
        let before = std::mem::replace(&mut self.asked, asked);
        let player = asked.filter(|it| asked != before && !self.attendance.here.contains(it))?;
        Some((self.table.roster.member(player)?.push.clone()?, self.fight()?.asked()))
    }
}

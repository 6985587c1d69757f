//! Judging an order: is it new, is it in time, is it this player's, and is it legal?

use super::{Judge, Millis, Table};
use crate::company::{PlayerId, Proposal, Way};
use crate::denial::Denial;
use crate::message::{Entry, Give, OrderId, ToPage};
use emberdeep_rules::{Actor, Command, Order, Refusal, Shelf, StudyCommand};

impl Table {
    /// A retreat is given in the name of whoever is asked, which changes while it is debated.
    fn readdressed(&self, order: Order) -> Order {
        match (order, self.playthrough.game()) {
            (Order::Fight(_, command), Some(game)) => Order::Fight(game.asked(), command),
            (order, _) => order,
        }
    }
}

impl Judge {
    /// Returns the answer for whoever gave it, unless its entry will be that.
    pub fn give(&mut self, player: PlayerId, give: &Give, now: Millis) -> Option<ToPage> {
        let (id, OrderId(device, count)) = (give.id, give.id);
        self.table.roster.member(player)?;
        let mark = self.table.marks.of(player, device);
        let answer = |refusal| Some(ToPage::Answer { id, refusal });
        if count <= mark.heard {
            return answer((count > mark.taken).then(|| Denial::TooLate.to_string()));
        }
        if give.follows && count - 1 > mark.heard {
            // The one before has gone astray, and the page will repeat both.
            return None;
        }
        let order = give.order.parse::<Order>().ok();
        let way = order.clone().ok_or(Refusal::NotOffered.into());
        let way = way.and_then(|order| self.take(player, give, order, now));
        self.table.marks.note(player, id, way.is_ok());
        match way {
            Ok(Way::Proposed) => {
                self.draft.proposed = Some((player, id));
                answer(None)
            }
            Ok(_) => None,
            Err(denial) => answer(self.explain(denial, give, order)),
        }
    }

    fn take(
        &mut self,
        player: PlayerId,
        give: &Give,
        order: Order,
        now: Millis,
    ) -> Result<Way, Denial> {
        let table = &self.table;
        let way = self.company.way(player, &order, &table.playthrough)?;
        let is_in_time = match (give.is_played, give.follows) {
            (true, true) => {
                let before = (Some(player), Some(OrderId(give.id.0, give.id.1 - 1)));
                table.recent.back().is_some_and(|last| (last.by, last.id) == before)
            }
            (true, false) => give.after == table.seq,
            (false, _) if way == Way::AtOnce && matches!(order, Order::Fight(..)) => {
                give.after == table.seq
            }
            (false, _) => give.after >= table.scene,
        };
        Denial::TooLate.unless(is_in_time && !(give.is_played && way == Way::Proposed))?;
        match way {
            Way::Proposed => self.propose(player, order, now)?,
            _ => self.play(order, Some(player), Some(give.id), now)?,
        }
        Ok(way)
    }

    /// None if another player has just done the same for the whole party, since that is what was wanted.
    fn explain(&self, denial: Denial, give: &Give, order: Option<Order>) -> Option<String> {
        let mut missed = self.table.recent.iter().filter(|entry| entry.seq > give.after);
        let first = |entry: &Entry, (shelf, card)| match entry.order.parse().ok()? {
            Order::Study(taken @ StudyCommand::Take { from, card: other, .. })
                if from == shelf && (card == other || shelf != Shelf::Shop) =>
            {
                let deed = taken.told(self.playthrough().edition())?;
                Some(format!("{} was first: {deed}", self.company.name_of(entry.by?)))
            }
            _ => None,
        };
        let rival = match order {
            Some(Order::Study(StudyCommand::Take { from, card, .. })) => {
                missed.find_map(|entry| first(entry, (from, card)))
            }
            Some(order) if order.actor() == Actor::Party && !give.is_played => {
                if denial == Denial::TooLate && missed.any(|entry| entry.order == give.order) {
                    return None;
                }
                None
            }
            _ => None,
        };
        Some(rival.unwrap_or_else(|| denial.to_string()))
    }

    fn play(
        &mut self,
        order: Order,
        by: Option<PlayerId>,
        id: Option<OrderId>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let (table, words) = (&mut self.table, order.to_string());
        let is_fight = matches!(order, Order::Fight(..));
        table.apply(order)?;
        table.digest = table.playthrough.digest();
        let entry = Entry { seq: table.seq, order: words, by, id, digest: table.digest };
        table.remember(entry.clone());
        self.draft.entries.push(entry);
        self.needs_snapshot |= !is_fight;
        if table.scene == table.seq && table.roster.proposal.take().is_some() {
            self.roster_changed(now);
        }
        Ok(())
    }

    /// To propose what is proposed already is to agree to it. Anything else takes its place.
    fn propose(&mut self, player: PlayerId, order: Order, now: Millis) -> Result<(), Refusal> {
        let order = self.table.readdressed(order);
        self.playthrough().refusal(order.clone()).map_or(Ok(()), Err)?;
        let open = self.table.roster.proposal.as_ref().and_then(Proposal::order);
        let is_same = open.is_some_and(|open| self.table.readdressed(open) == order);
        let roster = &mut self.table.roster;
        match &mut roster.proposal {
            Some(open) if is_same && open.agreed.contains(&player) => {}
            Some(open) if is_same => open.agreed.push(player),
            other => {
                roster.last_proposal += 1;
                let (number, order) = (roster.last_proposal, order.to_string());
                *other = Some(Proposal { number, by: player, order, agreed: vec![player] });
            }
        }
        self.roster_changed(now);
        Ok(())
    }

    pub(super) fn pass_proposal(&mut self, now: Millis) {
        let Table { roster, playthrough, .. } = &mut self.table;
        let voters = playthrough.party().iter().filter_map(|&hero| self.company.holder(hero));
        let mut awaited = voters.filter(|&player| self.attendance.is_awaited(player, now));
        // With nobody there, those who have not agreed have only dropped, as all do when a server restarts.
        let is_attended = !self.attendance.here.is_empty();
        let passed = roster
            .proposal
            .take_if(|it| is_attended && awaited.all(|player| it.agreed.contains(&player)));
        let Some(proposal) = passed else { return };
        self.roster_changed(now);
        if let Some(order) = proposal.order() {
            // One that has become illegal while it waited just lapses.
            _ = self.play(self.table.readdressed(order), Some(proposal.by), None, now);
        }
    }

    /// A level-up can come off turn, so in company nobody is asked to close it.
    pub(super) fn close_level_ups(&mut self, now: Millis) {
        while let Some(game) = self.fight().filter(|game| game.offers(Command::Continue))
            && !self.asked_player().is_some_and(|player| self.company.is_alone(player))
            && self.play(Order::Fight(game.asked(), Command::Continue), None, None, now).is_ok()
        {
        }
    }

    /// What the bot chose when [`bots_turn`](Self::bots_turn) gave it the game as it still is.
    pub fn play_for_bot(&mut self, command: Command, now: Millis) -> Result<(), Refusal> {
        let hero = self.bots_turn().ok_or(Refusal::NotOffered)?.0.asked();
        self.play(Order::Fight(hero, command), None, None, now)
    }
}

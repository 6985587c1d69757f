//! A table as the controller knows it.

use std::rc::Rc;

use emberdeep_protocol::PlayerId;
use emberdeep_rules::{HeroId, Order};
use leptos::prelude::*;

use super::context::Table;
use crate::play::Remote;

pub(super) type Give = Rc<dyn Fn(Vec<Order>) -> Result<(), String>>;

pub(super) struct OwnSeat {
    table: Table,
    give: StoredValue<Give, LocalStorage>,
    /// All of the company that bears on what is whose. A change of presence must not have the board drawn again.
    rights: ArcMemo<(PlayerId, PlayerId, Vec<Option<PlayerId>>)>,
    is_shared: ArcMemo<bool>,
    leads: ArcMemo<bool>,
}

impl OwnSeat {
    pub fn new(table: Table, give: Give) -> Self {
        let rights = ArcMemo::new(move |_| {
            let company = table.company.read();
            (table.me.get(), company.host, company.seats.iter().map(|it| it.holder).collect())
        });
        let is_shared = ArcMemo::new(move |_| {
            let company = table.company.read();
            table.notes.read().is_gathering
                || company.players.len() > 1
                || !company.is_alone(table.me.get())
        });
        let leads = ArcMemo::new(move |_| table.foreign_moves.get() == 0);
        Self { table, give: StoredValue::new_local(give), rights, is_shared, leads }
    }
}

impl Remote for OwnSeat {
    fn give(&self, orders: Vec<Order>) -> Result<(), String> {
        untrack(|| self.give.get_value()(orders))
    }

    fn why_not(&self, order: &Order) -> Option<String> {
        let (me, playthrough) = (self.rights.read().0, self.table.controller.playthrough().read());
        let way = self.table.company.read_untracked().way(me, order, playthrough.as_ref()?);
        way.err().map(|denial| denial.to_string())
    }

    fn is_shared(&self) -> bool {
        self.is_shared.get()
    }

    fn leads_companions(&self) -> bool {
        !self.is_shared() && self.leads.get()
    }

    fn holds(&self, hero: HeroId) -> bool {
        let me = self.rights.read().0;
        self.table.company.read_untracked().holder(hero) == Some(me)
    }
}

//! This player's own orders.

use emberdeep_rules::{Frame, Order, Playthrough, RouteCommand, StudyCommand};
use leptos::prelude::*;

use super::state::{Sitting, put};
use crate::components::toast;
use crate::platform::sound::{self, Cue};

impl Sitting {
    pub fn give(&self, orders: Vec<Order>) -> Result<(), String> {
        let mut played: Option<Vec<Frame>> = None;
        let result = orders.into_iter().try_for_each(|order| {
            let leaves_result = matches!(
                order,
                Order::Study(StudyCommand::Conclude) | Order::Route(RouteCommand::Return)
            );
            if let Some(afterwards) = &mut *self.afterwards.borrow_mut() {
                afterwards.extend((!leaves_result).then_some(order));
                return Ok(());
            }
            // Another player may have led the way.
            if !leaves_result || self.game().is_some_and(|it| it.game().is_some()) {
                let frames = self.replica.borrow_mut().give(order).map_err(|it| it.to_string())?;
                played = played.take().into_iter().chain(frames).reduce(|mut all, more| {
                    all.extend(more);
                    all
                });
                self.afterwards.replace(leaves_result.then(Vec::new));
            }
            Ok(())
        });
        self.flush();
        put(self.table.foreign_moves, &0);
        match played.zip(self.game()) {
            Some((frames, game)) => self.table.controller.follow(Playthrough::clone(&game), frames),
            None if result.is_ok() && !self.replica.borrow().is_online() => {
                toast::show("That will be sent when the table answers.");
            }
            None => {}
        }
        if result.is_ok() || self.replica.borrow().unanswered() > 0 {
            self.keep_own_order();
        }
        self.go_on_from_result();
        self.publish();
        result
    }

    /// A relic is taken on the result screen, but only once the party has left it.
    pub fn go_on_from_result(&self) {
        let is_settled = || {
            self.game().is_some_and(|it| it.game().is_none())
                || self.replica.borrow().unanswered() == 0
        };
        let afterwards = self.afterwards.borrow_mut().take_if(|_| is_settled());
        if let Some(orders) = afterwards {
            self.table.controller.catch_up();
            if let Some(Err(reason)) = (!orders.is_empty()).then(|| self.give(orders)) {
                self.overrule(&reason);
            }
        }
    }

    pub fn overrule(&self, reason: &str) {
        self.table.controller.company.overruled.notify();
        sound::play(Cue::Refuse);
        toast::show(reason);
    }
}

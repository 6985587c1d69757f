//! Giving an order, and listing those that would be taken.

use super::state::Playthrough;
use crate::{Command, Frame, HeroId, Order, Refusal, Shelf, StudyCommand};

/// An [`Order`], or what makes one: a fight's bare [`Command`] comes from whoever is asked.
pub trait IntoOrder {
    fn into_order(self, playthrough: &Playthrough) -> Result<Order, Refusal>;
}

impl<T: Into<Order>> IntoOrder for T {
    fn into_order(self, _: &Playthrough) -> Result<Order, Refusal> {
        Ok(self.into())
    }
}

impl IntoOrder for Command {
    fn into_order(self, playthrough: &Playthrough) -> Result<Order, Refusal> {
        Ok(Order::Fight(playthrough.game().ok_or(Refusal::NoAdventure)?.asked(), self))
    }
}

impl Playthrough {
    /// The only way that a campaign changes. Returns what there is to watch, which outside a fight is nothing.
    pub fn apply(&mut self, order: impl IntoOrder) -> Result<Vec<Frame>, Refusal> {
        match order.into_order(self)? {
            Order::Fight(hero, command) => {
                let game = self.game.as_mut().ok_or(Refusal::NoAdventure)?;
                Refusal::WaitingFor(game.asked()).unless(game.asked() == hero)?;
                return game.apply_watched(command);
            }
            Order::Study(command) => self.study(command)?,
            Order::Route(command) => {
                self.travel(command)?;
                self.undo = None;
            }
        }
        Ok(Vec::new())
    }

    /// The same as [`apply`](Self::apply), and quicker, for one who will not watch.
    pub fn apply_unwatched(&mut self, order: Order) -> Result<(), Refusal> {
        match (order, &mut self.game) {
            (Order::Fight(hero, command), Some(game)) if game.asked() == hero => {
                game.apply_logged(command)
            }
            (order, _) => self.apply(order).map(drop),
        }
    }

    /// Why the order would be refused, if it would.
    pub fn refusal(&self, order: impl IntoOrder) -> Option<Refusal> {
        self.clone().apply(order).err()
    }

    /// Every order that would be taken, but for those that a player composes: a name, a party, a difficulty, a set of
    /// powers and a purchase of attributes.
    pub fn options(&self) -> Vec<Order> {
        let mut options: Vec<Order> = self.route_options().into_iter().map(Order::Route).collect();
        let mut errands = Vec::new();
        if let Some(game) = self.game() {
            let others = [Command::Undo, Command::Retreat].into_iter();
            let commands =
                game.options().iter().copied().chain(others.filter(|&it| game.offers(it)));
            options.extend(commands.map(|command| Order::Fight(game.asked(), command)));
            errands.extend(game.view().outcome().map(|_| StudyCommand::Conclude));
        } else {
            errands.extend(self.heroes.iter().flat_map(|hero| self.errands(hero.id)));
            errands.extend(self.quests().into_iter().map(|it| StudyCommand::Begin(it.quest)));
            errands.extend([StudyCommand::SellGift, StudyCommand::Undo, StudyCommand::ReadNews]);
        }
        errands.retain(|errand| self.refusal(errand.clone()).is_none());
        options.extend(errands.into_iter().map(Order::Study));
        options
    }

    /// What a hero might do between fights, whether or not it is allowed now.
    fn errands(&self, hero: HeroId) -> Vec<StudyCommand> {
        fn one_or_none<T: Copy>(items: &[T]) -> impl Iterator<Item = Option<T>> {
            items.iter().copied().map(Some).chain([None])
        }
        let record = self.hero(hero);
        let mut held = record.pack.clone();
        held.sort_by_key(|card| card.key());
        held.dedup();
        let mut errands = vec![StudyCommand::KeepTalents(hero)];
        for &talent in self.talent_offer(hero) {
            for forget in one_or_none(&record.talents) {
                let powers = record.powers_to_leave_out(talent, forget);
                let learn = |unready| StudyCommand::Learn { hero, talent, forget, unready };
                errands.extend(one_or_none(&powers).map(learn));
            }
        }
        for from in [Shelf::Shop, Shelf::Relics, Shelf::Gift] {
            for &card in self.shelf(from) {
                let sales = if record.has_room_for(card) { &[][..] } else { &held };
                errands.extend(one_or_none(sales).map(|sell| StudyCommand::Take {
                    from,
                    card,
                    hero,
                    sell,
                }));
            }
        }
        for &card in &held {
            errands
                .extend([StudyCommand::Sell { hero, card }, StudyCommand::Combine { hero, card }]);
            errands.extend(self.heroes.iter().map(|to| StudyCommand::Pass {
                from: hero,
                card,
                to: to.id,
            }));
        }
        errands
    }
}

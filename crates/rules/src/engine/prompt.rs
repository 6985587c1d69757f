//! Which steps wait for the players, what they ask, and what answers they take.

use super::offerer::Offers;
use super::state::State;
use super::step::{Pending, Step};
use crate::command::{Command, Prompt};
use crate::content::effect::{Effect, Effects};
use crate::content::encounters::EncounterKind;
use crate::content::ids::{EncounterId, TreasureId};
use crate::view::level::can_level_up;

impl Offers<'_> {
    pub(crate) fn waits_on(&self, step: Step) -> bool {
        match step {
            Step::HeroPhase => self.is_standing(self.active_figure()),
            Step::Exploration | Step::Doorway => self.sides_to_explore().len() > 1,
            Step::Cancel(card) => self.can_cancel(card),
            Step::Encounter(card) => self.can_cancel(card) || !self.choices_of(card).is_empty(),
            Step::Effect(Pending { effect, .. }) => {
                matches!(effect, Effect::Choose(_)) && self.is_standing(self.active_figure())
            }
            Step::LevelCheck { hero, roll } => {
                self.member(hero).is_some_and(|hero| can_level_up(hero, roll, self.xp))
            }
            Step::Hoard(_) | Step::Treasure(_) | Step::FullPack { .. } => true,
            _ => false,
        }
    }

    fn can_cancel(&self, card: EncounterId) -> bool {
        self.xp >= self.cancel_cost() && card.row(self.edition).kind != EncounterKind::Boon
    }

    /// None for a hero who has fallen.
    fn choices_of(&self, card: EncounterId) -> &'static [(&'static str, Effects)] {
        match card.row(self.edition).effects {
            [Effect::Choose(choices)] if self.is_standing(self.active_figure()) => choices,
            _ => &[],
        }
    }

    fn ways_to_take(&self, card: TreasureId) -> Vec<Command> {
        let party = self.heroes.iter().map(|hero| &hero.record);
        let full = party.clone().filter(|hero| !hero.has_room_for(card));
        let mut ways: Vec<Command> = party.map(|hero| Command::Give(hero.id)).collect();
        if self.edition.loot.selling {
            for hero in full {
                let slots = hero.packed_slots().filter(|_| !hero.would_overflow(card));
                ways.extend(slots.map(|slot| Command::Exchange(hero.id, slot as u8)));
            }
            ways.push(Command::Sell);
        } else if full.count() == self.heroes.len() {
            ways.push(Command::Leave);
        }
        ways
    }

    fn cancelling_blocks_level_up(&self) -> bool {
        self.blocks_level_up(self.cancel_cost())
    }
}

impl State {
    pub fn is_turn(&self) -> bool {
        self.view.outcome.is_none() && self.stack.last() == Some(&Step::HeroPhase)
    }

    pub fn prompt(&self) -> Prompt {
        let view = &self.view;
        let hero = view.active();
        if let Some(outcome) = view.outcome {
            return Prompt::Over(outcome);
        }
        match self.stack.last().copied() {
            Some(Step::Exploration | Step::Doorway) => {
                Prompt::Edge { hero, sides: view.sides_to_explore() }
            }
            Some(Step::Cancel(encounter)) => Prompt::Cancel {
                hero,
                encounter,
                blocks_level_up: view.offers().cancelling_blocks_level_up(),
            },
            Some(Step::Encounter(encounter)) => Prompt::Encounter {
                hero,
                encounter,
                choices: view.offers().choices_of(encounter).len() as u8,
                can_cancel: view.offers().can_cancel(encounter),
                blocks_level_up: view.offers().can_cancel(encounter)
                    && view.offers().cancelling_blocks_level_up(),
            },
            Some(Step::Effect(Pending { effect: Effect::Choose(choices), cast })) => {
                Prompt::Choice { hero, card: cast.card, choices: choices.len() as u8 }
            }
            Some(Step::LevelCheck { hero, .. }) => Prompt::LevelUp {
                hero,
                before: view.card_face(hero, 1),
                after: view.card_face(hero, 2),
                xp: view.xp,
            },
            Some(Step::Hoard(cards)) => Prompt::Hoard { hero, cards: cards.to_vec() },
            Some(Step::Treasure(card)) => Prompt::Treasure { hero, card },
            Some(Step::FullPack { hero, card }) => Prompt::Discard { hero, card },
            _ => Prompt::Turn(hero),
        }
    }

    pub fn options(&self) -> Vec<Command> {
        let view = &self.view;
        let Some(&step) = self
            .stack
            .last()
            .filter(|&&step| view.outcome.is_none() && view.offers().waits_on(step))
        else {
            return Vec::new();
        };
        match step {
            Step::HeroPhase => view.offers().turn_options(),
            Step::Exploration | Step::Doorway => {
                view.sides_to_explore().into_iter().map(Command::Explore).collect()
            }
            Step::Cancel(_) => vec![Command::Face, Command::Cancel],
            Step::Effect(Pending { effect: Effect::Choose(choices), .. }) => {
                (0..choices.len() as u8).map(Command::Choose).collect()
            }
            Step::Encounter(card) => {
                let choices = view.offers().choices_of(card).len() as u8;
                let answers = (0..choices)
                    .map(Command::Choose)
                    .chain((choices == 0).then_some(Command::Face));
                answers.chain(view.offers().can_cancel(card).then_some(Command::Cancel)).collect()
            }
            Step::LevelCheck { .. } => vec![Command::Continue],
            Step::Hoard(cards) if view.edition.loot.one_prompt_a_hoard => {
                let ways =
                    |choice| view.heroes.iter().map(move |it| Command::Pick(choice, it.record.id));
                (0..cards.len() as u8).flat_map(ways).collect()
            }
            Step::Hoard(cards) => (0..cards.len() as u8).map(Command::Choose).collect(),
            Step::Treasure(card) => view.offers().ways_to_take(card),
            Step::FullPack { hero, .. } => view
                .member(hero)
                .into_iter()
                .flat_map(|hero| hero.record.packed_slots().chain([hero.record.pack.len()]))
                .map(|slot| Command::Discard(slot as u8))
                .collect(),
            _ => Vec::new(),
        }
    }
}

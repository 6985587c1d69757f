//! The things that a preview tells of, read from what the engine does.

use crate::command::Figure;
use crate::content::attributes::Attribute;
use crate::content::effect::Effect;
use crate::content::ids::ConditionId;
use crate::engine::{Pending, Step};
use crate::event::Event;
use crate::grid::Square;
use crate::view::View;

/// Amounts are what would really land: healing stops at full health, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// An attack hits for this much.
    Hit(i32),
    /// A natural 20 adds this much to the hit.
    Critical(i32),
    /// A check is passed.
    Pass(Attribute),
    Damage(i32),
    /// A monster is slain, or a hero falls.
    Defeat,
    Heal(i32),
    Mana(i32),
    Gain(ConditionId),
    Lose(ConditionId),
    MoveTo(Square),
    Steps(i32),
    Action,
    Spawn,
    Treasure,
    Xp(i32),
    Surges(i32),
    Torch(i32),
    Progress,
    Dispel,
    /// Any other trouble.
    Setback,
    /// It is pushed into a wall or a figure.
    Collide,
    /// Its mark ends.
    Unmark,
    /// A mark moves onto it, and would deal so much.
    Marked(i32),
    Dread(i32),
    /// Steps towards the objective are lost.
    Regress(i32),
}

impl Prospect {
    pub(crate) fn is_roll(self) -> bool {
        matches!(self, Self::Hit(_) | Self::Pass(_))
    }

    /// What no event will tell of: a roll's stakes, a treasure that is yet to be drawn, or some trouble.
    pub(super) fn ahead_of(view: &View, Pending { effect, cast }: Pending) -> Option<Self> {
        match *effect {
            Effect::Attack { damage, .. } => Some(Self::Hit(view.hit_damage(cast, damage, 1))),
            Effect::Check { attribute, .. } => Some(Self::Pass(attribute)),
            Effect::Treasure if view.offers().can_draw_treasure() => Some(Self::Treasure),
            Effect::Banish
            | Effect::Halt
            | Effect::Activate
            | Effect::Place(_)
            | Effect::Scatter(_)
            | Effect::LoseConsumable => Some(Self::Setback),
            _ => None,
        }
    }

    /// What an event of this step means, and to whom. `view` is as it stands just after.
    pub(super) fn of_event(view: &View, step: Step, event: &Event) -> Option<(Figure, Self)> {
        let (effect, subject) = match step {
            Step::Effect(Pending { effect, cast }) => (Some(effect), cast.target),
            _ => (None, view.active_figure()),
        };
        Some(match (event, effect) {
            (&Event::Damaged { figure, amount, .. }, _) => (figure, Self::Damage(amount)),
            (&Event::Defeated { figure }, _) => (figure, Self::Defeat),
            (&Event::Healed { figure, amount }, _) => (figure, Self::Heal(amount)),
            (&Event::ManaChanged { amount, .. }, _) => (subject, Self::Mana(amount)),
            (&Event::ConditionGained { figure, condition, .. }, _) => {
                (figure, Self::Gain(condition))
            }
            (&Event::ConditionLost { figure, condition }, Some(Effect::Cure)) => {
                (figure, Self::Lose(condition))
            }
            (Event::Moved { figure, path, .. }, Some(_)) => (*figure, Self::MoveTo(*path.last()?)),
            (&Event::Collided { figure, .. }, _) => (figure, Self::Collide),
            (&Event::MarkMoved { onto, damage, .. }, _) => (onto, Self::Marked(damage)),
            (Event::MarkLanded { .. }, Some(Effect::Detonate)) => (subject, Self::Unmark),
            (&Event::MarkBroken { figure }, _) => (figure, Self::Unmark),
            // A dazed hero may have no use for these two.
            (&Event::StepsGained { amount, .. }, _) if view.steps_left() > 0 => {
                (subject, Self::Steps(amount))
            }
            (Event::ActionGained { .. }, _) if view.has_action() => (subject, Self::Action),
            (Event::Spawned { .. }, _) => (subject, Self::Spawn),
            // A kill's XP and progress go without saying.
            (&Event::XpGained { amount }, Some(Effect::Xp(_))) => (subject, Self::Xp(amount)),
            (Event::Progressed, Some(Effect::Progress)) => (subject, Self::Progress),
            (&Event::Regressed { amount }, _) => (subject, Self::Regress(amount)),
            (&Event::SurgesChanged { amount }, _) => (subject, Self::Surges(amount)),
            (&Event::TorchChanged { amount }, _) => (subject, Self::Torch(amount)),
            (&Event::DreadChanged { amount }, _) => (subject, Self::Dread(amount)),
            (Event::EnvironmentEnded { .. }, _) => (subject, Self::Dispel),
            _ => return None,
        })
    }
}

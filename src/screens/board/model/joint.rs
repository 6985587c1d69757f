//! The active hero's joint moves, which have no button of their own among the actions.

use emberdeep_rules::{Action, Card, HeroId, PowerId};

use super::situation::Situation;
use super::speech;

/// A joint move, as the pack lists it.
pub struct JointMove {
    pub power: PowerId,
    pub title: String,
    /// What it does, after whatever is in its way.
    pub text: String,
    pub is_ready: bool,
}

fn powers(situation: &Situation) -> impl Iterator<Item = PowerId> {
    situation.actions.iter().filter_map(|sheet| match sheet.action {
        Action::Power(power) if power.is_joint() => Some(power),
        _ => None,
    })
}

/// Those that can be made now, or after a walk.
pub fn ready(situation: &Situation) -> impl Iterator<Item = PowerId> {
    let edition = situation.view.edition();
    // Asking what a walk would allow is slow, so the cheap reasons come first.
    let could = !situation.monsters.is_empty() && situation.view.has_action();
    powers(situation).filter(move |&power| {
        could
            && situation.view.xp() >= edition.xp_cost(power)
            && situation.obstacle(Action::Power(power)).is_none()
    })
}

pub fn ready_with(situation: &Situation, partner: HeroId) -> Option<PowerId> {
    ready(situation).find(|power| power.partner_of(situation.view.active()) == Some(partner))
}

pub fn listed(situation: &Situation) -> Vec<JointMove> {
    let row = |power: PowerId| {
        let partner = power.partner_of(situation.view.active())?;
        let obstacle = situation.obstacle(Action::Power(power));
        let rules = speech::rules(situation, Card::Power(power));
        Some(JointMove {
            power,
            title: format!("{}, with {}", power.name(), partner.name()),
            text: obstacle.map(|it| format!("{it}. ")).unwrap_or_default() + &rules,
            is_ready: obstacle.is_none(),
        })
    };
    powers(situation).filter_map(row).collect()
}

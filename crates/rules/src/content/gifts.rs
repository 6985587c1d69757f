//! Looking up masteries, joint moves and knacks.

use super::attributes::Attribute;
use super::card::Card;
use super::edition::Edition;
use super::ids::{HeroId, PowerId};
use super::knacks::Knack;
use super::masteries::MasteryDef;

impl Card {
    /// A hero's card stands for their basic attack.
    pub(crate) fn mastery_row(self, edition: Edition) -> Option<&'static MasteryDef> {
        let masteries = &edition.rules().masteries;
        match self {
            Self::Hero(hero) => masteries.attacks.row(hero),
            Self::Power(power) => masteries.powers.row(power),
            _ => None,
        }
    }

    /// The hero who could master it.
    pub fn master(self) -> Option<HeroId> {
        match self {
            Self::Hero(hero) => Some(hero),
            Self::Power(power) => Some(power.hero()),
            _ => None,
        }
    }
}

impl Edition {
    /// The cards that can be mastered: the heroes', for their basic attacks, and then the powers.
    pub fn masteries(self) -> Vec<Card> {
        let attacks = self.masteries.attacks.iter().copied().map(Card::Hero);
        attacks.chain(self.masteries.powers.iter().copied().map(Card::Power)).collect()
    }
}

impl PowerId {
    /// Whether it is a joint move, which is never learnt or readied.
    pub fn is_joint(self) -> bool {
        self.latest().joint.is_some()
    }

    /// The other of a joint move's two heroes, if this is one of them.
    pub fn partner_of(self, hero: HeroId) -> Option<HeroId> {
        let row = self.latest();
        let with = row.joint?.with;
        if hero == row.hero { Some(with) } else { (hero == with).then_some(row.hero) }
    }
}

impl Edition {
    pub fn joint_moves(self) -> impl Iterator<Item = PowerId> {
        self.rules().powers.rows().filter(|(_, row)| row.joint.is_some()).map(|(power, _)| power)
    }

    /// 0 for any power but a joint move.
    pub fn xp_cost(self, power: PowerId) -> i32 {
        power.row(self).joint.map_or(0, |joint| joint.xp.into())
    }
}

impl Knack {
    pub fn text(self, edition: Edition) -> &'static str {
        self.row(edition).text
    }
}

impl Edition {
    /// None in an edition that has no knacks.
    pub fn knacks(self) -> impl Iterator<Item = Knack> + Clone {
        self.rules().knacks.iter().copied()
    }

    /// The lower first.
    pub fn knacks_of(self, attribute: Attribute) -> Vec<Knack> {
        self.knacks().filter(|knack| knack.attribute() == attribute).collect()
    }
}

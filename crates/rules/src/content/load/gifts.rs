//! What must be true of masteries, joint moves and knacks.

use super::folder::{Checked, Place};
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::effect::{Aim, Effect, Passive, rolls_an_attack};

pub(super) fn check(edition: Edition) -> Checked {
    for card in edition.masteries() {
        let Some(row) = card.mastery_row(edition) else { continue };
        let place = Place::Mastery(card.key());
        let follows_a_roll = !(row.hit.is_empty() && row.miss.is_empty());
        let fits = match card {
            Card::Power(power) => {
                let power = power.row(edition);
                (!follows_a_roll || rolls_an_attack(power.effects))
                    && (row.cheaper == 0 || row.cheaper < power.cost)
                    && (row.range == 0 || power.aim != Aim::User)
                    && !power.effects.is_empty()
                    && power.joint.is_none()
            }
            _ => row.range == 0 && row.cheaper == 0 && row.then.is_empty(),
        };
        place.require(fits, "improves something that its card does not have")?;
        let attacks = |it: &&Effect| matches!(it, Effect::Attack { .. } | Effect::Strike);
        place.require(
            !row.effects().iter().any(attacks),
            "would set itself off: it cannot attack",
        )?;
    }
    for power in edition.joint_moves() {
        let row = power.row(edition);
        let is_by_the_two = |effect: &Effect| match *effect {
            Effect::By(hero, _) => power.partner_of(hero).is_some(),
            _ => false,
        };
        Place::Card(Card::Power(power)).require(
            row.effects.iter().all(is_by_the_two)
                && power.partner_of(row.hero) != Some(row.hero)
                && matches!(row.aim, Aim::Foe(_))
                && !(row.talent || row.quick),
            "must be an action aimed at a foe, with each effect By one of two different heroes",
        )?;
    }
    for (knack, row) in edition.knacks.rows() {
        let place = Place::Card(Card::Knack(knack));
        place.require(row.passives.is_empty() == row.lore.is_some(), "needs passives or lore")?;
        let adds = |it: &Passive| {
            matches!(it, Passive::Bonus(..) | Passive::BonusIf(..) | Passive::Aura(..))
        };
        place.require(!row.passives.iter().any(adds), "cannot add to a figure")?;
    }
    Ok(())
}

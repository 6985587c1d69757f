//! What no talent or relic may do, alone or with any others.

use super::*;
use crate::content::effect::{Effects, Passive, Trigger};

fn perks() -> Vec<Card> {
    let talents = Power::all().filter(|power| power.is_talent()).map(Card::Power);
    talents.chain(Treasure::all().filter(|card| card.is_relic()).map(Card::Treasure)).collect()
}

fn lends_on_health(card: Card) -> bool {
    card.perks(living()).iter().any(|it| matches!(it, Passive::Overdraft([Effect::Damage(_)])))
}

#[test]
fn none_gives_xp_or_treasure_or_asks_a_question() {
    for card in perks() {
        let is_barred = |effect: &&Effect| {
            matches!(effect, Effect::Xp(_) | Effect::Treasure | Effect::Choose(_))
        };
        assert_eq!(card.effects(living()).into_iter().find(is_barred), None, "{card:?}");
    }
}

/// Whether the effects can set the trigger off, or pay for what would. Kills and broken marks are left out, since
/// each uses up a monster or a mark; and so is whatever a condition allows only once.
fn feeds(effects: Effects, trigger: Trigger) -> bool {
    use Trigger::*;
    effects.iter().any(|effect| match *effect {
        Effect::If(crate::content::effect::Test::Lacks(_), _) => false,
        Effect::To(_, effects) | Effect::If(_, effects) => feeds(effects, trigger),
        Effect::Attack { .. } | Effect::Strike | Effect::Urge => {
            matches!(trigger, Attacks | Hits | Misses | Critical)
        }
        Effect::Push(_) => matches!(trigger, Slams | Bowls | Collides),
        Effect::ExtraAction => matches!(trigger, Attacks | Hits | Misses | HitsWith(_) | Uses(_)),
        // Quick powers heal and push, and need no action; an overdraft turns health or calm into mana.
        Effect::Mana(1..) | Effect::Dread(..0) => match trigger {
            Uses(power) => power.latest().quick,
            _ => matches!(trigger, Casts | Heals | Slams | Bowls),
        },
        Effect::Heal(_) => match trigger {
            Uses(power) => {
                power.latest().quick
                    && power
                        .latest()
                        .hero
                        .talents()
                        .into_iter()
                        .map(Card::Power)
                        .any(lends_on_health)
            }
            _ => matches!(trigger, Casts | Slams | Bowls),
        },
        _ => false,
    })
}

#[test]
fn no_cards_set_each_other_off_in_a_ring() {
    let mut answers: Vec<(Card, Trigger, Effects)> = Vec::new();
    for card in Card::all() {
        let passives = match card {
            Card::Hero(id) => id.latest().passives,
            Card::Power(id) => id.latest().passives,
            Card::Treasure(id) => id.latest().passives,
            Card::Condition(id) => id.latest().passives,
            _ => &[],
        };
        answers.extend(passives.iter().filter_map(|passive| match *passive {
            Passive::On(trigger, effects) => Some((card, trigger, effects)),
            _ => None,
        }));
    }
    // Whatever feeds nothing that is left is no part of a ring.
    while let Some(end) =
        answers.iter().position(|one| answers.iter().all(|other| !feeds(one.2, other.1)))
    {
        answers.swap_remove(end);
    }
    assert_eq!(answers, []);
}

#[test]
fn no_quick_power_is_free_or_pays_for_itself() {
    for power in Power::all().filter(|power| power.latest().quick) {
        let refunds = |effect: &&Effect| matches!(effect, Effect::Mana(1..) | Effect::Dread(..0));
        let has_refund = Card::Power(power).effects(living()).iter().any(refunds);
        assert!(power.cost() > 0 && !has_refund, "{power:?}");
    }
    for card in perks().into_iter().filter(|&card| lends_on_health(card)) {
        let Card::Power(talent) = card else { panic!("any healer could carry {card:?}") };
        let hero = talent.latest().hero;
        for power in Power::all().filter(|it| it.latest().hero == hero && it.latest().quick) {
            assert!(!feeds(power.latest().effects, Trigger::Casts), "{power:?} repays {card:?}");
        }
    }
}

//! What a card does for as long as it is in play, in words.

use super::effects::Voice;
use super::nouns::Noun;
use super::words::signed;
use crate::attributes::Halves;
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::effect::{AURA_RANGE, Effect, Passive, Quirk, Stat, Trigger};

/// The target of a trigger that concerns a hero.
const ALLY: &str = "that hero";

impl Voice {
    /// A line for each, but neighbours that differ only in their last words share one.
    pub fn passives(&self, passives: &[Passive]) -> Vec<String> {
        const SHARED: [&str; 2] = ["ends after the bearer is ", "it cannot become "];
        let mut lines: Vec<String> = Vec::new();
        // A keeper's card says so where it tells of being enraged.
        for passive in passives.iter().filter(|&passive| *passive != Passive::Is(Quirk::Keeper)) {
            let line = self.passive(passive);
            let opening = SHARED.into_iter().find(|opening| line.starts_with(opening));
            match (lines.last_mut(), opening) {
                (Some(last), Some(opening)) if last.starts_with(opening) => {
                    *last += &format!(" or {}", &line[opening.len()..])
                }
                _ => lines.push(line),
            }
        }
        lines
    }

    pub fn passive(&self, passive: &Passive) -> String {
        let user = &self.user;
        let facing = |foe| self.on(Noun { is_hero: !user.is_hero, ..Noun::hero(foe, foe) });
        match *passive {
            Passive::Bonus(Stat::Speed, ..=-9) => "speed falls to 0".into(),
            Passive::Bonus(Stat::Damage, amount) if user.is_hero => {
                bonus(Stat::Damage, amount) + " on attacks"
            }
            Passive::Bonus(Stat::Impact, amount) if user.words != "you" => {
                format!("{} damage to monsters in collisions that they cause", signed(amount))
            }
            Passive::Bonus(stat, amount) => bonus(stat, amount),
            Passive::BonusIf(test, stat, amount) => {
                format!("{} {}", bonus(stat, amount), facing("the foe").test(test))
            }
            Passive::Aura(stat, amount) => {
                let scope = if stat == Stat::Damage { " on attacks" } else { "" };
                format!("allies within {AURA_RANGE} have {}{scope}", bonus(stat, amount))
            }
            Passive::On(trigger, [Effect::End])
                if matches!(self.card, Some(Card::Condition(_))) =>
            {
                format!("ends {}", moment(trigger, user, self.edition).0)
            }
            Passive::On(trigger, effects) => {
                let (when, foe) = moment(trigger, user, self.edition);
                let bearer = if matches!(trigger, Trigger::FightStarts | Trigger::FightEnds) {
                    user.clone()
                } else {
                    user.again()
                };
                let voice = match foe {
                    None => self.on(bearer),
                    Some(ALLY) => self.on(Noun::hero(ALLY, ALLY)),
                    Some(foe) => facing(foe),
                };
                format!("{when}, {}", voice.effects(effects))
            }
            Passive::Overdraft(price) => format!(
                "{} powers without enough mana, {}. For each point missing, {}",
                user.does("may use"),
                match price {
                    [Effect::Dread(_)] => "while Dread has room to rise",
                    _ => "but never so as to fall",
                },
                self.effects(price)
            ),
            Passive::Once(quirk) => format!(
                "once a fight, {}",
                match quirk {
                    Quirk::Markproof => user.does("be unharmed by a mark"),
                    Quirk::Slippery => user.does("move without drawing parting blows"),
                    Quirk::Immovable => user.does("stand firm against a push, a pull or a swap"),
                    Quirk::Immune(condition) =>
                        user.does(&format!("avoid becoming {}", condition.name())),
                    _ => self.passive(&Passive::Is(quirk)),
                }
            ),
            Passive::Is(quirk) => match quirk {
                Quirk::Sluggish => user.does("may move or act in a turn, but not both"),
                Quirk::Helpless => "a monster loses its turn".into(),
                Quirk::SureFooted => user.does("ignore hazardous ground, but not traps"),
                Quirk::Provoking => format!("monsters attack {} if they can", user.words),
                Quirk::Unnoticed => "monsters attack another hero if they can".into(),
                Quirk::Sentinel => user.does("stay put until a hero is in reach"),
                Quirk::Immovable => format!("{} cannot be pushed, pulled or swapped", user.words),
                Quirk::Slippery => user.does("draw no parting blows"),
                Quirk::Markproof => user.does("be unharmed by marks"),
                Quirk::Cornering => user.does("flank with a wall as you would with an ally"),
                Quirk::Guardian => {
                    format!("marks smash nothing within {AURA_RANGE} of {}", user.words)
                }
                Quirk::Barring => {
                    "the last goal cannot be worked while it has more than half HP".into()
                }
                Quirk::Relentless => {
                    "once enraged, it walks as far as it must to reach a hero".into()
                }
                Quirk::Keeper => "when the party is halfway to its goal".into(),
                Quirk::Immune(condition) => {
                    format!("{} cannot become {}", user.words, condition.name())
                }
            },
        }
    }
}

/// When a trigger fires, and whom its effects land on if that is not the bearer.
fn moment(trigger: Trigger, bearer: &Noun, edition: Edition) -> (String, Option<&'static str>) {
    let (foe, attacker) = (Some("the foe"), Some("the attacker"));
    let turn = |point| (format!("at the {point} of {} turn", bearer.possessive()), None);
    let (it, maker) = (Some("it"), Some("its maker"));
    let (deed, other) = match trigger {
        Trigger::TurnStart => return turn("start"),
        Trigger::TurnEnd => return turn("end"),
        Trigger::FightStarts => return ("as each fight begins".into(), None),
        Trigger::FightEnds => return ("after each fight".into(), None),
        Trigger::Attacks => ("attack", foe),
        Trigger::Hits => ("hit", foe),
        Trigger::Misses => ("miss", foe),
        Trigger::Critical => ("attack with a natural 20", foe),
        Trigger::Kills => ("defeat a monster", None),
        Trigger::IsAttacked => ("be attacked", attacker),
        Trigger::IsHit => ("be hit", attacker),
        Trigger::IsMissed => ("be missed", attacker),
        Trigger::Falls => ("fall", None),
        Trigger::Appears => ("appear", None),
        Trigger::Enrages => ("become enraged", None),
        Trigger::Explores => ("lay a tile", None),
        Trigger::MarkLands => return (format!("after {} mark lands", bearer.possessive()), None),
        Trigger::Shoves => ("shove a monster", it),
        Trigger::Collides => ("be in a collision", None),
        Trigger::IsCaught => ("be caught by a mark", maker),
        Trigger::Dodges => {
            return (format!("after a mark lands next to {} and misses", bearer.words), maker);
        }
        Trigger::BreaksMark => {
            let slaying = bearer.conjugated("defeat its maker");
            return (format!("after {} or {slaying}", bearer.does("end a mark")), None);
        }
        Trigger::HitsWith(power) => {
            return (format!("after {} {}", bearer.does("hit with"), power.name()), foe);
        }
        Trigger::Uses(power) => {
            let when = format!("after {} {}", bearer.does("use"), power.name());
            return if trigger.targets_a_foe(edition) {
                (when, Some("the target"))
            } else {
                (when + " on a hero", Some(ALLY))
            };
        }
        Trigger::Casts => ("use a power that costs mana", None),
        Trigger::UsesItem => ("use a consumable", None),
        Trigger::Heals => ("heal a hero with a power or a consumable", Some(ALLY)),
        Trigger::Fells => ("defeat a monster on your turn", it),
        Trigger::Slams => ("push a monster into a wall or a figure", it),
        Trigger::Bowls => ("push one monster into another", Some("each of the two")),
        Trigger::AllyIsHit => {
            return (format!("after an ally within {AURA_RANGE} is hit"), attacker);
        }
        Trigger::Approached => {
            return (format!("after a monster walks up to {} and acts", bearer.words), it);
        }
        Trigger::Parts => {
            return (format!("before a monster's parting blow at {}", bearer.words), it);
        }
        Trigger::PassesCheck => ("pass a check", None),
    };
    (format!("after {}", bearer.does(deed)), other)
}

fn bonus(stat: Stat, amount: i8) -> String {
    let what = match stat {
        Stat::Attack => "to attack rolls",
        Stat::Damage => "damage",
        Stat::Ac => "AC",
        Stat::Speed => "speed",
        Stat::MaxHealth => "max HP",
        Stat::MaxMana => "max mana",
        Stat::SurgeValue => "surge value",
        Stat::HealthRegen | Stat::ManaRegen => {
            let kind = if stat == Stat::HealthRegen { "health" } else { "mana" };
            return format!(
                "{}{} {kind} regeneration",
                if amount < 0 { "−" } else { "+" },
                Halves(amount.abs().into())
            );
        }
        Stat::Toughness => {
            let floor = if amount > 0 { " (never below 1)" } else { "" };
            return format!("{} damage taken from each hit{floor}", signed(-amount));
        }
        Stat::Cover => {
            return format!("{} damage taken from marks (never below 1)", signed(-amount));
        }
        Stat::Healing => "to healing given by powers and items",
        Stat::ManaCost if amount < 0 => "to the mana cost of powers (never below 1)",
        Stat::ManaCost => "to the mana cost of powers that are not free",
        Stat::Range => "range for whatever reaches beyond 1",
        Stat::Check(attribute) => {
            return format!("{} to {} checks", signed(amount), attribute.name());
        }
        Stat::EveryCheck => "to all checks",
        Stat::Shoves => "shove each turn",
        Stat::ShoveRange => "range for your shove",
        Stat::Impact => "damage to monsters in collisions that you cause",
        Stat::Reach => "range for whatever targets an adjacent monster",
    };
    format!("{} {what}", signed(amount))
}

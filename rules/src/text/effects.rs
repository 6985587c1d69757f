//! The effect vocabulary in words.

use super::{capitalised, counted, signed};
use crate::effect::{AURA_RANGE, Effect, Effects, Passive, Quirk, Stat, Test, Trigger, Who};
use crate::view::definite;
use crate::{Card, Choice, Halves};

/// Whose card is being read.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    /// None for a branch of an encounter, read alone.
    pub card: Option<Card>,
    /// The user is a monster.
    pub monstrous: bool,
}

pub(crate) fn choices_text(choices: &[(&'static str, Effects)]) -> Vec<Choice> {
    let voice = Voice { card: None, monstrous: false };
    choices
        .iter()
        .map(|&(label, effects)| Choice { label, text: capitalised(&voice.effects(effects)) + "." })
        .collect()
}

pub(super) fn within(range: u8) -> String {
    if range == 1 { "adjacent".into() } else { format!("within {range}") }
}

fn share(divisor: u8) -> &'static str {
    ["all", "half", "a third", "a quarter", "a fifth"]
        .get(usize::from(divisor) - 1)
        .unwrap_or(&"a little")
}

impl Voice {
    pub fn effects(self, effects: Effects) -> String {
        let mut text = String::new();
        let mut after_branch = false;
        for effect in effects {
            let phrase = self.effect(effect);
            let is_branch = phrase.contains(':');
            if !text.is_empty() {
                text += if after_branch || is_branch { "; then " } else { ", " };
            }
            text += &phrase;
            after_branch = is_branch && !phrase.ends_with(')');
        }
        if text.is_empty() { "nothing happens".into() } else { text }
    }

    fn branches(self, labels: [&str; 2], branches: [Effects; 2]) -> String {
        let present = labels.into_iter().zip(branches).filter(|(_, effects)| !effects.is_empty());
        let parts: Vec<String> =
            present.map(|(label, effects)| format!("{label}: {}", self.effects(effects))).collect();
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(" / ")) }
    }

    fn attack(self, bonus: i8, damage: i8) -> String {
        let (bonus, damage) = (i32::from(bonus), i32::from(damage));
        let (bonus, damage) = match self.card {
            Some(Card::Monster(kind)) => (kind.def().attack + bonus, kind.def().damage + damage),
            Some(Card::Power(power)) => (bonus, power.def().hero.card(1).damage + damage),
            _ => return format!("attack at {} with {} damage", signed(bonus), signed(damage)),
        };
        let aim = if bonus == 0 { String::new() } else { format!(" at {}", signed(bonus)) };
        format!("attack{aim} for {} damage", damage.max(1))
    }

    fn effect(self, effect: &Effect) -> String {
        let user = if self.monstrous { "it" } else { "you" };
        match *effect {
            Effect::To(who, effects) => format!("{}: {}", self.who(who), self.effects(effects)),
            Effect::If(test, effects) => format!("{}: {}", self.test(test), self.effects(effects)),
            Effect::Choose(choices) => {
                let parts: Vec<String> = choices
                    .iter()
                    .map(|(label, effects)| format!("“{label}”: {}", self.effects(effects)))
                    .collect();
                format!("choose. {}", parts.join(". Or "))
            }
            Effect::Attack { bonus, damage, hit, miss } => {
                self.attack(bonus, damage) + &self.branches(["hit", "miss"], [hit, miss])
            }
            Effect::Check { attribute, difficulty, pass, fail } => format!(
                "{} check {difficulty}{}",
                attribute.name(),
                self.branches(["pass", "fail"], [pass, fail])
            ),
            Effect::Damage(amount) => format!("{amount} damage"),
            Effect::Maim(divisor) => format!("lose {} of max HP", share(divisor)),
            Effect::Heal(amount) => format!("restore {amount} HP"),
            Effect::Mend(divisor) => format!("restore {} of max HP", share(divisor)),
            Effect::Mana(amount) if amount < 0 => format!("lose {} mana", -amount),
            Effect::Mana(amount) => format!("restore {amount} mana"),
            Effect::Give(condition) => format!("become {}", condition.name()),
            Effect::Cure => "end harmful conditions".into(),
            Effect::Push(squares) => format!("pushed {}", counted(squares, "square")),
            Effect::Pull(squares) => format!("pulled {}", counted(squares, "square")),
            Effect::Swap => "swap places".into(),
            Effect::Join => {
                format!("{user} leap{} to its side", if self.monstrous { "s" } else { "" })
            }
            Effect::Banish => "thrown back to the tile laid before".into(),
            Effect::Steps(steps) => format!("move {} more", counted(steps, "square")),
            Effect::Halt => "the move ends".into(),
            Effect::ExtraAction => "gain an action".into(),
            Effect::Spawn(kind) => format!(
                "{} appears",
                kind.map_or("a monster".into(), |kind| format!("one {}", kind.name()))
            ),
            Effect::Activate => "takes a turn".into(),
            Effect::Place(feature) => format!("the square becomes {}", definite(feature.name())),
            Effect::Treasure => "draw the turn's treasure".into(),
            Effect::LoseConsumable => "lose a consumable".into(),
            Effect::Xp(amount) => format!("{} XP", signed(amount)),
            Effect::Surges(amount) => format!("{} healing surge", signed(amount)),
            Effect::Torch(amount) => format!("{} torchlight", signed(amount)),
            Effect::Dispel => "end the environment".into(),
            Effect::Progress => "the objective advances".into(),
            Effect::End => match self.card {
                Some(Card::Monster(_)) => "it is gone".into(),
                Some(Card::Feature(_)) => "it is used up".into(),
                _ => "this ends".into(),
            },
        }
    }

    fn who(self, who: Who) -> String {
        let (foe, ally, user) =
            if self.monstrous { ("hero", "monster", "itself") } else { ("monster", "hero", "you") };
        match who {
            Who::User => user.into(),
            Who::Foes(range) => format!("each {foe} within {range}"),
            Who::OtherFoes(range) => format!("each other {foe} within {range}"),
            Who::Allies(range) => format!("each {ally} within {range}"),
            Who::OtherAllies(range) => format!("each other {ally} within {range}"),
            Who::NearestOtherFoe(range) => format!("the next nearest {foe} within {range}"),
            Who::NeediestAlly(range) => format!("the most wounded {ally} within {range}"),
            Who::Heroes => "every hero".into(),
            Who::Monsters => "every monster".into(),
        }
    }

    pub fn test(self, test: Test) -> String {
        match test {
            Test::Always => "always",
            Test::Bloodied => "against a foe at half HP or less",
            Test::Unhurt => "against an unhurt foe",
            Test::Flanked => "when an ally is adjacent to the foe",
            Test::Villain => "against a villain",
            Test::Distant => "at range",
            Test::UserBloodied => "at half HP or less",
            Test::Engaged => "with a foe adjacent",
            Test::Unengaged => "with no foe adjacent",
            Test::Alone => "with no ally within 2",
            Test::Still => "without having moved",
            Test::Every(turns) => return format!("one turn in {turns}"),
            Test::FewerThan(count) => return format!("with fewer than {count} monsters about"),
            Test::GoalFound => "once the last tile is laid",
        }
        .into()
    }

    pub fn passive(self, passive: &Passive) -> String {
        match *passive {
            Passive::Bonus(Stat::Speed, ..=-9) => "cannot move".into(),
            Passive::Bonus(stat, amount) => bonus(stat, amount),
            Passive::BonusIf(test, stat, amount) => {
                format!("{} {}", bonus(stat, amount), self.test(test))
            }
            Passive::Aura(stat, amount) => {
                format!("allies within {AURA_RANGE} have {}", bonus(stat, amount))
            }
            Passive::On(trigger, [Effect::End]) => format!("ends {}", moment(trigger).0),
            Passive::On(trigger, effects) => {
                let (when, target) = moment(trigger);
                let target = if matches!(effects, [Effect::To(..), ..]) { "" } else { target };
                format!("{when}{target}: {}", self.effects(effects))
            }
            Passive::Is(quirk) => match quirk {
                Quirk::Sluggish => "moves or acts in a turn, not both".into(),
                Quirk::Helpless => "loses its turn".into(),
                Quirk::SureFooted => "ignores hazardous ground".into(),
                Quirk::Provoking => "monsters attack this hero if they can".into(),
                Quirk::Unnoticed => "monsters attack another hero if they can".into(),
                Quirk::Sentinel => "holds its post until a hero is in reach".into(),
                Quirk::Immune(condition) => format!("cannot be {}", condition.name()),
            },
        }
    }
}

/// When a trigger fires, and whom its effects land on if that is not the bearer.
fn moment(trigger: Trigger) -> (&'static str, &'static str) {
    match trigger {
        Trigger::TurnStart => ("at the start of the turn", ""),
        Trigger::TurnEnd => ("at the end of the turn", ""),
        Trigger::Attacks => ("after attacking", ", the foe"),
        Trigger::Hits => ("after hitting", ", the foe"),
        Trigger::Misses => ("after missing", ", the foe"),
        Trigger::Critical => ("on a natural 20", ", the foe"),
        Trigger::Kills => ("on defeating a monster", ""),
        Trigger::IsAttacked => ("when attacked", ", the attacker"),
        Trigger::IsHit => ("when hit", ", the attacker"),
        Trigger::IsMissed => ("when missed", ", the attacker"),
        Trigger::Falls => ("on falling", ""),
        Trigger::Appears => ("on appearing", ""),
        Trigger::Enrages => ("on reaching half HP", ""),
        Trigger::Explores => ("on laying a tile", ""),
        Trigger::FightEnds => ("after each fight", ""),
        Trigger::PassesCheck => ("on passing a check", ""),
    }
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
        Stat::Toughness => return format!("{} damage from each hit suffered", signed(-amount)),
        Stat::Healing => "to healing given by powers and items",
        Stat::ManaCost => "to the mana cost of powers, to no less than 1",
        Stat::Range => "range",
        Stat::Check(attribute) => {
            return format!("{} to {} checks", signed(amount), attribute.name());
        }
        Stat::EveryCheck => "to all checks",
    };
    format!("{} {what}", signed(amount))
}

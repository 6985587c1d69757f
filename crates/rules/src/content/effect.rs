//! The vocabulary that every card is written in.
//!
//! An effect has a *user* and a *target*. Powers, items and tactics choose the target; for encounters,
//! features and most triggers the figure concerned is both.

use super::attributes::Attribute;
use super::fields::{Text, flavour, list};
use super::ids::{ConditionId, FeatureId, HeroId, MonsterId, PowerId};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) type Effects = &'static [Effect];

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Effect {
    /// Resolves the effects on each of these figures instead of the target.
    To(Who, #[serde(deserialize_with = "list")] Effects),
    If(Test, #[serde(deserialize_with = "list")] Effects),
    /// Resolves the effects with this hero as their user.
    By(HeroId, #[serde(deserialize_with = "list")] Effects),
    /// The active hero picks one labelled branch.
    Choose(#[serde(with = "branches")] &'static [(Text, Effects)]),
    /// `bonus` and `damage` are added to the user's own.
    Attack {
        #[serde(default)]
        bonus: i8,
        #[serde(default)]
        damage: i8,
        #[serde(default, deserialize_with = "list")]
        hit: Effects,
        #[serde(default, deserialize_with = "list")]
        miss: Effects,
    },
    /// The target rolls. Monsters fail without rolling, and villains pass.
    Check {
        attribute: Attribute,
        difficulty: u8,
        #[serde(default, deserialize_with = "list")]
        pass: Effects,
        #[serde(default, deserialize_with = "list")]
        fail: Effects,
    },
    Damage(u8),
    /// Damage of the target's base health divided by this, rounded up.
    Maim(u8),
    Heal(u8),
    /// Healing of the target's maximum health divided by this, rounded up.
    Mend(u8),
    Mana(i8),
    Give(ConditionId),
    /// Ends every harmful condition.
    Cure,
    Push(u8),
    Pull(u8),
    Swap,
    /// The user appears beside the target.
    Join,
    /// The target appears on the tile laid before its own.
    Banish,
    Steps(u8),
    /// The active hero's remaining steps are lost.
    Halt,
    ExtraAction,
    /// A monster appears near the target: this kind, or the top of the monster deck.
    Spawn(Option<MonsterId>),
    /// The target monster takes a turn.
    Activate,
    /// The feature appears under the target.
    Place(FeatureId),
    Treasure,
    /// The target discards its newest consumable.
    LoseConsumable,
    Xp(i8),
    Surges(i8),
    Torch(i8),
    /// Ends the lasting environment.
    Dispel,
    /// A step towards the objective.
    Progress,
    /// So many steps towards the objective are lost.
    Regress(u8),
    Dread(i8),
    /// The target's mark ends, unless it is a villain.
    Unmark,
    /// The nearest mark of another monster moves, to centre on the target.
    DrawMark,
    /// The target's mark lands now, unless it is a villain.
    Detonate,
    /// The target monster attacks the nearest other monster within so many squares.
    Betray(u8),
    /// The feature appears on each `?` of the arena.
    Scatter(FeatureId),
    /// The user makes a basic attack on the target, if it is in reach.
    Strike,
    /// Each other hero beside the target makes a basic attack on it.
    Urge,
    /// The card that says this leaves play: a condition ends, a feature is used up, a monster escapes.
    End,
}

impl Effect {
    /// Visits this effect and all that are nested in it, parents first.
    pub fn walk(&'static self, visit: &mut dyn FnMut(&'static Effect)) {
        visit(self);
        let mut branch = |effects: Effects| {
            for effect in effects {
                effect.walk(visit);
            }
        };
        match self {
            Self::To(_, effects) | Self::If(_, effects) | Self::By(_, effects) => branch(effects),
            Self::Choose(choices) => {
                for (_, effects) in *choices {
                    branch(effects);
                }
            }
            Self::Attack { hit: first, miss: second, .. }
            | Self::Check { pass: first, fail: second, .. } => {
                branch(first);
                branch(second);
            }
            _ => {}
        }
    }
}

/// Whether any branch has such an effect.
pub(crate) fn has_effect(effects: Effects, wanted: fn(&Effect) -> bool) -> bool {
    let mut has = false;
    for effect in effects {
        effect.walk(&mut |effect| has |= wanted(effect));
    }
    has
}

pub(crate) fn draws_treasure(effects: Effects) -> bool {
    has_effect(effects, |effect| matches!(effect, Effect::Treasure))
}

pub(crate) fn rolls_an_attack(effects: Effects) -> bool {
    has_effect(effects, |effect| matches!(effect, Effect::Attack { .. }))
}

/// How a choice's labelled branches are read and packed.
mod branches {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Branch(#[serde(with = "flavour")] Text, #[serde(deserialize_with = "list")] Effects);

    pub fn serialize<S: Serializer>(all: &[(Text, Effects)], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(all.iter().map(|&(label, effects)| Branch(label, effects)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<&'static [(Text, Effects)], D::Error> {
        let all = Vec::deserialize(from)?.into_iter().map(|Branch(label, then)| (label, then));
        Ok(all.collect::<Vec<_>>().leak())
    }
}

/// Figures picked out by an effect. Distances are measured from the target, and need line of sight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Who {
    User,
    Foes(u8),
    OtherFoes(u8),
    /// The user is its own ally.
    Allies(u8),
    OtherAllies(u8),
    NearestOtherFoe(u8),
    /// The ally that has lost the most health.
    NeediestAlly(u8),
    Heroes,
    Monsters,
    /// Measured from the feature whose effect this is, and through walls.
    Villain(u8),
}

/// Whom a power or item may be used on, and from how far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aim {
    #[default]
    User,
    Foe(u8),
    /// The user or another hero.
    Ally(u8),
    OtherAlly(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Test {
    #[default]
    Always,
    /// The target has half its health or less.
    Bloodied,
    Unhurt,
    /// Another of the user's allies stands beside the target.
    AllyAdjacent,
    Villain,
    /// The target is not beside the user.
    Distant,
    UserBloodied,
    /// A foe stands beside the user.
    Engaged,
    Unengaged,
    /// None of the user's allies is within 2 squares.
    Alone,
    /// The user has not walked this turn; or if that is a monster, the active hero.
    Still,
    /// One of the user's turns in every so many.
    Every(u8),
    /// Fewer monsters than this are on the board.
    FewerThan(u8),
    /// The last tile has been laid.
    GoalFound,
    /// One of the user's allies is within 2 squares.
    Escorted,
    /// The target has marked squares.
    Marking,
    UserMarking,
    /// The user has an ally on the far side of the target.
    Flanking,
    /// The target has an ally on the far side of the user.
    Flanked,
    /// The target is beside the user.
    Adjacent,
    /// A wall or a figure would stop the target from being pushed at all.
    Cornered,
    /// The user's next mark is this one, from 1, of a cycle of so many.
    Cycle(u8, u8),
    /// Some hero has the condition.
    PartyHas(ConditionId),
    /// The user has the condition.
    Has(ConditionId),
    Lacks(ConditionId),
    /// The target has a harmful condition.
    Afflicted,
    /// The target has so much health or less.
    AtMost(u8),
    /// None of the target's allies stands beside it.
    Isolated,
    UserUnhurt,
    /// The user has no mana.
    Drained,
    /// The user stands on a marked square.
    Endangered,
    /// Two or more foes stand beside the user.
    Crowded,
    /// The user has walked this turn.
    Moved,
    /// A monster is on the board.
    Fighting,
    /// Dread is at least this.
    Dread(u8),
}

/// A figure that modifiers can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stat {
    Attack,
    Damage,
    Ac,
    Speed,
    MaxHealth,
    MaxMana,
    SurgeValue,
    /// In halves.
    HealthRegen,
    /// In halves.
    ManaRegen,
    /// Taken off the damage of each hit suffered, which stays at least 1.
    Toughness,
    /// Added to the healing that the figure gives.
    Healing,
    /// Added to powers that cost mana, which stay at least 1.
    ManaCost,
    /// Added to ranges beyond 1.
    Range,
    Check(Attribute),
    EveryCheck,
    /// Taken off the damage of each mark suffered, which stays at least 1.
    Cover,
    /// Added to the shoves that a turn allows.
    Shoves,
    /// Added to the range of the shove.
    ShoveRange,
    /// Added to what monsters take in collisions that the figure causes.
    Impact,
    /// Added to the range of whatever targets an adjacent monster.
    Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Trigger {
    TurnStart,
    TurnEnd,
    /// After any attack roll. The target is the figure attacked, as for the next three.
    Attacks,
    Hits,
    Misses,
    Critical,
    Kills,
    /// After any attack roll against the bearer. The target is the attacker, as for the next two.
    IsAttacked,
    IsHit,
    IsMissed,
    Falls,
    Appears,
    Enrages,
    Explores,
    /// A monster appears where there was none.
    FightStarts,
    FightEnds,
    PassesCheck,
    /// The target is the monster shoved.
    Shoves,
    /// The bearer is pushed into something, or something into the bearer.
    Collides,
    /// The bearer's mark lands.
    MarkLands,
    /// A mark lands on the bearer. The target is its maker.
    IsCaught,
    /// A mark lands beside the bearer, and not on them. The target is its maker.
    Dodges,
    /// The bearer ends a mark, or defeats its maker.
    BreaksMark,
    /// One of this power's attacks hits. The target is the figure hit.
    HitsWith(PowerId),
    /// The target is the power's.
    Uses(PowerId),
    /// The bearer uses a power that costs mana.
    Casts,
    /// The bearer uses a consumable.
    UsesItem,
    /// With a power or a consumable. The target is the hero healed.
    Heals,
    /// A kill in the bearer's own hero phase. The target is the monster defeated.
    Fells,
    /// The bearer pushes the target into something.
    Slams,
    /// The bearer pushes one monster into another. Each is the target in turn.
    Bowls,
    /// An ally within [`AURA_RANGE`] is hit. The target is the attacker.
    AllyIsHit,
    /// The target has walked up to the bearer, and has acted.
    Approached,
    /// The target is about to strike a parting blow at the bearer.
    Parts,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Quirk {
    /// Moves or acts in a turn, not both.
    Sluggish,
    /// A monster that loses its turn.
    Helpless,
    /// Ignores hazardous ground.
    SureFooted,
    /// Monsters attack this hero if they can.
    Provoking,
    /// Monsters attack another hero if they can.
    Unnoticed,
    /// A monster that stays put until it can use a tactic.
    Sentinel,
    Immune(ConditionId),
    /// Cannot be pushed, pulled or swapped.
    Immovable,
    /// Draws no parting blows.
    Slippery,
    /// Takes nothing from a mark.
    Markproof,
    /// A villain that is also enraged once the party is halfway to its goal.
    Keeper,
    /// While this villain has more than half its health, the last of the goals cannot be worked.
    Barring,
    /// An enraged villain that could reach nobody walks as far as it must.
    Relentless,
    /// Flanks with a wall as with an ally.
    Cornering,
    /// Marks spare the things within [`AURA_RANGE`].
    Guardian,
}

/// What a card does for as long as it is in play.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Passive {
    Bonus(Stat, i8),
    /// Applies during an attack; the test's target is the other figure in it.
    BonusIf(Test, Stat, i8),
    /// Applies during an attack or a mark's blow to the bearer's other allies within [`AURA_RANGE`].
    Aura(Stat, i8),
    On(Trigger, #[serde(deserialize_with = "list")] Effects),
    Is(Quirk),
    /// An immunity that works once a fight, and always between fights.
    Once(Quirk),
    /// Powers can be used without the mana. The bearer suffers this for each point that is missing.
    Overdraft(#[serde(deserialize_with = "list")] Effects),
}

pub(crate) const AURA_RANGE: i32 = 2;

/// Passives that hold throughout the dungeon.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Law {
    #[serde(deserialize_with = "list")]
    pub heroes: &'static [Passive],
    #[serde(deserialize_with = "list")]
    pub monsters: &'static [Passive],
}

/// What a blow is drawn as being made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Element {
    Steel,
    Fire,
    Frost,
    Storm,
    Water,
    Venom,
    Light,
    Shadow,
    Force,
}

impl Element {
    pub fn key(self) -> &'static str {
        ["steel", "fire", "frost", "storm", "water", "venom", "light", "shadow", "force"]
            [self as usize]
    }
}

use super::words::*;

pub(crate) struct ConditionDef {
    pub name: &'static str,
    pub icon: Icon,
    pub harmful: bool,
    /// A condition says for itself when it ends.
    pub passives: &'static [Passive],
}

const fn bane(name: &'static str, icon: Icon, passives: &'static [Passive]) -> ConditionDef {
    ConditionDef { name, icon, harmful: true, passives }
}

pub(crate) const fn boon(
    name: &'static str,
    icon: Icon,
    passives: &'static [Passive],
) -> ConditionDef {
    ConditionDef { name, icon, harmful: false, passives }
}

impl ConditionDef {
    /// Whether it dazes or stuns.
    pub fn leaves_reeling(&self) -> bool {
        self.passives.iter().any(|passive| matches!(passive, Is(Quirk::Sluggish | Quirk::Helpless)))
    }
}

const FOR_A_TURN: Passive = On(Trigger::TurnEnd, &[End]);
const UNTIL_NEXT_TURN: Passive = On(Trigger::TurnStart, &[End]);
const UNTIL_BROKEN: Passive = On(Trigger::TurnEnd, &[check(A::FOCUS, 13, &[End], &[])]);

table! {
    /// Something that a figure suffers or enjoys for a while.
    ConditionId("condition"): ConditionDef in conditions, unlisted 1;
    POISONED "poisoned" => bane("Poisoned", Icon("poison"),
        &[On(Trigger::TurnStart, &[Damage(1), check(A::RESISTANCE, 11, &[End], &[])])]),
    BURNING "burning" => bane("Burning", Icon("flame"),
        &[On(Trigger::TurnEnd, &[check(A::AGILITY, 11, &[], &[Damage(2)]), End])]),
    DAZED "dazed" => bane("Dazed", Icon("knocked-out-stars"), &[Is(Quirk::Sluggish), FOR_A_TURN]),
    ROOTED "rooted" => bane("Rooted", Icon("tree-roots"), &[Bonus(Stat::Speed, -9), FOR_A_TURN]),
    SLOWED "slowed" => bane("Slowed", Icon("snail"), &[Bonus(Stat::Speed, -3), FOR_A_TURN]),
    WEAKENED "weakened" => bane("Weakened", Icon("broken-bone"), &[Bonus(Stat::Attack, -5), FOR_A_TURN]),
    EXPOSED "exposed" => bane("Exposed", Icon("cracked-shield"), &[Bonus(Stat::Ac, -4), On(Trigger::IsHit, &[End])]),
    STUNNED "stunned" => bane("Stunned", Icon("sleepy"), &[Is(Quirk::Helpless), FOR_A_TURN]),
    QUARRY "quarry" => bane("Quarry", Icon("crosshair"), &[Bonus(Stat::Toughness, -1)]),
    HEXED "hexed" => bane("Hexed", Icon("cursed-star"), &[Bonus(Stat::Attack, -4), UNTIL_BROKEN]),
    SILENCED "silenced" => bane("Silenced", Icon("silenced"), &[Bonus(Stat::ManaCost, 2), UNTIL_BROKEN]),
    BRITTLE "brittle" => bane("Brittle", Icon("cracked-glass"), &[Bonus(Stat::Toughness, -1), UNTIL_BROKEN]),
    HAUNTED "haunted" => bane("Haunted", Icon("spectre"),
        &[On(Trigger::Attacks, &[To(Who::User, &[Damage(1)])]), UNTIL_BROKEN]),
    BLESSED "blessed" => boon("Blessed", Icon("angel-wings"), &[Bonus(Stat::Attack, 4), On(Trigger::Hits, &[End])]),
    EMPOWERED "empowered" => boon("Empowered", Icon("fist"), &[Bonus(Stat::Damage, 2), On(Trigger::Hits, &[End])]),
    SHIELDED "shielded" => boon("Shielded", Icon("shield"),
        &[Bonus(Stat::Ac, 4), Bonus(Stat::Cover, 2), UNTIL_NEXT_TURN]),
    WARDED "warded" => boon("Warded", Icon("magic-shield"),
        &[Bonus(Stat::Ac, 8), Is(Quirk::Markproof), On(Trigger::IsAttacked, &[End]), On(Trigger::IsCaught, &[End])]),
    HIDDEN "hidden" => boon("Hidden", Icon("invisible"),
        &[
            Is(Quirk::Unnoticed),
            Is(Quirk::Slippery),
            Bonus(Stat::Ac, 3),
            Bonus(Stat::Damage, 1),
            On(Trigger::Attacks, &[End]),
        ]),
    RIPOSTING "riposting" => boon("Riposting", Icon("sword-clash"),
        &[On(Trigger::IsMissed, &[Damage(2)]), UNTIL_NEXT_TURN]),
    RENEWING "renewing" => boon("Renewing", Icon("sprout"),
        &[On(Trigger::TurnStart, &[Heal(1)]), On(Trigger::IsHit, &[End])]),
    RELIC_BEARER "relic-bearer" => boon("Relic-bearer", Icon("crown"), &[Bonus(Stat::Speed, -1), Is(Quirk::Provoking)]),
    KEY_BEARER "key-bearer" => boon("Key-bearer", Icon("skeleton-key"), &[Bonus(Stat::Check(A::CONTROL), 2)]),
    UPROOTED "uprooted" => boon("Uprooted", Icon("plant-roots"), &[Bonus(Stat::Speed, 3), Is(Quirk::SureFooted)]),
    LONE_RESOLVE "lone-resolve" => boon("Lone Resolve", Icon("candle-light"), &[On(Trigger::FightEnds, &[Heal(1)])]),
    WINDED "winded" => bane("Winded", Icon("lungs"), &[Bonus(Stat::Speed, -1), On(Trigger::FightEnds, &[End])]),
    QUICKENED "quickened" => boon("Quickened", Icon("stopwatch"), &[On(Trigger::TurnStart, &[ExtraAction, End])]),
    UNBOWED "unbowed" => boon("Unbowed", Icon("heart-beats"), &[On(Trigger::Falls, &[Heal(5), End])]),

    // Only the first edition gives it: since then, a mark is something else.
    MARKED "marked" => bane("Marked", Icon("crosshair"), &[Bonus(Stat::Toughness, -1)]),
}

/// What a hero who goes down alone is given.
pub(crate) const LONE_BOON: ConditionId = ConditionId::LONE_RESOLVE;

impl ConditionId {
    pub fn is_harmful(self) -> bool {
        self.latest().harmful
    }
}

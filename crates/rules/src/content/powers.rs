use super::talents::{haskan, keyleth, quinn, tarak, vistra};
use super::words::*;
use crate::HeroId as H;

pub(crate) struct PowerDef {
    pub name: &'static str,
    pub icon: Icon,
    pub hero: H,
    pub cost: u8,
    /// A quick power costs no action.
    pub quick: bool,
    pub aim: Aim,
    pub effects: Effects,
    /// It has to be learnt.
    pub talent: bool,
    /// What a talent that is never used does for as long as it is held.
    pub passives: &'static [Passive],
}

pub(crate) const fn power(
    hero: H,
    name: &'static str,
    icon: Icon,
    cost: u8,
    aim: Aim,
    effects: Effects,
) -> PowerDef {
    PowerDef { name, icon, hero, cost, quick: false, aim, effects, talent: false, passives: &[] }
}

pub(crate) const fn quick(
    hero: H,
    name: &'static str,
    icon: Icon,
    cost: u8,
    aim: Aim,
    effects: Effects,
) -> PowerDef {
    PowerDef { quick: true, ..power(hero, name, icon, cost, aim, effects) }
}

/// A power that a talent teaches.
pub(crate) const fn taught(power: PowerDef) -> PowerDef {
    PowerDef { talent: true, ..power }
}

pub(crate) const fn passive(
    hero: H,
    name: &'static str,
    icon: Icon,
    passives: &'static [Passive],
) -> PowerDef {
    PowerDef { talent: true, passives, ..power(hero, name, icon, 0, Aim::User, &[]) }
}

table! {
    /// A hero's power or talent.
    PowerId("power"): PowerDef in powers;
    MENDING_LIGHT "mending-light" => quick(H::QUINN, "Mending Light", Icon("healing"), 2, Aim::Ally(5), &[Heal(4)]),
    SUN_LANCE "sun-lance" => power(H::QUINN, "Sun Lance", Icon("sunbeams"), 1, Aim::Foe(5), &[attack(3, 1, &[])]),
    GUIDING_BLOW "guiding-blow" => power(H::QUINN, "Guiding Blow", Icon("flanged-mace"), 0, Aim::Foe(1),
        &[attack(2, -1, &[Give(C::EXPOSED), Push(1)])]),
    DAWNBURST "dawnburst" => power(H::QUINN, "Dawnburst", Icon("sunrise"), 3, Aim::User,
        &[To(Who::Foes(2), &[attack(3, 1, &[Unmark])]), To(Who::Allies(2), &[Heal(1)])]),
    CLEANSE "cleanse" => quick(H::QUINN, "Cleanse", Icon("holy-water"), 1, Aim::Ally(5), &[Cure, Heal(1)]),
    BENEDICTION "benediction" => quick(H::QUINN, "Benediction", Icon("prayer"), 2, Aim::User,
        &[To(Who::Allies(3), &[Give(C::BLESSED)])]),
    SANCTUARY "sanctuary" => quick(H::QUINN, "Sanctuary", Icon("angel-outfit"), 2, Aim::Ally(5),
        &[Give(C::WARDED), Give(C::RENEWING)]),
    CIRCLE_OF_LIFE "circle-of-life" => power(H::QUINN, "Circle of Life", Icon("life-in-the-balance"), 3, Aim::User,
        &[To(Who::Allies(3), &[Heal(4)])]),

    WIDE_SWING "wide-swing" => power(H::VISTRA, "Wide Swing", Icon("axe-swing"), 1, Aim::User,
        &[To(Who::Foes(1), &[attack(2, 0, &[])])]),
    SKULL_SPLITTER "skull-splitter" => power(H::VISTRA, "Skull Splitter", Icon("battle-axe"), 2, Aim::Foe(1),
        &[Attack { bonus: 2, damage: 3, hit: &[], miss: &[Damage(2)] }]),
    SHIELD_SHOVE "shield-shove" => power(H::VISTRA, "Shield Shove", Icon("shield-bash"), 0, Aim::Foe(1),
        &[attack(0, -1, &[If(Test::Cornered, &[Give(C::DAZED)]), Push(2)])]),
    GRIT "grit" => quick(H::VISTRA, "Grit", Icon("muscle-up"), 2, Aim::User, &[Heal(3), Cure]),
    HEADLONG "headlong" => power(H::VISTRA, "Headlong", Icon("charging-bull"), 1, Aim::Foe(5),
        &[Join, attack(1, 1, &[])]),
    COUNTERGUARD "counterguard" => quick(H::VISTRA, "Counterguard", Icon("sword-clash"), 2, Aim::User,
        &[Give(C::SHIELDED), Give(C::RIPOSTING)]),
    COME_HERE "come-here" => quick(H::VISTRA, "Come Here!", Icon("shouting"), 1, Aim::User,
        &[To(Who::Foes(4), &[Pull(3), Give(C::EXPOSED)])]),
    BATTLE_FURY "battle-fury" => quick(H::VISTRA, "Battle Fury", Icon("enrage"), 2, Aim::User, &[ExtraAction]),

    OATH_STRIKE "oath-strike" => power(H::KEYLETH, "Oath Strike", Icon("shining-sword"), 1, Aim::Foe(1),
        &[attack(2, 1, &[To(Who::User, &[Give(C::SHIELDED)])])]),
    KINDLY_HANDS "kindly-hands" => quick(H::KEYLETH, "Kindly Hands", Icon("glowing-hands"), 2, Aim::Ally(1),
        &[Heal(4), Cure]),
    INTERPOSE "interpose" => quick(H::KEYLETH, "Interpose", Icon("body-swapping"), 1, Aim::OtherAlly(5),
        &[Swap, To(Who::User, &[Give(C::WARDED)])]),
    JUDGEMENT "judgement" => power(H::KEYLETH, "Judgement", Icon("thor-hammer"), 3, Aim::Foe(1),
        &[attack(5, 3, &[Give(C::WEAKENED), To(Who::OtherFoes(1), &[Damage(1)])])]),
    CALL_OUT "call-out" => quick(H::KEYLETH, "Call Out", Icon("gauntlet"), 1, Aim::Foe(6), &[Give(C::QUARRY), Pull(2)]),
    SHIELD_WALL "shield-wall" => quick(H::KEYLETH, "Shield Wall", Icon("shield-echoes"), 1, Aim::User,
        &[To(Who::Allies(2), &[Give(C::SHIELDED)])]),
    RALLYING_BLOW "rallying-blow" => power(H::KEYLETH, "Rallying Blow", Icon("knight-banner"), 1, Aim::Foe(1),
        &[attack(1, 0, &[To(Who::Allies(2), &[Heal(2)])])]),
    MARTYRS_GIFT "martyrs-gift" => quick(H::KEYLETH, "Martyr's Gift", Icon("bleeding-heart"), 1, Aim::OtherAlly(5),
        &[Heal(5), To(Who::User, &[Damage(2)])]),

    TWIN_FANGS "twin-fangs" => power(H::TARAK, "Twin Fangs", Icon("daggers"), 1, Aim::Foe(1),
        &[attack(1, 0, &[]), attack(1, 0, &[])]),
    THROWN_KNIFE "thrown-knife" => power(H::TARAK, "Thrown Knife", Icon("thrown-knife"), 0, Aim::Foe(5),
        &[attack(0, -1, &[Give(C::SLOWED), If(Test::Marking, &[Give(C::DAZED)])])]),
    MELT_AWAY "melt-away" => quick(H::TARAK, "Melt Away", Icon("hidden"), 1, Aim::User, &[Give(C::HIDDEN), Steps(2)]),
    CUTTHROAT "cutthroat" => power(H::TARAK, "Cutthroat", Icon("backstab"), 2, Aim::Foe(1),
        &[attack(4, 1, &[If(Test::Bloodied, &[Damage(3)]), To(Who::User, &[Heal(2)])])]),
    VENOM_DART "venom-dart" => quick(H::TARAK, "Venom Dart", Icon("dart"), 1, Aim::Foe(5), &[Give(C::POISONED)]),
    CALTROPS "caltrops" => quick(H::TARAK, "Caltrops", Icon("caltrops"), 2, Aim::Foe(3),
        &[To(Who::Foes(1), &[Damage(1), Give(C::ROOTED)])]),
    SMOKE_BOMB "smoke-bomb" => quick(H::TARAK, "Smoke Bomb", Icon("smoke-bomb"), 2, Aim::User,
        &[To(Who::Foes(2), &[Give(C::WEAKENED)]), To(Who::Allies(2), &[Give(C::HIDDEN)])]),
    TUMBLING_CUT "tumbling-cut" => power(H::TARAK, "Tumbling Cut", Icon("acrobatic"), 0, Aim::Foe(1),
        &[Swap, attack(-2, 0, &[])]),

    FORCE_DART "force-dart" => power(H::HASKAN, "Force Dart", Icon("magic-palm"), 0, Aim::Foe(6),
        &[Attack { bonus: 3, damage: 1, hit: &[Push(1)], miss: &[Damage(1)] }]),
    EMBERBALL "emberball" => power(H::HASKAN, "Emberball", Icon("fireball"), 3, Aim::Foe(6),
        &[To(Who::Foes(1), &[Attack { bonus: 5, damage: 3, hit: &[], miss: &[Damage(2)] }])]),
    RIME_RAY "rime-ray" => power(H::HASKAN, "Rime Ray", Icon("ice-bolt"), 2, Aim::Foe(6), &[Damage(3), Give(C::DAZED)]),
    LIFE_SIPHON "life-siphon" => power(H::HASKAN, "Life Siphon", Icon("life-tap"), 2, Aim::Foe(4),
        &[attack(6, 1, &[To(Who::User, &[Heal(3)])])]),
    FORKED_LIGHTNING "forked-lightning" => power(H::HASKAN, "Forked Lightning", Icon("chain-lightning"), 2, Aim::Foe(6),
        &[To(Who::NearestOtherFoe(4), &[attack(6, 2, &[])]), attack(6, 2, &[])]),
    GUST "gust" => power(H::HASKAN, "Gust", Icon("wind-slap"), 0, Aim::User,
        &[To(Who::Foes(2), &[attack(4, 0, &[Push(3)])])]),
    SLUMBER "slumber" => quick(H::HASKAN, "Slumber", Icon("night-sleep"), 3, Aim::Foe(6),
        &[To(Who::Foes(1), &[Give(C::STUNNED)])]),
    MIRROR_STEP "mirror-step" => quick(H::HASKAN, "Mirror Step", Icon("teleport"), 1, Aim::User,
        &[Give(C::WARDED), Steps(3)]),

    REBUKE "rebuke" => quinn::REBUKE,
    HIGH_NOON "high-noon" => quinn::HIGH_NOON,
    SAY_THE_WORD "say-the-word" => quinn::SAY_THE_WORD,
    COLLECTION_PLATE "collection-plate" => quinn::COLLECTION_PLATE,
    SUNSTROKE "sunstroke" => quinn::SUNSTROKE,
    STAINED_GLASS "stained-glass" => quinn::STAINED_GLASS,
    WARM_HANDS "warm-hands" => quinn::WARM_HANDS,
    HARSH_LIGHT "harsh-light" => quinn::HARSH_LIGHT,
    EXORCIST "exorcist" => quinn::EXORCIST,
    SMALL_MERCIES "small-mercies" => quinn::SMALL_MERCIES,
    VOW_OF_POVERTY "vow-of-poverty" => quinn::VOW_OF_POVERTY,
    POINTED_SERMON "pointed-sermon" => quinn::POINTED_SERMON,
    LITANY "litany" => quinn::LITANY,
    FELLOWSHIP "fellowship" => quinn::FELLOWSHIP,

    CABER_TOSS "caber-toss" => vistra::CABER_TOSS,
    STAMP "stamp" => vistra::STAMP,
    RECKLESS_SWING "reckless-swing" => vistra::RECKLESS_SWING,
    BOATHOOK "boathook" => vistra::BOATHOOK,
    SKITTLES "skittles" => vistra::SKITTLES,
    BOTH_SHOULDERS "both-shoulders" => vistra::BOTH_SHOULDERS,
    HARD_PLACE "hard-place" => vistra::HARD_PLACE,
    NEXT_PLEASE "next-please" => vistra::NEXT_PLEASE,
    RIGHT_BACK "right-back" => vistra::RIGHT_BACK,
    DIG_IN "dig-in" => vistra::DIG_IN,
    ELBOW_ROOM "elbow-room" => vistra::ELBOW_ROOM,
    RED_MIST "red-mist" => vistra::RED_MIST,
    TOO_PROUD_TO_DUCK "too-proud-to-duck" => vistra::TOO_PROUD_TO_DUCK,
    RINGING_EARS "ringing-ears" => vistra::RINGING_EARS,

    TO_THE_RESCUE "to-the-rescue" => keyleth::TO_THE_RESCUE,
    POMMEL_KNOCK "pommel-knock" => keyleth::POMMEL_KNOCK,
    ALL_TOGETHER "all-together" => keyleth::ALL_TOGETHER,
    NOT_ONE_STEP "not-one-step" => keyleth::NOT_ONE_STEP,
    RETRIBUTION "retribution" => keyleth::RETRIBUTION,
    UMBRELLA "umbrella" => keyleth::UMBRELLA,
    SHARED_OATH "shared-oath" => keyleth::SHARED_OATH,
    UNEXPECTED_GUEST "unexpected-guest" => keyleth::UNEXPECTED_GUEST,
    ALL_YOURS "all-yours" => keyleth::ALL_YOURS,
    SWORN_ENEMY "sworn-enemy" => keyleth::SWORN_ENEMY,
    COLD_WELCOME "cold-welcome" => keyleth::COLD_WELCOME,
    BEDSIDE_MANNER "bedside-manner" => keyleth::BEDSIDE_MANNER,
    NO_APPEAL "no-appeal" => keyleth::NO_APPEAL,
    CLOSE_RANKS "close-ranks" => keyleth::CLOSE_RANKS,

    SHADOW_STEP "shadow-step" => tarak::SHADOW_STEP,
    FAN_OF_KNIVES "fan-of-knives" => tarak::FAN_OF_KNIVES,
    POCKET_SAND "pocket-sand" => tarak::POCKET_SAND,
    TWIST_THE_KNIFE "twist-the-knife" => tarak::TWIST_THE_KNIFE,
    DARK_CORNERS "dark-corners" => tarak::DARK_CORNERS,
    DIPPED_BLADES "dipped-blades" => tarak::DIPPED_BLADES,
    UNSPORTING "unsporting" => tarak::UNSPORTING,
    AFTER_YOU "after-you" => tarak::AFTER_YOU,
    CLOSE_SHAVE "close-shave" => tarak::CLOSE_SHAVE,
    BLACKJACK "blackjack" => tarak::BLACKJACK,
    GOING_ROUND "going-round" => tarak::GOING_ROUND,
    THIRD_FANG "third-fang" => tarak::THIRD_FANG,
    STRAY_FOOT "stray-foot" => tarak::STRAY_FOOT,
    PICKPOCKET "pickpocket" => tarak::PICKPOCKET,

    SLOW_MATCH "slow-match" => haskan::SLOW_MATCH,
    COLD_SNAP "cold-snap" => haskan::COLD_SNAP,
    RUDE_GESTURE "rude-gesture" => haskan::RUDE_GESTURE,
    LAST_WORD "last-word" => haskan::LAST_WORD,
    RED_INK "red-ink" => haskan::RED_INK,
    AFTERGLOW "afterglow" => haskan::AFTERGLOW,
    HOARFROST "hoarfrost" => haskan::HOARFROST,
    CONCUSSION "concussion" => haskan::CONCUSSION,
    PYRE "pyre" => haskan::PYRE,
    LAST_DROP "last-drop" => haskan::LAST_DROP,
    LIVE_WIRE "live-wire" => haskan::LIVE_WIRE,
    CLOSE_WORK "close-work" => haskan::CLOSE_WORK,
    WASTE_NOT "waste-not" => haskan::WASTE_NOT,
    SECOND_HELPINGS "second-helpings" => haskan::SECOND_HELPINGS,
}

impl PowerId {
    /// In mana, before any modifier.
    pub fn cost(self) -> i32 {
        self.latest().cost.into()
    }

    /// Whether it has to be learnt.
    pub fn is_talent(self) -> bool {
        self.latest().talent
    }

    /// Whether it is a talent that works by itself, and so is never readied.
    pub fn is_passive(self) -> bool {
        !self.latest().passives.is_empty()
    }
}

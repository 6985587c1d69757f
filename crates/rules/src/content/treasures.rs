use super::relics;
use super::words::*;
use TreasureId as L;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreasureKind {
    Weapon,
    Armor,
    Consumable,
    Item,
}

impl TreasureKind {
    pub fn name(self) -> &'static str {
        ["Weapon", "Armor", "Consumable", "Item"][self as usize]
    }
}

/// Where a card comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Deck,
    /// Two copies of this card.
    Pair(TreasureId),
    /// Villains, vaults and the shop.
    Relic,
}

pub(crate) struct TreasureDef {
    pub name: &'static str,
    pub icon: Icon,
    pub kind: TreasureKind,
    pub tier: u8,
    pub source: Source,
    /// In a deck that holds the card at all.
    pub copies: u8,
    pub passives: &'static [Passive],
    /// What using up a consumable does.
    pub aim: Aim,
    pub effects: Effects,
}

pub(crate) const fn item(
    tier: u8,
    name: &'static str,
    icon: Icon,
    passives: &'static [Passive],
) -> TreasureDef {
    TreasureDef {
        name,
        icon,
        kind: TreasureKind::Item,
        tier,
        source: Source::Deck,
        copies: 1,
        passives,
        aim: Aim::User,
        effects: &[],
    }
}

pub(crate) const fn weapon(
    tier: u8,
    name: &'static str,
    icon: Icon,
    passives: &'static [Passive],
) -> TreasureDef {
    TreasureDef { kind: TreasureKind::Weapon, ..item(tier, name, icon, passives) }
}

pub(crate) const fn armor(
    tier: u8,
    name: &'static str,
    icon: Icon,
    passives: &'static [Passive],
) -> TreasureDef {
    TreasureDef { kind: TreasureKind::Armor, ..item(tier, name, icon, passives) }
}

pub(crate) const fn consumable(
    tier: u8,
    name: &'static str,
    icon: Icon,
    aim: Aim,
    effects: Effects,
) -> TreasureDef {
    TreasureDef {
        kind: TreasureKind::Consumable,
        copies: 2,
        aim,
        effects,
        ..item(tier, name, icon, &[])
    }
}

pub(crate) const fn copies(copies: u8, card: TreasureDef) -> TreasureDef {
    TreasureDef { copies, ..card }
}

/// What two copies of `part` combine into.
const fn pair(part: TreasureId, card: TreasureDef) -> TreasureDef {
    TreasureDef { source: Source::Pair(part), copies: 0, ..card }
}

pub(crate) const fn relic(
    name: &'static str,
    icon: Icon,
    passives: &'static [Passive],
) -> TreasureDef {
    TreasureDef { source: Source::Relic, copies: 0, ..item(3, name, icon, passives) }
}

table! {
    /// A treasure card.
    TreasureId("treasure"): TreasureDef in treasures;
    POTION_HEALING "potion-healing" => copies(4, consumable(1, "Potion of Healing", Icon("health-potion"), Aim::Ally(1),
        &[Heal(5)])),
    MANA_PHIAL "mana-phial" => consumable(1, "Mana Phial", Icon("magic-potion"), Aim::Ally(1), &[Mana(2)]),
    BITTERROOT "bitterroot" => consumable(1, "Bitterroot", Icon("herbs-bundle"), Aim::Ally(1), &[Cure, Heal(1)]),
    FIRE_FLASK "fire-flask" => consumable(1, "Fire Flask", Icon("fire-bottle"), Aim::Foe(4),
        &[Give(C::BURNING), Damage(1)]),
    WHETSTONE "whetstone" => consumable(1, "Whetstone", Icon("stone-block"), Aim::User, &[Give(C::EMPOWERED)]),
    QUICKSILVER "quicksilver" => consumable(1, "Quicksilver", Icon("round-potion"), Aim::User,
        &[Give(C::HIDDEN), Steps(4)]),
    WEIGHTED_NET "weighted-net" => consumable(1, "Weighted Net", Icon("fishing-net"), Aim::Foe(4),
        &[Give(C::ROOTED), Give(C::EXPOSED), Unmark]),
    LAMP_OIL "lamp-oil" => copies(1, consumable(1, "Lamp Oil", Icon("lantern-flame"), Aim::User,
        &[Torch(4), Dread(-4), Dispel])),
    WARDING_SCROLL "warding-scroll" => consumable(2, "Warding Scroll", Icon("tied-scroll"), Aim::User,
        &[To(Who::Allies(2), &[Give(C::WARDED)])]),
    THUNDERSTONE "thunderstone" => consumable(2, "Thunderstone", Icon("sonic-boom"), Aim::User,
        &[To(Who::Foes(2), &[Give(C::DAZED), Damage(1), Push(2)])]),
    DREAM_DUST "dream-dust" => consumable(2, "Dream Dust", Icon("powder-bag"), Aim::Foe(3), &[Give(C::STUNNED)]),
    HEROS_DRAUGHT "heros-draught" => copies(1, consumable(2, "Hero's Draught", Icon("beer-horn"), Aim::User,
        &[ExtraAction])),
    BLASTING_KEG "blasting-keg" => copies(1, consumable(3, "Blasting Keg", Icon("barrel"), Aim::Foe(4),
        &[To(Who::Allies(1), &[Damage(1)]), To(Who::Foes(1), &[Damage(3)])])),
    PHOENIX_FEATHER "phoenix-feather" => copies(1, consumable(3, "Phoenix Feather", Icon("feather"), Aim::User,
        &[Surges(1)])),
    STARLIGHT_ELIXIR "starlight-elixir" => copies(1, consumable(3, "Starlight Elixir", Icon("potion-ball"),
        Aim::Ally(1),
        &[Mend(2), Mana(3), Cure])),

    SWORD_1 "sword-1" => copies(3, weapon(1, "+1 Sword", Icon("broadsword"), &[Bonus(Stat::Attack, 1)])),
    HUNTERS_SPEAR "hunters-spear" => weapon(1, "Hunter's Spear", Icon("barbed-spear"),
        &[BonusIf(Test::Bloodied, Stat::Attack, 3)]),
    OAKEN_MAUL "oaken-maul" => weapon(1, "Oaken Maul", Icon("wood-club"),
        &[On(Trigger::Shoves, &[Give(C::EXPOSED)]), On(Trigger::Critical, &[Give(C::STUNNED), Damage(1)])]),
    ADDER_FANG "adder-fang" => weapon(2, "Adder Fang", Icon("curvy-knife"),
        &[Bonus(Stat::Attack, 1), On(Trigger::Hits, &[If(Test::AllyAdjacent, &[Give(C::POISONED)])])]),
    SEERS_STAFF "seers-staff" => weapon(2, "Seer's Staff", Icon("wizard-staff"),
        &[Bonus(Stat::Range, 2), BonusIf(Test::Distant, Stat::Attack, 3)]),
    DUELLISTS_BLADE "duellists-blade" => weapon(2, "Duellist's Blade", Icon("stiletto"),
        &[Bonus(Stat::Attack, 2), On(Trigger::Misses, &[To(Who::User, &[Give(C::RIPOSTING)])])]),
    HEADSMANS_AXE "headsmans-axe" => weapon(2, "Headsman's Axe", Icon("sharp-axe"),
        &[BonusIf(Test::Still, Stat::Damage, 1)]),
    KINGSBANE "kingsbane" => weapon(3, "Kingsbane", Icon("relic-blade"),
        &[Bonus(Stat::Attack, 2), BonusIf(Test::Villain, Stat::Damage, 1)]),
    THIRSTING_SABRE "thirsting-sabre" => weapon(3, "Thirsting Sabre", Icon("bloody-sword"),
        &[Bonus(Stat::Attack, 2), On(Trigger::Kills, &[Heal(1)])]),
    STORM_HAMMER "storm-hammer" => weapon(3, "Storm Hammer", Icon("warhammer"),
        &[Bonus(Stat::Attack, 3), On(Trigger::Hits, &[To(Who::NearestOtherFoe(2), &[Damage(1)])])]),

    SHIELD_1 "shield-1" => copies(3, armor(1, "+1 Shield", Icon("round-shield"), &[Bonus(Stat::Ac, 1)])),
    PAVISE "pavise" => armor(1, "Pavise", Icon("arrows-shield"),
        &[BonusIf(Test::Distant, Stat::Ac, 4), Bonus(Stat::Cover, 1)]),
    PADDED_JACK "padded-jack" => armor(1, "Padded Jack", Icon("leather-vest"),
        &[Bonus(Stat::MaxHealth, 1), Bonus(Stat::SurgeValue, 1)]),
    IRON_PLATE "iron-plate" => armor(2, "Iron Plate", Icon("breastplate"),
        &[Bonus(Stat::Ac, 3), Bonus(Stat::Speed, -1)]),
    LAST_STAND_HELM "last-stand-helm" => armor(2, "Helm of the Last Stand", Icon("crested-helmet"),
        &[BonusIf(Test::UserBloodied, Stat::Ac, 3), Is(Quirk::Immune(C::DAZED))]),
    SHADOW_CLOAK "shadow-cloak" => armor(2, "Shadow Cloak", Icon("cloak"),
        &[Bonus(Stat::Ac, 1), On(Trigger::FightStarts, &[Give(C::HIDDEN)])]),
    BRAMBLE_MAIL "bramble-mail" => armor(3, "Bramble Mail", Icon("spiked-armor"),
        &[Bonus(Stat::Ac, 2), On(Trigger::IsHit, &[Damage(1)])]),
    DRAKE_SCALE "drake-scale" => armor(3, "Drake Scale", Icon("scale-mail"),
        &[Bonus(Stat::Ac, 2), Bonus(Stat::Toughness, 1), Is(Quirk::Immune(C::BURNING))]),

    FLEET_BOOTS "fleet-boots" => item(1, "Fleet Boots", Icon("wingfoot"),
        &[Bonus(Stat::Speed, 1), Is(Quirk::SureFooted), Is(Quirk::Immune(C::SLOWED))]),
    THIEVES_TOOLS "thieves-tools" => item(1, "Thieves' Tools", Icon("lockpicks"),
        &[
            Bonus(Stat::Check(A::CONTROL), 4),
            Bonus(Stat::Check(A::PERCEPTION), 4),
            On(Trigger::PassesCheck, &[Give(C::HIDDEN)]),
        ]),
    SERPENT_CHARM "serpent-charm" => item(1, "Serpent Charm", Icon("snake-totem"),
        &[Is(Quirk::Immune(C::POISONED)), On(Trigger::IsCaught, &[Give(C::POISONED)])]),
    LUCKY_COIN "lucky-coin" => item(2, "Lucky Coin", Icon("two-coins"),
        &[Bonus(Stat::EveryCheck, 2), On(Trigger::Misses, &[To(Who::User, &[Give(C::BLESSED)])])]),
    MOONSTONE "moonstone" => item(2, "Moonstone", Icon("gem-pendant"),
        &[Bonus(Stat::MaxMana, 1), On(Trigger::FightEnds, &[Mana(1)])]),
    HEALERS_SATCHEL "healers-satchel" => item(2, "Healer's Satchel", Icon("knapsack"), &[Bonus(Stat::Healing, 1)]),
    WAR_BANNER "war-banner" => item(3, "War Banner", Icon("flying-flag"),
        &[On(Trigger::Kills, &[To(Who::OtherAllies(3), &[Give(C::BLESSED)])])]),
    TROLL_RING "troll-ring" => item(3, "Troll Ring", Icon("skull-ring"),
        &[Bonus(Stat::HealthRegen, 2), Bonus(Stat::Cover, 1)]),
    ARCHMAGES_CIRCLET "archmages-circlet" => item(3, "Archmage's Circlet", Icon("tiara"), &[Bonus(Stat::ManaCost, -1)]),

    SWORD_2 "sword-2" => pair(L::SWORD_1, weapon(3, "+2 Sword", Icon("two-handed-sword"), &[Bonus(Stat::Attack, 2)])),
    BOAR_SPEAR "boar-spear" => pair(L::HUNTERS_SPEAR, weapon(3, "Boar Spear", Icon("trident"),
        &[BonusIf(Test::Bloodied, Stat::Attack, 4), BonusIf(Test::Bloodied, Stat::Damage, 1)])),
    IRONWOOD_MAUL "ironwood-maul" => pair(L::OAKEN_MAUL, weapon(3, "Ironwood Maul", Icon("flat-hammer"),
        &[
            On(Trigger::Shoves, &[Give(C::EXPOSED), Give(C::WEAKENED)]),
            On(Trigger::Critical, &[Give(C::STUNNED), Damage(2)]),
        ])),
    ASPS_KISS "asps-kiss" => pair(L::ADDER_FANG, weapon(3, "Asp's Kiss", Icon("sacrificial-dagger"),
        &[Bonus(Stat::Attack, 2), On(Trigger::Hits, &[Give(C::POISONED)])])),
    ORACLES_STAFF "oracles-staff" => pair(L::SEERS_STAFF, weapon(3, "Oracle's Staff", Icon("crescent-staff"),
        &[Bonus(Stat::Range, 2), BonusIf(Test::Distant, Stat::Attack, 4), Bonus(Stat::MaxMana, 2)])),
    MASTERS_BLADE "masters-blade" => pair(L::DUELLISTS_BLADE, weapon(3, "Master's Blade", Icon("sparkling-sabre"),
        &[Bonus(Stat::Attack, 3), On(Trigger::Misses, &[To(Who::User, &[Give(C::RIPOSTING), Give(C::SHIELDED)])])])),
    DOOMSMANS_AXE "doomsmans-axe" => pair(L::HEADSMANS_AXE, weapon(3, "Doomsman's Axe", Icon("war-axe"),
        &[Bonus(Stat::Attack, 2), BonusIf(Test::Still, Stat::Damage, 1)])),
    SHIELD_2 "shield-2" => pair(L::SHIELD_1, armor(3, "+2 Shield", Icon("checked-shield"), &[Bonus(Stat::Ac, 2)])),
    SIEGE_PAVISE "siege-pavise" => pair(L::PAVISE, armor(3, "Siege Pavise", Icon("roman-shield"),
        &[Bonus(Stat::Ac, 1), BonusIf(Test::Distant, Stat::Ac, 5), Bonus(Stat::Cover, 2)])),
    QUILTED_COAT "quilted-coat" => pair(L::PADDED_JACK, armor(3, "Quilted Coat", Icon("leather-armor"),
        &[Bonus(Stat::MaxHealth, 3), Bonus(Stat::SurgeValue, 2)])),
    FITTED_PLATE "fitted-plate" => pair(L::IRON_PLATE, armor(3, "Fitted Plate", Icon("chest-armor"),
        &[Bonus(Stat::Ac, 3), Is(Quirk::Immovable)])),
    UNBOWED_HELM "unbowed-helm" => pair(L::LAST_STAND_HELM, armor(3, "Helm of the Unbowed", Icon("visored-helm"),
        &[Bonus(Stat::Ac, 1), BonusIf(Test::UserBloodied, Stat::Ac, 5), Is(Quirk::Immune(C::DAZED))])),
    NIGHT_CLOAK "night-cloak" => pair(L::SHADOW_CLOAK, armor(3, "Night Cloak", Icon("hood"),
        &[Bonus(Stat::Ac, 2), On(Trigger::FightStarts, &[Give(C::HIDDEN)]), On(Trigger::Kills, &[Give(C::HIDDEN)])])),

    GIANTS_GLOVE "giants-glove" => relics::GIANTS_GLOVE,
    TEN_FOOT_POLE "ten-foot-pole" => relics::TEN_FOOT_POLE,
    EELSKIN_SLIPPERS "eelskin-slippers" => relics::EELSKIN_SLIPPERS,
    DEBTORS_BELL "debtors-bell" => relics::DEBTORS_BELL,
    GLASS_DAGGER "glass-dagger" => relics::GLASS_DAGGER,
    STOLEN_HOUR "stolen-hour" => relics::STOLEN_HOUR,
    LAST_CANDLE "last-candle" => relics::LAST_CANDLE,
    LIGHTNING_ROD "lightning-rod" => relics::LIGHTNING_ROD,
    SPITEFUL_MIRROR "spiteful-mirror" => relics::SPITEFUL_MIRROR,
    RED_CAPE "red-cape" => relics::RED_CAPE,
    TASTING_SPOON "tasting-spoon" => relics::TASTING_SPOON,
    LEECH_JAR "leech-jar" => relics::LEECH_JAR,
    GRISLY_TROPHY "grisly-trophy" => relics::GRISLY_TROPHY,
    HANGMANS_KNOT "hangmans-knot" => relics::HANGMANS_KNOT,
    RESTLESS_SPURS "restless-spurs" => relics::RESTLESS_SPURS,
    HERMITS_COWL "hermits-cowl" => relics::HERMITS_COWL,
    BLACK_CANDLE "black-candle" => relics::BLACK_CANDLE,
    WILD_FLAIL "wild-flail" => relics::WILD_FLAIL,
    PET_POLTERGEIST "pet-poltergeist" => relics::PET_POLTERGEIST,
    BOOK_OF_GRUDGES "book-of-grudges" => relics::BOOK_OF_GRUDGES,
    PLAGUE_MASK "plague-mask" => relics::PLAGUE_MASK,
    BOTTLED_THUNDER "bottled-thunder" => relics::BOTTLED_THUNDER,
    TIN_CROWN "tin-crown" => relics::TIN_CROWN,
    SMITHS_TONGS "smiths-tongs" => relics::SMITHS_TONGS,
    DEAD_MANS_KEG "dead-mans-keg" => relics::DEAD_MANS_KEG,
    WIDOWS_JUG "widows-jug" => relics::WIDOWS_JUG,
}

impl TreasureId {
    pub fn kind(self) -> TreasureKind {
        self.latest().kind
    }

    /// 1 to 3. Higher tiers are found deeper in.
    pub fn tier(self) -> u8 {
        self.latest().tier
    }

    /// Whether it comes only from villains, vaults and the shop.
    pub fn is_relic(self) -> bool {
        self.latest().source == Source::Relic
    }

    /// What two copies of it combine into.
    pub fn combined(self) -> Option<Self> {
        Self::all().find(|card| card.latest().source == Source::Pair(self))
    }
}

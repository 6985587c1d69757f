use super::tactics::blow;
use super::villains;
use super::words::*;
use Role::{Brute, Guard, Healer, Minion, Shooter, Summoner};

/// What a monster is for in its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The last one flees.
    Minion,
    Brute,
    Shooter,
    Guard,
    Healer,
    Summoner,
    Villain,
}

impl Role {
    pub fn name(self) -> &'static str {
        ["Minion", "Brute", "Shooter", "Guard", "Healer", "Summoner", "Villain"][self as usize]
    }
}

pub(crate) struct MonsterDef {
    pub name: &'static str,
    pub icon: Icon,
    pub role: Option<Role>,
    pub ac: i32,
    /// A villain has half as much again for each hero after the first.
    pub health: i32,
    pub attack: i32,
    pub damage: i32,
    pub speed: i32,
    pub xp: i32,
    pub passives: &'static [Passive],
    pub tactics: &'static [Tactic],
    /// A villain's tactics from half health down. Other monsters have none.
    pub enraged: &'static [Tactic],
}

/// A card with nothing on it yet.
pub(crate) const fn monster(name: &'static str, icon: Icon) -> MonsterDef {
    MonsterDef {
        name,
        icon,
        role: None,
        ac: 0,
        health: 0,
        attack: 0,
        damage: 0,
        speed: 0,
        xp: 0,
        passives: &[],
        tactics: &[],
        enraged: &[],
    }
}

impl MonsterDef {
    pub const fn playing(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }

    /// Those of both phases.
    pub fn every_tactic(&self) -> impl Iterator<Item = &'static Tactic> + use<> {
        self.tactics.iter().chain(self.enraged)
    }
}

table! {
    /// A kind of monster, or a villain.
    MonsterId("monster"): MonsterDef in monsters;
    // The cellars
    CAVE_RAT "cave-rat" => MonsterDef {
        ac: 13, health: 1, attack: 8, damage: 1, speed: 6, xp: 1,
        passives: &[BonusIf(Test::AllyAdjacent, Stat::Attack, 3)],
        tactics: &[melee("Bite", STRIKE)],
        ..monster("Cave Rat", Icon("rat")).playing(Minion)
    },
    TUNNEL_BRUTE "tunnel-brute" => MonsterDef {
        ac: 14, health: 6, attack: 9, damage: 3, speed: 4, xp: 2,
        tactics: &[mark("Wallop", 1, Arc, &[Push(1)]), melee("Cuff", STRIKE)],
        ..monster("Tunnel Brute", Icon("ogre")).playing(Brute)
    },
    BLIGHT_SPIDER "blight-spider" => MonsterDef {
        ac: 15, health: 4, attack: 9, damage: 2, speed: 5, xp: 2,
        tactics: &[
            melee("Fangs", &[attack(0, 0, &[Give(C::POISONED)])]).when(Test::Engaged),
            mark("Web", 5, Cross(1), &[Give(C::SLOWED)]).leaving(F::WEB),
        ],
        ..monster("Blight Spider", Icon("long-legged-spider")).playing(Shooter)
    },
    GLOOM_HOUND "gloom-hound" => MonsterDef {
        ac: 15, health: 5, attack: 9, damage: 2, speed: 7, xp: 2,
        passives: &[BonusIf(Test::Bloodied, Stat::Damage, 1)],
        tactics: &[
            mark("Pounce", 4, Line(4), &[Give(C::EXPOSED)]).on(Prey::Weakest).when(Test::Unengaged),
            melee("Run down", STRIKE).on(Prey::Weakest),
        ],
        ..monster("Gloom Hound", Icon("hound")).playing(Brute)
    },
    RAT_PIPER "rat-piper" => MonsterDef {
        ac: 14, health: 4, attack: 8, damage: 2, speed: 3, xp: 2,
        passives: &[Aura(Stat::Attack, 2)],
        tactics: &[own("Pipe", &[Spawn(Some(M::CAVE_RAT))]).when(Test::Unengaged), melee("Kick", STRIKE)],
        ..monster("Rat Piper", Icon("pan-flute")).playing(Summoner)
    },

    // The warrens
    LOOKOUT "lookout" => MonsterDef {
        ac: 15, health: 2, attack: 11, damage: 2, speed: 4, xp: 1,
        tactics: &[
            melee("Jab", STRIKE).when(Test::Engaged),
            own("Raise the alarm", &[Spawn(None), End]).when(Test::Every(3)),
            ranged("Stone", 3, &[attack(-2, 0, &[])]),
        ],
        ..monster("Lookout", Icon("hunting-horn")).playing(Minion)
    },
    GOBLIN_SLINGER "goblin-slinger" => MonsterDef {
        ac: 16, health: 5, attack: 12, damage: 3, speed: 4, xp: 1,
        passives: &[BonusIf(Test::Distant, Stat::Damage, 1)],
        tactics: &[ranged("Sling", 5, STRIKE).gait(Gait::Withdraw)],
        ..monster("Goblin Slinger", Icon("goblin-head")).playing(Shooter)
    },
    HEDGE_SHAMAN "hedge-shaman" => MonsterDef {
        ac: 16, health: 7, attack: 12, damage: 3, speed: 4, xp: 2,
        tactics: &[
            ranged("Knit flesh", 5, &[Heal(3), Give(C::BLESSED)]).on(Prey::WoundedAlly),
            ranged("Evil eye", 4, blow!(WISDOM, 3, Give(C::WEAKENED))),
        ],
        ..monster("Hedge Shaman", Icon("totem-mask")).playing(Healer)
    },
    CUTPURSE "cutpurse" => MonsterDef {
        ac: 17, health: 7, attack: 13, damage: 3, speed: 6, xp: 2,
        passives: &[On(Trigger::Falls, &[Torch(2)])],
        tactics: &[
            melee("Filch", blow!(REACTION, 3, LoseConsumable)).on(Prey::Farthest),
        ],
        ..monster("Cutpurse", Icon("robber")).playing(Brute)
    },
    DOOR_BEARER "door-bearer" => MonsterDef {
        ac: 17, health: 9, attack: 11, damage: 3, speed: 3, xp: 2,
        passives: &[Aura(Stat::Ac, 3), BonusIf(Test::Distant, Stat::Ac, 3)],
        tactics: &[melee("Slam", blow!(STRENGTH, 3, Push(1)))],
        ..monster("Door-bearer", Icon("wooden-door")).playing(Guard)
    },
    FIREPOT_GOBLIN "firepot-goblin" => MonsterDef {
        ac: 15, health: 5, attack: 10, damage: 3, speed: 4, xp: 2,
        tactics: &[
            mark("Firepot", 6, Cross(1), &[]).on(Prey::Thing).when(Test::Cycle(1, 2)).leaving(F::EMBERS),
            mark("Scatter coals", 5, Blast(1), &[Give(C::BURNING)]).gait(Gait::Withdraw),
        ],
        ..monster("Firepot Goblin", Icon("molotov")).playing(Shooter)
    },

    // The cisterns
    OOZELING "oozeling" => MonsterDef {
        ac: 14, health: 3, attack: 12, damage: 2, speed: 4, xp: 1,
        tactics: &[melee("Cling", &[attack(0, 0, &[Give(C::SLOWED)])])],
        ..monster("Oozeling", Icon("gooey-daemon")).playing(Minion)
    },
    OOZE "ooze" => MonsterDef {
        ac: 14, health: 9, attack: 13, damage: 4, speed: 3, xp: 1,
        passives: &[On(Trigger::Falls, &[Spawn(Some(M::OOZELING))])],
        tactics: &[melee("Corrode", blow!(RESISTANCE, 4, Give(C::EXPOSED)))],
        ..monster("Ooze", Icon("slime")).playing(Brute)
    },
    MIRE_LURKER "mire-lurker" => MonsterDef {
        ac: 16, health: 9, attack: 13, damage: 4, speed: 2, xp: 2,
        passives: &[Is(Quirk::SureFooted)],
        tactics: &[melee("Crush", blow!(STRENGTH, 4)).gait(Gait::Hold), mark("Drag", 5, Line(5), &[Pull(4)])],
        ..monster("Mire Lurker", Icon("tentacles-skull")).playing(Brute)
    },
    CISTERN_CRAB "cistern-crab" => MonsterDef {
        ac: 19, health: 8, attack: 13, damage: 3, speed: 4, xp: 2,
        passives: &[Is(Quirk::Immovable), Aura(Stat::Ac, 2)],
        tactics: &[melee("Pinch", blow!(CONTROL, 3, Give(C::ROOTED)))],
        ..monster("Cistern Crab", Icon("crab")).playing(Guard)
    },
    HARPOONER "harpooner" => MonsterDef {
        ac: 17, health: 6, attack: 12, damage: 4, speed: 4, xp: 2,
        tactics: &[mark("Harpoon", 7, Line(7), &[Give(C::SLOWED)]).gait(Gait::Withdraw), melee("Gaff", STRIKE)],
        ..monster("Drowned Harpooner", Icon("harpoon-trident")).playing(Shooter)
    },
    BRINE_HAG "brine-hag" => MonsterDef {
        ac: 17, health: 8, attack: 13, damage: 3, speed: 4, xp: 3,
        tactics: &[
            ranged("Salt the wound", 5, &[Heal(2), Give(C::EMPOWERED)]).on(Prey::WoundedAlly),
            mark("Undertow", 5, Blast(1), &[Pull(2)]).leaving(F::WATER),
        ],
        ..monster("Brine Hag", Icon("witch-face")).playing(Healer)
    },

    // The abbey
    CREEPING_HAND "creeping-hand" => MonsterDef {
        ac: 17, health: 1, attack: 13, damage: 2, speed: 5, xp: 1,
        tactics: &[melee("Clutch", &[attack(0, 0, &[check(A::STRENGTH, 10, &[], &[Give(C::ROOTED)])])])],
        ..monster("Creeping Hand", Icon("skeletal-hand")).playing(Minion)
    },
    SHAMBLER "shambler" => MonsterDef {
        ac: 15, health: 8, attack: 13, damage: 5, speed: 4, xp: 1,
        passives: &[Is(Quirk::Sluggish)],
        tactics: &[melee("Maul", STRIKE)],
        ..monster("Shambler", Icon("shambling-zombie")).playing(Brute)
    },
    BONE_GUARD "bone-guard" => MonsterDef {
        ac: 19, health: 7, attack: 13, damage: 4, speed: 3, xp: 2,
        passives: &[Aura(Stat::Ac, 2), Is(Quirk::Immune(C::POISONED))],
        tactics: &[mark("Halberd", 2, Line(3), &[]), melee("Butt", STRIKE)],
        ..monster("Bone Guard", Icon("skeleton")).playing(Guard)
    },
    GRAVE_CALLER "grave-caller" => MonsterDef {
        ac: 17, health: 6, attack: 13, damage: 3, speed: 3, xp: 3,
        tactics: &[
            own("Raise the dead", &[Spawn(Some(M::SHAMBLER))]).when(Test::Every(2)),
            ranged("Grave chill", 5, blow!(FOCUS, 3)).gait(Gait::Withdraw),
        ],
        ..monster("Grave Caller", Icon("hooded-figure")).playing(Summoner)
    },
    WISP "wisp" => MonsterDef {
        ac: 21, health: 3, attack: 14, damage: 3, speed: 6, xp: 2,
        tactics: &[ranged("Drink magic", 3, blow!(WISDOM, 3, Mana(-1))).on(Prey::Farthest)],
        ..monster("Hungry Wisp", Icon("spark-spirit")).playing(Shooter)
    },
    BELL_RINGER "bell-ringer" => MonsterDef {
        ac: 17, health: 8, attack: 12, damage: 4, speed: 4, xp: 3,
        tactics: &[
            mark("Toll", 2, Ring(2), &[check(A::FOCUS, 11, &[], &[Give(C::DAZED)])]),
            melee("Clapper", blow!(REACTION, 4)),
        ],
        ..monster("Bell Ringer", Icon("ringing-bell")).playing(Brute)
    },

    // The garden
    PUFFCAP "puffcap" => MonsterDef {
        ac: 16, health: 3, attack: 13, damage: 2, speed: 3, xp: 1,
        passives: &[On(Trigger::Falls, &[To(Who::Foes(1), &[check(A::RESISTANCE, 12, &[], &[Give(C::POISONED)])])])],
        tactics: &[melee("Spore puff", &[To(Who::Foes(1), STRIKE)])],
        ..monster("Puffcap", Icon("mushroom-gills")).playing(Minion)
    },
    TUSKER "tusker" => MonsterDef {
        ac: 18, health: 11, attack: 13, damage: 4, speed: 5, xp: 3,
        tactics: &[mark("Charge", 4, Line(4), &[Push(2)]).gait(Gait::Circle), melee("Gore", STRIKE)],
        ..monster("Tusker", Icon("boar")).playing(Brute)
    },
    THORN_SPITTER "thorn-spitter" => MonsterDef {
        ac: 18, health: 6, attack: 13, damage: 4, speed: 2, xp: 2,
        tactics: &[
            mark("Thorns", 3, Cone(3), &[check(A::RESISTANCE, 11, &[], &[Give(C::POISONED)])]),
            ranged("Spit", 6, blow!(PERCEPTION, 4)),
        ],
        ..monster("Thorn Spitter", Icon("carnivorous-plant")).playing(Shooter)
    },
    MOULD_NURSE "mould-nurse" => MonsterDef {
        ac: 18, health: 8, attack: 13, damage: 3, speed: 4, xp: 3,
        tactics: &[
            ranged("Graft", 4, &[To(Who::Allies(1), &[Heal(2), Cure])]).on(Prey::WoundedAlly),
            ranged("Sow", 4, blow!(RESISTANCE, 3, Place(F::SPORES))),
        ],
        ..monster("Mould Nurse", Icon("mushroom")).playing(Healer)
    },
    BARK_WARDEN "bark-warden" => MonsterDef {
        ac: 18, health: 11, attack: 14, damage: 4, speed: 3, xp: 3,
        passives: &[Aura(Stat::Toughness, 1)],
        tactics: &[ranged("Bough", 2, blow!(STRENGTH, 4, Pull(1)))],
        ..monster("Bark Warden", Icon("tree-face")).playing(Guard)
    },

    // The ice
    FROSTLING "frostling" => MonsterDef {
        ac: 18, health: 2, attack: 14, damage: 2, speed: 5, xp: 1,
        passives: &[On(Trigger::Falls, &[Place(F::ICE)])],
        tactics: &[melee("Nip", STRIKE)],
        ..monster("Frostling", Icon("snowflake-1")).playing(Minion)
    },
    RIME_WRAITH "rime-wraith" => MonsterDef {
        ac: 19, health: 7, attack: 14, damage: 4, speed: 5, xp: 3,
        tactics: &[
            melee("Steal warmth", &[attack(0, 0, &[To(Who::User, &[Heal(2)])])]).when(Test::Engaged),
            mark("Hoar breath", 3, Cone(3), &[Give(C::SLOWED)]),
        ],
        ..monster("Rime Wraith", Icon("floating-ghost")).playing(Shooter)
    },
    SNOW_TROLL "snow-troll" => MonsterDef {
        ac: 17, health: 13, attack: 13, damage: 5, speed: 4, xp: 3,
        passives: &[On(Trigger::TurnStart, &[Heal(1)])],
        tactics: &[mark("Flail about", 1, Around(1), &[Push(2)])],
        ..monster("Snow Troll", Icon("troll")).playing(Brute)
    },
    WINTER_WOLF "winter-wolf" => MonsterDef {
        ac: 19, health: 7, attack: 14, damage: 4, speed: 8, xp: 3,
        passives: &[BonusIf(Test::AllyAdjacent, Stat::Damage, 1)],
        tactics: &[melee("Hamstring", blow!(REACTION, 4, Give(C::SLOWED))).on(Prey::Weakest)],
        ..monster("Winter Wolf", Icon("wolf-howl")).playing(Brute)
    },
    ICICLE_WITCH "icicle-witch" => MonsterDef {
        ac: 18, health: 7, attack: 13, damage: 4, speed: 4, xp: 3,
        passives: &[On(Trigger::MarkLands, &[Spawn(Some(M::FROSTLING))])],
        tactics: &[mark("Icefall", 6, Cross(2), &[]).gait(Gait::Withdraw).leaving(F::ICE)],
        ..monster("Icicle Witch", Icon("witch-flight")).playing(Summoner)
    },

    // The forge
    POWDER_MITE "powder-mite" => MonsterDef {
        ac: 16, health: 2, attack: 9, damage: 4, speed: 5, xp: 1,
        passives: &[On(Trigger::MarkLands, &[End])],
        tactics: &[mark("Light the fuse", 1, Around(1), &[Give(C::BURNING)])],
        ..monster("Powder Mite", Icon("unlit-bomb")).playing(Minion)
    },
    IRON_SENTRY "iron-sentry" => MonsterDef {
        ac: 18, health: 7, attack: 15, damage: 4, speed: 3, xp: 3,
        passives: &[Bonus(Stat::Toughness, 1), Aura(Stat::Ac, 2), Is(Quirk::Immune(C::POISONED))],
        tactics: &[melee("Piston", blow!(AGILITY, 4, Push(1)))],
        ..monster("Iron Sentry", Icon("metal-golem-head")).playing(Guard)
    },
    SLAG_GOLEM "slag-golem" => MonsterDef {
        ac: 16, health: 11, attack: 14, damage: 5, speed: 3, xp: 3,
        passives: &[Is(Quirk::Immovable), Is(Quirk::Immune(C::BURNING))],
        tactics: &[mark("Pour", 3, Cross(2), &[Give(C::BURNING)]).leaving(F::EMBERS), melee("Fist", STRIKE)],
        ..monster("Slag Golem", Icon("rock-golem")).playing(Brute)
    },
    BOLT_THROWER "bolt-thrower" => MonsterDef {
        ac: 17, health: 6, attack: 15, damage: 5, speed: 2, xp: 3,
        tactics: &[
            mark("Crank", 8, Line(8), &[Push(1)]).on(Prey::Thing).when(Test::Cycle(2, 3)),
            mark("Take aim", 8, Line(8), &[Push(1)]),
            ranged("Snap shot", 6, &[attack(0, -1, &[])]),
        ],
        ..monster("Bolt Thrower", Icon("ballista")).playing(Shooter)
    },
    TINKER "tinker" => MonsterDef {
        ac: 17, health: 6, attack: 14, damage: 4, speed: 5, xp: 3,
        tactics: &[
            ranged("Rivet", 1, &[Heal(4), Give(C::SHIELDED)]).on(Prey::WoundedAlly),
            ranged("Hot rivets", 4, blow!(CONTROL, 4)),
        ],
        ..monster("Tinker", Icon("tinker")).playing(Healer)
    },

    // The deep
    CINDER_IMP "cinder-imp" => MonsterDef {
        ac: 18, health: 2, attack: 14, damage: 2, speed: 5, xp: 1,
        passives: &[Is(Quirk::Immune(C::BURNING)), On(Trigger::Falls, &[Place(F::EMBERS)])],
        tactics: &[ranged("Spit fire", 3, STRIKE)],
        ..monster("Cinder Imp", Icon("imp")).playing(Minion)
    },
    DRAKELING "drakeling" => MonsterDef {
        ac: 19, health: 8, attack: 15, damage: 4, speed: 6, xp: 3,
        passives: &[Is(Quirk::Immune(C::BURNING))],
        tactics: &[mark("First breath", 3, Cone(3), &[Give(C::BURNING)]).gait(Gait::Circle), melee("Snap", STRIKE)],
        ..monster("Drakeling", Icon("dragon-head")).playing(Shooter)
    },
    ASH_KNIGHT "ash-knight" => MonsterDef {
        ac: 21, health: 9, attack: 15, damage: 4, speed: 4, xp: 4,
        passives: &[Aura(Stat::Ac, 2), On(Trigger::IsMissed, &[If(Test::Engaged, &[Give(C::EXPOSED)])])],
        tactics: &[mark("Cleave", 1, Arc, &[Give(C::WEAKENED)])],
        ..monster("Ash Knight", Icon("black-knight-helm")).playing(Guard)
    },
    EMBER_PRIEST "ember-priest" => MonsterDef {
        ac: 18, health: 8, attack: 14, damage: 3, speed: 4, xp: 4,
        passives: &[Aura(Stat::Damage, 1)],
        tactics: &[
            own("Kindle", &[Spawn(Some(M::CINDER_IMP))]).when(Test::Every(2)),
            ranged("Brand", 5, blow!(FOCUS, 3, Give(C::BURNING))).gait(Gait::Withdraw),
        ],
        ..monster("Ember Priest", Icon("cultist")).playing(Summoner)
    },
    MAGMA_TOAD "magma-toad" => MonsterDef {
        ac: 17, health: 13, attack: 14, damage: 4, speed: 3, xp: 4,
        passives: &[Is(Quirk::SureFooted), Is(Quirk::Immune(C::BURNING))],
        tactics: &[
            mark("Belch", 5, Blast(1), &[]).when(Test::Unengaged).leaving(F::EMBERS),
            ranged("Tongue", 4, blow!(PERCEPTION, 4, Pull(3))).on(Prey::Farthest),
        ],
        ..monster("Magma Toad", Icon("frog")).playing(Brute)
    },

    // The villains
    GNAWMOTHER "gnawmother" => villains::GNAWMOTHER,
    TURNKEY "turnkey" => villains::TURNKEY,
    UNDERTOW "undertow" => villains::UNDERTOW,
    ABBOT_OSSUAR "abbot-ossuar" => villains::ABBOT_OSSUAR,
    MOTHER_MOREL "mother-morel" => villains::MOTHER_MOREL,
    WINTER_WIDOW "winter-widow" => villains::WINTER_WIDOW,
    ANVIL_KING "anvil-king" => villains::ANVIL_KING,
    VHARAX "vharax" => villains::VHARAX,
}

impl MonsterId {
    /// A villain has a name; any other monster needs an article.
    pub(crate) fn title(self) -> String {
        if self.is_villain() { self.name().into() } else { format!("The {}", self.name()) }
    }

    pub fn is_villain(self) -> bool {
        !self.latest().enraged.is_empty()
    }
}

use super::words::*;

/// Whom a tactic is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prey {
    Nearest,
    Weakest,
    Farthest,
    WoundedAlly,
    Itself,
}

/// How a monster moves before it acts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gait {
    /// No farther than it must.
    Advance,
    Hold,
    /// As far from the heroes as the range allows.
    Withdraw,
}

/// A monster uses the first of its tactics whose test holds and whose prey it can reach.
#[derive(Debug, PartialEq)]
pub(crate) struct Tactic {
    pub name: &'static str,
    pub when: Test,
    pub prey: Prey,
    pub gait: Gait,
    pub range: u8,
    pub effects: Effects,
}

impl Tactic {
    const fn when(self, when: Test) -> Self {
        Self { when, ..self }
    }

    const fn on(self, prey: Prey) -> Self {
        Self { prey, ..self }
    }

    const fn gait(self, gait: Gait) -> Self {
        Self { gait, ..self }
    }
}

const fn ranged(name: &'static str, range: u8, effects: Effects) -> Tactic {
    Tactic { name, when: Test::Always, prey: Prey::Nearest, gait: Gait::Advance, range, effects }
}

const fn melee(name: &'static str, effects: Effects) -> Tactic {
    ranged(name, 1, effects)
}

const fn own(name: &'static str, effects: Effects) -> Tactic {
    ranged(name, 0, effects).on(Prey::Itself).gait(Gait::Hold)
}

pub(crate) struct MonsterDef {
    name: &'static str,
    icon: Icon,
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

/// The figures are AC, health, attack, damage, speed and XP.
const fn monster(
    name: &'static str,
    icon: Icon,
    figures: [i32; 6],
    passives: &'static [Passive],
    tactics: &'static [Tactic],
) -> MonsterDef {
    let [ac, health, attack, damage, speed, xp] = figures;
    MonsterDef {
        name,
        icon,
        ac,
        health,
        attack,
        damage,
        speed,
        xp,
        passives,
        tactics,
        enraged: &[],
    }
}

const fn villain(first_phase: MonsterDef, enraged: &'static [Tactic]) -> MonsterDef {
    MonsterDef { enraged, ..first_phase }
}

const STRIKE: Effects = &[attack(0, 0, &[])];
const TIRELESS: Passive = Is(Quirk::Immune(C::STUNNED));

table! {
    /// A kind of monster, or a villain.
    MonsterId("monster"): MonsterDef in monsters;
    CAVE_RAT "cave-rat" => monster("Cave Rat", Icon("rat"), [13, 1, 9, 1, 6, 1],
        &[BonusIf(Test::AllyAdjacent, Stat::Attack, 4)], &[melee("Bite", STRIKE)]),
    GOBLIN_SLINGER "goblin-slinger" => monster("Goblin Slinger", Icon("goblin-head"), [14, 2, 10, 1, 4, 1],
        &[], &[ranged("Sling", 5, STRIKE).gait(Gait::Withdraw)]),
    TUNNEL_BRUTE "tunnel-brute" => monster("Tunnel Brute", Icon("ogre"), [13, 4, 9, 2, 4, 2],
        &[], &[melee("Wallop", &[attack(0, 0, &[Push(2)])])]),
    BLIGHT_SPIDER "blight-spider" => monster("Blight Spider", Icon("long-legged-spider"), [15, 3, 10, 1, 5, 2],
        &[], &[melee("Fangs", &[attack(0, 0, &[Give(C::POISONED)])]), ranged("Web", 4, &[check(A::AGILITY, 11, &[], &[Give(C::ROOTED)])])]),
    LOOKOUT "lookout" => monster("Lookout", Icon("hunting-horn"), [14, 1, 9, 1, 3, 1],
        &[], &[melee("Jab", STRIKE).when(Test::Engaged), own("Raise the alarm", &[Spawn(None), End]).when(Test::Every(2)), own("Back away", &[]).gait(Gait::Withdraw)]),
    BONE_GUARD "bone-guard" => monster("Bone Guard", Icon("skeleton"), [17, 3, 10, 2, 3, 2],
        &[Is(Quirk::Sentinel), Aura(Stat::Ac, 2), Is(Quirk::Immune(C::POISONED))], &[ranged("Halberd", 2, STRIKE)]),
    HEDGE_SHAMAN "hedge-shaman" => monster("Hedge Shaman", Icon("totem-mask"), [14, 3, 10, 1, 4, 2],
        &[], &[ranged("Knit flesh", 5, &[Heal(2), Give(C::BLESSED)]).on(Prey::WoundedAlly), ranged("Evil eye", 4, &[attack(0, 0, &[Give(C::WEAKENED)])])]),
    CUTPURSE "cutpurse" => monster("Cutpurse", Icon("robber"), [15, 4, 11, 1, 6, 2],
        &[On(Trigger::Falls, &[Torch(2)])], &[own("Flee", &[End]).gait(Gait::Withdraw).when(Test::UserBloodied), melee("Filch", &[attack(0, 0, &[check(A::REACTION, 11, &[], &[LoseConsumable])])])]),
    GLOOM_HOUND "gloom-hound" => monster("Gloom Hound", Icon("hound"), [14, 3, 10, 1, 7, 2],
        &[BonusIf(Test::Bloodied, Stat::Damage, 1)], &[melee("Run down", STRIKE).on(Prey::Weakest)]),
    MIRE_LURKER "mire-lurker" => monster("Mire Lurker", Icon("tentacles-skull"), [13, 5, 10, 1, 2, 2],
        &[], &[melee("Crush", &[attack(0, 1, &[])]).gait(Gait::Hold), ranged("Drag", 4, &[attack(1, 0, &[Pull(3)])])]),
    OOZE "ooze" => monster("Ooze", Icon("slime"), [10, 5, 10, 1, 3, 1],
        &[On(Trigger::Falls, &[Spawn(Some(M::OOZELING))])], &[melee("Corrode", &[attack(0, 0, &[Give(C::EXPOSED)])])]),
    OOZELING "oozeling" => monster("Oozeling", Icon("gooey-daemon"), [10, 1, 9, 1, 3, 1],
        &[], &[melee("Cling", &[attack(0, 0, &[Give(C::SLOWED)])])]),
    GRAVE_CALLER "grave-caller" => monster("Grave Caller", Icon("hooded-figure"), [14, 4, 10, 1, 3, 3],
        &[], &[own("Raise the dead", &[Spawn(Some(M::SHAMBLER))]).when(Test::Every(3)), ranged("Grave chill", 5, STRIKE).gait(Gait::Withdraw)]),
    SHAMBLER "shambler" => monster("Shambler", Icon("shambling-zombie"), [11, 3, 9, 2, 4, 1],
        &[Is(Quirk::Sluggish)], &[melee("Maul", STRIKE)]),
    WISP "wisp" => monster("Hungry Wisp", Icon("spark-spirit"), [18, 1, 11, 1, 6, 2],
        &[], &[ranged("Drink magic", 2, &[attack(0, 0, &[Mana(-1)])]).on(Prey::Farthest)]),
    PUFFCAP "puffcap" => monster("Puffcap", Icon("mushroom-gills"), [11, 2, 10, 1, 3, 1],
        &[On(Trigger::Falls, &[To(Who::Foes(1), &[check(A::RESISTANCE, 12, &[], &[Give(C::POISONED)])])])], &[melee("Spore puff", &[To(Who::Foes(1), STRIKE)])]),
    RIME_WRAITH "rime-wraith" => monster("Rime Wraith", Icon("floating-ghost"), [16, 4, 11, 1, 5, 3],
        &[], &[melee("Steal warmth", &[attack(0, 0, &[Give(C::DAZED), To(Who::User, &[Heal(1)])])])]),
    TUSKER "tusker" => monster("Tusker", Icon("boar"), [14, 5, 9, 1, 7, 3],
        &[], &[melee("Charge", &[attack(2, 2, &[])]).when(Test::Unengaged), melee("Gore", STRIKE)]),
    IRON_SENTRY "iron-sentry" => monster("Iron Sentry", Icon("metal-golem-head"), [15, 4, 10, 2, 3, 3],
        &[Bonus(Stat::Toughness, 1), Is(Quirk::Immune(C::POISONED))], &[melee("Piston", STRIKE)]),
    CINDER_IMP "cinder-imp" => monster("Cinder Imp", Icon("imp"), [15, 3, 10, 1, 5, 2],
        &[Is(Quirk::Immune(C::BURNING)), On(Trigger::Falls, &[Place(F::EMBERS)])], &[ranged("Spit fire", 3, &[attack(0, 0, &[Give(C::BURNING)])])]),
    POWDER_MITE "powder-mite" => monster("Powder Mite", Icon("unlit-bomb"), [13, 1, 0, 0, 4, 1],
        &[], &[own("Explode", &[To(Who::Foes(1), &[check(A::REACTION, 13, &[], &[Maim(3)])]), End]).when(Test::Engaged)]),

    GNAWMOTHER "gnawmother" => villain(
        monster("The Gnawmother", Icon("mouse"), [14, 10, 9, 2, 5, 5], &[TIRELESS, On(Trigger::Enrages, &[Spawn(Some(M::CAVE_RAT))])], &[
            own("Call the brood", &[Spawn(Some(M::CAVE_RAT))]).when(Test::Every(4)),
            melee("Gnaw", STRIKE),
        ]), &[
            own("Tail lash", &[To(Who::Foes(1), &[attack(1, -1, &[Push(1)])])]).when(Test::Every(3)),
            melee("Plague bite", &[attack(0, -1, &[Give(C::POISONED)])]).on(Prey::Weakest),
        ]),
    ABBOT_OSSUAR "abbot-ossuar" => villain(
        monster("Abbot Ossuar", Icon("crowned-skull"), [14, 9, 10, 1, 4, 5], &[TIRELESS, On(Trigger::Enrages, &[Spawn(Some(M::BONE_GUARD)), Give(C::WARDED)])], &[
            ranged("Anathema", 6, &[check(A::FOCUS, 13, &[], &[Give(C::HEXED), Maim(4)])]).when(Test::Every(3)),
            ranged("Bone shards", 4, STRIKE).gait(Gait::Withdraw),
        ]), &[
            own("Toll the bell", &[Spawn(Some(M::SHAMBLER))]).when(Test::Every(4)),
            ranged("Last rites", 3, &[attack(0, 1, &[To(Who::User, &[Heal(1)])])]).on(Prey::Weakest),
        ]),
    MOTHER_MOREL "mother-morel" => villain(
        monster("Mother Morel", Icon("grass-mushroom"), [13, 12, 10, 1, 3, 5], &[TIRELESS, Is(Quirk::Immune(C::POISONED)), On(Trigger::Enrages, &[Spawn(Some(M::PUFFCAP))])], &[
            ranged("Seed the floor", 5, &[Place(F::SPORES), check(A::RESISTANCE, 12, &[], &[Maim(4)])]).when(Test::Every(3)),
            ranged("Creeping roots", 4, &[attack(0, 0, &[Pull(2)])]),
        ]), &[
            own("Bloom", &[To(Who::Foes(3), &[check(A::RESISTANCE, 11, &[], &[Give(C::POISONED)])])]).when(Test::Every(3)),
            ranged("Strangle", 2, &[attack(0, 1, &[Give(C::SLOWED)])]),
        ]),
    ANVIL_KING "anvil-king" => villain(
        monster("The Anvil King", Icon("dwarf-king"), [16, 12, 10, 2, 4, 5], &[TIRELESS, On(Trigger::Enrages, &[Give(C::EXPOSED), Give(C::EMPOWERED)])], &[
            own("Raise the hammer", &[Give(C::EMPOWERED), Give(C::SHIELDED)]).when(Test::Every(4)),
            melee("Hammerfall", &[attack(0, 0, &[Push(2)])]),
            ranged("Hook and chain", 6, &[check(A::STRENGTH, 12, &[], &[Pull(5), Damage(1)])]),
        ]), &[
            own("Quake", &[To(Who::Foes(2), &[check(A::AGILITY, 12, &[], &[Maim(4)])])]).when(Test::Every(3)),
            melee("White-hot blow", &[attack(0, 0, &[Place(F::EMBERS)])]),
        ]),
    VHARAX "vharax" => villain(
        monster("Vharax, the Last Ember", Icon("spiked-dragon-head"), [16, 14, 11, 2, 5, 5], &[TIRELESS, Is(Quirk::Immune(C::BURNING)), On(Trigger::Enrages, &[To(Who::Foes(2), &[Push(2)]), Spawn(Some(M::CINDER_IMP))])], &[
            ranged("Ember breath", 4, &[To(Who::Foes(1), &[check(A::AGILITY, 12, &[], &[Maim(4)])])]).when(Test::Every(3)),
            melee("Rend", STRIKE),
            ranged("Swoop", 8, &[Join]).on(Prey::Weakest),
        ]), &[
            own("Inferno", &[To(Who::Foes(4), &[Give(C::BURNING)])]).when(Test::Every(4)),
            ranged("Fang and tail", 2, &[attack(0, 0, &[]), To(Who::NearestOtherFoe(2), &[attack(0, -1, &[])])]),
        ]),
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

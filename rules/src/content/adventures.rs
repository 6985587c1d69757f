use super::words::*;
use crate::TileId as T;

/// The look of a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    Cellar,
    Warren,
    Flooded,
    Crypt,
    Fungal,
    Frost,
    Forge,
    Ember,
}

impl Theme {
    pub fn key(self) -> &'static str {
        ["cellar", "warren", "flooded", "crypt", "fungal", "frost", "forge", "ember"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Objective {
    /// Defeat the adventure's boss.
    Slay,
    /// Open this many cages, spread evenly through the tile stack.
    Rescue(u8),
    /// Open the way out, then gather the whole party on its tile.
    Escape,
    /// Bring the condition that the goal gives back to the first tile.
    Recover(C),
    /// End this many turns, and two more for each hero, with a hero on the last tile.
    HoldOut(u8),
}

pub(crate) struct AdventureDef {
    name: &'static str,
    icon: Icon,
    theme: Theme,
    story: &'static str,
    epilogue: &'static str,
    pub objective: Objective,
    pub goal_tile: T,
    pub goal_feature: Option<F>,
    /// Appears on the last tile.
    pub boss: Option<M>,
    /// Tiles to lay for a lone hero. Each further hero adds one.
    pub depth: u8,
    /// The best treasure and the worst encounters in its decks.
    pub tier: u8,
    pub monsters: &'static [M],
    pub twist: Law,
    /// How much stronger than their cards the monsters are on Normal, for parties of 1 to 5.
    pub menace: [i8; 5],
}

table! {
    /// One of the campaign's adventures, in the order they are played.
    AdventureId("adventure"): AdventureDef in adventures, unlisted 1;
    CELLARS "gnawed-cellars" => AdventureDef {
        name: "The Gnawed Cellars", icon: Icon("cellar-barrels"), theme: Theme::Cellar,
        story: "The hearths of Hollowmere are going cold, and rats pour up from under the wizard's tower as if something drove them. Start with the one they call Mother.",
        epilogue: "Behind her nest the wall is gnawed through. Warm air rises from the hole, and with it, faintly, someone calling for help.",
        objective: Objective::Slay, goal_tile: T::LAIR, goal_feature: None, boss: Some(M::GNAWMOTHER), depth: 11, tier: 1,
        monsters: &[M::CAVE_RAT, M::CAVE_RAT, M::GOBLIN_SLINGER, M::TUNNEL_BRUTE, M::BLIGHT_SPIDER, M::GLOOM_HOUND],
        twist: Law { heroes: &[On(Trigger::Explores, &[If(Test::Every(5), &[Spawn(Some(M::CAVE_RAT))])])], monsters: &[] },
        menace: [5, 6, 6, 6, 6],
    },
    WARRENS "lamplighters" => AdventureDef {
        name: "The Lamplighters", icon: Icon("cage"), theme: Theme::Warren,
        story: "Three lamplighters went down to learn why the fires fail. Goblins have them caged in the warrens, and every tunnel has a pair of ears.",
        epilogue: "The lamplighters tell what they saw: the warmth of the whole valley is being drawn downwards. The only way after it lies through the old waterworks.",
        objective: Objective::Rescue(3), goal_tile: T::CELL_BLOCK, goal_feature: Some(F::CAGE), boss: None, depth: 15, tier: 1,
        monsters: &[M::GOBLIN_SLINGER, M::LOOKOUT, M::CUTPURSE, M::HEDGE_SHAMAN, M::TUNNEL_BRUTE, M::GLOOM_HOUND],
        twist: Law { heroes: &[], monsters: &[BonusIf(Test::AllyAdjacent, Stat::Damage, 1)] },
        menace: [4, 7, 14, 14, 14],
    },
    SLUICES "drowned-stair" => AdventureDef {
        name: "The Drowned Stair", icon: Icon("drowning"), theme: Theme::Flooded,
        story: "The stair collapses behind you and the cisterns begin to fill. Somewhere ahead is a sluice gate. Keep moving: the water takes whoever stands still.",
        epilogue: "The flood roars past and leaves you on the steps of an abbey that nobody has prayed in for three hundred years. Its bell is ringing.",
        objective: Objective::Escape, goal_tile: T::SANCTUM, goal_feature: Some(F::SLUICE), boss: None, depth: 15, tier: 2,
        monsters: &[M::MIRE_LURKER, M::OOZE, M::WISP, M::BLIGHT_SPIDER, M::GOBLIN_SLINGER, M::TUNNEL_BRUTE],
        twist: Law { heroes: &[On(Trigger::TurnEnd, &[If(Test::Still, &[check(A::STRENGTH, 10, &[], &[Damage(1)]), Place(F::WATER)])])], monsters: &[] },
        menace: [6, 13, 14, 14, 14],
    },
    ABBEY "silent-abbey" => AdventureDef {
        name: "The Silent Abbey", icon: Icon("church"), theme: Theme::Crypt,
        story: "The monks swore to guard the deep road until they were relieved. Nobody came. Their abbot still keeps the vow, and what his dead strike down does not rest.",
        epilogue: "The abbot thanks you as he crumbles. The last gate, he says, opens only for the Verdant Crown, and the garden has long since eaten that.",
        objective: Objective::Slay, goal_tile: T::LAIR, goal_feature: None, boss: Some(M::ABBOT_OSSUAR), depth: 12, tier: 2,
        monsters: &[M::BONE_GUARD, M::SHAMBLER, M::GRAVE_CALLER, M::WISP, M::GLOOM_HOUND, M::BONE_GUARD],
        twist: Law { heroes: &[On(Trigger::Falls, &[Spawn(Some(M::SHAMBLER))]), Bonus(Stat::Healing, -1)], monsters: &[] },
        menace: [5, 8, 8, 8, 8],
    },
    GARDEN "verdant-crown" => AdventureDef {
        name: "The Verdant Crown", icon: Icon("mushrooms"), theme: Theme::Fungal,
        story: "The abbey's garden grew on in the dark, and learned to think. Take the crown from its heart and carry it back to the stairs. You need not win the fight, only the race.",
        epilogue: "The crown is warm as a living thing. It fits a hollow in the abbey's last gate, and beyond the gate is winter.",
        objective: Objective::Recover(C::RELIC_BEARER), goal_tile: T::SANCTUM, goal_feature: Some(F::RELIC), boss: Some(M::MOTHER_MOREL), depth: 10, tier: 2,
        monsters: &[M::PUFFCAP, M::OOZE, M::BLIGHT_SPIDER, M::HEDGE_SHAMAN, M::TUSKER, M::MIRE_LURKER],
        twist: Law { heroes: &[], monsters: &[On(Trigger::TurnStart, &[Heal(1)])] },
        menace: [6, 13, 15, 14, 13],
    },
    BEACON "last-beacon" => AdventureDef {
        name: "The Last Beacon", icon: Icon("lighthouse"), theme: Theme::Frost,
        story: "Here all the stolen warmth has passed, and left ice. One beacon can melt the road on. Find it and stand by it while it kindles, for everything cold will come to put it out.",
        epilogue: "The ice groans and runs. Under it lies a road paved with iron, and far along it hammers are beating.",
        objective: Objective::HoldOut(6), goal_tile: T::SANCTUM, goal_feature: Some(F::BEACON), boss: None, depth: 11, tier: 3,
        monsters: &[M::RIME_WRAITH, M::GLOOM_HOUND, M::TUSKER, M::WISP, M::BONE_GUARD, M::GOBLIN_SLINGER],
        twist: Law { heroes: &[On(Trigger::TurnEnd, &[If(Test::GoalFound, &[If(Test::FewerThan(4), &[Spawn(None)])])])], monsters: &[] },
        menace: [17, 23, 24, 25, 25],
    },
    FORGE "thieving-forge" => AdventureDef {
        name: "The Thieving Forge", icon: Icon("anvil-impact"), theme: Theme::Forge,
        story: "The Anvil King built the engine that drinks the valley's fires, and everything he makes leaves the anvil with its guard up. Break him, and ask whom he feeds.",
        epilogue: "“It was dying,” says the King, “and it promised to remember me.” The engine's pipes all run one way: down.",
        objective: Objective::Slay, goal_tile: T::LAIR, goal_feature: None, boss: Some(M::ANVIL_KING), depth: 13, tier: 3,
        monsters: &[M::IRON_SENTRY, M::POWDER_MITE, M::CINDER_IMP, M::TUNNEL_BRUTE, M::LOOKOUT, M::HEDGE_SHAMAN],
        twist: Law { heroes: &[], monsters: &[On(Trigger::Appears, &[Give(C::WARDED)])] },
        menace: [18, 15, 14, 14, 13],
    },
    EMBERDEEP "emberdeep" => AdventureDef {
        name: "Emberdeep", icon: Icon("dragon-orb"), theme: Theme::Ember,
        story: "At the root of the world lies Vharax, last of the fire drakes, fat on a thousand stolen hearths and nearly strong enough to rise. The air itself is magic here, and every blow burns hotter.",
        epilogue: "The ember bursts, and the warmth goes home. That night every hearth in Hollowmere lights itself. The wizard pours six cups, and does not mention the stair that he noticed under the drake, going down.",
        objective: Objective::Slay, goal_tile: T::LAIR, goal_feature: None, boss: Some(M::VHARAX), depth: 14, tier: 3,
        monsters: &[M::CINDER_IMP, M::IRON_SENTRY, M::GRAVE_CALLER, M::TUSKER, M::POWDER_MITE, M::RIME_WRAITH],
        twist: Law { heroes: &[On(Trigger::Kills, &[Mana(1)])], monsters: &[On(Trigger::Critical, &[Give(C::BURNING)]), BonusIf(Test::UserBloodied, Stat::Attack, 2)] },
        menace: [22, 21, 20, 19, 17],
    },
    TUTORIAL "first-steps" => AdventureDef {
        name: "First Steps", icon: Icon("candle-holder"), theme: Theme::Cellar,
        story: "Something is thumping about under the tower. The wizard hands Quinn a torch.",
        epilogue: "The thumping has stopped. Upstairs, the wizard has put the kettle on.",
        objective: Objective::Slay, goal_tile: T::LAIR, goal_feature: None, boss: Some(M::TUNNEL_BRUTE), depth: 2, tier: 1,
        monsters: &[M::CAVE_RAT],
        twist: Law::NONE,
        menace: [0; 5],
    },
}

impl AdventureId {
    pub fn story(self) -> &'static str {
        self.latest().story
    }

    /// Told after a victory.
    pub fn epilogue(self) -> &'static str {
        self.latest().epilogue
    }

    pub fn theme(self) -> Theme {
        self.latest().theme
    }

    /// How many adventures come before it.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

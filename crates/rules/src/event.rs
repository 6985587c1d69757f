//! Facts about what happened, for animation, the log and tests.

use crate::{
    Attribute, Card, ConditionId, EncounterId, FeatureId, Figure, HeroId, MonsterId, Outcome,
    Square, TileId, TreasureId,
};

/// One part of a total, and where it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modifier {
    pub source: &'static str,
    pub amount: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    TurnStarted {
        hero: HeroId,
    },
    Surged {
        hero: HeroId,
        health: i32,
    },
    /// `path` leaves out the square that the figure started on.
    Moved {
        figure: Figure,
        path: Vec<Square>,
        /// Pushed, pulled or thrown.
        forced: bool,
    },
    TileLaid {
        tile: TileId,
        origin: Square,
    },
    /// No unexplored edge was left, so a wall gave way.
    WallFell,
    Spawned {
        figure: Figure,
    },
    /// A power, item, feature or tactic is about to resolve.
    Used {
        figure: Figure,
        card: Card,
        label: &'static str,
    },
    Attacked {
        attacker: Figure,
        target: Figure,
        roll: u8,
        /// The die that was not kept, if there were two.
        other_die: Option<u8>,
        bonus: i32,
        modifiers: Vec<Modifier>,
        ac: i32,
        hit: bool,
    },
    Checked {
        hero: HeroId,
        attribute: Attribute,
        roll: u8,
        other_die: Option<u8>,
        bonus: i32,
        modifiers: Vec<Modifier>,
        difficulty: i32,
        passed: bool,
    },
    /// `cause` is the card that dealt it.
    Damaged {
        figure: Figure,
        amount: i32,
        cause: Card,
    },
    Healed {
        figure: Figure,
        amount: i32,
    },
    ManaChanged {
        hero: HeroId,
        amount: i32,
    },
    ConditionGained {
        figure: Figure,
        condition: ConditionId,
        cause: Card,
    },
    ConditionLost {
        figure: Figure,
        condition: ConditionId,
    },
    /// The figure is still on the board, at 0 health.
    Defeated {
        figure: Figure,
    },
    /// A monster is about to leave the board undefeated.
    Left {
        figure: Figure,
    },
    Enraged {
        figure: Figure,
    },
    XpGained {
        amount: i32,
    },
    XpSpent {
        amount: i32,
    },
    LeveledUp {
        hero: HeroId,
    },
    /// The hero's own card stands for their basic attack, here and in the next.
    Mastered {
        hero: HeroId,
        card: Card,
    },
    /// The card's mastery is about to do something.
    MasteryShown {
        card: Card,
    },
    /// A fallen hero is back on their feet without a surge or any healing.
    Rose {
        hero: HeroId,
        health: i32,
    },
    TreasureDrawn {
        card: TreasureId,
    },
    TreasureGiven {
        hero: HeroId,
        card: TreasureId,
    },
    TreasureDiscarded {
        hero: HeroId,
        card: TreasureId,
    },
    TreasureSold {
        card: TreasureId,
        gold: u32,
    },
    /// The card has joined a copy in the hero's pack.
    TreasureCombined {
        hero: HeroId,
        card: TreasureId,
        into: TreasureId,
    },
    /// The hero's belt has no room for the card, which is about to be sold.
    BeltOverflowed {
        hero: HeroId,
        card: TreasureId,
    },
    /// The card's immunity has worked, and is spent until the fight is over.
    Withstood {
        hero: HeroId,
        card: Card,
    },
    /// The maker's mark has moved, and would now deal so much to this figure.
    MarkMoved {
        maker: Figure,
        onto: Figure,
        damage: i32,
    },
    /// A chest or a vault has three cards to choose from.
    HoardOpened,
    /// Both treasure piles are empty.
    NoTreasure,
    /// A card offered a treasure in a turn that has had its one.
    AlreadyDrawn,
    EncounterDrawn {
        encounter: EncounterId,
    },
    EncounterCancelled {
        encounter: EncounterId,
    },
    EnvironmentEnded {
        encounter: EncounterId,
    },
    FeaturePlaced {
        feature: FeatureId,
        square: Square,
    },
    StepsGained {
        hero: HeroId,
        amount: i32,
    },
    ActionGained {
        hero: HeroId,
    },
    SurgesChanged {
        amount: i32,
    },
    TorchChanged {
        amount: i32,
    },
    /// The torch is out, and the dark is about to hurt this hero.
    Darkness {
        hero: HeroId,
    },
    Progressed,
    Regenerated {
        hero: HeroId,
        health: i32,
        mana: i32,
    },
    /// The party has walked to where it now stands, and burnt so much of the torch.
    Marched {
        torch: i32,
    },
    /// The party has filed into the tile just laid.
    Entered {
        tile: TileId,
    },
    /// The hero who led the way in has set off a trap.
    Sprang {
        hero: HeroId,
        feature: FeatureId,
    },
    DreadChanged {
        amount: i32,
    },
    Shoved {
        hero: HeroId,
        figure: Figure,
    },
    /// A pushed figure was stopped short of the square `towards`, by a wall or by the figure `into`.
    Collided {
        figure: Figure,
        towards: Square,
        into: Option<Figure>,
    },
    /// The monster is about to strike the active hero for moving.
    PartingBlow {
        figure: Figure,
    },
    /// The monster has marked squares, which [`View::marks`] lists.
    Marked {
        figure: Figure,
        label: &'static str,
    },
    MarkLanded {
        figure: Figure,
        label: &'static str,
        squares: Vec<Square>,
    },
    /// The monster's mark has ended without a blow.
    MarkBroken {
        figure: Figure,
    },
    ThingDamaged {
        feature: FeatureId,
        square: Square,
        amount: i32,
    },
    ThingSmashed {
        feature: FeatureId,
        square: Square,
    },
    FeaturesScattered {
        feature: FeatureId,
        squares: Vec<Square>,
    },
    /// Steps towards the objective were lost.
    Regressed {
        amount: i32,
    },
    /// The second wave is about to appear.
    WaveCame,
    /// The figure stands where a monster of the wave would have appeared.
    Blocked {
        figure: Figure,
        kind: MonsterId,
    },
    Undone,
    Ended {
        outcome: Outcome,
    },
}

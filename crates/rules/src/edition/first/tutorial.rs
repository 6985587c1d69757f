//! The first edition's lessons, for a tutorial that was saved or replayed under it.

use crate::tutorial::Tutorial;
use crate::{Action, Command, EncounterId, Figure, HeroId, PowerId, Square, TileId, TreasureId};

pub(super) const TUTORIAL: Tutorial = Tutorial {
    lessons: LESSONS,
    xp: 2,
    rolls: &[12, 13, 15, 14, 9, 16, 3, 20],
    tiles: &[TileId::PASSAGE],
    encounters: &[EncounterId::SCYTHE, EncounterId::BAT_SWARM],
    treasures: &[TreasureId::SWORD_1, TreasureId::POTION_HEALING],
};

const QUINN: HeroId = HeroId::QUINN;
const RAT: Figure = Figure::Monster(1);
const BRUTE: Figure = Figure::Monster(2);

const LESSONS: &[(&str, &str, Option<Command>)] = &[
    (
        "Move",
        "This is Quinn. Each turn he may move and act. Move to the marked square, on the dark edge of the tile.",
        Some(Command::Move(Square::new(1, 0))),
    ),
    (
        "Explore",
        "Ending a turn on an unexplored edge lays a new tile, and a monster comes with it. End the turn.",
        Some(Command::EndTurn),
    ),
    (
        "Attack",
        "An attack hits when a d20 plus your bonus reaches the target's AC. Attack the rat.",
        Some(Command::Act(Action::Attack, RAT)),
    ),
    (
        "Treasure",
        "A defeated monster gives XP and a treasure card. Give the sword to Quinn.",
        Some(Command::Give(QUINN)),
    ),
    (
        "Encounters",
        "A turn that lays no tile draws an encounter instead, and most are unkind. End the turn and see.",
        Some(Command::EndTurn),
    ),
    (
        "Press on",
        "That was close. Waiting also burns the torch, so keep exploring: move to the far edge.",
        Some(Command::Move(Square::new(1, -4))),
    ),
    ("The lair", "Something is thumping beyond it. End the turn.", Some(Command::EndTurn)),
    (
        "Powers",
        "Powers cost mana, which comes back between fights. Use Sun Lance on the brute.",
        Some(Command::Act(Action::Power(PowerId::SUN_LANCE), BRUTE)),
    ),
    (
        "Its turn",
        "A red mark on a monster means that it acts when this turn ends. End the turn.",
        Some(Command::EndTurn),
    ),
    (
        "Finish it",
        "One more hit will do. Attack the brute, and watch the die.",
        Some(Command::Act(Action::Attack, BRUTE)),
    ),
    (
        "Level up",
        "A natural 20 on an attack, with 5 XP to spend, raises a hero to level 2.",
        Some(Command::Continue),
    ),
    (
        "One for the road",
        "A potion costs no action to drink. Give it to Quinn.",
        Some(Command::Give(QUINN)),
    ),
    ("Victory", "Heroes keep their levels and treasure. Return to the Study.", None),
    (
        "Grow stronger",
        "Quinn has points to spend. Open Attribute Upgrade, increase Vitality, and confirm.",
        None,
    ),
    (
        "Well done",
        "In a real game, Undo takes back a move and Hint suggests one. A fallen hero spends a healing surge to rise; \
         with none left, the adventure is lost.",
        None,
    ),
];

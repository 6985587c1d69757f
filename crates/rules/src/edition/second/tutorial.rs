//! The second edition's lessons.

use crate::tutorial::Tutorial;
use crate::{Action, Command, Figure, HeroId, PowerId, Square, TileId, TreasureId};

pub(super) const TUTORIAL: Tutorial = Tutorial {
    lessons: LESSONS,
    xp: 2,
    rolls: &[12, 14, 20],
    tiles: &[TileId::RAT_RUN],
    encounters: &[],
    treasures: &[TreasureId::SWORD_1, TreasureId::POTION_HEALING],
};

const QUINN: HeroId = HeroId::QUINN;
const RAT: Figure = Figure::Monster(1);
const BRUTE: u16 = 1;
const LANCE: Command = Command::Act(Action::Power(PowerId::SUN_LANCE), Figure::Monster(BRUTE));

const LESSONS: &[(&str, &str, Option<Command>)] = &[
    (
        "March",
        "This is Quinn. Each exit has a sign that says what lies beyond it. March through the one that is pointed out.",
        Some(Command::March(Square::new(1, 0))),
    ),
    (
        "Move",
        "Heroes always act first in a new room. Each turn Quinn may move and act. Move next to the rat.",
        Some(Command::Move(Square::new(1, -3))),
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
        "Press on",
        "The other rat has fled, so the party can march again. Something is thumping beyond that exit.",
        Some(Command::March(Square::new(1, -4))),
    ),
    (
        "Powers",
        "Powers cost mana; a little comes back after each fight. Use Sun Lance on the brute.",
        Some(LANCE),
    ),
    (
        "Its turn",
        "The badge on a monster shows what it will do when this turn ends. End the turn.",
        Some(Command::EndTurn),
    ),
    (
        "Shove",
        "Its club will land on the hatched squares, and walking off would draw a blow. Shove it: its mark goes too.",
        Some(Command::Shove(BRUTE)),
    ),
    ("Finish it", "A shove costs no action. Use Sun Lance again, and watch the die.", Some(LANCE)),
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

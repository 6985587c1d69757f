//! What the player can ask of the board, and what the board must then do.

use emberdeep_rules::{Action, Card, Command, Figure, HeroId, Square};

use super::selection::Subject;

/// A dialog that the player opened, as opposed to one that the game asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Menu,
    Retreat,
    Log,
    Quest,
    Places,
    Pack,
    /// All that the preview has to say.
    Sums,
    Figure(Figure),
}

/// The player's intent. Components and keys send one, and change nothing themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// `previewed` is set for a mouse, whose hovering may have shown what the press will do.
    Press {
        square: Square,
        previewed: bool,
    },
    PressHeroCard(HeroId),
    /// The monster with this serial has been dragged the way that a shove would push it.
    Drag(u16),
    /// Asks about what is on a square, and never acts on it.
    Inspect(Square),
    /// The same for the cursor's square, or else the active hero's.
    InspectCursor,
    Hover(Square),
    HoverAction(Action),
    Unhover,
    MoveCursor {
        east: i16,
        south: i16,
    },
    NextMonster,
    /// Acts on what is picked or under the cursor.
    Confirm,
    Arm(Action),
    /// An action's button has been dragged off the bar, and is over this square's figure, if any.
    Aim(Action, Option<Square>),
    /// Arms by place in the action bar, from 0.
    ArmSlot(usize),
    /// Readies the shove, as `Arm` does an action.
    Shove,
    /// Arms an action whose card has just been read, and plays it if it has one target and can be undone.
    Use(Action),
    /// Switches the second die on or off, for the next attack.
    SecondDie,
    Pick(Subject),
    Play(Command),
    EndTurn,
    Undo,
    /// Asks for a hint, or plays the one on show.
    Hint,
    PutAway,
    Open(Sheet),
    ShowCard(Card),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    /// A command, and the square that the hero goes to first.
    Play {
        walk: Option<Square>,
        command: Command,
    },
    Refuse(&'static str),
    TapSound,
    DismissNotices,
    Open(Sheet),
    ShowCard(Card),
}

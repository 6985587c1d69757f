//! Which key does what.

use super::input::{Input, Sheet};

/// Keys, separated by spaces, and what they do.
pub const SHORTCUTS: &[(&str, &str)] = &[
    ("← ↑ → ↓", "Move the cursor over the squares"),
    ("Enter", "Confirm the preview, or act on what is under the cursor"),
    ("N", "Put the cursor on the next monster"),
    ("I", "Inspect what is under the cursor, or the hero’s card and pack"),
    ("1 … 9", "Ready an action; again to use it"),
    ("S", "Ready the shove; again to use it"),
    ("D", "Switch the second die on or off"),
    ("T", "List targets, marks, things and ways on"),
    ("E", "End the turn"),
    ("U", "Undo"),
    ("H", "Show a hint; again to play it"),
    ("L", "Read the log"),
    ("+ −", "Zoom"),
    ("C", "Centre on the hero"),
    ("Esc", "Skip the animation, or put the preview away"),
    ("M", "Open the menu"),
    ("?", "Show these shortcuts"),
];

/// The last character of Unicode's blocks of Latin letters.
const LAST_LATIN: char = '\u{24f}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    ZoomIn,
    ZoomOut,
    Centre,
    ListShortcuts,
    /// Only shows something, so it works at any time.
    Look(Input),
    /// Moves the cursor, and may be held down.
    Steer(Input),
    /// Counts once a press, on a hero's turn.
    Act(Input),
}

impl Shortcut {
    /// From a keyboard event's `key` and `code`. A Latin layout is read by its letters, wherever
    /// they lie; any other by where a US keyboard has them.
    pub fn of(key: &str, code: &str) -> Option<Self> {
        let key = key.to_ascii_lowercase();
        let by_place = || {
            let is_other_script = key.chars().any(|letter| letter > LAST_LATIN);
            let letter = code.strip_prefix("Key").filter(|_| is_other_script);
            // Some layouts give digits only with Shift.
            Self::named(&letter.or(code.strip_prefix("Digit"))?.to_ascii_lowercase())
        };
        Self::named(&key).or_else(by_place)
    }

    fn named(key: &str) -> Option<Self> {
        let cursor = |east, south| Self::Steer(Input::MoveCursor { east, south });
        Some(match key {
            "+" | "=" => Self::ZoomIn,
            "-" => Self::ZoomOut,
            "c" => Self::Centre,
            "?" => Self::ListShortcuts,
            "l" => Self::Look(Input::Open(Sheet::Log)),
            "m" => Self::Look(Input::Open(Sheet::Menu)),
            "i" => Self::Look(Input::InspectCursor),
            "arrowleft" => cursor(-1, 0),
            "arrowright" => cursor(1, 0),
            "arrowup" => cursor(0, -1),
            "arrowdown" => cursor(0, 1),
            "n" => Self::Steer(Input::NextMonster),
            "enter" | " " => Self::Act(Input::Confirm),
            "escape" => Self::Act(Input::PutAway),
            "e" => Self::Act(Input::EndTurn),
            "s" => Self::Act(Input::Shove),
            "d" => Self::Act(Input::SecondDie),
            "u" => Self::Act(Input::Undo),
            "h" => Self::Act(Input::Hint),
            "t" => Self::Act(Input::Open(Sheet::Places)),
            _ => Self::Act(Input::ArmSlot(key.parse::<usize>().ok()?.checked_sub(1)?)),
        })
    }

    pub fn skips_playback(self) -> bool {
        matches!(self, Self::Act(Input::Confirm | Input::PutAway | Input::EndTurn | Input::Hint))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const END_TURN: Option<Shortcut> = Some(Shortcut::Act(Input::EndTurn));

    #[test]
    fn other_scripts_are_read_by_place() {
        for key in ["у", "У", "ε", "ק", "ث"] {
            assert_eq!(Shortcut::of(key, "KeyE"), END_TURN, "{key}");
        }
        // Cyrillic "е" looks like ours, but lies where T does.
        assert_eq!(Shortcut::of("е", "KeyT"), Some(Shortcut::Act(Input::Open(Sheet::Places))));
    }

    #[test]
    fn latin_layouts_are_read_by_letter() {
        assert_eq!(Shortcut::of("e", "KeyD"), END_TURN, "Dvorak");
        assert_eq!(Shortcut::of("E", "KeyE"), END_TURN, "Caps Lock");
        assert_eq!(Shortcut::of(".", "KeyE"), None, "Dvorak");
        assert_eq!(Shortcut::of("ğ", "KeyE"), None, "Turkish F");
        assert_eq!(Shortcut::of(",", "KeyM"), None, "AZERTY");
    }

    #[test]
    fn digits_need_no_shift_on_azerty() {
        assert_eq!(Shortcut::of("é", "Digit2"), Some(Shortcut::Act(Input::ArmSlot(1))));
        assert_eq!(Shortcut::of("0", "Digit0"), None);
    }
}

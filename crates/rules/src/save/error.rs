//! Why a file was refused.

use crate::Illegal;
use std::fmt;

/// Why a save or a replay was refused. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    NotASave,
    NotAReplay,
    /// The save's format is later than this release knows.
    Newer {
        version: u32,
    },
    /// The replay would play out differently under this release's rules.
    OtherRules {
        rules: u32,
    },
    Damaged(String),
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotASave => formatter.write_str("This is not an Emberdeep save."),
            Self::NotAReplay => formatter.write_str("This is not an Emberdeep replay."),
            Self::Newer { version } => write!(
                formatter,
                "This save comes from a newer release of Emberdeep (format {version}). Update the game to open it."
            ),
            Self::OtherRules { rules } => write!(
                formatter,
                "This replay was recorded under other rules (version {rules}), so it would not show the same game."
            ),
            Self::Damaged(cause) => {
                write!(formatter, "The data is damaged: {}.", cause.trim_end_matches('.'))
            }
        }
    }
}

impl std::error::Error for LoadError {}

impl From<Illegal> for LoadError {
    fn from(illegal: Illegal) -> Self {
        Self::Damaged(illegal.0.into())
    }
}

//! Why a file was refused.

use crate::limits::MAX_FILE_BYTES;
use crate::{Edition, Illegal};
use std::fmt;

/// Why a file or a link was refused. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    NotASave,
    NotAReplay,
    /// It names a format or an edition, given here, that is later than this release knows.
    Newer(String),
    TooLarge,
    NotUtf8,
    BrokenLink,
    Damaged(String),
}

impl LoadError {
    /// The refusal for an edition of this number, if it is later than any that this release has.
    pub fn for_edition(number: u64) -> Option<Self> {
        let is_later = Edition::all().all(|edition| u64::from(edition.number()) < number);
        is_later.then(|| Self::Newer(format!("edition {number} of the rules")))
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotASave => formatter.write_str("This is not an Emberdeep save."),
            Self::NotAReplay => formatter.write_str("This is not an Emberdeep replay."),
            Self::Newer(what) => write!(
                formatter,
                "This comes from a newer release of Emberdeep ({what}). Update the game to open it."
            ),
            Self::TooLarge => {
                write!(formatter, "It is larger than the limit of {} MB.", MAX_FILE_BYTES >> 20)
            }
            Self::NotUtf8 => formatter.write_str(
                "It is not JSON text in UTF-8. If an editor saved it in another encoding, such as ANSI \
                 (Windows-1252) or UTF-16, save it again as UTF-8.",
            ),
            Self::BrokenLink => formatter.write_str(
                "It was cut short or altered on its way. Ask for it again, or for the replay as a file.",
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
        Self::Damaged(illegal.to_string())
    }
}

//! The rules of Emberdeep.

/// The name of a picture in the game-icons set. The asset step ships every one that the source names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon(pub &'static str);

//! How the fields of a row are read. An edition lasts as long as the program, so what it holds is leaked.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An alias, since serde would try to borrow a plain `&str` from the file.
pub(crate) type Text = &'static str;

/// The name of a picture in the game-icons set. The site ships every one that the source or the content names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Icon(#[serde(with = "flavour")] pub Text);

pub(super) fn list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<&'static [T], D::Error> {
    Ok(Vec::deserialize(deserializer)?.leak())
}

pub(super) fn one() -> u8 {
    1
}

/// For words and looks, which no rule depends on. Mending one makes no new edition.
pub(super) mod flavour {
    use super::*;

    /// Editions are written as text only to compare their rules, so text leaves flavour out.
    pub fn serialize<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() { to.serialize_unit() } else { value.serialize(to) }
    }

    /// A long text may be wrapped over several lines of its file.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Text, D::Error> {
        let text = String::deserialize(from)?;
        Ok(text.lines().map(str::trim).collect::<Vec<_>>().join(" ").leak())
    }
}

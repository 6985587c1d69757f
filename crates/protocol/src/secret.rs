//! What lets a player in. A page makes its own from random bytes, so that asking twice is the same as asking once.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;

/// Crockford's base 32, which leaves out the letters that are mistaken for others.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const TABLE_LETTERS: usize = 16;
const SECRET_LETTERS: usize = 26;
const CODE_LETTERS: usize = 8;

/// Text that is not a table's name, a secret or a code. It is never quoted, as it may be most of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

impl Display for Malformed {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str("That link or code is cut short or mistyped.")
    }
}

impl std::error::Error for Malformed {}

fn spell(bits: u128, letters: usize) -> String {
    (0..letters).map(|place| char::from(ALPHABET[(bits >> (5 * place)) as usize % 32])).collect()
}

fn checked(text: String, letters: usize) -> Result<String, Malformed> {
    let is_sound = text.len() == letters && text.bytes().all(|letter| ALPHABET.contains(&letter));
    is_sound.then_some(text).ok_or(Malformed)
}

macro_rules! word {
    ($(#[$meta:meta])* $Word:ident, $letters:expr) => {
        $(#[$meta])*
        #[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $Word(String);

        impl $Word {
            pub fn new(random: [u8; 16]) -> Self {
                Self(spell(u128::from_le_bytes(random), $letters))
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $Word {
            type Error = Malformed;

            fn try_from(text: String) -> Result<Self, Malformed> {
                checked(text, $letters).map(Self)
            }
        }
    };
}

word!(
    /// A table's name. It opens nothing by itself, so it may be logged.
    #[derive(Debug)]
    TableId,
    TABLE_LETTERS
);
word!(
    /// An invitation, or the key to one player's place: 128 random bits.
    Secret,
    SECRET_LETTERS
);
word!(
    /// A short stand-in for an invitation, to read aloud. It expires.
    Code,
    CODE_LETTERS
);

impl Display for TableId {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Secret {
    /// Enough to tell one invitation from the next, and far too little to guess it by.
    pub(crate) fn tag(&self) -> &str {
        &self.0[..3]
    }
}

impl Debug for Secret {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str("Secret")
    }
}

impl Debug for Code {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str("Code")
    }
}

/// As it is shown: `7KQ2-M9XD`.
impl Display for Code {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let code = self.0.to_ascii_uppercase();
        let (first, second) = code.split_at(CODE_LETTERS / 2);
        write!(out, "{first}-{second}")
    }
}

/// As it is typed: in either case, with any spaces and hyphens, and with O, I and L for the digits that they look like.
impl FromStr for Code {
    type Err = Malformed;

    fn from_str(typed: &str) -> Result<Self, Malformed> {
        let letters = typed.chars().filter_map(|letter| match letter.to_ascii_lowercase() {
            ' ' | '-' => None,
            'o' => Some('0'),
            'i' | 'l' => Some('1'),
            letter => Some(letter),
        });
        letters.collect::<String>().try_into()
    }
}

/// What a link carries after its `#`: a table, and an invitation to it or a player's key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub table: TableId,
    pub secret: Secret,
}

impl Display for Ticket {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}{}", self.table, self.secret.0)
    }
}

impl FromStr for Ticket {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (table, secret) = text.split_at_checked(TABLE_LETTERS).ok_or(Malformed)?;
        Ok(Self { table: table.to_owned().try_into()?, secret: secret.to_owned().try_into()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_random_bit_counts_in_a_secret() {
        let secrets = (0..128).map(|bit| Secret::new((1_u128 << bit).to_le_bytes()));
        let distinct: std::collections::HashSet<_> =
            secrets.chain([Secret::new([0; 16])]).collect();
        assert_eq!(distinct.len(), 129);
    }

    #[test]
    fn a_ticket_is_read_back_only_if_it_is_whole() {
        let ticket = Ticket { table: TableId::new([7; 16]), secret: Secret::new([9; 16]) };
        let text = ticket.to_string();
        assert_eq!(text.parse(), Ok(ticket.clone()));
        for broken in [&text[..41], &format!("{text}."), "", &"€".repeat(14)] {
            assert_eq!(broken.parse::<Ticket>(), Err(Malformed));
        }
        assert!(!format!("{ticket:?}").contains(ticket.secret.as_str()));
    }

    #[test]
    fn a_code_forgives_how_it_is_typed() {
        let code: Code = "oIl2 m9-Xd".parse().unwrap();
        assert_eq!(code.to_string(), "0112-M9XD");
        assert_eq!("0112-M9X".parse::<Code>(), Err(Malformed));
    }
}

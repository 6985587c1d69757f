//! What figures, things and signs are called.

use super::nouns::the;
use crate::command::Figure;
use crate::content::fields::Icon;
use crate::content::ids::FeatureId;
use crate::view::{Sign, View};

impl View {
    /// A monster that shares the board with another of its kind has its number too.
    pub fn name_of(&self, figure: Figure) -> String {
        let serial = match figure {
            Figure::Hero(hero) => return hero.name().into(),
            Figure::Monster(serial) => serial,
        };
        let Some(kind) = self.monster(serial).map(|monster| monster.kind) else {
            return "A monster".into();
        };
        match self.twin_number(serial) {
            Some(number) => format!("{} {number}", kind.name()),
            None => kind.name().into(),
        }
    }

    /// The "4" of "Puffcap 4".
    pub fn twin_number(&self, serial: u16) -> Option<u16> {
        let kind = self.monster(serial)?.kind;
        self.monsters
            .iter()
            .any(|other| other.kind == kind && other.serial != serial)
            .then_some(serial)
    }
}

impl FeatureId {
    /// As it reads in the middle of a sentence, such as "the Pit".
    pub fn definite_name(self) -> String {
        the(self.name())
    }
}

impl Sign {
    pub fn name(self) -> &'static str {
        self.face().0
    }

    pub fn icon(self) -> Icon {
        self.face().1
    }

    /// What to expect there.
    pub fn text(self) -> &'static str {
        self.face().2
    }

    fn face(self) -> (&'static str, Icon, &'static str) {
        match self {
            Self::Fight => ("A fight", Icon("crossed-swords"), "Monsters hold the next room."),
            Self::HardFight => {
                ("A hard fight", Icon("crowned-skull"), "One monster more, and a strongbox.")
            }
            Self::Shrine => {
                ("A shrine", Icon("star-altar"), "A place to mend, and nothing to fight.")
            }
            Self::Find => ("A find", Icon("chest"), "Something to open or to search."),
            Self::Unknown => {
                ("The unknown", Icon("uncertainty"), "A trap, an encounter or a stroke of luck.")
            }
            Self::Key => ("A key", Icon("skeleton-key"), "It opens a vault deeper in."),
            Self::Vault => {
                ("The vault", Icon("closed-doors"), "Rich, and locked: it needs the key.")
            }
            Self::Goal => (
                "The goal",
                Icon("flying-flag"),
                "What the party came for, and whatever guards it.",
            ),
        }
    }
}

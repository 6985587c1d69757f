//! What figures, things and signs are called.

use super::narrator::Narrator;
use super::nouns::{indefinite, the};
use super::words::capitalised;
use crate::command::Figure;
use crate::content::edition::Edition;
use crate::content::fields::Icon;
use crate::content::ids::{FeatureId, MonsterId};
use crate::view::{Sign, WaveSheet};

impl Narrator<'_> {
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
                ("A hard fight", Icon("crowned-skull"), "More monsters, and a strongbox.")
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

impl Edition {
    /// What sets a hard fight apart, in a line.
    pub(super) fn hard_fight_rule(self) -> &'static str {
        if self.has_waves() {
            "A hard fight has an elite, a second wave and a strongbox."
        } else {
            "A hard fight has one monster more, and a strongbox."
        }
    }

    pub(super) fn has_waves(self) -> bool {
        self.pressure.hard_fight.iter().any(|extra| extra.wave > 0)
    }
}

impl WaveSheet {
    /// When one of its monsters comes, and what standing in its way does.
    pub fn warning(&self, kind: MonsterId) -> String {
        let when = match self.turns_left {
            0 => "when this turn ends".into(),
            1 => "after the next turn".into(),
            turns => format!("after {turns} more turns"),
        };
        let monster = capitalised(&indefinite(kind.name()));
        format!(
            "{monster} comes here {when}. Whoever stands here keeps it out, and takes {} damage",
            self.damage
        )
    }
}

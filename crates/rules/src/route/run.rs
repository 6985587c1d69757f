//! What is stored of an Expedition, and which of the Study's commands it allows.

use super::ranks::Rank;
use crate::floor::Wear;
use crate::{Actor, BoonId, ConditionId, HeroId, Pool, Refusal, Shelf, StudyCommand, TreasureId};

/// What is chosen before setting out, besides the seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub rank: Rank,
    pub party: Vec<HeroId>,
    pub pool: Pool,
    /// With none, the usual pack.
    pub kit: Option<BoonId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Run {
    pub path: Vec<u8>,
    pub stage: Stage,
    /// In turn order. This and the next two are as they were when any floor under way began.
    pub wear: Vec<Wear>,
    pub surges: u8,
    pub omens: Vec<ConditionId>,
    /// This and the next count the floors that are behind the party.
    pub turns: u16,
    pub kills: u16,
    pub boon: Option<BoonId>,
}

/// How things stand at the last stop entered.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    /// Before the first stop, on a floor, or after one.
    #[default]
    Road,
    Trading,
    Deciding,
    Decided(Decision),
}

/// What was chosen at a camp or in a story, and how it went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decision {
    pub way: u8,
    /// Who tried.
    pub hero: HeroId,
    /// Added to the stop's roll.
    pub bonus: i8,
    pub found: Option<TreasureId>,
}

impl Run {
    pub fn allows(&self, command: &StudyCommand, party: &[HeroId]) -> Result<(), Refusal> {
        use StudyCommand as C;
        let is_here = |hero| Refusal::HeroAbsent.unless(party.contains(&hero));
        if let Actor::Hero(hero) = command.actor() {
            is_here(hero)?;
        }
        match *command {
            C::SetParty(_) | C::SetDifficulty(_) | C::Begin(_) | C::Conclude => {
                Err(Refusal::ExpeditionIsSet)
            }
            C::Take { from: Shelf::Shop, .. } => {
                Refusal::NoPedlar.unless(self.stage == Stage::Trading)
            }
            C::Pass { to, .. } => is_here(to),
            _ => Ok(()),
        }
    }
}

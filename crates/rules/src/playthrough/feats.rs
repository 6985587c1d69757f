//! Which feats a victory has met, and which the campaign has been paid for.

use super::state::{Mode, Playthrough};
use crate::content::boons::Need;
use crate::content::card::Card;
use crate::content::feats::{Deed, Terms};
use crate::content::ids::FeatId;
use crate::{AdventureId, Difficulty, Edition, Game, Icon, Outcome, Quest};

/// A way to win an adventure that pays once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feat {
    pub name: &'static str,
    pub icon: Icon,
    /// What it takes.
    pub text: String,
    pub gold: u32,
    pub done: bool,
    /// What it opens to Expeditions.
    pub unlocks: Option<Card>,
}

impl FeatId {
    pub(crate) fn sheet(self, edition: Edition, done: bool) -> Feat {
        let row = self.row(edition);
        let unlock = edition.unlocks.iter().find(|it| it.needs == Need::Feat(self));
        let (text, unlocks) = (row.terms.text(), unlock.map(|it| it.opens.card()));
        Feat { name: self.name(), icon: self.icon(), text, gold: row.gold, done, unlocks }
    }

    pub(crate) fn is_met_by(self, game: &Game) -> bool {
        let (view, row) = (game.view(), self.row(game.view().edition));
        view.edition.loot.feats
            && view.outcome == Some(Outcome::Victory)
            && view.quest == Quest::Adventure(row.adventure)
            && row.terms.hold_in(game)
    }
}

impl Terms {
    fn hold_in(self, game: &Game) -> bool {
        let view = game.view();
        match self {
            Self::NobodyFalls => view.deeds.fell.is_empty(),
            Self::AtLeast(times, deed) => view.deeds.count(deed) >= times,
            Self::Never(deed) => view.deeds.count(deed) == 0,
            Self::Within(turns) => view.turn() <= turns,
            Self::OnHard => game.setup.difficulty == Difficulty::Hard,
        }
    }

    fn text(self) -> String {
        match self {
            Self::NobodyFalls => "Win with no hero falling.".into(),
            Self::AtLeast(times, deed) => format!("Win after {} {times} times.", deed.doing()),
            Self::Never(deed) => format!("Win without {}.", deed.doing()),
            Self::Within(turns) => format!("Win within {turns} turns."),
            Self::OnHard => "Win on Hard.".into(),
        }
    }
}

impl Deed {
    fn doing(self) -> &'static str {
        match self {
            Self::Slam => "slamming a monster into something",
            Self::FriendlyFire => "catching a monster in another's mark",
            Self::Caught => "being caught by a mark",
            Self::PartingBlow => "drawing a parting blow",
            Self::Smash => "letting a mark smash anything",
            Self::Consumable => "using a consumable",
            Self::Chest => "opening a chest or a vault",
        }
    }
}

impl Playthrough {
    pub fn feats(&self, adventure: AdventureId) -> Vec<Feat> {
        let edition = self.study_edition();
        let own = edition.feats.rows().filter(|(_, row)| row.adventure == adventure);
        own.map(|(feat, _)| feat.sheet(edition, self.growth.feats.contains(&feat))).collect()
    }

    /// The feats that the adventure under way could still earn. The text of one that counts ends with its count.
    pub fn feats_in_reach(&self) -> Vec<Feat> {
        let pays = |game: &&Game| self.mode == Mode::Campaign && game.view().edition.loot.feats;
        let Some(game) = self.game().filter(pays) else { return Vec::new() };
        let view = game.view();
        let in_reach = |feat: FeatId| {
            let (row, mut sheet) = (feat.row(view.edition), feat.sheet(view.edition, false));
            match row.terms {
                Terms::AtLeast(_, deed) => {
                    sheet.text += &format!(" So far: {}.", view.deeds.count(deed))
                }
                terms if !terms.hold_in(game) => return None,
                Terms::Within(_) => sheet.text += &format!(" This is turn {}.", view.turn()),
                _ => {}
            }
            (view.quest == Quest::Adventure(row.adventure)).then_some(sheet)
        };
        view.edition
            .feats
            .iter()
            .copied()
            .filter(|feat| !self.growth.feats.contains(feat))
            .filter_map(in_reach)
            .collect()
    }

    pub(super) fn new_feats(&self, game: &Game) -> Vec<FeatId> {
        game.view()
            .edition
            .feats
            .iter()
            .copied()
            .filter(|feat| feat.is_met_by(game) && !self.growth.feats.contains(feat))
            .collect()
    }
}

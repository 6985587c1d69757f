//! The lines of a profile that are no result: the feats done in any campaign, and the cards met in any game.

use super::lines::{Entry, Line, Lore, Profile, Subject};
use crate::engine::Step;
use crate::{Card, Game, Playthrough};

impl Profile {
    /// The feats and the cards of this game, as it stands, that the profile lacks.
    #[must_use]
    pub fn discoveries(&self, playthrough: &Playthrough) -> Self {
        let feats = playthrough.growth.feats.iter().copied().map(Lore::Feat);
        let lore = feats.chain(cards_on_show(playthrough).into_iter().map(Lore::Met));
        let line = |lore: Lore| {
            let text = serde_json::to_string(&lore).ok()?;
            Some((Subject::Lore(lore), Line { text, entry: Some(Entry::Lore(lore)) }))
        };
        Self { lines: lore.filter(|&lore| !self.knows(lore)).filter_map(line).collect() }
    }

    /// Its feats and cards, without its results.
    #[must_use]
    pub fn lore(mut self) -> Self {
        self.lines.retain(|subject, _| matches!(subject, Subject::Lore(_)));
        self
    }

    pub fn has_met(&self, card: Card) -> bool {
        self.knows(Lore::Met(card))
    }

    pub(super) fn knows(&self, lore: Lore) -> bool {
        self.lines.contains_key(&Subject::Lore(lore))
    }
}

fn cards_on_show(playthrough: &Playthrough) -> Vec<Card> {
    let held = playthrough.heroes().flat_map(|hero| playthrough.hero(hero).pack());
    let offered = playthrough.stock().iter().chain(playthrough.relic_offer());
    let mut cards: Vec<Card> = held.chain(offered).copied().map(Card::Treasure).collect();
    if let Some(expedition) = playthrough.expedition() {
        cards
            .extend(expedition.seeded().kit().into_iter().chain(expedition.boon()).map(Card::Boon));
    }
    cards.extend(playthrough.game().map(cards_of).unwrap_or_default());
    cards
}

/// Whatever has been drawn lies in a discard pile, however briefly it was shown.
fn cards_of(game: &Game) -> Vec<Card> {
    let (view, secrets) = (game.view(), &game.state.secrets);
    let treasures =
        game.state.stack.iter().flat_map(Step::treasures).chain(&secrets.treasures.discard_pile);
    let rooms = view.board.tiles().iter().map(|laid| laid.tile).filter(|tile| tile.is_set_piece());
    let mut cards: Vec<Card> =
        view.monsters.iter().map(|monster| Card::Monster(monster.kind)).collect();
    cards.extend(treasures.copied().map(Card::Treasure));
    cards.extend(secrets.encounters.discard_pile.iter().copied().map(Card::Encounter));
    cards.extend(rooms.map(Card::Tile).chain(view.boon().map(Card::Boon)));
    cards
}

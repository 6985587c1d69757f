//! What the players cannot see: the dice to come and the order of the decks.

use crate::content::ids::{EncounterId, MonsterId, TileId, TreasureId};
use crate::content::treasures::TreasureKind;
use crate::dealing::treasure_deck;
use crate::deck::Deck;
use crate::dice::Dice;
use crate::setup::Setup;
use crate::treasure::{HOARD_SIZE, TreasureDeck, draw_treasure};
use crate::view::View;

/// Every way to learn a secret counts a reveal, so undo can never be allowed past one by mistake.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Secrets {
    pub reveals: u32,
    pub dice: Dice,
    pub fixed_rolls: Vec<u8>,
    pub tiles: Deck<TileId>,
    pub monsters: Deck<MonsterId>,
    pub encounters: Deck<EncounterId>,
    pub treasures: TreasureDeck,
    /// What lies behind each of the view's exits.
    pub behind: Vec<TileId>,
}

impl Secrets {
    pub fn new(setup: &Setup) -> Self {
        let (script, edition) = (&setup.script, setup.edition());
        let (tier, theme) = (setup.quest.tier(edition), setup.quest.adventure().theme());
        let mut dice = setup.dice();
        let tiles = edition
            .tiles
            .iter()
            .copied()
            .filter(|tile| tile.row(edition).themes.contains(&theme))
            .collect();
        let monsters = setup.quest.monsters(edition, &mut dice);
        let encounters = edition
            .encounters
            .iter()
            .copied()
            .filter(|card| card.row(edition).tier <= tier)
            .collect();
        Self {
            reveals: 0,
            behind: Vec::new(),
            fixed_rolls: script.rolls.clone(),
            tiles: Deck::shuffled(tiles, &script.tiles, &mut dice),
            monsters: Deck::shuffled(monsters, &script.monsters, &mut dice),
            encounters: Deck::shuffled(encounters, &script.encounters, &mut dice),
            treasures: Deck::shuffled(
                treasure_deck(setup, &mut dice),
                &script.treasures,
                &mut dice,
            ),
            dice,
        }
    }

    /// Stand-ins for a preview, which must not depend on the real ones. Any monster that appears is the first kind.
    pub fn imagined(view: &View) -> Self {
        let monsters = view.quest.adventure().row(view.edition).monsters;
        Self {
            reveals: 0,
            behind: Vec::new(),
            dice: Dice::new(0),
            fixed_rolls: Vec::new(),
            tiles: Deck::of(&[]),
            monsters: Deck::of(monsters.get(..1).unwrap_or_default()),
            encounters: Deck::of(&[]),
            treasures: Deck::of(&[]),
        }
    }

    pub fn reveals(&self) -> u32 {
        self.reveals
    }

    fn reveal(&mut self) -> &mut Self {
        self.reveals = self.reveals.wrapping_add(1);
        self
    }

    pub fn d20(&mut self) -> u8 {
        if self.reveal().fixed_rolls.is_empty() {
            self.dice.d20()
        } else {
            self.fixed_rolls.remove(0)
        }
    }

    pub fn tile(&mut self) -> Option<TileId> {
        let Self { tiles, dice, .. } = self.reveal();
        tiles.cycle(dice)
    }

    pub fn tile_where(&mut self, wanted: &dyn Fn(TileId) -> bool) -> Option<TileId> {
        let Self { tiles, dice, .. } = self.reveal();
        tiles.cycle_to(wanted, dice)
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.reveal().dice.below(bound)
    }

    pub fn hide(&mut self, behind: Vec<TileId>) {
        self.behind = behind;
    }

    pub fn behind(&mut self, exit: usize) -> Option<TileId> {
        self.reveal().behind.get(exit).copied()
    }

    pub fn monster(&mut self) -> Option<MonsterId> {
        let Self { monsters, dice, .. } = self.reveal();
        monsters.cycle(dice)
    }

    pub fn encounter(&mut self) -> Option<EncounterId> {
        let Self { encounters, dice, .. } = self.reveal();
        encounters.cycle(dice)
    }

    pub fn treasure(&mut self) -> Option<TreasureId> {
        let Self { treasures, dice, .. } = self.reveal();
        draw_treasure(treasures, dice)
    }

    /// The next few treasures that differ, unless the piles hold too few. Copies on the way are discarded.
    pub fn hoard(&mut self) -> Option<[TreasureId; HOARD_SIZE]> {
        let (mut cards, mut copies) = (Vec::new(), Vec::new());
        while cards.len() < HOARD_SIZE
            && let Some(card) = self.treasure()
        {
            if cards.contains(&card) { copies.push(card) } else { cards.push(card) }
        }
        self.treasures.discard_pile.append(&mut copies);
        let hoard = cards.first_chunk().copied();
        if hoard.is_none() {
            self.treasures.discard_pile.append(&mut cards);
        }
        hoard
    }

    /// A hoard with a piece of gear in it, if the draw pile has one.
    pub fn rich_hoard(&mut self) -> Option<[TreasureId; HOARD_SIZE]> {
        let pile = &mut self.treasures.draw_pile;
        let gear = pile.iter().position(|card| card.kind() != TreasureKind::Consumable);
        if let Some(place) = gear.filter(|&place| place >= HOARD_SIZE) {
            pile[..=place].rotate_right(1);
        }
        self.hoard()
    }

    pub fn some_of(&mut self, mut cards: Vec<TreasureId>) -> Option<[TreasureId; HOARD_SIZE]> {
        self.reveal().dice.shuffle(&mut cards);
        cards.first_chunk().copied()
    }

    /// A combined card falls apart, and a relic never joins the deck.
    pub fn discard(&mut self, card: TreasureId) {
        self.treasures.discard_pile.extend(card.parts());
    }

    pub fn treasure_cards(&self) -> impl Iterator<Item = TreasureId> {
        self.treasures.cards()
    }

    #[cfg(test)]
    pub fn treasure_deck(&mut self) -> &mut TreasureDeck {
        &mut self.treasures
    }

    pub fn fix_rolls(&mut self, rolls: &[u8]) {
        self.fixed_rolls = rolls.to_vec();
    }
}

//! Which attributes an adventure tests most, read off the cards that are met in it.

use super::attributes::Attribute;
use super::card::Card;
use super::edition::Edition;
use super::effect::Effect;
use super::ids::AdventureId;

/// About how often each is met, against an encounter card.
const A_ROOMS_MONSTER: u32 = 12;
const A_TILES_THING: u32 = 3;
const THE_GOAL: u32 = 30;
const THE_VILLAIN: u32 = 50;
const THE_TWIST: u32 = 200;

impl AdventureId {
    /// The three attributes whose checks come up most, the commonest first.
    pub fn tests(self, edition: Edition) -> Vec<Attribute> {
        let row = self.row(edition);
        let mut met = vec![(Card::Adventure(self), THE_TWIST)];
        met.extend(row.boss.map(|boss| (Card::Monster(boss), THE_VILLAIN)));
        met.extend(row.goal_feature.map(|goal| (Card::Feature(goal), THE_GOAL)));
        for (tile, layout) in edition.tiles.rows() {
            if layout.themes.contains(&row.theme) || row.goal_tiles.contains(&tile) {
                met.extend(layout.group.iter().map(|&it| (Card::Monster(it), A_ROOMS_MONSTER)));
                met.extend(tile.features().map(|it| (Card::Feature(it), A_TILES_THING)));
            }
        }
        let deck = edition.encounters.rows().filter(|(_, card)| card.tier <= row.tier);
        met.extend(deck.map(|(card, _)| (Card::Encounter(card), 1)));

        let mut weights = [0; Attribute::COUNT];
        for (card, weight) in met {
            let suffered = card.conditions(edition).into_iter().map(Card::Condition);
            for effect in suffered.chain([card]).flat_map(|card| card.effects(edition)) {
                if let Effect::Check { attribute, .. } = effect {
                    weights[attribute.index()] += weight;
                }
            }
        }
        let mut tested = Vec::new();
        for _ in 0..3 {
            let untold = Attribute::all().filter(|it| !tested.contains(it));
            let most = untold.min_by_key(|it| std::cmp::Reverse(weights[it.index()]));
            tested.extend(most);
        }
        tested
    }
}

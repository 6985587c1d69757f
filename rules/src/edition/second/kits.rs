//! What each hero of a daily or seeded game carries: about as much help as a campaign would have given by then.

use crate::TreasureId as L;

#[rustfmt::skip]
pub(super) const KITS: [&[L]; 8] = [
    &[L::POTION_HEALING],
    &[L::POTION_HEALING, L::SWORD_1, L::SHIELD_1],
    &[L::POTION_HEALING, L::SWORD_1, L::SHIELD_1, L::FIRE_FLASK, L::MANA_PHIAL, L::PADDED_JACK],
    &[L::POTION_HEALING, L::SWORD_1, L::SHIELD_1, L::WHETSTONE],
    &[L::POTION_HEALING, L::DUELLISTS_BLADE, L::SHIELD_1, L::PADDED_JACK, L::MANA_PHIAL],
    &[L::POTION_HEALING, L::DUELLISTS_BLADE, L::SHIELD_1, L::FLEET_BOOTS],
    &[L::POTION_HEALING, L::DUELLISTS_BLADE, L::SHIELD_1, L::PADDED_JACK, L::LUCKY_COIN],
    &[L::POTION_HEALING, L::STORM_HAMMER, L::IRON_PLATE, L::PADDED_JACK, L::LUCKY_COIN],
];

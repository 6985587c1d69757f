//! Parts that know the open game and appear on more than one screen.

pub mod attribute_upgrade;
pub mod coach;
pub mod deals;
pub mod exit;
mod hero_tabs;
pub mod invitation;
mod knacks;
pub mod ledger;
mod make_way;
pub mod notices;
pub mod packs;
pub mod party_picker;
pub mod planner;
pub mod powers;
pub mod relics;
pub mod seats_button;
pub mod seed_field;
pub mod share;
pub mod shop;
pub mod talents;
pub mod winnings;

//! The heroes' cards, and the things that are held up for all to see.

mod die;
mod hero_card;
mod hero_card_flip;
mod inventory_panel;
mod level_up_animation;
mod party;
mod spotlight;

use emberdeep_rules::Modifier;

pub use die::Die;
pub use hero_card::HeroCard;
pub use inventory_panel::InventoryPanel;
pub use level_up_animation::LevelUpAnimation;
pub use party::Party;
pub use spotlight::Spotlight;

/// The parts of a total: "+6 (Quinn) +1 (+1 Sword)".
pub fn sources(modifiers: &[Modifier]) -> String {
    let parts = modifiers.iter().map(|it| format!("{} ({})", signed(it.amount), it.source));
    parts.collect::<Vec<_>>().join(" ")
}

pub fn signed(amount: i32) -> String {
    format!("{}{}", if amount < 0 { '−' } else { '+' }, amount.abs())
}

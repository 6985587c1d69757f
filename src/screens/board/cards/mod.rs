//! The heroes' cards, and the things that are held up for all to see.

mod die;
mod flight;
mod hero_card;
mod hero_card_flip;
mod new_level;
mod party;
mod seat;
mod spotlight;

pub use die::Die;
pub use flight::Flight;
pub use hero_card::HeroCard;
pub use new_level::{NewLevel, NewMastery};
pub use party::Party;
pub use seat::Seat;
pub use spotlight::Spotlight;

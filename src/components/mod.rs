//! The parts that screens are made of.

pub mod art;
pub mod button;
pub mod card_frame;
pub mod card_text;
pub mod cave;
pub mod copy_button;
pub mod dialog;
pub mod feats;
pub mod figure;
pub mod gold;
pub mod inspect;
pub mod mastery;
pub mod offer;
pub mod panels;
pub mod portrait;
pub mod question;
pub mod refusal;
pub mod rehearsal;
pub mod seed_banner;
pub mod segmented;
pub mod toast;
pub mod treasure_card;
pub mod wings;

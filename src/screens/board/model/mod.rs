//! The board without a browser. Plain functions turn a [`Situation`](situation::Situation) and a
//! [`Selection`](selection::Selection) into what components draw, and `targeting` says what an input means.

pub mod announcements;
pub mod attention;
pub mod blows;
pub mod floor;
pub mod frame;
pub mod geometry;
pub mod hand;
pub mod input;
pub mod joint;
pub mod line;
pub mod marks;
pub mod meters;
pub mod notices;
pub mod offers;
pub mod order;
pub mod places;
pub mod pose;
pub mod preview;
pub mod prompts;
pub mod scenery;
pub mod second_die;
pub mod selection;
pub mod sheets;
pub mod shortcuts;
pub mod situation;
pub mod speech;
pub mod targeting;
#[cfg(test)]
mod tests;
pub mod tips;
pub mod tokens;

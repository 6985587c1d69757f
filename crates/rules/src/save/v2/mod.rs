//! Format 2, which is written today: it names its edition, its commands and its pending effects.

mod command;
mod effect;
mod expedition;
mod read;
mod shapes;
mod write;

pub(crate) use command::Command;
pub(crate) use effect::{NOT_ON_ITS_CARD, effect_name};
pub(crate) use shapes::*;

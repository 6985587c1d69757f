//! Format 2, which names its edition, its commands and its pending effects; and format 3, which is written today and
//! only adds to it.

mod command;
mod effect;
mod expedition;
mod mirrors;
mod read;
mod shapes;
mod write;

pub(crate) use command::Command;
pub(crate) use effect::{NOT_ON_ITS_CARD, effect_name};
pub(crate) use expedition::Handicap;
pub(crate) use shapes::*;

//! Each hero's talents: four that teach a power, and ten that work by themselves.

#[rustfmt::skip]
pub(super) mod haskan;
#[rustfmt::skip]
pub(super) mod keyleth;
#[rustfmt::skip]
pub(super) mod quinn;
#[rustfmt::skip]
pub(super) mod tarak;
#[rustfmt::skip]
pub(super) mod vistra;

use super::powers::{PowerDef, passive, power, quick, taught};
use super::words::*;
use crate::effect::Effect;
use crate::{HeroId, PowerId as P};

/// One more action, once a fight, unless something cures the hero in between.
const SECOND_WIND: Effect =
    If(Test::Lacks(C::WINDED), &[To(Who::User, &[ExtraAction, Give(C::WINDED)])]);

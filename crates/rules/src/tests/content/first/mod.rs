//! Every card of the first edition. No story here may change.

mod conditions;
mod encounters;
mod features;
mod monsters;
mod powers;
mod traits;
mod treasures;

use super::*;

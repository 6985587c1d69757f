//! The features that later editions reworked.

use crate::content::features::{FeatureDef, goal};
use crate::content::words::*;

#[rustfmt::skip]
pub(super) const ROWS: &[(F, FeatureDef)] = &[
    (F::CAGE, goal("Prisoner's Cage", Icon("cage"), "Unlock",
        &[check(A::CONTROL, 11, &[Xp(2)], &[Spawn(None)]), Progress, End])),
    (F::SLUICE, goal("The Sluice Gate", Icon("gate"), "Heave open",
        &[check(A::STRENGTH, 11, &[], &[Maim(3)]), Progress, End])),
    (F::BEACON, goal("The Beacon", Icon("lighthouse"), "", &[])),
];

//! Three ways to win each adventure that the wizard pays for, once.

use super::Icon;
use crate::AdventureId as A;
use crate::view::Deed::{self, *};
use Terms::*;

/// What a victory needs to count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Terms {
    NobodyFalls,
    AtLeast(u8, Deed),
    Never(Deed),
    /// In hero turns.
    Within(u16),
    OnHard,
}

pub(crate) struct FeatDef {
    name: &'static str,
    icon: Icon,
    pub adventure: A,
    pub terms: Terms,
}

const fn feat(adventure: A, name: &'static str, terms: Terms) -> FeatDef {
    let icon = match terms {
        NobodyFalls | Never(_) => Icon("laurels"),
        AtLeast(..) => Icon("medal"),
        Within(_) => Icon("hourglass"),
        OnHard => Icon("crowned-skull"),
    };
    FeatDef { name, icon, adventure, terms }
}

table! {
    /// One of an adventure's three feats.
    FeatId("feat"): FeatDef;
    MIND_THE_WALLS "mind-the-walls" => feat(A::CELLARS, "Mind the Walls", AtLeast(6, Slam)),
    UNNIBBLED "unnibbled" => feat(A::CELLARS, "Unnibbled", NobodyFalls),
    CELLARER "cellarer" => feat(A::CELLARS, "Cellarer", AtLeast(2, Chest)),
    NOT_A_SCRATCH "not-a-scratch" => feat(A::WARRENS, "Not a Scratch", Never(Smash)),
    GOBLIN_GUNNERY "goblin-gunnery" => feat(A::WARRENS, "Goblin Gunnery", AtLeast(3, FriendlyFire)),
    HOME_BY_DUSK "home-by-dusk" => feat(A::WARRENS, "Home by Dusk", Within(32)),
    DRY_SOCKS "dry-socks" => feat(A::SLUICES, "Dry Socks", Never(Caught)),
    AHEAD_OF_THE_TIDE "ahead-of-the-tide" => feat(A::SLUICES, "Ahead of the Tide", Within(32)),
    SALVAGE_RIGHTS "salvage-rights" => feat(A::SLUICES, "Salvage Rights", AtLeast(3, Chest)),
    NO_NEW_BROTHERS "no-new-brothers" => feat(A::ABBEY, "No New Brothers", NobodyFalls),
    FASTING "fasting" => feat(A::ABBEY, "Fasting", Never(Consumable)),
    RING_THE_CHANGES "ring-the-changes" => feat(A::ABBEY, "Ring the Changes", AtLeast(12, Slam)),
    LIGHT_FINGERS "light-fingers" => feat(A::GARDEN, "Light Fingers", Within(26)),
    KEEP_OFF_THE_GRASS "keep-off-the-grass" => feat(A::GARDEN, "Keep Off the Grass", Never(PartingBlow)),
    WEEDING "weeding" => feat(A::GARDEN, "Weeding", AtLeast(4, FriendlyFire)),
    NOT_A_FLICKER "not-a-flicker" => feat(A::BEACON, "Not a Flicker", Never(Smash)),
    NO_FROSTBITE "no-frostbite" => feat(A::BEACON, "No Frostbite", NobodyFalls),
    DEEP_WINTER "deep-winter" => feat(A::BEACON, "Deep Winter", OnHard),
    PERCUSSIVE_REPAIR "percussive-repair" => feat(A::FORGE, "Percussive Repair", AtLeast(15, Slam)),
    STOLEN_BACK "stolen-back" => feat(A::FORGE, "Stolen Back", AtLeast(4, Chest)),
    SAFE_WORKING "safe-working" => feat(A::FORGE, "Safe Working", Never(Caught)),
    UNSINGED "unsinged" => feat(A::EMBERDEEP, "Unsinged", NobodyFalls),
    BORROWED_BREATH "borrowed-breath" => feat(A::EMBERDEEP, "Borrowed Breath", AtLeast(5, FriendlyFire)),
    THE_LAST_WORD "the-last-word" => feat(A::EMBERDEEP, "The Last Word", OnHard),
}

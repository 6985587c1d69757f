//! Screens that nobody sees, built just before they are likely to be wanted.

use std::time::Duration;

use emberdeep_rules::{Edition, HeroId, Playthrough, Rank, SeededRun};
use leptos::prelude::*;

use crate::components::rehearsal::rehearse;
use crate::play::Controller;
use crate::screens::{route::RouteScreen, study::StudyScreen};
use crate::storage::json;
use crate::table::net;

/// Long enough for a dialog to have come in.
const DIALOG_FIRST: Duration = Duration::from_millis(250);

/// A guest waits for the tables' code anyway. Call from the root component.
pub fn prepare_for_guest() {
    if net::is_invited() {
        soon(Duration::ZERO, json::made_up_game, || view! { <StudyScreen /> }.into_any());
    }
}

/// While a party is chosen for it.
pub fn prepare_route() {
    let expedition = || {
        let party = [HeroId::default()];
        let run = SeededRun::expedition(Edition::current(), "rehearsal", &party, Rank::default());
        Some(Playthrough::seeded(&run.ok()?))
    };
    soon(DIALOG_FIRST, expedition, || view! { <RouteScreen /> }.into_any());
}

/// After the next frame and a wait, unless the calling view has gone.
fn soon(wait: Duration, game: fn() -> Option<Playthrough>, screen: fn() -> AnyView) {
    let (owner, is_wanted) = (Owner::new(), StoredValue::new(()));
    let draw = move || {
        // A controller of its own, which stores nothing.
        Controller::provide(|_| ()).open(game()?);
        Some(screen())
    };
    let run = move || _ = (!is_wanted.is_disposed()).then(|| owner.with(|| rehearse(draw)));
    request_animation_frame(move || set_timeout(run, wait));
}

//! Seats at a table.

use emberdeep_protocol::{PlayerId, Request};
use emberdeep_rules::{HeroId, Icon};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::people::{self, describe};
use super::place::{Move, Place, places};
use crate::components::button::{Button, Tone};
use crate::components::question::Question;
use crate::components::toast;
use crate::play::use_controller;
use crate::session::use_session;
use crate::storage::use_storage;
use crate::table::{Connection, Table, net};

/// What cannot be taken back, and so is asked about first.
#[derive(Clone, Copy)]
enum Step {
    Remove(PlayerId),
    NewLink,
    Leave,
    Delete,
}

/// A newcomer is only offered the heroes that can be taken.
pub fn seats(table: Table, is_newcomer: bool) -> AnyView {
    let playthrough = use_controller().playthrough();
    let all = Memo::new(move |_| {
        let (company, me, playthrough) = (table.company.read(), table.me.get(), playthrough.read());
        let Some(playthrough) = playthrough.as_ref() else { return Vec::new() };
        let place = |&hero: &HeroId| {
            let seat = company.seat(hero)?;
            let (is_own, can_take) =
                (seat.holder == Some(me), company.can_take(me, hero, playthrough));
            let holder = match seat.holder {
                None => "The bot".into(),
                Some(_) if seat.is_spare && can_take && !is_own => "Free".into(),
                Some(player) => describe(&company, player, me),
            };
            let moves = [
                (Move::Take, can_take && !is_own),
                (Move::HandToBot, can_take && seat.holder.is_some() && !is_newcomer),
                (Move::Release, is_own && !seat.is_spare && company.players.len() > 1),
            ];
            let moves = moves.into_iter().filter_map(|(it, is_open)| is_open.then_some(it));
            Some(Place { hero, holder, is_own, moves: moves.collect() })
        };
        playthrough.party().iter().filter_map(place).collect()
    });
    let on_move = Callback::new(move |(hero, it)| {
        ask(
            table,
            match it {
                Move::Take => Request::Take(hero),
                Move::HandToBot => Request::HandToBot(hero),
                Move::Release => Request::Release(hero),
            },
        );
    });
    places(all, on_move)
}

fn ask(table: Table, request: Request) {
    if table.connection.get_untracked() != Connection::Online {
        toast::show("That will be sent when the table answers.");
    }
    table.ask(request);
}

/// The people, and what can be done about the table itself.
pub fn affairs(table: Table, on_close: Callback<()>) -> AnyView {
    let (session, storage) = (use_session(), use_storage());
    let step = RwSignal::new(None);
    let (is_host, has_others) =
        (Memo::new(move |_| table.is_host()), Memo::new(move |_| table.has_others()));
    let is_closed = move || table.company.read().is_closed;
    let hosts = move || {
        view! {
            <Button on_press=move || ask(table, Request::Close(!is_closed()))>
                {move || if is_closed() { "Open to newcomers" } else { "Close to newcomers" }}
            </Button>
            <Button on_press=move || step.set(Some(Step::NewLink))>"New link"</Button>
            <Button tone=Tone::Danger on_press=move || step.set(Some(Step::Delete))>"Delete the table"</Button>
        }
    };
    let leave = move || view! { <Button on_press=move || step.set(Some(Step::Leave))>"Leave for good"</Button> };
    let carry_on = move || {
        on_close.run(());
        untrack(|| storage.open_slot())
            .into_iter()
            .for_each(|id| session.carry_on_alone(id, false));
    };
    let company = move || {
        view! {
            <h3 class="eyebrow">"Say"</h3>
            {people::phrases(table, on_close)}
            <h3 class="eyebrow">"At the table"</h3>
            {people::people(table, Callback::new(move |id| step.set(Some(Step::Remove(id)))))}
        }
    };
    view! {
        {people::name_field(table)}
        {move || has_others.get().then(company)}
        <div class="table-affairs">
            {net::can_push().then(|| notify(table))}
            <Button on_press=carry_on>"Carry on alone"</Button>
            {move || has_others.get().then(leave)}
            {move || is_host.get().then(hosts)}
        </div>
        {move || step.get().map(|it| untrack(|| confirm(table, it, Callback::new(move |()| step.set(None)))))}
    }
    .into_any()
}

fn notify(table: Table) -> AnyView {
    let is_on =
        move || table.company.read().player(table.me.get()).is_some_and(|it| it.is_notified);
    let switch = move || {
        if untrack(is_on) {
            return ask(table, Request::Notify(None));
        }
        spawn_local(async move {
            let answer = net::load().await.subscribe().await.ok().and_then(|it| it.as_string());
            match answer.and_then(|text| serde_json::from_str(&text).ok()) {
                Some(subscription) => ask(table, Request::Notify(Some(subscription))),
                None => toast::show("This browser does not allow the game to notify you."),
            }
        });
    };
    view! {
        <Button icon=Icon("ringing-bell") on_press=switch>
            {move || if is_on() { "Stop notifying me" } else { "Notify me of my turn" }}
        </Button>
    }
    .into_any()
}

fn confirm(table: Table, step: Step, on_close: Callback<()>) -> AnyView {
    let (title, verb, warning) = match step {
        Step::Remove(id) => {
            let name = table.company.read().name_of(id);
            (
                "Remove this player?",
                "Remove",
                format!("{name} loses their place, and the old link stops working."),
            )
        }
        Step::NewLink => (
            "Make a new link?",
            "Make it",
            "The old link and its codes stop working. Everyone who is at the table stays.".into(),
        ),
        Step::Leave => (
            "Leave for good?",
            "Leave",
            "Your heroes go to the host. You keep a copy of the game.".into(),
        ),
        Step::Delete => (
            "Delete the table?",
            "Delete",
            "It goes from the server. Every player can carry on alone from their own copy.".into(),
        ),
    };
    let go = move || {
        match step {
            Step::Remove(player) => {
                table.relink(|invitation| Request::Remove { player, invitation })
            }
            Step::NewLink => table.relink(Request::NewLink),
            Step::Leave => ask(table, Request::Leave),
            Step::Delete => ask(table, Request::Delete),
        }
        on_close.run(());
    };
    let actions = move || view! { <Button tone=Tone::Danger on_press=go>{verb}</Button> };
    view! { <Question title keep="Cancel" on_close actions>{warning}</Question> }.into_any()
}

//! What a table tells its players on every screen: the connection, a proposal, and that their turn has come.

use std::time::Duration;

use emberdeep_protocol::{Presence, Proposal, Request};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::platform::sound::{self, Cue};
use crate::play::{Controller, use_controller};
use crate::table::{Connection, Table, proposed, use_table};

const SUMMONS_SHOWN_FOR: Duration = Duration::from_millis(2200);

/// Mount among the notices, for as long as a table's game is open.
#[component]
pub fn TableNotices() -> impl IntoView {
    let (table, controller) = (use_table(), use_controller());
    summon(table, controller);
    let number = Memo::new(move |_| table.company.read().proposal.as_ref().map(|it| it.number));
    let connection = move || match table.connection.get() {
        Connection::Online => ("visually-hidden", "Online"),
        Connection::Reconnecting => ("connection", "Reconnecting"),
        Connection::Offline => ("connection", "Offline"),
    };
    view! {
        <p class=move || connection().0 data-testid="connection" aria-live="polite">{move || connection().1}</p>
        <span hidden data-testid="seq">{move || table.seq.get().to_string()}</span>
        {move || number.get().map(|number| untrack(|| proposal(table, controller, number)))}
    }
}

fn proposal(table: Table, controller: Controller, number: u32) -> AnyView {
    let open = Memo::new(move |_| table.company.read().proposal.clone());
    let words = Memo::new(move |_| {
        let (proposal, company, me) = (open.get()?, table.company.read(), table.me.get());
        let deed = proposed(&proposal.order()?, controller.playthrough().read().as_ref()?);
        let deed = deed.unwrap_or_else(|| "go on".into());
        Some(match proposal.agreed.contains(&me) {
            true => format!("You are ready to {deed}.{}", awaited(table, &proposal)),
            false => format!("{} wants to {deed}.", company.name_of(proposal.by)),
        })
    });
    let is_awaited = Memo::new(move |_| open.get().is_some_and(|it| table.is_awaited(&it)));
    let has_a_say = Memo::new(move |_| table.company.read().has_a_say(table.me.get()));
    let ready = move || {
        view! { <Button tone=Tone::Gold on_press=move || table.ask(Request::Agree(number))>"Ready"</Button> }
    };
    let decline = move || view! { <Button on_press=move || table.ask(Request::Decline(number))>"Not yet"</Button> };
    let is_on_board = move || controller.with_game(|_| ()).is_some();
    view! {
        <div class="proposal" class:proposal--over=is_on_board role="status" data-testid="proposal">
            <p class="proposal__words" dir="auto">{words}</p>
            {move || has_a_say.get().then(decline)}
            {move || is_awaited.get().then(ready)}
        </div>
    }
    .into_any()
}

fn awaited(table: Table, proposal: &Proposal) -> String {
    let company = table.company.read();
    let present = company.players.iter().filter(|it| it.presence == Presence::Here);
    let silent =
        present.filter(|it| table.hero_of(it.id).is_some() && !proposal.agreed.contains(&it.id));
    let names: Vec<String> = silent.map(|it| company.name_of(it.id)).collect();
    if names.is_empty() { String::new() } else { format!(" Waiting for {}.", names.join(", ")) }
}

/// The tab's title tells at once. The banner and the sound wait until the moves before have been shown.
fn summon(table: Table, controller: Controller) {
    let call = Memo::new(move |_| {
        let is_proposed =
            || table.company.read().proposal.as_ref().is_some_and(|it| table.is_awaited(it));
        match table.has_others() {
            true if is_proposed() => Some("Ready?"),
            true if table.is_asked.get() => Some("Your turn"),
            _ => None,
        }
    });
    let plain = StoredValue::new(document().title());
    on_cleanup(move || {
        plain.try_with_value(|title| document().set_title(title)).unwrap_or_default()
    });
    Effect::new(move || {
        let plain = plain.get_value();
        document().set_title(&call.get().map_or(plain.clone(), |call| format!("{call} · {plain}")));
    });
    Effect::new(move |told: Option<Option<&str>>| {
        let call = call.get();
        if call.is_none() || told == Some(call) {
            return call;
        }
        if !document().hidden() && controller.busy() {
            return None;
        }
        sound::play(Cue::Summons);
        if table.is_asked.get_untracked() {
            table.is_summoned.set(true);
            set_timeout(move || table.is_summoned.set(false), SUMMONS_SHOWN_FOR);
        }
        call
    });
}

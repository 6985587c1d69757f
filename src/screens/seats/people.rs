//! The people at a table: their names, what they can say, and the host's powers over them.

use emberdeep_protocol::limits::MAX_PLAYER_NAME_CHARS;
use emberdeep_protocol::{Company, Phrase, PlayerId, Presence, Request};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::storage::Note;
use crate::table::Table;

/// A player's name, and whether they are away.
pub fn describe(company: &Company, id: PlayerId, me: PlayerId) -> String {
    match company.player(id).map(|player| player.presence) {
        _ if id == me => "You".into(),
        Some(Presence::Here) => company.name_of(id),
        _ => format!("{} (away)", company.name_of(id)),
    }
}

pub fn name_field(table: Table) -> AnyView {
    let me = table.me.get_untracked();
    let name = table.company.read_untracked().player(me).map(|player| player.name.clone());
    let name = name.filter(|name| !name.is_empty()).or_else(|| Note::PlayerName.read());
    let rename = move |event| {
        let name = event_target_value(&event);
        Note::PlayerName.write(&name);
        table.ask(Request::Name(name));
    };
    view! {
        <label class="field">
            <span class="eyebrow">"Your name, if you like"</span>
            <input
                class="input"
                dir="auto"
                autocomplete="nickname"
                maxlength=MAX_PLAYER_NAME_CHARS.to_string()
                placeholder=format!("Player {me}")
                prop:value=name.unwrap_or_default()
                on:change=rename
            />
        </label>
    }
    .into_any()
}

pub fn phrases(table: Table, on_said: Callback<()>) -> AnyView {
    let button = move |phrase: Phrase| {
        let say = move || {
            table.say(phrase);
            on_said.run(());
        };
        view! { <Button on_press=say>{phrase.text()}</Button> }
    };
    view! { <div class="phrases" role="group" aria-label="Say">{Phrase::ALL.map(button)}</div> }
        .into_any()
}

/// `on_remove` asks first.
pub fn people(table: Table, on_remove: Callback<PlayerId>) -> AnyView {
    let rows = Memo::new(move |_| {
        let (company, me) = (table.company.read(), table.me.get());
        let row = |id| {
            let role = match table.hero_of(id) {
                _ if id == company.host => "Host",
                Some(_) => "Playing",
                None => "Watching",
            };
            (id, describe(&company, id, me), role, company.host == me && id != me)
        };
        company.players.iter().map(|player| row(player.id)).collect::<Vec<_>>()
    });
    let row = move |(id, name, role, is_subject): (PlayerId, String, &'static str, bool)| {
        let powers = is_subject.then(|| {
            let name = table.company.read_untracked().name_of(id);
            view! {
                <Button label=format!("Make host: {name}") on_press=move || table.ask(Request::MakeHost(id))>
                    "Make host"
                </Button>
                <Button label=format!("Remove {name}") tone=Tone::Danger on_press=move || on_remove.run(id)>
                    "Remove"
                </Button>
            }
        });
        view! {
            <li class="place">
                <p class="place__words">
                    <b class="place__hero" dir="auto">{name}</b>
                    " "
                    <span class="note">{role}</span>
                </p>
                <div class="place__moves">{powers}</div>
            </li>
        }
    };
    view! {
        <ul class="places" aria-label="At the table">
            <For each=move || rows.get() key=Clone::clone children=row />
        </ul>
    }
    .into_any()
}

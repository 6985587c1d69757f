//! What Saves has of the server: a slot's table, the copy of everything, and two games that have parted.

use emberdeep_rules::{Icon, Playthrough};
use leptos::prelude::*;

use super::summary::Summary;
use crate::components::button::{Button, Tone};
use crate::components::{copy_button::CopyButton, dialog::Dialog, segmented::Segmented};
use crate::play::use_controller;
use crate::session::{address, link::Link, use_session};
use crate::storage::Slot;
use crate::table::{Fork, Pass, net, use_table};

/// The foot of a slot's card.
pub fn table_of(slot: &Slot) -> AnyView {
    let (session, id) = (use_session(), slot.id);
    let Some((seat, pass)) = Pass::of(slot).and_then(|pass| Some((pass.kept.seat()?, pass))) else {
        let invite = || {
            let on_press = move || session.put_online(id, true);
            view! { <Button icon=Icon("three-friends") on_press>"Invite friends"</Button> }
        };
        return view! {
            <div class="slot-card__actions slot-card__actions--online">
                <Button icon=Icon("cloud-upload") on_press=move || session.put_online(id, false)>"Keep online"</Button>
                {net::has_server().then(invite)}
            </div>
        }
        .into_any();
    };
    let (company, link) = (pass.kept.company(), address::of(&Link::Seat(seat)));
    let others = company.players.iter().filter(|player| player.id != pass.kept.me());
    let others: Vec<String> = others.map(|player| company.name_of(player.id)).collect();
    let standing = match others.is_empty() {
        true => "Kept online".to_owned(),
        false => format!("At a table with {}", others.join(", ")),
    };
    view! {
        <div class="well slot-card__table">
            <p dir="auto"><b>{standing}</b>". This private link opens your place on another device:"</p>
            <p class="copy-text invite__link" data-testid="slot-link">{link.clone()}</p>
            <div class="slot-card__actions slot-card__actions--online">
                <CopyButton name="Copy link" text=Ok(link) />
                <Button on_press=move || session.carry_on_alone(id, false)>"Carry on alone"</Button>
            </div>
        </div>
    }
    .into_any()
}

pub fn copy_switch() -> Option<AnyView> {
    let session = use_session();
    let is_off = move || session.is_copied() == Some(false);
    let line = move || match is_off() {
        true => "The server keeps no copy of these saves.",
        false => {
            "The server keeps a copy of these saves under a cookie, and a browser that is wiped gets them back."
        }
    };
    let switch = view! {
        <Segmented
            legend="Copy on the server"
            options=vec!["Keep", "Stop and delete"]
            chosen=Signal::derive(move || usize::from(is_off()))
            on_choose=move |index: usize| session.switch_copy(index == 0)
        />
        <p class="note">{line}</p>
    };
    net::keeps_copy().then(|| switch.into_any())
}

/// Mount once, outside any screen.
#[component]
pub fn ForkDialog() -> impl IntoView {
    let table = use_table();
    move || table.fork.get().and_then(|fork| untrack(|| choice(fork)))
}

fn choice(fork: Fork) -> Option<AnyView> {
    let (table, session) = (use_table(), use_session());
    let theirs = use_controller().playthrough().get()?;
    let on_close = move || table.fork.set(None);
    let (own, place) = (fork.playthrough.clone(), fork.slot);
    let kept = match place {
        Some(id) => {
            format!("Both are kept: the one that is not online is under Saves, in {}.", id.title())
        }
        None => "Every slot is full, so this device’s game has been downloaded as a file.".into(),
    };
    let is_alone = table.company.read().is_alone(table.me.get());
    let prefer_own = Callback::new(move |()| {
        on_close();
        match place {
            _ if is_alone => table.prefer(fork.clone()),
            Some(id) => session.play(id),
            None => session.start(fork.playthrough.clone()),
        }
    });
    let card = |name: &'static str, playthrough: Playthrough, on_press: Callback<()>| {
        view! {
            <li class="slot-card">
                <Summary playthrough />
                <Button tone=Tone::Primary on_press>{name}</Button>
            </li>
        }
    };
    let cards = [
        card("Play the online game", theirs, Callback::new(move |()| on_close())),
        card("Play this device’s game", own, prefer_own),
    ];
    let dialog = view! {
        <Dialog title="Two games" read_out=true on_close>
            <div class="stack">
                <p>"The game online and the game on this device have gone different ways. " {kept}</p>
                <ul class="stack">{cards}</ul>
            </div>
        </Dialog>
    };
    Some(dialog.into_any())
}

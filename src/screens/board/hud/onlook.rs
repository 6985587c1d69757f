//! What stands in place of the actions while somebody else plays.

use std::time::Duration;

use emberdeep_protocol::{Aim, Presence, Request, Signal};
use emberdeep_rules::{HeroId, Icon, Question};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::card_frame::CardThumb;
use crate::components::card_text::rules_line;
use crate::components::inspect::inspect;
use crate::components::portrait::Portrait;
use crate::components::toast;
use crate::overlays::{self, Panel};
use crate::screens::board::model::selection::Subject;
use crate::screens::board::model::speech;
use crate::screens::board::state::{Board, use_board};
use crate::table::{Table, use_table};

/// How long the player must point at one thing before the others are shown it.
const AIM_AFTER: Duration = Duration::from_millis(150);

#[component]
pub fn Onlook() -> impl IntoView {
    let board = use_board();
    let controller = board.controller;
    let other = board.model(move |situation| {
        let asked = situation.overheard.as_ref().map(|(hero, _)| *hero);
        let hero = asked.unwrap_or(situation.view.active());
        let is_shared = controller.has_company() && !controller.is_watching();
        (is_shared && !controller.holds(hero)).then_some(hero)
    });
    let table = use_table();
    let has_others = Memo::new(move |_| table.has_others());
    Effect::new(move || {
        if has_others.get() {
            show_aim(board, table);
        }
    });
    let summons = || view! { <p class="summons" data-testid="your-turn">"Your turn"</p> };
    (
        move || other.get().map(|hero| untrack(|| onlook(board, table, hero))),
        move || (table.is_summoned.get() && other.get().is_none()).then(summons),
    )
}

fn show_aim(board: Board, table: Table) {
    let aim = board.selection_model(|situation, selection| match selection.subject() {
        _ if !situation.is_turn() => None,
        Some(Subject::Play(command)) => Some(command),
        _ => selection.advised(situation),
    });
    Effect::new(move |before: Option<()>| {
        let aim = aim.get().map(Aim);
        let show = move || table.signal(Signal::Aim(aim));
        if let Some(Ok(timer)) = before.map(|()| set_timeout_with_handle(show, AIM_AFTER)) {
            on_cleanup(move || timer.clear());
        }
    });
}

/// Who plays the hero, and whether they have been away for so long that it can be taken.
fn player(board: Board, table: Table, hero: HeroId) -> (String, bool) {
    let company = table.company.read();
    let holder = company.holder(hero).filter(|_| board.controller.is_shared());
    let Some(player) = holder.and_then(|id| company.player(id)) else {
        return (format!("The bot plays {}", hero.name()), false);
    };
    let name = company.name_of(player.id);
    match player.presence {
        Presence::Here => (format!("{name} plays {}", hero.name()), false),
        away => (format!("{name} is away"), away == Presence::Gone),
    }
}

fn ways_to_join_in(table: Table, hero: HeroId, is_abandoned: bool) -> AnyView {
    if is_abandoned {
        let (class, name) = ("onlook__stand-in", hero.name());
        return view! {
            <Button tone=Tone::Primary class on_press=move || table.ask(Request::Take(hero))>
                {format!("Play as {name}")}
            </Button>
            <Button class label=format!("Hand {name} to the bot") on_press=move || table.ask(Request::HandToBot(hero))>
                "To the bot"
            </Button>
        }
        .into_any();
    }
    let ping = move || {
        table.is_pinging.update(|is_on| *is_on = !*is_on);
        if table.is_pinging.get_untracked() {
            toast::show("Press a square to point it out.");
        }
    };
    let is_pinging = move || table.is_pinging.get().to_string();
    view! {
        <Button icon=Icon("radar-sweep") label="Ping a square" attr:aria-pressed=is_pinging on_press=ping />
        <Button icon=Icon("chat-bubble") label="Say" on_press=|| overlays::open_panel(Panel::Phrases) />
    }
    .into_any()
}

fn onlook(board: Board, table: Table, hero: HeroId) -> AnyView {
    on_cleanup(move || table.is_pinging.set(false));
    let player = Memo::new(move |_| player(board, table, hero));
    let ways = Memo::new(move |_| table.has_others().then(|| player.read().1));
    let aim = board.controller.company.aim;
    let question = board.model(|situation| situation.overheard.clone().map(|(_, it)| it));
    let doing = board.model(move |situation| {
        let is_turn = !situation.is_animating && situation.overheard.is_none();
        aim.get().filter(|_| is_turn).map(|command| speech::command(situation, command))
    });
    view! {
        {move || question.get().map(overheard)}
        <div class="onlook" data-hero=hero.key() data-testid="onlook" data-any-time>
            <Portrait hero class="onlook__portrait" />
            <p class="onlook__words">
                <b class="onlook__who">{move || player.get().0}</b>
                <span class="clamped" data-testid="aim">
                    {move || doing.get().or_else(|| question.read().as_ref().map(choices))}
                </span>
            </p>
            {move || ways.get().map(|is_abandoned| ways_to_join_in(table, hero, is_abandoned))}
        </div>
    }
    .into_any()
}

/// The card that the question is about, in the line's place. A press opens it.
fn overheard(Question { title, card, lead, finds, .. }: Question) -> AnyView {
    let found: Vec<&str> = finds.iter().map(|find| find.card.name()).collect();
    let (name, text) = match card {
        Some(card) => (card.name().to_owned(), rules_line(card)),
        None if found.is_empty() => (title, lead.unwrap_or_default()),
        None => (title, found.join(" · ")),
    };
    view! {
        <p class="telling overheard" data-testid="overheard" on:click=move |_| card.into_iter().for_each(inspect)>
            {card.map(|card| view! { <CardThumb card /> })}
            <span class="clamped"><b class="telling__name">{name}</b>" "{text}</span>
        </p>
    }
    .into_any()
}

fn choices(question: &Question) -> String {
    let answers = question.entries.iter().chain(&question.buttons);
    let labels: Vec<&str> = answers.map(|answer| answer.label.as_str()).collect();
    if labels.is_empty() { "Choosing".into() } else { format!("Choosing: {}", labels.join(" · ")) }
}

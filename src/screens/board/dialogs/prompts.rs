//! The dialog in which the game asks a question.

use emberdeep_rules::{Card, Command, HeroSheet, Prompt, Side};
use leptos::prelude::*;

use super::hoard::hoard;
use super::level_up_animation::LevelUpAnimation;
use super::unasked::offer_not_to_ask;
use crate::components::button::{Button, Tone};
use crate::components::{card_frame::CardFrame, dialog::Dialog};
use crate::components::{portrait::Portrait, treasure_card::TreasureCard};
use crate::platform::settings;
use crate::screens::board::cards::{NewLevel, NewMastery};
use crate::screens::board::entry::Entry;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::prompts::{self, Answer, Layout, Question, may_go_unasked};
use crate::screens::board::state::Board;
use crate::widgets::coach::Coach;

pub fn ask(board: Board) -> Option<AnyView> {
    let situation = board.situation();
    Some(match situation.prompt.clone()? {
        Prompt::LevelUp { hero, before, after, xp } => {
            view! { <LevelUpAnimation hero before after xp /> }.into_any()
        }
        _ => dialog(board, prompts::question(&situation)?),
    })
}

fn dialog(board: Board, question: Question) -> AnyView {
    let Question { title, layout, lead, card, party, odds, default, .. } = question;
    let class = match layout {
        Layout::Plain => "dialog--sheet",
        Layout::Narrow => "dialog--sheet dialog--narrow",
        Layout::Encounter => "dialog--sheet prompt--encounter",
        Layout::Choice => "dialog--sheet prompt--encounter prompt--list",
        Layout::Treasure => "dialog--sheet prompt--treasure",
    };
    let is_default = move |answer: &Answer| default == Some(answer.command);
    let entries = question.entries.into_iter().map(move |it| entry(board, is_default(&it), it));
    let buttons = question.buttons.into_iter().map(move |it| button(board, is_default(&it), it));
    // A treasure's answers are all of a kind, and half a screen has no row to spare.
    let buttons: Vec<_> = buttons.collect();
    let (beside, under) =
        if layout == Layout::Treasure { (buttons, Vec::new()) } else { (Vec::new(), buttons) };
    let (finds, taker_choice) = hoard(board, question.finds, default).unzip();
    let offer =
        matches!(card, Some(Card::Treasure(card)) if may_go_unasked(&board.situation(), card));
    let offer = offer.then(offer_not_to_ask);
    let footnote = question.footnote.map(|text| view! { <p class="prompt__footnote">{text}</p> });
    // These say what paying would mean, so they stay beside its button.
    let warning = question.warning.map(|text| view! { <p class="prompt__warning">{text}</p> });
    // The eye finds it in the turn order, above the sheet.
    let party = (!party.is_empty()).then(|| {
        view! { <ul class="visually-hidden" aria-label="Health">{party.into_iter().map(vitals).collect_view()}</ul> }
    });
    let card = card.map(|card| {
        let is_told = card.flavour().is_some();
        view! { <div class="prompt__card" class:prompt__card--told=is_told>{face(card)}</div> }
    });
    let odds = (!odds.is_empty()).then(|| {
        let lines = odds.into_iter().map(|line| view! { <p>{line}</p> });
        view! { <div class="prompt__odds" data-testid="odds">{lines.collect_view()}</div> }
    });
    view! {
        <Dialog title class actions=move || (warning, footnote, under, taker_choice)>
            // A modal dialog makes the page behind it inert, so the coach comes along.
            <Coach />
            <NewLevel />
            {settings::reduced_motion().then(NewMastery)}
            {lead.map(|text| view! { <p class="prompt__lead">{text}</p> })}
            {party}
            {finds}
            <div class="prompt">
                {card}
                <div class="entries">{odds}{entries.collect_view()}{beside}{offer}</div>
            </div>
        </Dialog>
    }
    .into_any()
}

fn face(card: Card) -> AnyView {
    if let Card::Treasure(card) = card {
        return view! { <TreasureCard card /> }.into_any();
    }
    let flavour = card.flavour().map(|line| view! { <p class="prompt__flavour">{line}</p> });
    view! { <CardFrame card>{flavour}</CardFrame> }.into_any()
}

fn vitals(HeroSheet { id, health, stats, .. }: HeroSheet) -> impl IntoView {
    view! { <li>{format!("{} {health}/{} HP", id.name(), stats.max_health)}</li> }
}

fn button(board: Board, default: bool, Answer { command, icon, label, .. }: Answer) -> AnyView {
    let tone = if default { Tone::Primary } else { Tone::Plain };
    let class = match command {
        Command::Explore(Side::North) => "way--north",
        Command::Explore(Side::East) => "way--east",
        Command::Explore(Side::West) => "way--west",
        _ => "",
    };
    let on_press = move || board.send(Input::Play(command));
    view! { <Button tone icon class default on_press>{label}</Button> }.into_any()
}

fn entry(board: Board, default: bool, answer: Answer) -> AnyView {
    let Answer { command, icon, label, text, odds, tag } = answer;
    let on_press = move || board.send(Input::Play(command));
    if let Command::Choose(_) = command {
        let line = |line| view! { <span class="choice__odds">{line}" "</span> };
        return view! {
            <button type="button" class="entry choice" data-default=default on:click=move |_| on_press()>
                <span class="entry__title">{label}" "</span>
                <span class="entry__text">{text}" "</span>
                {odds.into_iter().map(line).collect_view()}
            </button>
        }
        .into_any();
    }
    let (Command::Give(hero) | Command::Exchange(hero, _)) = command else {
        return view! { <Entry icon title=label text tag default on_press /> }.into_any();
    };
    let note_id = format!("gift-{}", hero.key());
    view! {
        <button
            type="button"
            class="entry entry--hero"
            data-hero=hero.key()
            data-default=default
            aria-label=label.clone()
            aria-describedby=note_id.clone()
            on:click=move |_| on_press()
        >
            <Portrait hero class="entry__medal" />
            <span class="entry__title">{label.clone()}</span>
            <span class="entry__text" id=note_id.clone()>
                {text}
            </span>
        </button>
    }
    .into_any()
}

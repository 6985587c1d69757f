//! A dialog for each question that the game can ask.

use emberdeep_rules::{
    CANCEL_COST, Card, Choice, Command, EncounterId, HeroId, Icon, LEVEL_UP_COST, Prompt, Side,
    TreasureId,
};
use leptos::prelude::*;

use super::Entry;
use crate::components::button::{Button, Tone};
use crate::components::{card_frame::CardFrame, dialog::Dialog};
use crate::components::{portrait::Portrait, treasure_card::TreasureCard};
use crate::screens::board::aim::{Aim, use_aim};
use crate::screens::board::cards::LevelUpAnimation;
use crate::screens::board::table::{Table, use_table};
use crate::widgets::coach::Coach;

#[derive(Clone, Copy)]
struct Asker {
    table: Table,
    aim: Aim,
    /// The hint's answer, which is the default.
    advised: Option<Command>,
}

pub fn ask(prompt: Prompt) -> Option<AnyView> {
    if matches!(prompt, Prompt::Turn(_) | Prompt::Over(_)) {
        return None;
    }
    let (table, aim) = (use_table(), use_aim());
    let advised = aim.think().map(|hint| hint.command).or(table.options.read().first().copied());
    let asker = Asker { table, aim, advised };
    Some(match prompt {
        Prompt::Edge { hero, sides } => asker.edge(hero, &sides),
        Prompt::Cancel { encounter, blocks_level_up, .. } => {
            asker.cancel(encounter, blocks_level_up)
        }
        Prompt::Choice { hero, card, choices } => asker.choice(hero, card, choices),
        Prompt::Treasure { card } => asker.treasure(card),
        Prompt::Discard { hero, card } => asker.discard(hero, card),
        Prompt::LevelUp { hero, before, after, xp } => {
            view! { <LevelUpAnimation hero before after xp /> }.into_any()
        }
        _ => return None,
    })
}

impl Asker {
    fn edge(self, hero: HeroId, sides: &[Side]) -> AnyView {
        let way = |side: &Side| {
            let class = match side {
                Side::North => "way way--north",
                Side::East => "way way--east",
                Side::South => "way",
                Side::West => "way way--west",
            };
            self.answer(
                Command::Explore(*side),
                format!("Explore {}", side.name()),
                Icon("plain-arrow"),
                class,
            )
        };
        let body = view! { <p class="prompt__lead">{format!("{} stands between two dark passages.", hero.name())}</p> };
        dialog(
            "Which way?".into(),
            "dialog--narrow",
            body.into_any(),
            sides.iter().map(way).collect(),
        )
    }

    fn cancel(self, encounter: EncounterId, blocks_level_up: bool) -> AnyView {
        let xp = self.table.read(|view| view.xp());
        let warning = blocks_level_up.then(|| {
            view! {
                <p class="prompt__warning">
                    {format!(
                        "Paying would leave too little XP to level up: a natural 20 needs {LEVEL_UP_COST}.",
                    )}
                </p>
            }
        });
        let notes = view! {
            {warning}
            {self
                .odds(encounter, None)
                .into_iter()
                .map(|line| view! { <p>{line}</p> })
                .collect_view()}
            <p class="note">{format!("The party has {xp} XP.")}</p>
        };
        let answers = vec![
            self.answer(Command::Face, "Face it".into(), Icon("crossed-swords"), ""),
            self.answer(
                Command::Cancel,
                format!("Pay {CANCEL_COST} XP to cancel"),
                Icon("round-star"),
                "",
            ),
        ];
        let card = scene(Card::Encounter(encounter));
        dialog("Encounter".into(), "", beside(card, notes.into_any()), answers)
    }

    fn choice(self, hero: HeroId, card: Card, choices: Vec<Choice>) -> AnyView {
        let choice = |(index, Choice { label, text, .. })| {
            let command = Command::Choose(index);
            let mut text = vec![text];
            if let Card::Encounter(encounter) = card {
                text.extend(self.odds(encounter, Some(index)).into_iter().take(1));
            }
            self.entry(command, Icon("direction-signs"), label.to_string(), text.join(" "), "")
        };
        let entries = (0..).zip(choices).map(choice).collect_view().into_any();
        let body = beside(scene(card), entries);
        dialog(format!("{} must choose", hero.name()), "prompt--list", body, Vec::new())
    }

    fn treasure(self, card: TreasureId) -> AnyView {
        let give = |hero: HeroId| {
            let command = Command::Give(hero);
            let change = self.table.read(|view| view.gift(hero, card));
            let note_id = format!("gift-{}", hero.key());
            view! {
                <button
                    type="button"
                    class="entry entry--hero"
                    data-hero=hero.key()
                    data-default=self.advised == Some(command)
                    aria-label=format!("Give to {}", hero.name())
                    aria-describedby=note_id.clone()
                    aria-disabled=(!self.table.offers(command)).then_some("true")
                    on:click=move |_| self.aim.play(command)
                >
                    <Portrait hero class="entry__medal" />
                    <span class="entry__title">{format!("Give to {}", hero.name())}</span>
                    <span class="entry__text" id=note_id.clone()>
                        {change}
                    </span>
                </button>
            }
        };
        let heroes = self.table.heroes.read().iter().map(|hero| give(hero.id)).collect_view();
        let body = beside(view! { <TreasureCard card /> }.into_any(), heroes.into_any());
        let slain = self.table.read(|view| view.has_slain());
        let title = if slain { "Monster Defeated! Draw Treasure" } else { "Draw Treasure" };
        let leave = self
            .table
            .offers(Command::Leave)
            .then(|| self.answer(Command::Leave, "Leave it".into(), Icon("cancel"), ""));
        dialog(title.into(), "prompt--treasure", body, leave.into_iter().collect())
    }

    fn discard(self, hero: HeroId, new: TreasureId) -> AnyView {
        let pack = self.table.hero(hero).map(|hero| hero.pack).unwrap_or_default();
        let held =
            pack.iter().map(|item| (item.card, if item.in_effect { "In effect" } else { "" }));
        let entries = (0..).zip(held.chain([(new, "New")])).map(|(slot, (card, tag))| {
            let title = format!("Discard {}", card.name());
            self.entry(
                Command::Discard(slot),
                card.icon(),
                title,
                card.description().to_string(),
                tag,
            )
        });
        let body = view! {
            <p class="prompt__lead">
                {format!("Something must go to make room for the {}.", new.name())}
            </p>
            <div class="entries">{entries.collect_view()}</div>
        };
        dialog(format!("{}’s pack is full", hero.name()), "", body.into_any(), Vec::new())
    }

    fn odds(self, encounter: EncounterId, choice: Option<u8>) -> Vec<String> {
        self.table.read(|view| view.explain_encounter(encounter, choice))
    }

    fn answer(self, command: Command, label: String, icon: Icon, class: &'static str) -> AnyView {
        let default = self.advised == Some(command);
        let tone = if default { Tone::Primary } else { Tone::Plain };
        view! {
            <Button tone icon class default on_press=move || self.aim.play(command)>
                {label}
            </Button>
        }
        .into_any()
    }

    fn entry(
        self,
        command: Command,
        icon: Icon,
        title: String,
        text: String,
        tag: &'static str,
    ) -> Option<AnyView> {
        let default = self.advised == Some(command);
        self.table.offers(command).then(|| {
            view! { <Entry icon title text tag default on_press=move || self.aim.play(command) /> }.into_any()
        })
    }
}

fn scene(card: Card) -> AnyView {
    let flavour = card.flavour().map(|line| view! { <p class="prompt__flavour">{line}</p> });
    view! { <CardFrame card>{flavour}</CardFrame> }.into_any()
}

fn beside(card: AnyView, answers: AnyView) -> AnyView {
    view! {
        <div class="prompt">
            <div class="prompt__card">{card}</div>
            <div class="entries">{answers}</div>
        </div>
    }
    .into_any()
}

/// A modal dialog makes the page behind it inert, so the coach comes along.
fn dialog(title: String, class: &'static str, body: AnyView, answers: Vec<AnyView>) -> AnyView {
    view! {
        <Dialog title class actions=move || answers>
            <Coach />
            {body}
        </Dialog>
    }
    .into_any()
}

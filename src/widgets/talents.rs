use emberdeep_rules::{Card, HeroId, HeroRecord, Icon, PowerId, StudyCommand};
use leptos::prelude::*;

use super::hero_tabs::HeroTabs;
use super::ledger::{Ledger, LedgerActions};
use super::make_way::{MakeWay, Sacrifice};
use super::planner::Planner;
use super::powers::Powers;
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::card_frame::{CardThumb, ConditionNotes};
use crate::components::card_text::{rules_line, shown_edition};
use crate::components::dialog::Dialog;
use crate::components::inspect::inspect;
use crate::components::offer::Offer;
use crate::components::question::Question;
use crate::platform::sound::Cue;

/// What the player is being asked before a pick is spent.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Asking {
    WhatToForget { talent: PowerId },
    WhatToUnready { talent: PowerId, forget: Option<PowerId> },
    WhetherToGiveUp,
}

/// The hero on show, and what is being chosen for them.
#[derive(Clone, Copy)]
struct Schooling {
    planner: Planner,
    ledger: Ledger,
    hero: RwSignal<HeroId>,
    asking: RwSignal<Option<Asking>>,
}

impl Schooling {
    fn read<T: Default>(self, query: impl FnOnce(&HeroRecord) -> T) -> T {
        self.planner.read(|playthrough| query(playthrough.hero(self.hero.get())))
    }

    fn picks(self, hero: HeroId) -> usize {
        self.planner.read(|playthrough| playthrough.picks(hero).into())
    }

    fn offer(self) -> Vec<PowerId> {
        self.planner.read(|playthrough| playthrough.talent_offer(self.hero.get()).to_vec())
    }

    fn is_full(self) -> bool {
        self.read(|record| record.talents().len() >= shown_edition().talents_held)
    }

    fn lesson(
        self,
        talent: PowerId,
        forget: Option<PowerId>,
        unready: Option<PowerId>,
    ) -> StudyCommand {
        StudyCommand::Learn { hero: self.hero.get_untracked(), talent, forget, unready }
    }

    /// Spends the pick once the player has named all that must make way.
    fn spend(self, command: StudyCommand) {
        let question = untrack(|| match command {
            StudyCommand::Learn { talent, forget: None, .. } if self.is_full() => {
                Some(Asking::WhatToForget { talent })
            }
            StudyCommand::Learn { talent, forget, unready: None, .. } => self
                .read(|record| !record.powers_to_leave_out(talent, forget).is_empty())
                .then_some(Asking::WhatToUnready { talent, forget }),
            _ => None,
        });
        self.asking.set(question);
        if question.is_none() {
            self.ledger.enter(command, Cue::Upgrade);
        }
    }

    /// It asks first where Undo could not bring the pick back.
    fn give_up(self) {
        let command = StudyCommand::KeepTalents(self.hero.get_untracked());
        match untrack(|| self.planner.read(|playthrough| playthrough.is_final(command.clone()))) {
            true => self.asking.set(Some(Asking::WhetherToGiveUp)),
            false => self.spend(command),
        }
    }

    fn question(self, asking: Asking) -> Option<AnyView> {
        let record = self.read(|record| Some(record.clone()))?;
        let name = record.id().name();
        let on_close = Callback::new(move |()| self.asking.set(None));
        let on_choose = Callback::new(move |command| self.spend(command));
        let choice = |verb, power, note, command| Sacrifice {
            card: Card::Power(power),
            note,
            verb,
            gold: None,
            blocked: None,
            command,
        };
        let (title, lead, choices, default) = match asking {
            Asking::WhatToForget { talent } => {
                let forgetting = |&old: &PowerId| {
                    choice(
                        "Forget",
                        old,
                        record.talent_note(old),
                        self.lesson(talent, Some(old), None),
                    )
                };
                let lead = format!("{name} must forget one to learn {}.", talent.name());
                ("Replace a talent", lead, record.talents().iter().map(forgetting).collect(), None)
            }
            Asking::WhatToUnready { talent, forget } => {
                let needed = talent.power(shown_edition())?;
                let leaving = |out: PowerId| {
                    let verb = if out == needed { "Leave out" } else { "Replace" };
                    choice(
                        verb,
                        out,
                        record.power_note(out),
                        self.lesson(talent, forget, Some(out)),
                    )
                };
                let choices: Vec<_> =
                    record.powers_to_leave_out(talent, forget).into_iter().map(leaving).collect();
                let lead =
                    format!("Which power does {} replace? Powers can swap it back.", needed.name());
                let default = choices.first().map(|least_useful| least_useful.command.clone());
                ("Replace a power", lead, choices, default)
            }
            Asking::WhetherToGiveUp => {
                let give_up =
                    move || self.spend(StudyCommand::KeepTalents(self.hero.get_untracked()));
                let actions = move || view! { <Button tone=Tone::Danger on_press=give_up>"Give it up"</Button> };
                let question = view! {
                    <Question title="Give up this pick?" keep="Keep it" on_close actions>
                        "The next pick's talents are shown at once, so this cannot be undone."
                    </Question>
                };
                return Some(question.into_any());
            }
        };
        let title = title.to_owned();
        Some(view! { <MakeWay title lead choices default on_choose on_close /> }.into_any())
    }
}

/// Each hero's talents, and the three that a waiting pick offers.
#[component]
pub fn Talents(planner: Planner, hero: HeroId, on_close: Callback<()>) -> impl IntoView {
    let (hero, ledger) = (RwSignal::new(hero), Ledger::new(planner));
    let schooling = Schooling { planner, ledger, hero, asking: RwSignal::new(None) };
    let is_choosing = Memo::new(move |_| !schooling.offer().is_empty());
    let readying = RwSignal::new(false);
    let next = move || {
        let waiting = planner.party().into_iter().find(|hero| schooling.picks(*hero) > 0);
        waiting.filter(|_| !is_choosing.get()).map(|next| {
            view! {
                <Button tone=Tone::Gold class="talents__next" on_press=move || hero.set(next)>
                    {format!("Next: {}", next.name())}
                </Button>
            }
        })
    };
    let actions = move || view! { <LedgerActions ledger on_close>{next}</LedgerActions> };
    let page = move || match is_choosing.get() {
        true => view! { <Choice schooling /> }.into_any(),
        false => view! { <Known schooling on_ready=move || readying.set(true) /> }.into_any(),
    };
    let powers = move || {
        let on_close = Callback::new(move |()| readying.set(false));
        view! { <Powers planner hero=hero.get_untracked() on_close /> }
    };
    let badge = ("Picks waiting", Callback::new(move |hero| schooling.picks(hero)));
    view! {
        <Dialog title="Talents" on_close actions class="dialog--tall dialog--station dialog--talents">
            <div class="station">
                <HeroTabs planner chosen=hero badge />
                <div class="talents">
                    <p class="eyebrow talents__count">
                        "Known "
                        <span data-testid="talents-known">
                            {move || schooling.read(|record| record.talents().len()).to_string()}
                        </span>
                        {format!(" of {}", shown_edition().talents_held)}
                    </p>
                    {move || is_choosing.get().then(|| view! { <Sockets schooling /> })}
                </div>
                {page}
            </div>
        </Dialog>
        {move || readying.get().then(powers)}
        <For
            each=move || schooling.asking.get()
            key=|asking| *asking
            children=move |asking| untrack(|| schooling.question(asking))
        />
    }
}

/// The talents held, in a row.
#[component]
fn Sockets(schooling: Schooling) -> impl IntoView {
    let socket = move |place: usize| {
        let Some(talent) = schooling.read(|record| record.talents().get(place).copied()) else {
            return view! { <span class="talents__socket"></span> }.into_any();
        };
        let card = Card::Power(talent);
        view! {
            <button
                type="button"
                class="talents__socket"
                aria-label=talent.name()
                title=format!("{}: {}", talent.name(), rules_line(card))
                on:click=move |_| inspect(card)
            >
                <CardThumb card />
            </button>
        }
        .into_any()
    };
    view! {
        <div class="talents__sockets" role="group" aria-label="Talents known">
            {move || (0..shown_edition().talents_held).map(socket).collect_view()}
        </div>
    }
}

#[component]
fn Choice(schooling: Schooling) -> impl IntoView {
    let offer = move |talent: PowerId| {
        let card = Card::Power(talent);
        let kind = if talent.is_passive() { "Talent" } else { "New power" };
        view! {
            <Offer card kind>
                <Button
                    tone=Tone::Primary
                    class="offer__action"
                    label=format!("Learn {}", talent.name())
                    attr:aria-description=rules_line(card)
                    on_press=move || schooling.spend(schooling.lesson(talent, None, None))
                >
                    "Learn"
                </Button>
            </Offer>
        }
    };
    let give_up = move || {
        view! {
            <Button tone=Tone::Quiet class="talents__pass" on_press=move || schooling.give_up()>
                "Give up this pick"
            </Button>
        }
    };
    view! {
        <ul class="offers">{move || schooling.offer().into_iter().map(offer).collect_view()}</ul>
        {move || schooling.is_full().then(give_up)}
    }
}

#[component]
fn Known(schooling: Schooling, #[prop(into)] on_ready: Callback<()>) -> impl IntoView {
    let row = move |talent: PowerId| {
        let card = Card::Power(talent);
        let is_idle = schooling.read(|record| record.is_idle(talent));
        let class = if is_idle { "pick__warning" } else { "pick__state" };
        let state = schooling.read(|record| record.talent_note(talent));
        view! {
            <li class="pick">
                <CardThumb card />
                <span class="pick__text">
                    <span class="pick__name">{talent.name()}</span>
                    <span class="pick__rules">{rules_line(card)}</span>
                    <ConditionNotes card />
                    {state.map(|text| view! { <span class=class>{text}</span> })}
                </span>
            </li>
        }
    };
    move || {
        let held = schooling.read(|record| record.talents().to_vec());
        let teaches = held.iter().any(|talent| talent.power(shown_edition()).is_some());
        let empty = held.is_empty().then(|| {
            view! {
                <p class="station__empty">
                    <Art icon=Icon("spell-book") />
                    "No talents yet. Win an adventure, and there will be three to choose from."
                </p>
            }
        });
        view! {
            {empty}
            <ul class="picks">{held.into_iter().map(row).collect_view()}</ul>
            {teaches.then(|| view! { <Button on_press=on_ready>"Ready powers"</Button> })}
        }
    }
}

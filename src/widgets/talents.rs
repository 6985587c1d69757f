use emberdeep_rules::{Card, HeroId, HeroRecord, Icon, PowerId, StudyCommand, TALENTS_HELD};
use leptos::prelude::*;

use super::hero_tabs::HeroTabs;
use super::planner::Planner;
use super::powers::Powers;
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::card_frame::{CardThumb, ConditionNotes};
use crate::components::card_text::rules_line;
use crate::components::dialog::Dialog;
use crate::components::inspect::inspect;
use crate::components::offer::Offer;
use crate::overlays;
use crate::platform::sound::{self, Cue};

/// The hero on show, and what has been said and chosen about them.
#[derive(Clone, Copy)]
struct Schooling {
    planner: Planner,
    hero: RwSignal<HeroId>,
    /// The talent that the player has marked to be replaced.
    marked: RwSignal<Option<PowerId>>,
    outcome: RwSignal<Option<(HeroId, String)>>,
}

impl Schooling {
    fn read<T: Default>(self, query: impl FnOnce(&HeroRecord) -> T) -> T {
        self.planner.read(|campaign| query(campaign.hero(self.hero.get())))
    }

    fn picks(self, hero: HeroId) -> usize {
        self.planner.read(|campaign| campaign.picks(hero).into())
    }

    fn offer(self) -> Vec<PowerId> {
        self.planner.read(|campaign| campaign.talent_offer(self.hero.get()).to_vec())
    }

    fn replaced(self) -> Option<PowerId> {
        self.read(|record| to_replace(record, self.marked.get()))
    }

    fn learn(self, talent: PowerId) {
        let (hero, forget) = untrack(|| (self.hero.get(), self.replaced()));
        let readied = || untrack(|| self.read(|record| record.readied().to_vec()));
        let before = readied();
        if self.planner.apply(StudyCommand::Learn { hero, talent, forget, unready: None }) {
            let is_its_power = |(old, now): &(_, _)| old != now && Some(*now) == talent.power();
            let swap = before.into_iter().zip(readied()).find(is_its_power);
            let advice = swap.map(|(old, now)| {
                format!(" {} is readied in place of {}.", now.name(), old.name())
            });
            let advice = advice.unwrap_or_default();
            sound::play(Cue::Upgrade);
            self.tell(format!("{} learned {}.{advice}", hero.name(), talent.name()));
        }
    }

    fn give_up(self) {
        let hero = self.hero.get_untracked();
        if self.planner.apply(StudyCommand::KeepTalents(hero)) {
            self.tell(format!("{} keeps the same talents.", hero.name()));
        }
    }

    fn tell(self, outcome: String) {
        self.outcome.set(Some((self.hero.get_untracked(), outcome)));
        // The next pick's offers come up under the finger.
        overlays::shield_tap();
    }

    fn status(self) -> Option<String> {
        let (about, outcome) = self.outcome.get()?;
        (about == self.hero.get()).then_some(outcome)
    }
}

/// Whether the power that the talent teaches or changes stays at home.
fn is_unreadied(record: &HeroRecord, talent: PowerId) -> bool {
    talent.power().is_some_and(|power| !record.readied().contains(&power))
}

/// What a new talent would replace: the marked one, or else one that lies unused, or else the oldest.
fn to_replace(record: &HeroRecord, marked: Option<PowerId>) -> Option<PowerId> {
    let held = record.talents();
    let unused = held.iter().copied().find(|talent| is_unreadied(record, *talent));
    let chosen = marked.filter(|talent| held.contains(talent)).or(unused).or(held.first().copied());
    chosen.filter(|_| held.len() >= TALENTS_HELD)
}

/// Each hero's talents, and the three that a waiting pick offers.
#[component]
pub fn Talents(planner: Planner, hero: HeroId, on_close: Callback<()>) -> impl IntoView {
    let hero = RwSignal::new(hero);
    let schooling =
        Schooling { planner, hero, marked: RwSignal::new(None), outcome: RwSignal::new(None) };
    let is_choosing = Memo::new(move |_| !schooling.offer().is_empty());
    let readying = RwSignal::new(false);
    let next = move || {
        let waiting = planner.party().into_iter().find(|hero| schooling.picks(*hero) > 0);
        waiting.filter(|_| !is_choosing.get()).map(|next| {
            view! {
                <Button tone=Tone::Gold on_press=move || hero.set(next)>
                    {format!("Next: {}", next.name())}
                </Button>
            }
        })
    };
    let give_up = move || {
        (is_choosing.get() && schooling.replaced().is_some()).then(|| {
            view! { <Button on_press=move || schooling.give_up()>"Give up this pick"</Button> }
        })
    };
    let actions = move || {
        view! {
            <p class="talents__outcome" role="status">
                {move || schooling.status()}
            </p>
            {next}
            {give_up}
            <Button tone=Tone::Primary default=true on_press=on_close>
                "Done"
            </Button>
        }
    };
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
        <Dialog title="Talents" on_close actions class="dialog--tall dialog--talents">
            <div class="station">
                <HeroTabs planner chosen=hero badge />
                <div class="talents">
                    <p class="eyebrow talents__count">
                        "Known "
                        <span data-testid="talents-known">
                            {move || schooling.read(|record| record.talents().len()).to_string()}
                        </span>
                        {format!(" of {TALENTS_HELD}")}
                    </p>
                    {move || is_choosing.get().then(|| view! { <Sockets schooling /> })}
                </div>
                {page}
            </div>
        </Dialog>
        {move || readying.get().then(powers)}
    }
}

/// The talents held, in a row. With no room for another, a press marks the one to replace.
#[component]
fn Sockets(schooling: Schooling) -> impl IntoView {
    let socket = move |place: usize| {
        let Some(talent) = schooling.read(|record| record.talents().get(place).copied()) else {
            return view! { <span class="talents__socket"></span> }.into_any();
        };
        let card = Card::Power(talent);
        let replaced = schooling.replaced();
        let verb = if replaced.is_some() { "Replace " } else { "" };
        let press = move |_| match replaced {
            Some(_) => schooling.marked.set(Some(talent)),
            None => inspect(card),
        };
        view! {
            <button
                type="button"
                class="talents__socket"
                aria-label=format!("{verb}{}", talent.name())
                aria-pressed=replaced.map(|replaced| (replaced == talent).to_string())
                title=format!("{}: {}", talent.name(), rules_line(card))
                on:click=press
            >
                <CardThumb card />
            </button>
        }
        .into_any()
    };
    view! {
        <div class="talents__sockets" role="group" aria-label="Talents known">
            {move || (0..TALENTS_HELD).map(socket).collect_view()}
        </div>
    }
}

#[component]
fn Choice(schooling: Schooling) -> impl IntoView {
    let offer = move |talent: PowerId| {
        let card = Card::Power(talent);
        let kind = if talent.is_passive() { "Talent" } else { "New power" };
        let loss = schooling.replaced().map(|old| format!(" Replaces {}.", old.name()));
        let description = rules_line(card) + &loss.unwrap_or_default();
        view! {
            <Offer card kind>
                <Button
                    tone=Tone::Primary
                    class="offer__action"
                    label=format!("Learn {}", talent.name())
                    attr:aria-description=description
                    on_press=move || schooling.learn(talent)
                >
                    "Learn"
                </Button>
            </Offer>
        }
    };
    let warning = move |old: PowerId| {
        view! {
            <p class="talents__loss" aria-live="polite">
                <b>{format!("Replaces {}. ", old.name())}</b>
                {rules_line(Card::Power(old))}
            </p>
        }
    };
    view! {
        {move || schooling.replaced().map(warning)}
        <ul class="offers">{move || schooling.offer().into_iter().map(offer).collect_view()}</ul>
    }
}

#[component]
fn Known(schooling: Schooling, #[prop(into)] on_ready: Callback<()>) -> impl IntoView {
    let row = move |talent: PowerId| {
        let card = Card::Power(talent);
        let state =
            talent.power().map(|power| match schooling.read(|it| is_unreadied(it, talent)) {
                true => ("pick__warning", format!("{} is not readied", power.name())),
                false => ("pick__state", format!("{} is readied", power.name())),
            });
        view! {
            <li class="pick">
                <CardThumb card />
                <span class="pick__text">
                    <span class="pick__name">{talent.name()}</span>
                    <span class="pick__rules">{rules_line(card)}</span>
                    <ConditionNotes card />
                    {state.map(|(class, text)| view! { <span class=class>{text}</span> })}
                </span>
            </li>
        }
    };
    move || {
        let held = schooling.read(|record| record.talents().to_vec());
        let teaches = held.iter().any(|talent| talent.power().is_some());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::testing::hero;

    fn quinn_with(talents: &[PowerId]) -> HeroRecord {
        let learn = |record: HeroRecord, talent: &PowerId| record.learning(*talent, None).unwrap();
        talents.iter().fold(HeroRecord::new(hero("quinn")), learn)
    }

    #[test]
    fn a_talent_is_replaced_only_when_five_are_held_and_the_mark_decides_which() {
        let (mut passives, powers): (Vec<_>, Vec<_>) =
            hero("quinn").talents().into_iter().partition(|talent| talent.is_passive());
        passives.sort_by_key(|talent| talent.power().is_some());
        assert_eq!(to_replace(&quinn_with(&passives[..4]), Some(passives[1])), None);
        let full = quinn_with(&passives[..5]);
        assert_eq!(to_replace(&full, None), Some(passives[0]));
        assert_eq!(to_replace(&full, Some(passives[3])), Some(passives[3]));
        assert_eq!(to_replace(&full, Some(passives[5])), Some(passives[0]), "not held");

        let taught = quinn_with(&[&passives[..4], &powers[..1]].concat());
        let unused = taught.readying(hero("quinn").powers()[..4].to_vec()).unwrap();
        assert_eq!(to_replace(&unused, None), Some(powers[0]));
    }
}

//! Setting out: the party, its kit, the rank and the seed.

use emberdeep_rules::{BoonId, BoonKind, Card, Edition, HeroId, Playthrough, Rank, SeededRun};
use leptos::{ev, prelude::*};

use super::record::history;
use crate::components::button::{Button, Tone};
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::components::panels::CodexButton;
use crate::components::portrait::Portrait;
use crate::components::refusal::Refusal;
use crate::platform::sound::{self, Cue};
use crate::session::{address, link::Link, use_session};
use crate::storage::{SlotId, use_storage};
use crate::table::net;
use crate::widgets::seed_field::{SeedField, fresh_seed};

const FIRST_PARTY: [&str; 3] = ["quinn", "vistra", "haskan"];

#[component]
pub fn Outset() -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let profile = Memo::new(move |_| storage.profile());
    let open = Memo::new(move |_| profile.read().open_rank());
    let invited = session.invitation();
    let seed = RwSignal::new(invited.as_ref().map_or_else(fresh_seed, |it| it.seed().to_owned()));
    let first_party = || FIRST_PARTY.into_iter().filter_map(HeroId::from_key).collect();
    let party = RwSignal::new(invited.as_ref().map_or_else(first_party, SeededRun::party));
    let linked = invited.as_ref().and_then(SeededRun::rank);
    let rank = RwSignal::new(linked.unwrap_or(open.get_untracked()));

    let kit = RwSignal::new(invited.as_ref().and_then(SeededRun::kit));
    // A link's edition and unlocks go with its seed.
    let terms = Memo::new(move |_| match invited.as_ref().filter(|it| it.seed() == *seed.read()) {
        Some(run) => (run.edition(), run.pool()),
        None => (Edition::current(), profile.read().pool()),
    });
    let kits = Memo::new(move |_| terms.get().1.boons(BoonKind::Kit, terms.get().0));

    let seeded = Memo::new(move |_| {
        let ((edition, pool), kit) = (terms.get(), kit.get().filter(|it| kits.read().contains(it)));
        let run = SeededRun::expedition(edition, &seed.read(), &party.read(), rank.get());
        run.and_then(|it| it.drawing_on(pool, kit)).map_err(|illegal| illegal.to_string())
    });
    let refusal = Signal::derive(move || seeded.get().err());
    let link = Signal::derive(move || seeded.get().map(|it| address::of(&Link::Seeded(it))));
    let start = move || {
        if let Ok(seeded) = seeded.get_untracked() {
            session.start(Playthrough::seeded(&seeded));
        }
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        start();
    };
    let is_under_way = Memo::new(move |_| !storage.slot(SlotId::Expedition).is_vacant());
    let ways_on = move || {
        let resumes = is_under_way.get() && linked.is_none();
        let tone = |leads| if leads { Tone::Gold } else { Tone::Plain };
        let resume = || {
            let on_press = move || session.play(SlotId::Expedition);
            view! { <Button on_press tone=tone(resumes) default=resumes>"Resume"</Button> }
        };
        view! {
            {is_under_way.get().then(resume)}
            <Button on_press=start tone=tone(!resumes) default=!resumes blocked=refusal>"Start"</Button>
        }
    };
    let gather = move || {
        seeded.get_untracked().iter().for_each(|it| session.gather(Playthrough::seeded(it)))
    };
    let together = net::has_server()
        .then(|| view! { <Button on_press=gather blocked=refusal>"Play together"</Button> });
    let actions = move || view! { <CopyButton name="Copy link" text=link />{together}{ways_on} };
    view! {
        <Dialog title="The Expedition" on_close=move || session.close_picker() actions>
            <form class="stack" on:submit=submit>
                <p class="note">
                    {linked.map(|_| view! { <b class="run__opened">"Shared with you. "</b> })}
                    "A new party, three acts and one life, in about 45 minutes. It is saved after every step."
                </p>
                <Volunteers party />
                {move || kit_picker(kit, kits.get())}
                <RankPicker rank open linked />
                <SeedField seed />
                <Refusal reason=refusal />
                {move || history(&profile.read())}
                <CodexButton />
            </form>
        </Dialog>
    }
}

#[component]
fn Volunteers(party: RwSignal<Vec<HeroId>>) -> impl IntoView {
    let volunteer = move |hero: HeroId| {
        let seat = move || party.read().iter().position(|&member| member == hero);
        let toggle = move |_| {
            sound::play(Cue::Card);
            match untrack(seat) {
                Some(seat) => _ = party.write().remove(seat),
                None => party.write().push(hero),
            }
        };
        let badge = |seat: usize| {
            view! { <span class="badge volunteer__seat" aria-hidden="true">{(seat + 1).to_string()}</span> }
        };
        view! {
            <button
                type="button"
                class="volunteer"
                data-hero=hero.key()
                title=format!("{}. {}.", hero.class(), hero.role())
                aria-pressed=move || seat().is_some().to_string()
                on:click=toggle
            >
                <Portrait hero class="volunteer__portrait" />
                {hero.name()}
                {move || seat().map(badge)}
            </button>
        }
    };
    view! {
        <fieldset>
            <legend class="segmented__legend eyebrow">"Party, in turn order"</legend>
            <div class="volunteers">{HeroId::all().map(volunteer).collect_view()}</div>
        </fieldset>
    }
}

/// A link brings its own rank, open or not.
#[component]
fn RankPicker(rank: RwSignal<Rank>, open: Memo<Rank>, linked: Option<Rank>) -> impl IntoView {
    let option = move |it: Rank| {
        let (number, is_locked) = (it.number(), it > open.get() && Some(it) != linked);
        let name = if is_locked {
            format!("Rank {number}: win rank {} first", number - 1)
        } else {
            format!("Rank {number}")
        };
        let selected = it == rank.get_untracked();
        view! { <option value=number.to_string() disabled=is_locked selected=selected>{name}</option> }
    };
    let choose = move |event| {
        if let Some(chosen) = event_target_value(&event).parse().ok().and_then(Rank::new) {
            rank.set(chosen);
        }
    };
    let handicaps = move || match rank.get().handicaps(Edition::current()).as_slice() {
        [] => view! { <p class="note">"No handicap. A win opens the next rank."</p> }.into_any(),
        lines => {
            let lines = lines.iter().map(|&line| view! { <li>{line}</li> }).collect_view();
            view! { <ol class="note run__handicaps" aria-label="Handicaps">{lines}</ol> }.into_any()
        }
    };
    view! {
        <div class="field">
            <label class="eyebrow" for="expedition-rank">"Rank"</label>
            <select class="input" id="expedition-rank" on:change=choose>
                {move || Rank::all().map(option).collect_view()}
            </select>
            {handicaps}
        </div>
    }
}

/// Nothing, until a kit has been unlocked.
fn kit_picker(kit: RwSignal<Option<BoonId>>, kits: Vec<BoonId>) -> Option<AnyView> {
    let option = |&it: &BoonId| {
        view! { <option value=it.key() selected=kit.get_untracked() == Some(it)>{it.name()}</option> }
    };
    let options: Vec<_> = kits.iter().map(option).collect();
    let rules = move || {
        let kit = kit.get().filter(|it| kits.contains(it))?;
        Some(view! { <p class="note">{Card::Boon(kit).rules(Edition::current()).join(" ")}</p> })
    };
    let choose = move |event| kit.set(BoonId::from_key(&event_target_value(&event)));
    (!options.is_empty()).then(|| {
        view! {
            <div class="field">
                <label class="eyebrow" for="expedition-kit">"Starting kit"</label>
                <select class="input" id="expedition-kit" on:change=choose>
                    <option>"The usual pack"</option>
                    {options}
                </select>
                {rules}
            </div>
        }
        .into_any()
    })
}

//! The figures on the board.

use emberdeep_rules::{ConditionId, Figure, HeroId, MonsterId};
use leptos::prelude::*;

use crate::components::figure::{MonsterFigure, Thing};
use crate::components::{art::Art, portrait::Portrait};
use crate::screens::board::model::geometry::{key, placed};
use crate::screens::board::model::speech;
use crate::screens::board::model::tokens::{self, Look, Moment, Motion, Rank, Stance};
use crate::screens::board::state::use_board;

#[component]
pub fn Tokens() -> impl IntoView {
    let board = use_board();
    // One pass for all, so that an event wakes only the tokens that it changes.
    let stances = board.selection_model(move |situation, selection| {
        let event = board.stage.event.read();
        let moment = Moment {
            event: event.as_ref(),
            walker: board.stage.walker.get(),
            has_die_landed: board.stage.roll.read().as_ref().is_some_and(|roll| roll.landed),
        };
        tokens::stances(situation, selection, moment)
    });
    let figures = Memo::new(move |_| stances.read().iter().map(|it| it.figure).collect::<Vec<_>>());
    let token = move |figure: Figure| {
        let stance =
            Memo::new(move |_| stances.read().iter().find(|it| it.figure == figure).copied());
        view! { <Token figure stance /> }
    };
    view! {
        <div class="tokens">
            <For each=move || figures.get() key=|figure| *figure children=token />
        </div>
    }
}

#[component]
fn Token(figure: Figure, stance: Memo<Option<Stance>>) -> impl IntoView {
    let board = use_board();
    let (hero, serial) = match figure {
        Figure::Hero(hero) => (Some(hero), None),
        Figure::Monster(serial) => (None, Some(serial)),
    };
    let look = board.model(move |situation| tokens::look(situation, figure));
    // Apart from the rest of the look, so that a wound doesn't load the picture again.
    let drawn =
        Memo::new(move |_| look.read().as_ref().and_then(|look| Some((look.kind?, look.rank))));
    let owner =
        Memo::new(move |_| look.read().as_ref().and_then(|look| look.owner).map(HeroId::key));
    let intent =
        board.model(move |situation| situation.intent(serial?).map(|it| (it.icon, it.acts_now)));
    // Left alone during playback, when it would change at every event.
    let label = Memo::new(move |label: Option<&String>| {
        let situation = board.situation();
        let kept = label.filter(|_| situation.is_animating);
        kept.cloned().unwrap_or_else(|| speech::figure(&situation, figure))
    });
    let intent = move || {
        let (icon, acts_now) = intent.get()?;
        Some(view! {
            <span class="token__intent" class:token__intent--now=acts_now data-hero=owner>
                <Art icon />
            </span>
        })
    };
    let odds = move || {
        let odds = stance.get()?.odds?;
        Some(view! { <span class="token__odds">{format!("{odds}%")}</span> })
    };
    view! {
        <div
            class=move || stance.get().map(class)
            style=move || stance.get().map(style)
            role="button"
            aria-label=label
            data-hero=hero.map(|hero| hero.key())
            data-monster=hero.is_none()
            data-square=move || stance.get().map(|it| key(it.square))
        >
            {move || drawn.get().map(|(kind, rank)| monster(kind, rank))}
            {move || look.get().map(|look| base(look, hero))}
            {intent}
            {odds}
        </div>
    }
}

fn monster(kind: MonsterId, rank: Rank) -> impl IntoView {
    let class =
        if kind.is_villain() { "token__figure token__figure--villain" } else { "token__figure" };
    view! { <MonsterFigure kind enraged=rank == Rank::Enraged class /> }
}

fn base(
    Look { health, max_health, conditions, rank, toll, underfoot, .. }: Look,
    hero: Option<HeroId>,
) -> impl IntoView {
    let rank = match rank {
        Rank::Hero => "hero",
        Rank::Veteran => "veteran",
        Rank::Monster => "monster",
        Rank::Villain => "villain",
        Rank::Enraged => "enraged",
    };
    let down = if health <= 0 { " token__base--down" } else { "" };
    let badge = |condition: ConditionId| {
        view! {
            <span class="condition" class:condition--harmful=condition.is_harmful()>
                <Art icon=condition.icon() />
            </span>
        }
    };
    view! {
        <span
            class=format!("token__base token__base--{rank}{down}")
            style=format!("--health:{}%", health * 100 / max_health.max(1))
        >
            {hero.map(|hero| view! { <Portrait hero class="token__portrait" /> })}
            {underfoot.map(|id| view! { <Thing id class="token__underfoot" /> })}
            <span class="token__health">{health}</span>
            {(toll > 0).then(|| view! { <span class="token__toll">{format!("−{toll}")}</span> })}
            <span class="token__conditions">{conditions.into_iter().map(badge).collect_view()}</span>
        </span>
    }
}

fn class(stance: Stance) -> String {
    let when = |holds, class| if holds { class } else { "" };
    let motion = match stance.motion {
        Motion::Still => "",
        Motion::Walking => " token--walking",
        Motion::Marching => " token--marching",
        Motion::Arriving => " token--arriving",
        Motion::Lunging { .. } => " token--lunging",
        Motion::Struck => " token--struck",
        Motion::Gone => " token--gone",
    };
    let active = when(stance.is_active, " token--active");
    let target = when(stance.is_target, " token--target");
    ["token", active, target, when(stance.is_aimed_at, " token--aimed"), motion].concat()
}

fn style(Stance { square, motion, .. }: Stance) -> String {
    match motion {
        Motion::Lunging { east, south } => format!("{};--dx:{east};--dy:{south}", placed(square)),
        _ => placed(square),
    }
}

//! The figures on the board.

use emberdeep_rules::{ConditionId, Figure, MonsterId};
use leptos::prelude::*;

use crate::components::figure::{MonsterFigure, Thing};
use crate::components::{art::Art, portrait::Portrait};
use crate::screens::board::model::geometry::{key, placed};
use crate::screens::board::model::speech;
use crate::screens::board::model::tokens::{self, Look, Moment, Motion, Plan, Rank, Stance};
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
    let drawn = Memo::new(move |_| look.read().as_ref().map(|look| (look.kind, look.rank)));
    // It stays up while the hero walks.
    let plan = Memo::new(move |last: Option<&Option<Plan>>| {
        let situation = board.situation();
        let kept = last.filter(|_| situation.is_animating && situation.is_turn());
        kept.copied().unwrap_or_else(|| tokens::plan(&situation, serial?))
    });
    // Left alone during playback, when it would change at every event.
    let label = Memo::new(move |label: Option<&String>| {
        let situation = board.situation();
        let kept = label.filter(|_| situation.is_animating);
        kept.cloned().unwrap_or_else(|| speech::figure(&situation, figure))
    });
    let odds = Memo::new(move |_| stance.get()?.odds);
    let body = move || match (drawn.get()?, hero) {
        ((Some(kind), rank), _) => Some(monster(kind, rank).into_any()),
        (_, hero) => Some(view! { <Portrait hero=hero? class="token__portrait" /> }.into_any()),
    };
    view! {
        <div
            class=move || Some(class(stance.get()?, look.read().as_ref()?))
            style=move || stance.get().map(style)
            role="button"
            aria-label=label
            data-hero=hero.map(|hero| hero.key())
            data-monster=hero.is_none()
            data-square=move || stance.get().map(|it| key(it.square))
        >
            <span class="token__body">{body}</span>
            {move || look.get().map(badges)}
            {move || look.read().as_ref().map(|look| plate(look, plan.get(), odds.get()))}
        </div>
    }
}

fn monster(kind: MonsterId, rank: Rank) -> impl IntoView {
    view! { <MonsterFigure kind enraged=rank == Rank::Enraged class="token__figure" /> }
}

fn badges(Look { conditions, underfoot, twin, .. }: Look) -> impl IntoView {
    let badge = |condition: ConditionId| {
        view! {
            <span
                class="condition"
                class:condition--harmful=condition.is_harmful()
                class:condition--elite=condition.is_elite_trait()
            >
                <Art icon=condition.icon() />
            </span>
        }
    };
    view! {
        <span class="token__badges">
            {twin.map(|number| view! { <b class="twin">{number}</b> })}
            {conditions.into_iter().map(badge).collect_view()}
            {underfoot.map(|id| view! { <Thing id class="token__underfoot" /> })}
        </span>
    }
}

/// All of a figure's numbers. Odds take the place of what is to come, for which there is then no room.
fn plate(look: &Look, plan: Option<Plan>, odds: Option<u8>) -> impl IntoView + use<> {
    let &Look { health, max_health, toll, .. } = look;
    let (toll, plan) = if odds.is_some() { (0, None) } else { (toll, plan) };
    let intent = plan.map(|Plan { icon, damage, acts_now }| {
        let damage =
            damage.map(|(least, may_rise)| format!("{least}{}", if may_rise { "+" } else { "" }));
        let digits = health.to_string().len() + damage.as_ref().map_or(0, String::len);
        let is_crowded = damage.is_some() && (toll > 0 || digits > 4);
        view! {
            <b class="token__intent" class:token__intent--now=acts_now>
                {(!is_crowded).then(|| view! { <Art icon /> })}
                {damage}
            </b>
        }
    });
    view! {
        <span class="plate" style=format!("--health:{}%", health.max(0) * 100 / max_health.max(1))>
            <b class="token__health">{health}</b>
            {(toll > 0).then(|| view! { <b class="token__toll">{format!("−{toll}")}</b> })}
            {intent}
            {odds.map(|odds| view! { <b class="token__odds">{format!("{odds}%")}</b> })}
        </span>
    }
}

fn class(stance: Stance, look: &Look) -> String {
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
    [
        "token",
        when(look.rank == Rank::Veteran, " token--veteran"),
        when(matches!(look.rank, Rank::Villain | Rank::Enraged), " token--villain"),
        when(look.rank == Rank::Elite, " token--elite"),
        when(look.health <= 0, " token--down"),
        when(stance.is_active, " token--active"),
        when(stance.is_target, " token--target"),
        when(stance.is_far, " token--far"),
        when(stance.is_aimed_at, " token--aimed"),
        when(stance.is_caught, " token--caught"),
        when(stance.is_overhung, " token--overhung"),
        motion,
    ]
    .concat()
}

fn style(Stance { square, motion, .. }: Stance) -> String {
    match motion {
        Motion::Lunging { east, south } => format!("{};--dx:{east};--dy:{south}", placed(square)),
        _ => placed(square),
    }
}

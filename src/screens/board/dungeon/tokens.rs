//! The figures on the board.

use emberdeep_rules::{Command, ConditionId, Event, Figure, Icon, Square};
use leptos::prelude::*;

use crate::components::{art::Art, keyed::Keyed, portrait::Portrait};
use crate::screens::board::aim::{Aim, Subject, use_aim};
use crate::screens::board::geometry::{key, placed};
use crate::screens::board::speech;
use crate::screens::board::table::{Table, use_table};

/// What is printed on a token, which changes seldom.
#[derive(Clone, PartialEq)]
struct Look {
    health: i32,
    max_health: i32,
    conditions: Vec<ConditionId>,
    /// `None` for a hero, who has a portrait.
    icon: Option<Icon>,
    rank: &'static str,
}

/// Where a token is and what it is doing.
#[derive(Clone, PartialEq)]
struct Stance {
    square: Square,
    class: String,
    style: String,
    odds: Option<u8>,
}

#[component]
pub fn Tokens() -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    // One pass for all, so that an event wakes only the tokens that it changes.
    let stances = Memo::new(move |_| stances(table, aim));
    let figures =
        Memo::new(move |_| stances.read().iter().map(|(figure, _)| *figure).collect::<Vec<_>>());
    let token = move |figure: Figure| {
        let stance = Memo::new(move |_| {
            stances.read().iter().find(|(it, _)| *it == figure).map(|(_, stance)| stance.clone())
        });
        view! { <Token figure stance /> }
    };
    view! { <Keyed each=move || figures.get() key=|figure| *figure children=token /> }
}

#[component]
fn Token(figure: Figure, stance: Memo<Option<Stance>>) -> impl IntoView {
    let table = use_table();
    let look = Memo::new(move |_| look_of(table, figure));
    let (hero, serial) = match figure {
        Figure::Hero(hero) => (Some(hero), None),
        Figure::Monster(serial) => (None, Some(serial)),
    };
    let intent = Memo::new(move |_| table.intent(serial?).map(|it| (it.icon, it.acts_now)));
    // Left alone during playback, when it would change at every step.
    let label = Memo::new(move |label: Option<&String>| match (table.controller.busy(), label) {
        (true, Some(label)) => label.clone(),
        _ => speech::figure(table, figure),
    });
    let body = move || {
        look.get().map(|Look { health, max_health, conditions, icon, rank }| {
            let conditions = conditions.into_iter().map(|it| {
                let class =
                    if it.is_harmful() { "condition condition--harmful" } else { "condition" };
                view! {
                    <span class=class>
                        <Art icon=it.icon() />
                    </span>
                }
            });
            let down = if health <= 0 { " token__base--down" } else { "" };
            view! {
                <span
                    class=format!("token__base token__base--{rank}{down}")
                    style=format!("--health:{}%", health * 100 / max_health.max(1))
                >
                    {icon.map(|icon| view! { <Art icon class="token__art" lit=true /> })}
                    {hero.map(|hero| view! { <Portrait hero class="token__portrait" /> })}
                    <span class="token__health">{health}</span>
                    <span class="token__conditions">{conditions.collect_view()}</span>
                </span>
            }
        })
    };
    view! {
        <div
            class=move || stance.get().map(|it| it.class)
            style=move || stance.get().map(|it| it.style)
            role="button"
            aria-label=label
            data-hero=hero.map(|hero| hero.key())
            data-monster=hero.is_none()
            data-square=move || stance.get().map(|it| key(it.square))
        >
            {body}
            {move || {
                intent
                    .get()
                    .map(|(icon, now)| {
                        view! {
                            <span class="token__intent" class:token__intent--now=now>
                                <Art icon />
                            </span>
                        }
                    })
            }}
            {move || {
                stance
                    .get()?
                    .odds
                    .map(|odds| view! { <span class="token__odds">{format!("{odds}%")}</span> })
            }}
        </div>
    }
}

fn stances(table: Table, aim: Aim) -> Vec<(Figure, Stance)> {
    let (heroes, monsters) = (table.heroes.read(), table.monsters.read());
    let heroes = heroes.iter().map(|it| (Figure::Hero(it.id), it.square, false));
    let monsters =
        monsters.iter().map(|it| (Figure::Monster(it.serial), it.square, it.health <= 0));
    let (event, walker) = (table.stage.event.read(), table.stage.walker.get());
    let landed = table.stage.roll.read().as_ref().is_some_and(|roll| roll.landed);
    let active = table.active.get().map(Figure::Hero);
    let plays = aim.plays_of(aim.action());
    let aimed = match (&*event, aim.subject()) {
        (Some(Event::Attacked { target, .. }), _) => Some(*target),
        (_, Some(Subject::Play(Command::Act(_, target)))) => Some(target),
        _ => None,
    };
    let stance = |(figure, square, is_slain): (Figure, Square, bool)| {
        let square = walker.filter(|(it, _)| *it == figure).map_or(square, |(_, at)| at);
        let play = plays.iter().find(|play| matches!(play, Command::Act(_, at) if *at == figure));
        let mut style = placed(square);
        let motion = match *event {
            Some(Event::Damaged { figure: it, .. } | Event::Enraged { figure: it })
                if it == figure =>
            {
                " token--struck"
            }
            _ if is_slain => " token--gone",
            Some(Event::Moved { figure: it, .. }) if it == figure => " token--walking",
            Some(Event::Spawned { figure: it }) if it == figure => " token--arriving",
            Some(Event::Attacked { attacker, target, .. }) if attacker == figure && landed => {
                let to = table.square_of(target).unwrap_or(square);
                style += &format!(
                    ";--dx:{};--dy:{}",
                    to.x.cmp(&square.x) as i8,
                    to.y.cmp(&square.y) as i8
                );
                " token--lunging"
            }
            _ => "",
        };
        let when = |holds, class| if holds { class } else { "" };
        let class = [
            "token",
            when(active == Some(figure), " token--active"),
            when(play.is_some(), " token--target"),
            when(aimed == Some(figure), " token--aimed"),
            motion,
        ];
        let odds = play.and_then(|play| table.odds(*play));
        (figure, Stance { square, class: class.concat(), style, odds })
    };
    heroes.chain(monsters).map(stance).collect()
}

fn look_of(table: Table, figure: Figure) -> Option<Look> {
    Some(match figure {
        Figure::Hero(id) => {
            let hero = table.hero(id)?;
            let rank = if hero.level > 1 { "veteran" } else { "hero" };
            let max_health = hero.stats.max_health;
            Look { health: hero.health, max_health, conditions: hero.conditions, icon: None, rank }
        }
        Figure::Monster(serial) => {
            let monster = table.monster(serial)?;
            let rank = match monster.kind.is_villain() {
                _ if monster.enraged => "enraged",
                true => "villain",
                false => "monster",
            };
            let (health, max_health) = (monster.health, monster.max_health);
            let icon = Some(monster.kind.icon());
            Look { health, max_health, conditions: monster.conditions, icon, rank }
        }
    })
}

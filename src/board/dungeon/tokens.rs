//! The figures on the board.

use emberdeep_rules::{Command, ConditionId, Event, Figure, Icon, Square};
use leptos::prelude::*;

use crate::board::aim::{Subject, use_aim};
use crate::board::geometry::{key, placed};
use crate::board::speech;
use crate::board::table::{Table, use_table};
use crate::components::{art::Art, portrait::Portrait};

#[derive(Clone, PartialEq)]
struct Look {
    health: i32,
    max_health: i32,
    conditions: Vec<ConditionId>,
    /// `None` for a hero, who has a portrait.
    icon: Option<Icon>,
    rank: &'static str,
}

#[component]
pub fn Tokens() -> impl IntoView {
    let table = use_table();
    let figures = Memo::new(move |_| {
        let (heroes, monsters) = (table.heroes.read(), table.monsters.read());
        let heroes = heroes.iter().map(|hero| Figure::Hero(hero.id));
        heroes.chain(monsters.iter().map(|it| Figure::Monster(it.serial))).collect::<Vec<_>>()
    });
    view! { <For each=move || figures.get() key=|figure| *figure children=|figure| view! { <Token figure /> } /> }
}

#[component]
fn Token(figure: Figure) -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    let look = Memo::new(move |_| look_of(table, figure));
    let square = Memo::new(move |_| table.square_of(figure));
    let play = Memo::new(move |_| aim.command_at(figure));
    let hero = match figure {
        Figure::Hero(hero) => Some(hero),
        Figure::Monster(_) => None,
    };
    let class = Memo::new(move |_| {
        let is_aimed =
            matches!(aim.subject(), Some(Subject::Play(Command::Act(_, at))) if at == figure);
        let is_attacked =
            table.stage.roll.read().as_ref().is_some_and(|roll| roll.target == Some(figure));
        let is_dead = hero.is_none() && look.read().as_ref().is_some_and(|look| look.health <= 0);
        let is_struck = matches!(*table.stage.event.read(), Some(Event::Damaged { figure: it, .. }) if it == figure);
        let states = [
            (hero.is_some() && hero == table.active.get(), " token--active"),
            (play.read().is_some(), " token--target"),
            (is_aimed || (is_attacked && table.controller.busy()), " token--aimed"),
            (is_dead && !is_struck, " token--gone"),
            (true, motion(table, figure)),
        ];
        states.iter().filter(|(holds, _)| *holds).fold("token".to_owned(), |all, (_, it)| all + it)
    });
    let style =
        Memo::new(move |_| Some(placed(square.get()?) + &lunge(table, figure, square.get()?)));
    let intent = Memo::new(move |_| match figure {
        Figure::Monster(serial) => table.intent(serial).map(|it| (it.icon, it.acts_now)),
        Figure::Hero(_) => None,
    });
    let odds = Memo::new(move |_| table.odds(play.get()?));
    // Left alone during playback, when it would change at every step.
    let label = Memo::new(move |label: Option<&String>| match (table.controller.busy(), label) {
        (true, Some(label)) => label.clone(),
        _ => speech::figure(table, figure),
    });
    let body = move || {
        look.get().map(|Look { health, max_health, conditions, icon, rank }| {
            let conditions = conditions.into_iter().map(|it| {
                let class = if it.is_harmful() { "condition condition--harmful" } else { "condition" };
                view! { <span class=class><Art icon=it.icon() /></span> }
            });
            view! {
                <span class=format!("token__base token__base--{rank}") class:token__base--down={health <= 0} style=format!("--health:{}%", health * 100 / max_health.max(1))>
                    {icon.map(|icon| view! { <Art icon class="token__art" /> })}
                    {hero.map(|hero| view! { <Portrait hero class="token__portrait" /> })}
                    <span class="token__health">{health}</span>
                    <span class="token__conditions">{conditions.collect_view()}</span>
                </span>
            }
        })
    };
    view! {
        <div
            class=class
            style=style
            role="button"
            aria-label=label
            data-hero=hero.map(|hero| hero.key())
            data-monster=hero.is_none()
            data-square=move || square.get().map(key)
        >
            {body}
            {move || intent.get().map(|(icon, now)| view! { <span class="token__intent" class:token__intent--now=now><Art icon /></span> })}
            {move || odds.get().map(|odds| view! { <span class="token__odds">{format!("{odds}%")}</span> })}
        </div>
    }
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

fn motion(table: Table, of: Figure) -> &'static str {
    match *table.stage.event.read() {
        Some(Event::Moved { figure, .. }) if figure == of => " token--walking",
        Some(Event::Spawned { figure }) if figure == of => " token--arriving",
        Some(Event::Damaged { figure, .. } | Event::Enraged { figure }) if figure == of => {
            " token--struck"
        }

        Some(Event::Attacked { attacker, .. }) if attacker == of => {
            let landed = table.stage.roll.read().as_ref().is_some_and(|roll| roll.landed);
            if landed { " token--lunging" } else { "" }
        }
        _ => "",
    }
}

/// The direction of an attacker's target, as custom properties.
fn lunge(table: Table, of: Figure, from: Square) -> String {
    let target = match *table.stage.event.read() {
        Some(Event::Attacked { attacker, target, .. }) if attacker == of => table.square_of(target),
        _ => None,
    };
    let toward =
        |to: Square| format!(";--dx:{};--dy:{}", to.x.cmp(&from.x) as i8, to.y.cmp(&from.y) as i8);
    target.map(toward).unwrap_or_default()
}

//! The board as a list, so that it can be played without sweeping the grid.

use emberdeep_rules::{Action, Card, Command, FeatureLook, Figure, Icon, Square};
use leptos::prelude::*;

use super::Entry;
use crate::components::{dialog::Dialog, inspect::inspect};
use crate::screens::board::aim::use_aim;
use crate::screens::board::speech;
use crate::screens::board::table::{Table, use_table};

/// More than this of one kind would bury the nearest.
const LISTED: usize = 8;

struct Row {
    icon: Icon,
    title: String,
    text: String,
    /// What a press plays, or else the card that it shows.
    press: Result<Command, Card>,
}

pub fn targets(on_close: Callback<()>) -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    let groups = [
        ("Act now", plays(table)),
        ("Objective", objective(table)),
        ("Monsters", monsters(table)),
        ("Things", things(table)),
        ("Unexplored edges", edges(table)),
        ("Heroes", heroes(table)),
    ];
    let row = move |Row { icon, title, text, press }| {
        view! {
            <Entry
                icon
                title
                text
                on_press=move || press.map_or_else(inspect, |command| aim.play(command))
            />
        }
    };
    let groups =
        groups.into_iter().filter(|(_, rows)| !rows.is_empty()).map(move |(name, rows)| {
            view! {
                <section class="entries" aria-label=name>
                    <h3 class="eyebrow">{name}</h3>
                    {rows.into_iter().map(row).collect_view()}
                </section>
            }
        });
    view! {
        <Dialog title="Targets and places" on_close>
            <div class="stack">{groups.collect_view()}</div>
        </Dialog>
    }
}

fn plays(table: Table) -> Vec<Row> {
    let row = |&command: &Command| {
        let (icon, card) = match command {
            Command::Act(action, _) => (Action::icon(action), action.card()),
            Command::Operate(at) => (table.feature_at(at)?.id.icon(), None),
            _ => return None,
        };
        let odds = table.read(|view| view.explain(command));
        let text =
            if odds.is_empty() { card.map(|card| card.rules()).unwrap_or_default() } else { odds };
        Some(Row {
            icon,
            title: speech::command(table, command),
            text: text.join(" · "),
            press: Ok(command),
        })
    };
    table.options.read().iter().filter_map(row).collect()
}

fn objective(table: Table) -> Vec<Row> {
    let squares = table.read(|view| view.objective_squares());
    let row = |goal| {
        Some(Row {
            icon: Icon("flying-flag"),
            title: "Head for the objective".into(),
            text: format!(
                "{}: {}",
                table.read(|view| view.objective().text),
                speech::whereabouts(table, goal)
            ),
            press: Ok(table.step_toward(goal)?),
        })
    };
    nearest(table, squares, |square| *square).take(1).filter_map(row).collect()
}

fn monsters(table: Table) -> Vec<Row> {
    let monsters = nearest(table, table.monsters.get(), |monster| monster.square);
    let row = |monster: emberdeep_rules::MonsterSheet| {
        let figure = Figure::Monster(monster.serial);
        let text = speech::figure(table, figure);
        approach(table, Card::Monster(monster.kind), &table.name_of(figure), monster.square, text)
    };
    monsters.map(row).collect()
}

fn things(table: Table) -> Vec<Row> {
    let mut features = table.features.get();
    features.retain(|it| !matches!(it.look, FeatureLook::Ground | FeatureLook::Door));
    let features = nearest(table, features, |feature| feature.square);
    let row = |it: emberdeep_rules::FeatureSheet| {
        approach(
            table,
            Card::Feature(it.id),
            it.id.name(),
            it.square,
            speech::whereabouts(table, it.square),
        )
    };
    features.map(row).collect()
}

fn edges(table: Table) -> Vec<Row> {
    let mut edges: Vec<Square> =
        nearest_first(table, table.read(|view| view.edge_squares()), |square| *square);
    let here = table.active_square().filter(|here| edges.contains(here));
    // One square stands for the whole of its edge.
    let mut listed: Vec<Square> = here.into_iter().collect();
    edges.retain(|edge| {
        let is_new = listed.iter().all(|other| other.distance(*edge) > 1);
        listed.extend(is_new.then_some(*edge));
        is_new
    });
    let icon = Icon("dungeon-gate");
    let explore = here.filter(|_| table.offers(Command::EndTurn)).map(|_| Row {
        icon,
        title: "Explore from here".into(),
        text: "Ends the turn and lays a tile.".into(),
        press: Ok(Command::EndTurn),
    });
    let go = edges.into_iter().take(LISTED).filter_map(|edge| {
        let step = table.step_toward(edge)?;
        let title =
            if step == Command::Move(edge) { "Go to the edge" } else { "Head for the edge" };
        Some(Row {
            icon,
            title: title.into(),
            text: speech::whereabouts(table, edge),
            press: Ok(step),
        })
    });
    explore.into_iter().chain(go).collect()
}

fn heroes(table: Table) -> Vec<Row> {
    let row = |hero: &emberdeep_rules::HeroSheet| {
        let text = speech::figure(table, Figure::Hero(hero.id));
        approach(table, Card::Hero(hero.id), hero.id.name(), hero.square, text)
    };
    table.heroes.read().iter().map(row).collect()
}

fn approach(table: Table, card: Card, name: &str, square: Square, text: String) -> Row {
    let press = table.step_toward(square).ok_or(card);
    let verb = if press.is_ok() { "Approach" } else { "Look at" };
    Row { icon: card.icon(), title: format!("{verb} {name}"), text, press }
}

fn nearest<T>(table: Table, things: Vec<T>, square: fn(&T) -> Square) -> impl Iterator<Item = T> {
    nearest_first(table, things, square).into_iter().take(LISTED)
}

fn nearest_first<T>(table: Table, things: Vec<T>, square: fn(&T) -> Square) -> Vec<T> {
    let here = table.active_square();
    let distance = |thing: &T| here.map(|here| here.distance(square(thing)));
    let mut sorted: Vec<T> = Vec::new();
    for thing in things {
        sorted.insert(sorted.partition_point(|it| distance(it) <= distance(&thing)), thing);
    }
    sorted
}

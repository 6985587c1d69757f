//! Names for squares, figures and commands, for labels and the screen reader.

use emberdeep_rules::{Action, Command, ConditionId, Figure, Reach, Square};

use leptos::prelude::*;

use super::table::Table;

/// Where `to` lies from `from`: "2 east, 1 north".
pub fn bearing(from: Square, to: Square) -> String {
    let leg = |from: i16, to: i16, back: &str, forth: &str| {
        (from != to)
            .then(|| format!("{} {}", from.abs_diff(to), if to < from { back } else { forth }))
    };
    let legs = [leg(from.x, to.x, "west", "east"), leg(from.y, to.y, "north", "south")];
    let legs: Vec<String> = legs.into_iter().flatten().collect();
    if legs.is_empty() { "here".into() } else { legs.join(", ") }
}

pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn whereabouts(table: Table, square: Square) -> String {
    table.active_square().map(|from| bearing(from, square)).unwrap_or_default()
}

pub fn step(from: Square, reach: &Reach) -> String {
    let notes = [
        (reach.uses_action, ", uses your action"),
        (reach.harmful, ", dangerous"),
        (reach.explores, ", unexplored edge"),
    ];
    let notes: String = notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| *note).collect();
    format!("Move {}{notes}", bearing(from, reach.square))
}

pub fn figure(table: Table, figure: Figure) -> String {
    let state = |health, most, conditions: &[ConditionId], square| {
        let conditions: String = conditions.iter().map(|it| format!(", {}", it.name())).collect();
        let (name, place) = (table.name_of(figure), whereabouts(table, square));
        format!("{name}, {health} of {most} health{conditions}, {place}")
    };
    match figure {
        Figure::Hero(id) => table
            .hero(id)
            .map(|it| state(it.health, it.stats.max_health, &it.conditions, it.square)),
        Figure::Monster(serial) => table.monster(serial).map(|it| {
            let intent = table.intent(serial).map(|intent| format!(". {}", intent.text));
            state(it.health, it.max_health, &it.conditions, it.square) + &intent.unwrap_or_default()
        }),
    }
    .unwrap_or_default()
}

pub fn square(table: Table, square: Square) -> String {
    if let Some(standing) = table.figure_at(square) {
        return figure(table, standing);
    }
    let ground = match table.feature_at(square) {
        Some(feature) => feature.id.name(),
        None if table.is_floor(square) => "Floor",
        None => "No floor",
    };
    let reach = table.reach.read();
    match (reach.iter().find(|reach| reach.square == square), table.active_square()) {
        (Some(reach), Some(from)) => format!("{ground}. {}", step(from, reach)),
        _ => format!("{ground}, {}", whereabouts(table, square)),
    }
}

pub fn command(table: Table, command: Command) -> String {
    match command {
        Command::Move(to) => format!("Move {}", whereabouts(table, to)),
        Command::Act(Action::Attack, target) => format!("Attack {}", table.name_of(target)),
        Command::Act(action, Figure::Hero(hero)) if Some(hero) == table.active.get() => {
            format!("Use {}", action.name())
        }
        Command::Act(action, target) => format!("{} on {}", action.name(), table.name_of(target)),
        Command::Operate(at) => {
            let deed =
                |id: emberdeep_rules::FeatureId| Some(format!("{} {}", id.verb()?, id.name()));
            table.feature_at(at).and_then(|feature| deed(feature.id)).unwrap_or_default()
        }
        _ => "End the turn".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bearing_names_only_the_directions_travelled() {
        let from = Square { x: 1, y: 1 };
        assert_eq!(bearing(from, Square { x: 3, y: 0 }), "2 east, 1 north");
        assert_eq!(bearing(from, Square { x: -2, y: 1 }), "3 west");
        assert_eq!(bearing(from, Square { x: 1, y: 5 }), "4 south");
        assert_eq!(bearing(from, from), "here");
    }
}

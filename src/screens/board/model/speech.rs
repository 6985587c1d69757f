//! Words for squares, figures, commands and sums, for labels and the screen reader.

use emberdeep_rules::{
    Action, Card, Command, ConditionId, ExitSheet, Figure, Modifier, Reach, Square,
};

use super::marks;
use super::situation::Situation;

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

pub fn signed(amount: i32) -> String {
    format!("{}{}", if amount < 0 { '−' } else { '+' }, amount.abs())
}

/// The parts of a total: "+6 (Quinn) +1 (+1 Sword)".
pub fn sources(modifiers: &[Modifier]) -> String {
    let parts = modifiers.iter().map(|it| format!("{} ({})", signed(it.amount), it.source));
    parts.collect::<Vec<_>>().join(" ")
}

/// A card's text, as this game's edition has it.
pub fn rules(situation: &Situation, card: Card) -> String {
    situation.view.words().rules_of(card)
}

/// A condition's name and what it does.
pub fn condition(situation: &Situation, condition: ConditionId) -> String {
    situation.view.edition().condition_note(condition)
}

/// What each condition that a card gives does, of those that are `relevant`.
pub fn conditions_of(
    situation: &Situation,
    card: Card,
    relevant: impl Fn(&ConditionId) -> bool,
) -> Vec<String> {
    let conditions = card.conditions(situation.view.edition()).into_iter().filter(relevant);
    conditions.map(|id| condition(situation, id)).collect()
}

pub fn whereabouts(situation: &Situation, square: Square) -> String {
    situation.active_square().map(|from| bearing(from, square)).unwrap_or_default()
}

pub fn exit(exit: &ExitSheet) -> String {
    format!("March {}: {}", exit.side.name(), exit.sign.name())
}

pub fn march_cost(situation: &Situation, square: Square) -> String {
    let torch = counted(situation.view.march_cost(square), "turn");
    format!("The whole party goes. It ends the turn, and burns {torch} of torch.")
}

pub fn step(situation: &Situation, reach: &Reach) -> String {
    let toll = marks::toll(situation, Figure::Hero(situation.view.active()), reach.square);
    let marked = format!(", marked for {toll} damage");
    let notes = [
        (!situation.parting_blows.is_empty(), ", draws a parting blow"),
        (toll > 0, marked.as_str()),
        (marks::arrival(situation, reach.square).is_some(), ", in the wave's way"),
        (situation.flanks_from(reach), ", flanks"),
        (reach.uses_action, ", uses your action"),
        (reach.harmful, ", dangerous"),
        (reach.explores, ", unexplored edge"),
    ];
    let notes: String = notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| *note).collect();
    format!("Move {}{notes}", whereabouts(situation, reach.square))
}

/// The `label` of a button that makes a move, with whatever the move costs besides steps.
pub fn with_costs(situation: &Situation, label: &str, reach: &Reach) -> String {
    let hazard = situation.feature_at(reach.square).filter(|_| reach.harmful);
    let costs = [
        hazard.map(|hazard| format!("steps onto {}", hazard.id.name())),
        (!situation.parting_blows.is_empty()).then(|| "draws a parting blow".into()),
        reach.uses_action.then(|| "uses your action".into()),
    ];
    let costs: Vec<String> = costs.into_iter().flatten().collect();
    if costs.is_empty() { label.into() } else { format!("{label} ({})", costs.join(", ")) }
}

pub fn figure(situation: &Situation, figure: Figure) -> String {
    let state = |health, most, conditions: &[ConditionId], square| {
        let conditions: String = conditions.iter().map(|it| format!(", {}", it.name())).collect();
        let (name, place) =
            (situation.view.words().name_of(figure), whereabouts(situation, square));
        let warnings: String =
            marks::warnings(situation, figure, square).iter().map(|it| format!(". {it}")).collect();
        format!("{name}, {health} of {most} health{conditions}, {place}{warnings}")
    };
    match figure {
        Figure::Hero(id) => situation
            .hero(id)
            .map(|it| state(it.health, it.stats.max_health, &it.conditions, it.square)),
        Figure::Monster(serial) => situation.monster(serial).map(|it| {
            let intent = situation.intent(serial).map(|intent| format!(". {}", intent.text));
            state(it.health, it.max_health, &it.conditions, it.square) + &intent.unwrap_or_default()
        }),
    }
    .unwrap_or_default()
}

pub fn square(situation: &Situation, square: Square) -> String {
    if let Some(standing) = situation.figure_at(square) {
        return figure(situation, standing);
    }
    let ground = match situation.feature_at(square) {
        Some(feature) => feature.id.name(),
        None if marks::arrival(situation, square).is_some() => "The second wave comes here",
        None if situation.is_floor(square) => "Floor",
        None => "No floor",
    };
    let is_marked = situation.marks.iter().any(|mark| mark.squares.contains(&square));
    match (situation.exit_at(square), situation.reach_at(square)) {
        (Some(way), _) if situation.march_through(square).is_some() => exit(way),
        (_, Some(reach)) => format!("{ground}. {}", step(situation, reach)),
        _ => format!(
            "{ground}{}, {}",
            if is_marked { ", marked" } else { "" },
            whereabouts(situation, square)
        ),
    }
}

pub fn command(situation: &Situation, command: Command) -> String {
    let view = &situation.view;
    match command {
        Command::Move(to) => {
            let label = format!("Move {}", whereabouts(situation, to));
            situation.reach_at(to).map(|it| with_costs(situation, &label, it)).unwrap_or(label)
        }
        Command::Act(Action::Attack, target) => format!("Attack {}", view.words().name_of(target)),
        Command::Act(action, Figure::Hero(hero)) if hero == view.active() => {
            format!("Use {}", action.name())
        }
        Command::Act(action, target) => {
            format!("{} on {}", action.name(), view.words().name_of(target))
        }
        Command::Twice(..) => format!("{}, two dice", self::command(situation, command.plain())),
        Command::Operate(at) => situation
            .feature_at(at)
            .and_then(|feature| Some(format!("{} {}", feature.id.verb()?, feature.id.name())))
            .unwrap_or_default(),
        Command::Shove(serial) => {
            format!("Shove {}", view.words().name_of(Figure::Monster(serial)))
        }
        Command::March(to) => situation
            .exit_at(to)
            .map_or_else(|| format!("March {}", whereabouts(situation, to)), exit),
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

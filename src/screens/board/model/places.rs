//! The board as a list, so that it can be played without sweeping the grid.

use emberdeep_rules::{
    Card, Command, ExitSheet, FeatureId, FeatureLook, FeatureSheet, Figure, Icon, MonsterId, Reach,
    Square,
};

use super::input::{Input, Sheet};
use super::situation::Situation;
use super::{hand, marks, preview, speech};

/// More than this of one kind would bury the nearest.
const LISTED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub icon: Icon,
    pub title: String,
    pub text: String,
    pub input: Input,
}

/// Each heading that has rows under it.
pub fn groups(situation: &Situation) -> Vec<(&'static str, Vec<Row>)> {
    let heroes = situation.heroes.iter().map(|it| (Figure::Hero(it.id), it.id.icon(), it.square));
    let monsters = situation.monsters.iter();
    let monsters = monsters.map(|it| (Figure::Monster(it.serial), it.kind.icon(), it.square));
    let monsters = situation.nearest_first(monsters.collect(), |&(.., square)| square);
    let mut groups = vec![
        ("Act now", plays(situation)),
        ("Marks", blows(situation)),
        ("The second wave", arrivals(situation)),
        ("Ways on", ways(situation)),
        ("Objective", objective(situation).into_iter().collect()),
        ("Monsters", figures(situation, monsters.into_iter().take(LISTED))),
        ("Things", things(situation)),
        ("Pits, bad ground and doors", hazards(situation)),
        ("Unexplored edges", edges(situation)),
        ("Heroes", figures(situation, heroes)),
    ];
    groups.retain(|(_, rows)| !rows.is_empty());
    groups
}

fn plays(situation: &Situation) -> Vec<Row> {
    let row = |&command: &Command| {
        let icon = match command {
            Command::Act(action, _) => action.icon(),
            Command::Operate(at) => situation.feature_at(at)?.id.icon(),
            Command::Shove(_) => hand::SHOVE_ICON,
            _ => return None,
        };
        let card = preview::card_of(situation, command);
        let mut lines = situation.view.words().explain(command);
        if let Command::Shove(serial) = command {
            lines.splice(..0, situation.view.words().shove_outcome(serial));
        }
        if lines.is_empty() {
            lines.extend(card.map(|card| speech::rules(situation, card)));
        } else if let Command::Act(action, _) = command {
            let sheet = situation.actions.iter().find(|it| it.action == action && it.cost > 0);
            lines.extend(sheet.map(|sheet| format!("Costs {} mana", sheet.cost)));
        }
        lines.extend(preview::conditions_given(situation, command));
        let title = speech::command(situation, command);
        Some(Row { icon, title, text: lines.join(" · "), input: Input::Play(command) })
    };
    situation.options.iter().filter_map(row).collect()
}

/// Each mark with whoever stands in it, and the nearest square that is clear of them all.
fn arrivals(situation: &Situation) -> Vec<Row> {
    let Some(wave) = situation.view.wave() else { return Vec::new() };
    let row = |&(kind, square): &(MonsterId, Square)| Row {
        icon: kind.icon(),
        title: format!("{}, {}", kind.name(), speech::whereabouts(situation, square)),
        text: wave.warning(kind) + ".",
        input: Input::ShowCard(Card::Monster(kind)),
    };
    wave.arrivals.iter().map(row).collect()
}

fn blows(situation: &Situation) -> Vec<Row> {
    let mut rows = Vec::new();
    for mark in &situation.marks {
        let maker = Figure::Monster(mark.maker);
        let inside = mark.squares.iter().filter_map(|&square| {
            let thing = situation
                .feature_at(square)
                .filter(|it| it.health.is_some())
                .map(|it| it.id.name().into());
            situation
                .figure_at(square)
                .map(|figure| situation.view.words().name_of(figure))
                .or(thing)
        });
        let inside: Vec<String> = inside.collect();
        let inside = if inside.is_empty() { "nobody".into() } else { inside.join(", ") };
        rows.push(Row {
            icon: Icon("targeted"),
            title: format!("{}’s mark", situation.view.words().name_of(maker)),
            text: format!("{}, for {} damage. In it: {inside}.", marks::timing(mark), mark.damage),
            input: Input::Open(Sheet::Figure(maker)),
        });
    }
    let toll = |square| marks::toll(situation, Figure::Hero(situation.view.active()), square);
    let is_caught = situation.active_square().is_some_and(|here| toll(here) > 0);
    let refuge =
        situation.reach.iter().find(|reach| is_caught && !reach.harmful && toll(reach.square) == 0);
    rows.extend(refuge.map(|step| {
        let text = format!("Moves {}", speech::whereabouts(situation, step.square));
        walk(situation, Icon("footprint"), "Step clear", text, step)
    }));
    rows
}

fn ways(situation: &Situation) -> Vec<Row> {
    let row = |exit: &ExitSheet| {
        let march = situation.march_through(exit.square)?;
        let text = format!(
            "{} {}",
            situation.view.words().sign_text(exit),
            speech::march_cost(situation, exit.square)
        );
        Some(Row {
            icon: exit.sign.icon(),
            title: speech::exit(exit),
            text,
            input: Input::Play(march),
        })
    };
    situation.exits.iter().filter_map(row).collect()
}

/// For what is too far to walk to.
fn march(situation: &Situation, name: &str, square: Square) -> Option<Row> {
    let march = Command::March(square);
    (situation.offers(march) && situation.reach_at(square).is_none()).then(|| Row {
        icon: Icon("boot-prints"),
        title: format!("March to {name}"),
        text: speech::march_cost(situation, square),
        input: Input::Play(march),
    })
}

fn objective(situation: &Situation) -> Option<Row> {
    let view = &situation.view;
    let goal = *situation.nearest_first(view.objective_squares(), |square| *square).first()?;
    let text =
        format!("{}: {}", view.words().objective().text, speech::whereabouts(situation, goal));
    march(situation, "the objective", goal).or_else(|| {
        Some(walk(
            situation,
            Icon("flying-flag"),
            "Head for the objective",
            text,
            situation.step_toward(goal)?,
        ))
    })
}

fn figures(
    situation: &Situation,
    figures: impl Iterator<Item = (Figure, Icon, Square)>,
) -> Vec<Row> {
    let mut rows = Vec::new();
    for (figure, icon, square) in figures {
        let name = situation.view.words().name_of(figure);
        rows.push(Row {
            icon,
            title: format!("Look at {name}"),
            text: speech::figure(situation, figure),
            input: Input::Open(Sheet::Figure(figure)),
        });
        rows.extend(approach(situation, &name, square));
    }
    rows
}

/// A row for each kind, so that a floor of embers buries nothing else.
fn hazards(situation: &Situation) -> Vec<Row> {
    let mut ground = situation.features.clone();
    ground.retain(is_terrain);
    let mut kinds: Vec<(FeatureId, Vec<String>)> = Vec::new();
    for FeatureSheet { id, square, .. } in situation.nearest_first(ground, |it| it.square) {
        let place = speech::whereabouts(situation, square);
        match kinds.iter_mut().find(|(kind, _)| *kind == id) {
            Some((_, places)) => places.push(place),
            None => kinds.push((id, vec![place])),
        }
    }
    let row = |(id, mut places): (FeatureId, Vec<String>)| {
        let farther = places.split_off(LISTED.min(places.len())).len();
        places.extend((farther > 0).then(|| format!("and {farther} farther off")));
        let (title, input) = (format!("Look at {}", id.name()), Input::ShowCard(Card::Feature(id)));
        Row { icon: id.icon(), title, text: places.join("; "), input }
    };
    kinds.into_iter().map(row).collect()
}

fn is_terrain(feature: &FeatureSheet) -> bool {
    matches!(feature.look, FeatureLook::Ground | FeatureLook::Door)
}

fn things(situation: &Situation) -> Vec<Row> {
    let mut features = situation.features.clone();
    features.retain(|it| !is_terrain(it));
    let features = situation.nearest_first(features, |feature| feature.square);
    let mut rows = Vec::new();
    for FeatureSheet { id, square, .. } in features.into_iter().take(LISTED) {
        rows.push(Row {
            icon: id.icon(),
            title: format!("Look at {}", id.name()),
            text: speech::whereabouts(situation, square),
            input: Input::ShowCard(Card::Feature(id)),
        });
        rows.extend(
            march(situation, id.name(), square).or_else(|| approach(situation, id.name(), square)),
        );
    }
    rows
}

fn edges(situation: &Situation) -> Vec<Row> {
    let icon = Icon("dungeon-gate");
    if !situation.exits.is_empty() {
        return Vec::new();
    }
    let squares = situation.nearest_first(situation.view.edge_squares(), |square| *square);
    let mut listed: Vec<Square> = Vec::new();
    let mut rows = Vec::new();
    for edge in squares {
        // One square stands for the whole of its edge.
        if listed.len() == LISTED || listed.iter().any(|other| other.distance(edge) <= 1) {
            continue;
        }
        listed.push(edge);
        if Some(edge) == situation.active_square() {
            rows.extend(situation.offers(Command::EndTurn).then(|| Row {
                icon,
                title: "Explore from here".into(),
                text: "Ends the turn and lays a tile.".into(),
                input: Input::EndTurn,
            }));
        } else if let Some(step) = situation.step_toward(edge) {
            let title = if step.square == edge { "Go to the edge" } else { "Head for the edge" };
            rows.push(walk(situation, icon, title, speech::whereabouts(situation, edge), step));
        }
    }
    rows
}

fn approach(situation: &Situation, name: &str, square: Square) -> Option<Row> {
    let step = situation.step_toward(square)?;
    let text = format!("Moves {}", speech::whereabouts(situation, step.square));
    Some(walk(situation, Icon("footprint"), &format!("Approach {name}"), text, step))
}

/// Every row that moves the hero says what the move costs, and the odds of any hazard at its end.
fn walk(situation: &Situation, icon: Icon, title: &str, text: String, step: &Reach) -> Row {
    let command = Command::Move(step.square);
    let warnings = marks::warnings(situation, Figure::Hero(situation.view.active()), step.square);
    let lines: Vec<String> =
        [text].into_iter().chain(situation.view.words().explain(command)).chain(warnings).collect();
    Row {
        icon: if step.harmful { Icon("hazard-sign") } else { icon },
        title: speech::with_costs(situation, title, step),
        text: lines.join(" · "),
        input: Input::Play(command),
    }
}

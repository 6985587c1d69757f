//! A turn with no monster on the board: mend, use what is worth using, and march on.

use crate::advice::{Hint, MARGIN, best};
use crate::deeds::{Appraiser, best_quick};
use crate::scene::Scene;
use crate::worth::Moment;
use crate::{prompts, reasons};
use emberdeep_rules::{Beyond, Command, ExitSheet, FeatureLook, Sign, Square};

/// What spending another turn on something costs, apart from the torch.
const DELAY: f32 = 1.0;
/// With less torch than this, only the objective is worth a detour.
const LOW_TORCH: i32 = 6;

pub fn advise(scene: &Scene, options: &[Command]) -> Option<Hint> {
    let view = scene.view;
    if let Some((_, quick)) =
        best_quick(scene, Moment::default()).filter(|&(worth, _)| worth > MARGIN)
    {
        return Some(Hint::new(quick, reasons::of_deed(scene, quick)));
    }
    deed_this_turn(scene).or_else(|| detour(scene, options)).or_else(|| {
        let (_, exit) = best(
            view.exits()
                .into_iter()
                .map(|exit| (appeal(scene, exit.sign) + omen(scene, exit), exit)),
        )?;
        Some(Hint::new(Command::March(exit.square), exit_reason(exit)))
    })
}

/// The best use of the action within one move. The party can still march afterwards.
fn deed_this_turn(scene: &Scene) -> Option<Hint> {
    let (view, here) = (scene.view, scene.me.square);
    let reach = view.reach();
    let mut posts = vec![here];
    for feature in view.sheets().features().iter().filter(|feature| feature.id.verb().is_some()) {
        let mut safe = reach.iter().filter(|to| !to.uses_action && !to.harmful).map(|to| to.square);
        posts.extend(safe.find(|&square| view.in_range(square, feature.square, 1)));
    }
    let mut deeds = Vec::new();
    for from in posts {
        let mut supposed = view.clone();
        supposed.suppose_at(from);
        let is_worth_a_walk = |command| from == here || matches!(command, Command::Operate(_));
        let found = Appraiser::default().deeds(scene, &supposed).into_iter();
        let found = found.filter(|deed| deed.worth > 0.3 && is_worth_a_walk(deed.command));
        deeds.extend(found.map(|deed| (deed.worth - if from == here { 0.0 } else { 0.25 }, deed)));
    }
    let (_, deed) = best(deeds)?;
    Some(match deed.command {
        Command::Operate(square) if deed.from != here => Hint::new(
            Command::Move(deed.from),
            format!("Get to {}", reasons::feature_name(view, square)?),
        ),
        command => Hint::new(command, reasons::of_deed(scene, command)),
    })
}

/// A march to the objective, or to something that the next hero should use.
fn detour(scene: &Scene, options: &[Command]) -> Option<Hint> {
    let (view, edges) = (scene.view, scene.view.edge_squares());
    // A march that ends on an edge would go on through the exit.
    let is_camp = |square| options.contains(&Command::March(square)) && !edges.contains(&square);
    let camp_at =
        |square| around(square).find(|&camp| view.in_range(camp, square, 1) && is_camp(camp));
    let mut fresh = view.clone();
    fresh.suppose_fresh_turn();
    let mut finds = Vec::new();
    for feature in view.sheets().features().iter().filter(|feature| feature.id.verb().is_some()) {
        let is_goal = feature.look == FeatureLook::Goal;
        let is_near = feature.square.distance(scene.me.square) <= 8 && view.torch() > LOW_TORCH;
        let Some(camp) = (is_goal || is_near).then(|| camp_at(feature.square)).flatten() else {
            continue;
        };
        fresh.suppose_at(camp);
        let command = Command::Operate(feature.square);
        if fresh.offers().operations().contains(&command) {
            let worth = scene.worth(&fresh.preview().forecast(command), Moment::default());
            finds
                .push((worth - DELAY - 0.2 * view.march_cost(camp) as f32, (camp, feature.square)));
        }
    }
    if let Some((_, (camp, square))) = best(finds).filter(|&(worth, _)| worth > 0.0) {
        let reason = format!("March to {}", reasons::feature_name(view, square)?);
        return Some(Hint::new(Command::March(camp), reason));
    }
    let objective = view.objective_squares();
    // From the middle, the whole party finds room there.
    let spread = |square: Square| objective.iter().map(|other| other.distance(square)).sum::<i32>();
    let camp =
        objective.iter().filter_map(|&square| camp_at(square)).min_by_key(|&camp| spread(camp))?;
    Some(Hint::new(Command::March(camp), "March to the objective"))
}

/// The square itself, and then its neighbours.
fn around(square: Square) -> impl Iterator<Item = Square> {
    let offsets = [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    offsets.into_iter().map(move |(x, y)| Square::new(square.x + x, square.y + y))
}

/// How much the party would like what a sign promises.
fn appeal(scene: &Scene, sign: Sign) -> f32 {
    let health = scene.heroes.iter().map(|hero| hero.health as f32 / hero.stats.max_health as f32);
    let health = health.sum::<f32>() / scene.heroes.len() as f32;
    match sign {
        Sign::Vault => 4.0,
        Sign::Key => 2.0,
        Sign::Shrine => 0.5 + 7.0 * (1.0 - health),
        Sign::Find => 1.5,
        Sign::HardFight if health > 0.95 && scene.heroes.len() > 2 && scene.view.surges() > 0 => {
            0.5
        }
        Sign::HardFight | Sign::Unknown => -1.0,
        _ => 0.0,
    }
}

/// What the party's knacks add to a sign's appeal.
fn omen(scene: &Scene, exit: ExitSheet) -> f32 {
    let view = scene.view;
    match (view.beyond(exit.side), view.next_encounter()) {
        (Some(Beyond::Encounter), Some(card)) => 1.0 - prompts::harm_of(scene, card),
        (Some(Beyond::Room(room)), _) => -0.03 * view.health_within(room) as f32,
        _ => 0.0,
    }
}

fn exit_reason(exit: ExitSheet) -> String {
    let why = match exit.sign {
        Sign::Fight => "the lesser fight",
        Sign::HardFight => "the party is fit for a hard fight, and its chest",
        Sign::Shrine => "a shrine, and nothing to fight",
        Sign::Find => "there is something to find",
        Sign::Key => "the key opens a vault",
        Sign::Vault => "the party has the vault's key",
        Sign::Goal => "the goal lies beyond",
        _ => "it leads on",
    };
    format!("March {}: {why}", exit.side.name())
}

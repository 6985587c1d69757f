//! The uses of a turn's action, and the squares to use it from.

use crate::advice::best;
use crate::experience::{hope_of_a_level, xp_price};
use crate::scene::Scene;
use crate::worth::Moment;
use emberdeep_rules::{Action, Command, Figure, Square, View};

/// Powers with a range mostly reach this far.
const BOWSHOT: i32 = 5;
/// The worth of having an action left after the one that is being weighed.
pub const SPARE_ACTION: f32 = 2.0;

/// An attack, power, item or feature to use, and where from.
#[derive(Clone, Copy, PartialEq)]
pub struct Deed {
    pub from: Square,
    pub command: Command,
    /// The worth of its forecast, less its price.
    pub worth: f32,
    /// The part of that which the board will not show afterwards.
    pub unseen: f32,
}

/// Of these squares, each with the worth of standing there, the best for getting at each monster and feature.
pub fn posts(scene: &Scene, squares: &[(f32, Square)]) -> Vec<(f32, Square)> {
    let (view, reach) = (scene.view, scene.view.offers().attack_range());
    let mut posts: Vec<(f32, Square)> = Vec::new();
    let mut add_best = |serves: &dyn Fn(Square) -> bool| {
        let mut found: Option<(f32, Square)> = None;
        for &post in squares {
            if found.is_none_or(|(worth, _)| post.0 > worth) && serves(post.1) {
                found = Some(post);
            }
        }
        posts.extend(found.filter(|post| !posts.contains(post)));
    };
    for monster in &scene.monsters {
        add_best(&|square| view.in_range(square, monster.square, 1));
        add_best(&|square| view.in_range(square, monster.square, BOWSHOT));
        if reach > 1 && reach < BOWSHOT {
            add_best(&|square| view.in_range(square, monster.square, reach));
        }
    }
    add_best(&|square| crowd(scene, square) > 1);
    for power in view.joint_moves(scene.me.id) {
        if view.xp() >= view.edition().xp_cost(power) {
            add_best(&|square| view.is_placed_for(power, square));
        }
    }
    for feature in view.sheets().features().iter().filter(|feature| feature.id.verb().is_some()) {
        add_best(&|square| view.in_range(square, feature.square, 1));
        add_best(&|square| crowd(scene, square) == 0 && view.in_range(square, feature.square, 1));
    }
    posts
}

/// How many monsters stand beside a square.
fn crowd(scene: &Scene, square: Square) -> usize {
    scene.monsters.iter().filter(|monster| monster.square.distance(square) == 1).count()
}

/// Weighs deeds. One that would turn out the same from several squares is weighed only once.
#[derive(Default)]
pub struct Appraiser {
    known: Vec<((Command, Circumstances), Deed)>,
}

/// What a deed's forecast depends on.
#[derive(PartialEq)]
enum Circumstances {
    OnMonster { health: i32, is_adjacent: bool, flanks: bool, blow: i32 },
    Around { adjacent: usize, near: usize },
}

impl Appraiser {
    /// All that the action can do in this view, in which the hero may have been supposed elsewhere.
    pub fn deeds(&mut self, scene: &Scene, view: &View) -> Vec<Deed> {
        let me = Figure::Hero(scene.me.id);
        let Some(from) = view.square_of(me) else { return Vec::new() };
        let operations = view.offers().operations().into_iter().map(|command| (0.0, command));
        let appraise = |(price, command): (f32, Command)| {
            let target =
                if let Command::Act(_, target) = command { scene.monster(target) } else { None };
            let circumstances = match target {
                Some(monster) => Circumstances::OnMonster {
                    health: monster.health,
                    is_adjacent: monster.square.distance(from) == 1,
                    flanks: view.flanks(me, Figure::Monster(monster.serial)),
                    blow: view.offers().mean_blow(Figure::Monster(monster.serial)),
                },
                None => Circumstances::Around {
                    adjacent: crowd(scene, from),
                    near: scene.monsters.iter().filter(|it| it.square.distance(from) <= 2).count(),
                },
            };
            let key = (command, circumstances);
            if let Some(&(_, deed)) = self.known.iter().find(|(known, _)| *known == key) {
                return Deed { from, ..deed };
            }
            let forecasts = view.preview().forecast(command);
            let price = price - hope_of_a_level(scene, &forecasts);
            let worth =
                scene.worth(&forecasts, Moment { action: SPARE_ACTION, ..Moment::LAST }) - price;
            let deed = Deed {
                from,
                command,
                worth,
                unseen: scene.worth_off_the_board(&forecasts) - price,
            };
            self.known.push((key, deed));
            deed
        };
        acts(scene, view, false).into_iter().chain(operations).map(appraise).collect()
    }
}

/// The quick or the full actions that can be taken in this view, each with its price.
pub fn acts(scene: &Scene, view: &View, quick: bool) -> Vec<(f32, Command)> {
    let mut acts = Vec::new();
    for sheet in view
        .offers()
        .actions()
        .into_iter()
        .filter(|sheet| sheet.action.is_quick(view.edition()) == quick)
    {
        // What is cast on credit shows its price in the forecast.
        let price = scene.price(sheet.action, sheet.cost.min(scene.me.mana));
        let price = match sheet.action {
            _ if sheet.targets.is_empty() => continue,
            Action::Power(it) if it.is_joint() => xp_price(scene, view.edition().xp_cost(it)),
            _ => price,
        };
        acts.extend(
            sheet.targets.into_iter().map(|target| (price, Command::Act(sheet.action, target))),
        );
    }
    acts
}

/// The quick power or item whose forecast most outweighs its price.
pub fn best_quick(scene: &Scene, moment: Moment) -> Option<(f32, Command)> {
    let worth = |(price, command)| {
        (scene.worth(&scene.view.preview().forecast(command), moment) - price, command)
    };
    best(acts(scene, scene.view, true).into_iter().map(worth))
}

pub fn is_attack(command: Command) -> bool {
    matches!(command, Command::Act(_, Figure::Monster(_)))
}

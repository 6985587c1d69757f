//! What each square is worth as a place to end the turn, by rules of thumb.

use crate::scene::{Scene, blow};
use emberdeep_rules::{Distances, FeatureLook, FeatureSheet, Reach, Square};

/// A monster farther off than this is left to come to the party.
const CHASE_LIMIT: i32 = 11;

const OFF_THE_MAP: Square = Square::new(-1000, -1000);

pub struct Ground {
    to_goal: Distances,
    to_edge: Option<Distances>,
    /// The worth of one step towards the goal.
    pull: f32,
    /// The worth of ending the turn on an unexplored edge.
    exploring: f32,
    pub purpose: &'static str,
}

/// What the objective asks of the active hero just now.
enum Duty {
    None,
    /// To get to these squares, or to stay there.
    Approach(Vec<Square>),
    /// The same, with monsters to outrun.
    Race(Vec<Square>),
}

impl Duty {
    fn of(scene: &Scene) -> Self {
        let (view, squares) = (scene.view, scene.view.objective_squares());
        let Some(&goal) = squares.first() else { return Self::None };
        if scene.is_hunt || scene.monsters.is_empty() {
            return Self::Approach(squares);
        }
        let is_usable =
            |thing: &FeatureSheet| thing.look == FeatureLook::Goal && thing.id.verb().is_some();
        let is_work = view.sheets().features().iter().any(is_usable);
        let progress_at = |square| {
            let mut supposed = view.clone();
            supposed.suppose_at(square);
            supposed.words().objective()
        };
        let (there, elsewhere) = (progress_at(goal), progress_at(OFF_THE_MAP));
        if there.done > elsewhere.done || is_work && scene.has_villain() {
            Self::Race(squares)
        } else if is_work || there.of > 1 || squares.len() == 1 {
            Self::Approach(squares)
        } else {
            // It is another hero who is awaited there.
            Self::None
        }
    }
}

impl Ground {
    pub fn survey(scene: &Scene) -> Self {
        let (view, edges) = (scene.view, scene.view.edge_squares());
        let to_edge = (!edges.is_empty()).then(|| view.distances(&edges));
        let monsters: Vec<Square> = scene.monsters.iter().map(|monster| monster.square).collect();
        let to_monsters = view.distances(&monsters);
        let is_fighting = to_monsters.at(scene.me.square).is_some_and(|steps| steps <= CHASE_LIMIT);
        let (to_goal, pull, purpose) = match (Duty::of(scene), &to_edge) {
            (Duty::Race(goal), _) => {
                (view.distances(&goal), 0.9, "Make for the goal, whatever is in the way")
            }
            (Duty::Approach(goal), _) => (view.distances(&goal), 0.4, "Head for the objective"),
            (Duty::None, Some(to_edge)) if !is_fighting => {
                (to_edge.clone(), 0.2, "Head for an unexplored edge")
            }
            (Duty::None, _) => (to_monsters, 0.15, "Take up a better position"),
        };
        let exploring = if is_fighting { -3.0 } else { 2.6 };
        Self { to_goal, to_edge, pull, exploring, purpose }
    }

    pub fn is_keen_to_explore(&self) -> bool {
        self.exploring > 0.0
    }

    /// The worth of standing on a square with `steps` still to spend.
    pub fn worth(&self, scene: &Scene, square: Square, steps: i32) -> f32 {
        let risk = danger(scene, square) + marked(scene, square);
        self.lure(scene, square, steps) - risk * if steps > 1 { 0.5 } else { 1.0 }
    }

    /// What draws a hero to a square, whatever the monsters would do to them there.
    pub fn lure(&self, scene: &Scene, square: Square, steps: i32) -> f32 {
        let to_goal = self.to_goal.at(square).unwrap_or(0);
        let exploring = match self.to_edge.as_ref().and_then(|map| map.at(square)) {
            Some(0) if steps == 0 => self.exploring,
            Some(to_edge) if to_edge <= steps => self.exploring.max(0.0),
            _ => 0.0,
        };
        let has_arrived = if to_goal <= steps { self.pull * 2.0 } else { 0.0 };
        let gap = scene.allies().map(|ally| ally.square.distance(square)).min().unwrap_or(0);
        let company = -0.06 * (gap - 2).clamp(0, 12) as f32;
        exploring + has_arrived + company - self.pull * (to_goal - steps).max(0) as f32
    }

    /// What walking there costs, apart from parting blows.
    pub fn toll(&self, reach: &Reach) -> f32 {
        // Where the only way on is through a hazard, its cost must not outweigh getting there.
        let harm = if reach.harmful { (3.0 * self.pull + 0.6).min(2.5) } else { 0.0 };
        harm + 0.01 * reach.steps as f32
    }
}

/// The blows that this hero would draw there, weighed by how badly they can be borne.
fn danger(scene: &Scene, square: Square) -> f32 {
    let mut blows = 0.0;
    for monster in &scene.monsters {
        let gap = monster.square.distance(square);
        let is_screened = || {
            scene.allies().any(|ally| ally.health > 0 && ally.square.distance(monster.square) < gap)
        };
        let exposure = match gap {
            _ if gap > monster.speed + 1 => 0.1,
            _ if is_screened() => 0.3,
            _ => 1.0,
        };
        blows += exposure * blow(monster, &scene.me);
    }
    blows * 2.0 / (1.0 + scene.me.health as f32)
}

fn marked(scene: &Scene, square: Square) -> f32 {
    scene.marks_on(square).map(|mark| mark.damage).sum::<i32>() as f32 * scene.frailty()
}

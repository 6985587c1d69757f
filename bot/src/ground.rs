//! What each square is worth as a place to end the turn.

use crate::worth::{Moment, Scene};
use emberdeep_rules::{Command, Distances, Reach, Square};

/// A monster farther off than this is left to come to the party.
const CHASE_LIMIT: i32 = 11;

pub struct Ground<'a> {
    scene: &'a Scene<'a>,
    to_goal: Distances,
    to_edge: Option<Distances>,
    /// The worth of one step towards the goal.
    pull: f32,
    /// The worth of laying a tile instead of drawing an encounter.
    exploring: f32,
    pub purpose: &'static str,
}

impl<'a> Ground<'a> {
    pub fn survey(scene: &'a Scene<'a>) -> Self {
        let (view, me) = (scene.view, &scene.me);
        let (edges, objective) = (view.edge_squares(), view.objective_squares());
        let to_edge = (!edges.is_empty()).then(|| view.distances(&edges));
        let monsters: Vec<Square> = scene.monsters.iter().map(|monster| monster.square).collect();
        let to_monsters = || {
            Some(view.distances(&monsters))
                .filter(|map| map.at(me.square).is_some_and(|steps| steps <= CHASE_LIMIT))
        };
        let (to_goal, pull, purpose) = if !objective.is_empty() {
            (view.distances(&objective), 0.4, "Head for the objective")
        } else if let Some(map) = (!monsters.is_empty()).then(to_monsters).flatten() {
            (map, 0.15, "Take up a better position")
        } else {
            (
                to_edge.clone().unwrap_or_else(|| view.distances(&monsters)),
                0.2,
                "Head for an unexplored edge",
            )
        };
        let pressure: f32 = scene.monsters.iter().map(|monster| scene.threat(monster)).sum();
        let peril = if me.health <= 2 { 1.0 } else { 0.0 };
        let exploring = 2.6 - 3.0 * pressure / (1.0 + scene.heroes.len() as f32) - peril;
        Self { scene, to_goal, to_edge, pull, exploring, purpose }
    }

    pub fn is_keen_to_explore(&self) -> bool {
        self.exploring > 0.0
    }

    /// The worth of standing on a square with `steps` still to spend.
    pub fn worth(&self, square: Square, steps: i32) -> f32 {
        let to_goal = self.to_goal.at(square).unwrap_or(0);
        let exploring = match self.to_edge.as_ref().and_then(|map| map.at(square)) {
            Some(0) if steps == 0 => self.exploring,
            Some(to_edge) if to_edge <= steps => self.exploring.max(0.0),
            _ => 0.0,
        };
        let has_arrived = if to_goal <= steps { self.pull * 2.0 } else { 0.0 };
        let safety =
            (self.company(square) - self.danger(square)) * if steps > 1 { 0.5 } else { 1.0 };
        exploring + has_arrived + safety - self.pull * (to_goal - steps).max(0) as f32
    }

    /// What walking there costs.
    pub fn toll(&self, reach: &Reach) -> f32 {
        let harm = if reach.harmful {
            -self
                .scene
                .worth(&self.scene.view.forecast(Command::Move(reach.square)), Moment::default())
        } else {
            0.0
        };
        // Where the only way on is through a hazard, its cost must not outweigh getting there.
        harm.clamp(0.0, 4.0 * self.pull + 0.8) + 0.01 * reach.steps as f32
    }

    fn company(&self, square: Square) -> f32 {
        let others = self.scene.heroes.iter().filter(|hero| hero.id != self.scene.me.id);
        others
            .map(|hero| hero.square.distance(square))
            .min()
            .map_or(0.0, |gap| -0.06 * (gap - 2).clamp(0, 12) as f32)
    }

    /// The blows that this hero would draw there, weighed by how badly they can be borne.
    fn danger(&self, square: Square) -> f32 {
        let Scene { me, heroes, monsters, .. } = self.scene;
        let frailty = 2.0 / (1.0 + me.health as f32);
        let from_each = monsters.iter().map(|monster| {
            let gap = monster.square.distance(square);
            let is_screened = heroes.iter().any(|hero| {
                hero.id != me.id && hero.health > 0 && hero.square.distance(monster.square) < gap
            });
            let exposure = if gap > monster.speed + 1 {
                0.1
            } else if is_screened {
                0.3
            } else {
                1.0
            };
            exposure * self.scene.blow(monster, me)
        });
        frailty * from_each.sum::<f32>()
    }
}

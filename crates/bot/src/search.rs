//! The skilled player. Rules of thumb propose ways to spend the turn, and the likeliest few are played out on copies
//! of the view: a shove, a move, the action, each way that its dice can fall, and the best way to end from there.

use crate::advice::{Hint, MARGIN, best, shortlist};
use crate::deeds::{Appraiser, SPARE_ACTION, acts, is_attack, posts};
use crate::ground::Ground;
use crate::plan::{Plan, after_shove};
use crate::position::{KEPT_OUT, Position};
use crate::reasons;
use crate::scene::{Scene, beyond};
use crate::tricks;
use crate::worth::Moment;
use emberdeep_rules::{Branch, Command, FeatureLook, Figure, MonsterSheet, Square, View};

/// How many plans with an action are played out, and how many end squares are tried for each outcome.
const PLANS: usize = 4;
const END_SQUARES: usize = 2;
/// For a move that is about to be made, more are tried.
const FINAL_END_SQUARES: usize = 5;
/// Outcomes rarer than this are left out.
const RARE: f32 = 0.06;
/// The worth of using the action at all: the monsters will not wait for a better moment.
const TEMPO: f32 = 1.0;
/// What each further command must gain, so that the advice is no fussier than it need be.
const FUSS: f32 = 0.12;

struct Search<'a> {
    start: &'a Scene<'a>,
    ground: Ground,
    hazards: Vec<Square>,
}

pub fn advise(scene: &Scene) -> Hint {
    let features = scene.view.sheets().features().into_iter();
    let hazards = features.filter(|it| matches!(it.look, FeatureLook::Trap | FeatureLook::Ground));
    let hazards = hazards.map(|hazard| hazard.square).collect();
    let search = Search { start: scene, ground: Ground::survey(scene), hazards };

    let (worth, plan) = search.best_plan(scene, PLANS, FINAL_END_SQUARES);
    match search.best_quick(&plan).filter(|&(after, _)| after > worth + FUSS) {
        Some((_, quick)) => Hint::new(quick, reasons::of_deed(scene, quick)),
        None => Hint::new(plan.first(), reasons::of_plan(scene, &search.ground, &plan)),
    }
}

impl Search<'_> {
    fn best_plan(&self, scene: &Scene, plans: usize, end_squares: usize) -> (f32, Plan) {
        let view = scene.view;
        let shoved: Vec<(u16, View)> = view
            .shoves()
            .into_iter()
            .filter_map(|serial| Some((serial, after_shove(view, serial)?)))
            .collect();
        let shoved: Vec<(u16, Scene)> = shoved
            .iter()
            .filter_map(|(serial, view)| Some((*serial, Scene::read(view)?)))
            .collect();
        let openings =
            [(None, scene)].into_iter().chain(shoved.iter().map(|(it, scene)| (Some(*it), scene)));

        let (mut played, mut proposed, mut appraiser) =
            (Vec::new(), Vec::new(), Appraiser::default());
        for (shove, scene) in openings {
            let fuss = if shove.is_some() { FUSS } else { 0.0 };
            let (worth, walk) = self.best_end(scene, end_squares, true);
            played.push((worth - fuss, Plan { shove, walk, ..Plan::default() }));
            let head_start = worth - played[0].0 - fuss;
            for (promise, plan) in self.proposals(scene, &mut appraiser) {
                proposed.push((promise + 0.5 * head_start - fuss, (Plan { shove, ..plan }, scene)));
            }
        }
        // Acting from here is always tried, so that a plan is not dropped halfway for one no better.
        let is_direct = |plan: &Plan| plan.shove.is_none() && plan.walk.is_none();
        let direct = best(proposed.iter().copied().filter(|(_, (plan, _))| is_direct(plan)));
        let mut finalists = shortlist(proposed, plans);
        finalists.extend(
            direct.filter(|(_, (direct, _))| finalists.iter().all(|(_, (it, _))| it != direct)),
        );
        played.extend(
            finalists.into_iter().map(|(_, (plan, scene))| (self.play_out(scene, &plan), plan)),
        );
        best(played).unwrap_or_default()
    }

    /// Ways to use the action or the shove, each with a rough score.
    fn proposals(&self, scene: &Scene, appraiser: &mut Appraiser) -> Vec<(f32, Plan)> {
        let (view, here, steps) = (scene.view, scene.me.square, scene.view.steps_left());
        if scene.me.health <= 0 || view.outcome().is_some() {
            return Vec::new();
        }
        let (parting, reach) = (scene.parting_cost(view), view.reach());
        let (mut squares, mut tricks, mut plans) = (Vec::new(), Vec::new(), Vec::new());
        // The mean blow on each monster from each square beside it, which a flank or a card may raise.
        let mut blows: Vec<(u16, i32, (f32, Square))> = Vec::new();
        let mut supposed = view.clone();
        for to in &reach {
            let is_engaged =
                scene.monsters.iter().any(|monster| monster.square.distance(to.square) == 1);
            if to.uses_action && !is_engaged {
                continue;
            }
            let steps = if is_engaged { 0 } else { steps - to.steps };
            let mut standing = self.ground.worth(scene, to.square, steps)
                + blocking(scene, to.square)
                - self.ground.toll(to)
                - parting;
            if is_engaged {
                supposed.suppose_at(to.square);
                if let Some((promise, serial)) = self.best_shove(scene, &supposed) {
                    standing += promise;
                    let plan =
                        Plan { walk: Some(to.square), late_shove: Some(serial), ..Plan::default() };
                    tricks
                        .extend((to.uses_action || !view.has_action()).then_some((standing, plan)));
                }
            }
            if to.uses_action {
                continue;
            }
            squares.push((standing, to.square));
            let beside = scene.monsters.iter().filter(|it| it.square.distance(to.square) == 1);
            for monster in beside.filter(|_| view.has_action()) {
                let blow = supposed.offers().mean_blow(Figure::Monster(monster.serial));
                blows.push((monster.serial, blow, (standing, to.square)));
            }
        }
        plans.extend(shortlist(tricks, 2));
        if !view.has_action() {
            return plans;
        }

        let mut posts = posts(scene, &squares);
        for monster in &scene.monsters {
            let on_it = blows.iter().filter(|(serial, ..)| *serial == monster.serial);
            let weakest = on_it.clone().map(|&(_, blow, _)| blow).min();
            let telling = on_it.filter(|&&(_, blow, _)| Some(blow) > weakest);
            let telling = telling.map(|&(_, blow, post)| (post.0 + blow as f32 / 100.0, post));
            for (_, post) in shortlist(telling, 2) {
                posts.extend((!posts.contains(&post)).then_some(post));
            }
        }
        let staying = self.ground.worth(scene, here, if parting > 0.0 { 0 } else { steps });
        let staying = staying.max(self.ground.worth(scene, here, steps) - parting);
        let shoving = self.best_shove(scene, view).map_or(0.0, |(promise, _)| promise);
        posts.push((staying + shoving + FUSS, here));
        for (standing, from) in posts {
            let mut supposed = view.clone();
            supposed.suppose_at(from);
            let deeds =
                appraiser.deeds(scene, &supposed).into_iter().filter(|deed| deed.worth > MARGIN);
            for (worth, deed) in shortlist(deeds.map(|deed| (deed.worth, deed)), 2) {
                let plan = Plan {
                    walk: (from != here).then_some(from),
                    deed: Some(deed),
                    ..Plan::default()
                };
                plans.push((standing + worth + TEMPO, plan));
            }
        }
        plans
    }

    /// A guess at the most that a shove from where `view` has the hero could gain, and the monster to shove.
    fn best_shove(&self, scene: &Scene, view: &View) -> Option<(f32, u16)> {
        let promise = |serial: u16| {
            let monster = scene.monster(Figure::Monster(serial))?;
            let harm = |monster: &MonsterSheet, damage: i32| {
                let kill = if damage >= monster.health { scene.bounty(monster) } else { 0.0 };
                kill + damage.min(monster.health) as f32 * scene.wound_worth(monster)
            };
            let shove = view.sheets().shove(serial)?;
            let to = shove.towards;
            let promise = match shove.into.map(|figure| scene.monster(figure)) {
                Some(Some(other)) => harm(monster, 1) + harm(other, 1),
                Some(None) => 0.0,
                None if shove.collides => harm(monster, 1),
                None if self.hazards.contains(&to) => harm(monster, 3),
                None => {
                    let marks = scene.marks_on(to).filter(|mark| mark.maker != serial);
                    0.5 * (harm(monster, marks.map(|mark| mark.damage).sum())
                        + scene.mark_harm(monster))
                        + blocking(scene, to)
                }
            };
            (promise > 0.0).then_some((promise, serial))
        };
        best(view.shoves().into_iter().filter_map(promise))
    }

    /// The expected worth of a plan, from the scene that its first shove leaves.
    fn play_out(&self, scene: &Scene, plan: &Plan) -> f32 {
        let fuss =
            plan.shove.map_or(0.0, |_| FUSS) + plan.walk.map_or(0.0, |_| walking_fuss(scene));
        let then = |view: &View| match (plan.deed, plan.late_shove) {
            _ if !is_standing(view) => self.finish(view),
            (Some(deed), _) => {
                TEMPO + deed.unseen + expected(view, deed.command, |view| self.finish(view))
            }
            (None, Some(serial)) => {
                expected(view, Command::Shove(serial), |view| self.finish(view)) - FUSS
            }
            (None, None) => self.finish(view),
        };
        plan.walk
            .map_or_else(|| then(scene.view), |to| expected(scene.view, Command::Move(to), then))
            - fuss
    }

    /// The worth of the best end to a turn whose action is spent: a shove if one is left, and then a step.
    fn finish(&self, view: &View) -> f32 {
        let end = |view: &View| {
            Scene::read(view).map_or(0.0, |scene| self.best_end(&scene, END_SQUARES, false).0)
        };
        let can_shove = view.outcome().is_none() && is_standing(view);
        let shoves = view.shoves().into_iter().filter(|_| can_shove);
        let shoved = shoves.filter_map(|serial| after_shove(view, serial));
        let has_more = can_shove && view.has_action() && !view.sheets().monsters().is_empty();
        let spare = if has_more { SPARE_ACTION } else { 0.0 };
        spare + shoved.map(|view| end(&view) - FUSS).fold(end(view), f32::max)
    }

    /// The worth of ending the turn on the best of a few squares, and that square unless it is the hero's own.
    fn best_end(&self, scene: &Scene, squares: usize, may_run: bool) -> (f32, Option<Square>) {
        let (view, position) = (scene.view, Position::new(self.start, scene));
        let staying = position.worth(view, &[]) + self.lure(scene, scene.me.square);
        if scene.me.health <= 0 || view.outcome().is_some() {
            return (staying, None);
        }
        let (reach, strikers) = (view.reach(), view.parting_blows());
        let guess = |square| {
            self.ground.worth(scene, square, 0) + flanking(scene, square) + blocking(scene, square)
        };
        // A parting blow is seldom worth taking for a square that looks no better.
        let least = guess(scene.me.square)
            + if strikers.is_empty() { -1.0 } else { 0.3 * scene.parting_cost(view) };
        let guesses = reach.iter().filter(|to| may_run || !to.uses_action);
        let guesses = guesses.map(|to| (guess(to.square) - self.ground.toll(to), to));
        let mut supposed = view.clone();
        let mut ends = vec![(staying, None)];
        for (_, to) in shortlist(guesses.filter(|&(guess, _)| guess > least), squares) {
            supposed.suppose_at(to.square);
            let worth = position.worth(&supposed, &strikers) + self.lure(scene, to.square);
            ends.push((worth - self.ground.toll(to) - walking_fuss(scene), Some(to.square)));
        }
        best(ends).unwrap_or_default()
    }

    fn lure(&self, scene: &Scene, square: Square) -> f32 {
        self.ground.lure(scene, square, 0) + flanking(scene, square)
    }

    /// The quick power or item that leaves the best rest of the turn, and the worth of that.
    fn best_quick(&self, plan: &Plan) -> Option<(f32, Command)> {
        let (scene, view, next) = (self.start, self.start.view, plan.first());
        // As the last word of a turn, or a way out of a parting blow, more is worth a look.
        let is_parting = matches!(next, Command::Move(_)) && !view.parting_blows().is_empty();
        let (moment, least) = if next == Command::EndTurn || is_parting {
            (Moment { action: 4.0, steps: 1.0, ..Moment::LAST }, -0.4)
        } else {
            (Moment { will_attack: is_attack(next), ..Moment::default() }, MARGIN)
        };
        let mut tricks = Vec::new();
        let quicks = acts(scene, view, true).into_iter().map(|(price, command)| {
            let forecasts = view.preview().forecast(command);
            let unseen = scene.worth_off_the_board(&forecasts) - price;
            let hope = tricks::hope(scene, plan, command, &forecasts);
            tricks.extend(hope.map(|hope| (hope - price, (unseen, command))));
            (scene.worth(&forecasts, moment) - price, (unseen, command))
        });
        let rest = |view: &View| {
            Scene::read(view).map_or(0.0, |scene| self.best_plan(&scene, 2, END_SQUARES).0)
        };
        let mut quicks = shortlist(quicks.filter(|&(hope, _)| hope > least), 2);
        tricks.retain(|(hope, trick)| *hope > FUSS && quicks.iter().all(|(_, it)| it != trick));
        quicks.extend(best(tricks));
        let quicks = quicks.into_iter();
        best(quicks.map(|(_, (unseen, command))| (unseen + expected(view, command, rest), command)))
    }
}

/// The worth of ending beside a monster so that an ally can strike from its far side.
fn flanking(scene: &Scene, square: Square) -> f32 {
    let mut worth: f32 = 0.0;
    for monster in scene.monsters.iter().filter(|monster| monster.square.distance(square) == 1) {
        let far_side = beyond(square, monster.square);
        if scene.partner(square, monster.square).is_some() {
            worth = worth.max(0.6);
        } else if scene.heroes.len() > 1 && scene.view.in_range(monster.square, far_side, 1) {
            worth = worth.max(0.15);
        }
    }
    worth
}

/// A guess at the worth of standing in a wave's way, with the wound that it costs.
fn blocking(scene: &Scene, square: Square) -> f32 {
    0.5 * KEPT_OUT * scene.blocks(square)
}

/// A hero who has walked and not yet acted would only be changing their mind.
fn walking_fuss(scene: &Scene) -> f32 {
    let is_under_way = scene.view.has_action() && scene.view.steps_left() < scene.me.stats.speed;
    if is_under_way { 5.0 * FUSS } else { FUSS }
}

fn is_standing(view: &View) -> bool {
    view.sheets().hero(view.active()).is_some_and(|hero| hero.health > 0)
}

/// The mean worth of a command's outcomes.
fn expected(view: &View, command: Command, worth: impl Fn(&View) -> f32) -> f32 {
    let chances = view
        .preview()
        .outcomes(command)
        .into_iter()
        .map(|it| (it.chance as f32 / Branch::CERTAIN as f32, it.view));
    let (mut sum, mut weight) = (0.0, 0.0);
    for (chance, view) in shortlist(chances, 4) {
        if chance >= RARE || weight == 0.0 {
            sum += chance * worth(&view);
            weight += chance;
        }
    }
    sum / weight
}

//! What the board is worth to the party once the hero's turn is over, with what the monsters will do next.

use crate::scene::{SURGE, Scene, hit_chance};
use emberdeep_rules::{Figure, HeroSheet, MarkSheet, MonsterSheet, Outcome, Square, View};

const VICTORY: f32 = 100.0;
/// A blow that another hero can still forestall counts for this much of one that none can.
const LATER: f32 = 0.6;
/// Likewise a mark that its victim can still step out of.
const AVOIDABLE: f32 = 0.35;
/// What keeping one of a wave out is worth: about the burden of an ordinary monster.
pub const KEPT_OUT: f32 = 5.0;
/// The most health that is told apart when blows are added up.
const HEALTH_STEPS: usize = 32;

/// The board after some commands, to be compared with others that follow from the same `start`.
pub struct Position<'a> {
    start: &'a Scene<'a>,
    scene: &'a Scene<'a>,
    monsters: Vec<&'a MonsterSheet>,
    /// All that does not depend on where the hero ends.
    settled: f32,
    /// The things that can be smashed, and their health.
    things: Vec<(Square, i32)>,
}

/// The chance of each amount of health that a hero may be left with.
struct Prognosis([f32; HEALTH_STEPS]);

impl Prognosis {
    fn of(hero: &HeroSheet) -> Self {
        let mut chances = [0.0; HEALTH_STEPS];
        chances[(hero.health.max(0) as usize).min(HEALTH_STEPS - 1)] = 1.0;
        Self(chances)
    }

    fn suffer(&mut self, chance: f32, damage: i32) {
        for health in 1..HEALTH_STEPS {
            let moved = self.0[health] * chance;
            self.0[health] -= moved;
            self.0[health.saturating_sub(damage.max(0) as usize)] += moved;
        }
    }

    /// The last few hit points are the dearest.
    fn worth(&self, fall: f32) -> f32 {
        let standing = (1..HEALTH_STEPS).map(|health| {
            self.0[health] * (0.75 * health as f32 + 5.0 * health as f32 / (health as f32 + 4.0))
        });
        standing.sum::<f32>() - self.0[0] * fall
    }
}

impl<'a> Position<'a> {
    pub fn new(start: &'a Scene<'a>, scene: &'a Scene<'a>) -> Self {
        let features = scene.view.sheets().features().into_iter();
        let things = features.filter_map(|thing| Some((thing.square, thing.health?))).collect();
        let mut settled = match scene.view.outcome() {
            Some(Outcome::Victory) => VICTORY,
            Some(Outcome::Defeat | Outcome::Retreat) => -VICTORY,
            None => 0.0,
        };
        // What a villain calls up for its second phase will come whenever it is hurt, so it is no reason to wait.
        // Nor is a wave, which the last kill only hastens.
        let is_enraged = |scene: &Scene| scene.monsters.iter().any(|monster| monster.enraged);
        let is_turning_point =
            is_enraged(scene) && !is_enraged(start) || start.wave.is_some() && scene.wave.is_none();
        let is_known =
            |monster: &MonsterSheet| start.monster(Figure::Monster(monster.serial)).is_some();
        let monsters: Vec<_> =
            scene.monsters.iter().filter(|it| !is_turning_point || is_known(it)).collect();
        for monster in &monsters {
            settled -= burden(start, scene, monster);
        }
        for &condition in scene.heroes.iter().flat_map(|hero| &hero.conditions) {
            // What a boon does for defence shows in the monsters' odds.
            let weight = match condition {
                _ if condition.is_harmful() => -1.0,
                _ if condition.aids_attack(scene.view.edition()) => 0.7,
                _ => 0.2,
            };
            settled += weight * condition.worth(scene.view.edition()) as f32 / 10.0;
        }
        Self { start, scene, monsters, settled, things }
    }

    /// With the hero on the square that `view` supposes, after taking the parting blows of `strikers`.
    pub fn worth(&self, view: &View, strikers: &[u16]) -> f32 {
        let scene = self.scene;
        let mut prognoses: Vec<Prognosis> = scene.heroes.iter().map(Prognosis::of).collect();
        let mut suffer = |figure: Figure, chance: f32, damage: i32| {
            if let Some(seat) = scene.heroes.iter().position(|hero| Figure::Hero(hero.id) == figure)
            {
                prognoses[seat].suffer(chance, damage);
            }
        };
        let mut worth = self.settled + reprisal(view.preview().reprisal_at_turn_end());
        for monster in self.monsters.iter().filter(|_| view.outcome().is_none()) {
            if strikers.contains(&monster.serial) {
                suffer(Figure::Hero(scene.me.id), hit_chance(monster, &scene.me), monster.damage);
                worth += reprisal(scene.view.preview().reprisal_for_parting_blow(monster.serial));
            }
            let Some(threat) = view.threat(monster.serial) else { continue };
            let weight =
                if monster.owner.is_none_or(|owner| owner == scene.me.id) { 1.0 } else { LATER };
            worth += weight * reprisal(view.preview().reprisal_for_threat(monster.serial, threat));
            match threat.target {
                Some(target) if threat.marks => {
                    suffer(target, weight * AVOIDABLE, monster.damage + 1)
                }
                Some(target) => {
                    suffer(target, weight * f32::from(threat.percent) / 100.0, threat.damage)
                }
                None => {}
            }
        }
        for mark in &scene.marks {
            for hero in &scene.heroes {
                let figure = Figure::Hero(hero.id);
                if view.square_of(figure).is_some_and(|square| mark.squares.contains(&square)) {
                    suffer(figure, self.chance_to_catch(mark, hero), view.blow_to(mark, figure));
                }
            }
            let certainty = if mark.lands_now { 1.0 } else { LATER };
            worth += self.worth_to_bystanders(view, mark)
                + certainty * reprisal(view.preview().reprisal_for_mark(mark));
        }
        if let Some(wave) = &scene.wave {
            for hero in scene.heroes.iter().filter(|hero| hero.health > 0) {
                let figure = Figure::Hero(hero.id);
                let chance = view.square_of(figure).map_or(0.0, |square| scene.blocks(square));
                suffer(figure, chance, wave.damage);
                worth += chance * KEPT_OUT;
            }
            for monster in &scene.monsters {
                let stays = wave.turns_left == 0 || scene.mark_of(monster).is_some();
                let gain = KEPT_OUT + wave.damage as f32 * self.start.wound_worth(monster);
                worth += if stays { scene.blocks(monster.square) * gain } else { 0.0 };
            }
        }
        let fallen = scene.heroes.iter().filter(|hero| hero.health <= 0).count() as i32;
        let vigour = scene.heroes.iter().zip(&prognoses).map(|(hero, prognosis)| {
            let spare_surges = view.surges() - fallen + i32::from(hero.health <= 0);
            prognosis.worth(match spare_surges {
                ..=0 => 25.0,
                1 => 4.0,
                _ => 2.0,
            })
        });
        worth + vigour.sum::<f32>()
    }

    fn chance_to_catch(&self, mark: &MarkSheet, hero: &HeroSheet) -> f32 {
        let heroes = &self.scene.heroes;
        let seat = |id| heroes.iter().position(|hero| hero.id == id).unwrap_or(0);
        let wait = (seat(hero.id) + heroes.len() - seat(self.scene.me.id) - 1) % heroes.len() + 1;
        match usize::from(mark.turns_left) {
            0 => 1.0,
            turns if wait <= turns => AVOIDABLE,
            _ => 0.85,
        }
    }

    /// What a mark will do to the monsters and things that stand in it.
    fn worth_to_bystanders(&self, view: &View, mark: &MarkSheet) -> f32 {
        let scene = self.scene;
        let mut worth = 0.0;
        for monster in scene.monsters.iter().filter(|monster| monster.serial != mark.maker) {
            if mark.squares.contains(&monster.square) {
                let damage =
                    view.blow_to(mark, Figure::Monster(monster.serial)).min(monster.health);
                let share = if mark.lands_now { 0.9 } else { 0.4 };
                worth += share * burden(self.start, scene, monster) * damage as f32
                    / monster.health as f32;
            }
        }
        let mut loss = 0.0;
        for &(square, health) in &self.things {
            if mark.damage < health && mark.squares.contains(&square) && !view.is_sheltered(square)
            {
                loss += 0.5 * mark.damage as f32;
            }
        }
        if !self.things.is_empty() {
            let smashed = view.smashed_by(mark).into_iter();
            loss += smashed.map(|(_, surges)| 4.0 + SURGE * surges as f32).sum::<f32>();
        }
        worth - if mark.lands_now { loss } else { LATER * loss }
    }
}

/// The rules price what talents and relics would do by rule of thumb, so it counts for less than what is played out.
fn reprisal(tenths: i32) -> f32 {
    0.07 * tenths as f32
}

/// What a monster will yet cost the party. Its rates are those of the start, so that positions can be compared.
fn burden(start: &Scene, scene: &Scene, monster: &MonsterSheet) -> f32 {
    let rated = start.monster(Figure::Monster(monster.serial)).unwrap_or(monster);
    let hindrance: f32 = monster.conditions.iter().map(|&it| start.hindrance(rated, it)).sum();
    let openings = scene
        .allies()
        .filter(|ally| ally.health > 0 && scene.partner(ally.square, monster.square).is_some());
    start.bounty(rated) + start.wound_worth(rated) * monster.health as f32
        - 0.6 * hindrance
        - 0.3 * openings.count() as f32
}

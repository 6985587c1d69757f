//! The figures on the board, and what each means to the party. One unit is about one of a hero's hit points.

use emberdeep_rules::{
    Action, Figure, HeroSheet, MarkSheet, MonsterSheet, Role, Square, View, WaveSheet,
};

/// The worth of a healing surge.
pub const SURGE: f32 = 7.0;

/// A view, read once for a decision.
pub struct Scene<'a> {
    pub view: &'a View,
    pub me: HeroSheet,
    pub heroes: Vec<HeroSheet>,
    pub monsters: Vec<MonsterSheet>,
    pub marks: Vec<MarkSheet>,
    pub wave: Option<WaveSheet>,
    /// Defeating the villain on the board wins the adventure.
    pub is_hunt: bool,
}

impl<'a> Scene<'a> {
    pub fn read(view: &'a View) -> Option<Self> {
        let heroes = view.sheets().heroes();
        let me = heroes.iter().find(|hero| hero.id == view.active())?.clone();
        let mut monsters = view.sheets().monsters();
        monsters.retain(|monster| monster.health > 0);
        let villain = monsters.iter().find(|monster| monster.owner.is_none());
        let is_hunt = villain.is_some_and(|villain| view.objective_squares() == [villain.square]);
        Some(Self { view, me, heroes, monsters, marks: view.marks(), wave: view.wave(), is_hunt })
    }

    pub fn hero(&self, figure: Figure) -> Option<&HeroSheet> {
        self.heroes.iter().find(|hero| Figure::Hero(hero.id) == figure)
    }

    pub fn monster(&self, figure: Figure) -> Option<&MonsterSheet> {
        self.monsters.iter().find(|monster| Figure::Monster(monster.serial) == figure)
    }

    pub fn allies(&self) -> impl Iterator<Item = &HeroSheet> {
        self.heroes.iter().filter(|hero| hero.id != self.me.id)
    }

    /// The standing ally on the far side of a monster from this square.
    pub fn partner(&self, from: Square, monster: Square) -> Option<&HeroSheet> {
        let is_opposite =
            |ally: &&HeroSheet| ally.health > 0 && ally.square == beyond(from, monster);
        self.allies().find(is_opposite).filter(|_| from.distance(monster) == 1)
    }

    pub fn mark_of(&self, monster: &MonsterSheet) -> Option<&MarkSheet> {
        self.marks.iter().find(|mark| mark.maker == monster.serial)
    }

    pub fn marks_on(&self, square: Square) -> impl Iterator<Item = &MarkSheet> {
        self.marks.iter().filter(move |mark| mark.squares.contains(&square))
    }

    /// How likely a figure that ends this turn on the square is to keep one of the wave out. A hero who has another
    /// turn first will seldom stay.
    pub fn blocks(&self, square: Square) -> f32 {
        match &self.wave {
            Some(wave) if wave.arrivals.iter().any(|&(_, at)| at == square) => {
                match usize::from(wave.turns_left) {
                    0 => 1.0,
                    turns if turns < self.heroes.len() => 0.8,
                    _ => 0.15,
                }
            }
            _ => 0.0,
        }
    }

    pub fn has_villain(&self) -> bool {
        self.monsters.iter().any(|monster| monster.owner.is_none())
    }

    /// The harm that a monster can be expected to do in a round.
    pub fn threat(&self, monster: &MonsterSheet) -> f32 {
        let turns = if monster.owner.is_none() { self.heroes.len() } else { 1 };
        let support =
            if matches!(monster.role, Some(Role::Healer | Role::Summoner)) { 1.0 } else { 0.3 };
        turns as f32 * (support + blow(monster, &self.me))
    }

    /// The worth of taking one hit point off a monster.
    pub fn wound_worth(&self, monster: &MonsterSheet) -> f32 {
        match monster.owner {
            None if self.is_hunt => 1.6,
            // One that only guards the goal is worth fighting once it is nearly beaten.
            None => (12.0 / monster.health as f32).clamp(0.3, 1.2),
            Some(_) => 0.5 + self.threat(monster) / (monster.health as f32).max(2.0),
        }
    }

    /// The worth of defeating a monster, beyond its hit points.
    pub fn bounty(&self, monster: &MonsterSheet) -> f32 {
        0.5 + 0.4 * monster.xp as f32 + self.threat(monster)
    }

    /// The expected damage of the parting blows that a move from here would draw.
    pub fn parting_cost(&self, view: &View) -> f32 {
        let strikers = view.parting_blows().into_iter();
        let blows = strikers.filter_map(|serial| self.monster(Figure::Monster(serial)));
        blows.map(|monster| blow(monster, &self.me)).sum::<f32>() * self.frailty()
    }

    /// How much worse than usual a wound is for this hero.
    pub fn frailty(&self) -> f32 {
        0.7 + 2.0 / (1.0 + self.me.health as f32)
    }

    fn is_laden(&self) -> bool {
        self.view.record(self.me.id).is_some_and(|record| match self.view.edition().belt() {
            Some(belt) => record.belt().len() + 2 >= belt.places,
            None => record.pack().len() + 1 >= self.view.edition().pack_size,
        })
    }

    /// What an action uses up.
    pub fn price(&self, action: Action, mana: i32) -> f32 {
        // With a villain about, or the party near defeat, there is less reason to save a card for later.
        let is_crisis = self.has_villain()
            || self.view.surges() == 0 && self.heroes.iter().any(|hero| hero.health <= 3);
        match action {
            Action::Item(card) => {
                // A full pack or belt would only sell the next card found.
                let room = if self.is_laden() { 0.2 } else { 0.8 };
                room * if is_crisis { 0.7 } else { 1.0 } * card.worth(self.view.edition()) as f32
                    / 10.0
            }
            _ => mana as f32 * mana_worth(&self.me, self.me.mana - mana),
        }
    }
}

/// The next square along the line from one square through its neighbour.
pub fn beyond(from: Square, through: Square) -> Square {
    Square::new(2 * through.x - from.x, 2 * through.y - from.y)
}

pub fn hit_chance(monster: &MonsterSheet, hero: &HeroSheet) -> f32 {
    emberdeep_rules::percent_to_hit(monster.attack_bonus, hero.stats.ac) as f32 / 100.0
}

/// The damage that one attack on this hero can be expected to do.
pub fn blow(monster: &MonsterSheet, hero: &HeroSheet) -> f32 {
    hit_chance(monster, hero) * monster.damage as f32
}

/// Mana is dearer the less is left, and nearly free when regeneration would overflow.
pub fn mana_worth(hero: &HeroSheet, left: i32) -> f32 {
    let is_overflowing = 2 * (hero.stats.max_mana - left) <= hero.stats.mana_regen.0;
    if is_overflowing { 0.2 } else { 0.35 + 1.6 / (2.0 + left as f32) }
}

//! Moving figures: walks and the blows that they draw, pushes and what they hit, and marches.

use super::state::Engine;
use super::step::Step;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::effect::{Quirk, Stat, Trigger};
use crate::content::features::FeatureLook;
use crate::content::ids::HeroId;
use crate::content::knacks::Lore;
use crate::content::tactics::STRIKE;
use crate::event::Event;
use crate::grid::Square;
use crate::view::Cast;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Movement {
    Willing,
    Forced,
}

impl Engine<'_> {
    /// The monsters beside the hero strike first.
    pub(super) fn set_off(&mut self, square: Square) {
        let strikers = self.view.parting_blows();
        if strikers.is_empty() {
            if self.view.is_hemmed_in() {
                self.withstand(self.view.active_figure(), Quirk::Slippery);
            }
            return self.walk_hero(square);
        }
        self.schedule(&[Step::Walk(square)]);
        for serial in strikers.into_iter().rev() {
            self.schedule(&[Step::PartingBlow(serial)]);
            self.trigger(self.view.active_figure(), Trigger::Parts, Figure::Monster(serial));
        }
    }

    pub(super) fn parting_blow(&mut self, serial: u16) {
        let (figure, hero) = (Figure::Monster(serial), self.view.active_figure());
        let turn = self.view.turn.number;
        // The hero may have struck first.
        let is_met = self.view.is_standing(figure)
            && !self.view.is_reeling(figure)
            && self.view.is_standing(hero);
        let Some(monster) = self.view.monster_mut(serial).filter(|_| is_met) else { return };
        monster.parted = turn;
        let card = Card::Monster(monster.kind);
        self.emit(Event::PartingBlow { figure });
        self.cast(STRIKE, Cast::new(card, figure, hero));
    }

    pub(super) fn walk_hero(&mut self, square: Square) {
        let hero = self.view.active_figure();
        // A parting blow may have felled the hero, or called something to that square.
        if !self.view.is_standing(hero) || !self.view.is_free(square) {
            return;
        }
        let path = self.view.path_to(square);
        let steps_left = self.view.steps_left();
        if path.len() as i32 > steps_left {
            self.view.turn.actions = self.view.turn.actions.saturating_sub(1);
            self.view.turn.moves = self.view.turn.moves.saturating_add(1);
            self.set_steps_left(steps_left + self.view.speed(hero));
        }
        self.view.turn.walked = self.view.turn.walked.saturating_add(path.len() as i16);
        self.view.turn.has_moved = true;
        self.travel(hero, path, Movement::Willing);
    }

    pub(super) fn set_steps_left(&mut self, steps: i32) {
        let allowance =
            self.view.speed(self.view.active_figure()) * i32::from(self.view.turn.moves);
        self.view.turn.walked = (allowance - steps) as i16;
    }

    pub(super) fn travel(&mut self, figure: Figure, path: Vec<Square>, movement: Movement) {
        let (Some(&end), Some(body)) = (path.last(), self.view.body_mut(figure)) else { return };
        let start = std::mem::replace(&mut body.square, end);
        let forced = movement == Movement::Forced;
        if forced {
            self.drag_mark(figure, start, end);
        }
        // Monsters know their own traps, and only a push puts one in them.
        if let Some((effects, cast)) =
            self.view.offers().entry(figure, end).filter(|_| figure.is_hero() || forced)
        {
            self.cast(effects, cast);
            let amount = self.view.edition.fights.hazard_bonus;
            if amount > 0 && !figure.is_hero() && !self.view.is_door(end) {
                self.schedule(&[Step::Harm { cast, amount }]);
            }
        }
        self.open_doors(&path);
        self.emit(Event::Moved { figure, path, forced });
    }

    fn open_doors(&mut self, path: &[Square]) {
        self.view.features.retain(|feature| {
            feature.id.latest().look != FeatureLook::Door || !path.contains(&feature.square)
        });
    }

    pub(super) fn shove(&mut self, serial: u16) {
        let (hero, figure) = (self.view.active(), Figure::Monster(serial));
        self.view.turn.shoves = self.view.turn.shoves.saturating_add(1);
        self.emit(Event::Shoved { hero, figure });
        self.trigger(Figure::Hero(hero), Trigger::Shoves, figure);
        self.push(Cast::new(Card::Hero(hero), Figure::Hero(hero), figure), 1);
    }

    pub(super) fn push(&mut self, cast: Cast, squares: u8) {
        let figure = cast.target;
        let slide = self.view.slide(figure, cast.user, squares, true);
        self.travel(figure, slide.path, Movement::Forced);
        let amount = self.view.edition.fights.collision;
        let (Some(towards), Some(at)) =
            (slide.blocked_at.filter(|_| amount > 0), self.view.square_of(figure))
        else {
            return;
        };
        let into = self.view.struck_by(at, towards);
        self.emit(Event::Collided { figure, towards, into });
        let hurt: Vec<Figure> = [into, Some(figure)].into_iter().flatten().collect();
        let is_skittles = hurt.len() == 2 && hurt.iter().all(|figure| !figure.is_hero());
        self.trigger(cast.user, Trigger::Slams, figure);
        for &figure in &hurt {
            if is_skittles {
                self.trigger(cast.user, Trigger::Bowls, figure);
            }
            self.trigger(figure, Trigger::Collides, figure);
        }
        let impact = self.view.total(cast.user, Stat::Impact);
        for figure in hurt {
            let amount = if figure.is_hero() { amount } else { amount + impact };
            self.schedule(&[Step::Harm { cast: cast.on(figure), amount }]);
        }
    }

    pub(super) fn march(&mut self, square: Square) {
        let fallen = self.view.heroes.iter().filter(|hero| hero.body.health <= 0);
        for hero in fallen.map(|hero| hero.record.id).collect::<Vec<HeroId>>() {
            self.surge(hero);
        }
        let (route, torch) = (self.view.march_route(square), self.view.march_cost(square));
        if torch < self.view.march_length(square) {
            self.credit(self.view.adept(Lore::Strides));
        }
        // The end of the turn burns the last.
        self.view.torch -= torch - 1;
        self.view.turn.has_moved = true;
        self.view.turn.has_pressed_on = true;
        self.open_doors(&route);
        self.gather(square, &|near| near.tile_origin() == square.tile_origin());
        self.emit(Event::Marched { torch });
    }

    /// Puts the active hero on this square, and the others on the nearest safe ones, `preferred` ones first.
    pub(super) fn gather(&mut self, square: Square, preferred: &dyn Fn(Square) -> bool) {
        let nearby = self.view.board.flood(square, 8, &[], |_| false).visits;
        let mut places: Vec<Square> = nearby.iter().skip(1).map(|visit| visit.square).collect();
        places.retain(|&place| {
            self.view.foes(self.view.active_figure()).all(|(_, foe)| foe != place)
        });
        let is_bare = |place| self.view.feature_at(place).is_none();
        places.sort_by_cached_key(|&place| {
            (!self.view.is_safe(place), !preferred(place), !is_bare(place))
        });
        if places.len() + 1 < self.view.heroes.len() {
            return;
        }
        for (turns, place) in
            [square].into_iter().chain(places).take(self.view.heroes.len()).enumerate()
        {
            if let Some(body) = self.view.body_mut(Figure::Hero(self.view.hero_after(turns))) {
                body.square = place;
            }
        }
    }
}

//! The game as the player sees it at this moment.

use std::sync::{Arc, OnceLock};

use emberdeep_bot::Hint;
use emberdeep_rules::{
    Action, ActionSheet, Command, ExitSheet, FeatureSheet, Figure, Forecast, Game, HeroId,
    HeroSheet, Intent, Lesson, MarkSheet, MonsterSheet, Prompt, Prospect, Reach, Square, TileSheet,
    View,
};

use super::geometry;

/// A view, with the answers that several parts of the board need worked out once.
pub struct Situation {
    pub view: Arc<View>,
    pub is_animating: bool,
    pub lesson: Option<Lesson>,
    /// `None` while playback has yet to catch up with it, and in a replay.
    pub prompt: Option<Prompt>,
    /// What may be played now: nothing without a prompt, and one command in the tutorial.
    pub options: Vec<Command>,
    pub can_undo: bool,
    pub heroes: Vec<HeroSheet>,
    pub monsters: Vec<MonsterSheet>,
    pub tiles: Vec<TileSheet>,
    pub features: Vec<FeatureSheet>,
    pub exits: Vec<ExitSheet>,
    pub marks: Vec<MarkSheet>,
    pub actions: Vec<ActionSheet>,
    /// This and the next three are empty unless a hero's turn is waiting for the player.
    pub reach: Vec<Reach>,
    pub intents: Vec<(u16, Intent)>,
    /// The best attack that costs nothing, on each monster that has one.
    pub free_attacks: Vec<Command>,
    /// The monsters that would strike the hero for moving.
    pub parting_blows: Vec<u16>,
    hint: OnceLock<Option<Hint>>,
}

impl Situation {
    /// `asking` is the game, if it takes a command now.
    pub fn new(
        view: Arc<View>,
        asking: Option<&Game>,
        lesson: Option<Lesson>,
        is_animating: bool,
    ) -> Self {
        let mut situation = Self {
            is_animating,
            lesson,
            prompt: asking.map(Game::prompt),
            options: asking.map(|game| game.options().to_vec()).unwrap_or_default(),
            can_undo: asking.is_some_and(Game::can_undo),
            heroes: view.heroes(),
            monsters: view.monsters(),
            tiles: view.tiles(),
            features: view.features(),
            exits: view.exits(),
            marks: view.marks(),
            actions: view.actions(),
            reach: Vec::new(),
            intents: Vec::new(),
            free_attacks: Vec::new(),
            parting_blows: Vec::new(),
            hint: OnceLock::new(),
            view,
        };
        if situation.is_turn() && !is_animating {
            situation.survey();
        }
        situation
    }

    fn survey(&mut self) {
        let mut reach = self.view.reach();
        reach.retain(|reach| self.offers(Command::Move(reach.square)));
        self.reach = reach;
        self.parting_blows = self.view.parting_blows();
        for &MonsterSheet { serial, .. } in &self.monsters {
            let figure = Figure::Monster(serial);
            self.intents.extend(self.view.intent(serial).map(|intent| (serial, intent)));
            if self.actions.iter().any(|sheet| sheet.targets.contains(&figure)) {
                let attack = self.view.best_free_attack(figure);
                self.free_attacks.extend(attack.map(|action| Command::Act(action, figure)));
            }
        }
    }

    pub fn offers(&self, command: Command) -> bool {
        self.options.contains(&command)
    }

    pub fn is_turn(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Turn(_)))
    }

    /// The one command that the tutorial accepts.
    pub fn taught(&self) -> Option<Command> {
        self.lesson?.command
    }

    pub fn hero(&self, id: HeroId) -> Option<&HeroSheet> {
        self.heroes.iter().find(|hero| hero.id == id)
    }

    pub fn monster(&self, serial: u16) -> Option<&MonsterSheet> {
        self.monsters.iter().find(|monster| monster.serial == serial)
    }

    pub fn intent(&self, serial: u16) -> Option<&Intent> {
        self.intents.iter().find(|(of, _)| *of == serial).map(|(_, intent)| intent)
    }

    pub fn reach_at(&self, square: Square) -> Option<&Reach> {
        self.reach.iter().find(|reach| reach.square == square)
    }

    pub fn feature_at(&self, square: Square) -> Option<&FeatureSheet> {
        self.features.iter().find(|feature| feature.square == square)
    }

    pub fn figure_at(&self, square: Square) -> Option<Figure> {
        let hero = self.heroes.iter().find(|hero| hero.square == square);
        let monster = self.monsters.iter().find(|monster| monster.square == square);
        hero.map(|hero| Figure::Hero(hero.id)).or(monster.map(|it| Figure::Monster(it.serial)))
    }

    pub fn is_floor(&self, square: Square) -> bool {
        self.tiles.iter().any(|tile| geometry::is_floor(tile, square))
    }

    pub fn active_square(&self) -> Option<Square> {
        self.view.square_of(Figure::Hero(self.view.active()))
    }

    /// Where a figure is drawn, which is part of the way along its path if it is the `walker`.
    pub fn drawn_at(&self, figure: Figure, walker: Option<(Figure, Square)>) -> Option<Square> {
        match walker {
            Some((walker, square)) if walker == figure => Some(square),
            _ => self.view.square_of(figure),
        }
    }

    /// The square that a command is aimed at.
    pub fn square_of(&self, command: Command) -> Option<Square> {
        match command {
            Command::Move(square) | Command::Operate(square) | Command::March(square) => {
                Some(square)
            }
            Command::Shove(serial) => self.view.square_of(Figure::Monster(serial)),
            Command::Act(_, target) => self.view.square_of(target),
            _ => None,
        }
    }

    /// `things` in order of distance from the active hero.
    pub fn nearest_first<T>(&self, mut things: Vec<T>, square: impl Fn(&T) -> Square) -> Vec<T> {
        if let Some(here) = self.active_square() {
            things.sort_by_key(|thing| here.distance(square(thing)));
        }
        things
    }

    /// The move on offer that ends nearest to `goal`.
    pub fn step_toward(&self, goal: Square) -> Option<&Reach> {
        if self.reach.is_empty() { None } else { self.reach_at(self.view.toward(goal)?) }
    }

    /// A move that costs nothing that Undo couldn't give back, and so needs no preview.
    pub fn is_plain_move(&self, command: Command) -> bool {
        let Command::Move(square) = command else { return false };
        self.parting_blows.is_empty() && self.reach_at(square).is_some_and(|reach| !reach.harmful)
    }

    /// Whether the hero could attack from the flank after this move.
    pub fn flanks_from(&self, reach: &Reach) -> bool {
        self.view.has_action()
            && !reach.uses_action
            && self
                .monsters
                .iter()
                .any(|monster| self.view.would_flank(reach.square, monster.square))
    }

    pub fn exit_at(&self, square: Square) -> Option<&ExitSheet> {
        self.exits.iter().find(|exit| exit.square == square)
    }

    /// The march that opens the exit on this square, if it is on offer.
    pub fn march_through(&self, square: Square) -> Option<Command> {
        self.exit_at(square).map(|_| Command::March(square)).filter(|&march| self.offers(march))
    }

    pub fn shoves(&self) -> Vec<Command> {
        self.options.iter().copied().filter(|option| matches!(option, Command::Shove(_))).collect()
    }

    /// Why nothing can be shoved now.
    pub fn why_no_shove(&self) -> Option<&'static str> {
        self.view.why_no_shove().or_else(|| self.shoves().is_empty().then(|| self.not_now()))
    }

    /// The chance that a command hits its own target, if it is an attack.
    pub fn odds(&self, command: Command) -> Option<u8> {
        let Command::Act(_, target) = command else { return None };
        let is_aimed = |it: &Forecast| it.target == target && matches!(it.result, Prospect::Hit(_));
        self.view.forecast(command).into_iter().find(is_aimed).map(|forecast| forecast.percent)
    }

    /// What the bot would do, worked out once.
    pub fn hint(&self) -> Option<Hint> {
        let think = || emberdeep_bot::hint(&self.view, self.prompt.as_ref()?, &self.options);
        self.hint.get_or_init(think).clone()
    }

    /// Every use of an action that is on offer.
    pub fn uses_of(&self, action: Action) -> Vec<Command> {
        let is_use = |option: &Command| matches!(option, Command::Act(it, _) if *it == action);
        self.options.iter().copied().filter(is_use).collect()
    }

    /// Why an action can't be taken now.
    pub fn obstacle(&self, action: Action) -> Option<&'static str> {
        let blocked = self.actions.iter().find(|sheet| sheet.action == action)?.blocked;
        blocked.or_else(|| self.uses_of(action).is_empty().then(|| self.not_now()))
    }

    /// Why a command that the rules would allow is not on offer.
    pub fn not_now(&self) -> &'static str {
        if self.is_turn() { "Follow the tutorial’s step first" } else { "Wait for your turn" }
    }

    pub fn why_no_undo(&self) -> Option<&'static str> {
        if !self.is_turn() || self.lesson.is_some() {
            return Some(self.not_now());
        }
        (!self.can_undo).then_some("Nothing to undo since the last roll or reveal")
    }
}

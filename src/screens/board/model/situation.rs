//! The game as the player sees it at this moment.

use std::sync::{Arc, OnceLock};

use emberdeep_bot::Hint;
use emberdeep_rules::{
    Action, ActionSheet, Approach, Command, ExitSheet, FeatureSheet, Figure, Forecast, Game,
    HeroId, HeroSheet, Intent, Lesson, MarkSheet, MonsterSheet, Obstacle, Prompt, Prospect,
    Question, Reach, Square, TileSheet, View, WaveSheet,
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
    /// A question that another player or the bot is being asked, and whose hero it is for.
    pub overheard: Option<(HeroId, Question)>,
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
    /// The plays that need a walk first, each with the best square for it.
    approaches: OnceLock<Vec<(Approach, OnceLock<Option<Square>>)>>,
    /// The game after each move in `reach`.
    walked: Vec<OnceLock<Option<Situation>>>,
}

impl Situation {
    /// `asking` is the game, if it takes a command now.
    pub fn new(
        view: Arc<View>,
        asking: Option<&Game>,
        lesson: Option<Lesson>,
        is_animating: bool,
    ) -> Self {
        let options = asking.map(|game| game.options().to_vec()).unwrap_or_default();
        let mut situation = Self {
            is_animating,
            lesson,
            can_undo: asking.is_some_and(Game::can_undo),
            ..Self::of(view, asking.map(Game::prompt), options)
        };
        if situation.is_turn() && !is_animating {
            situation.survey();
        }
        situation
    }

    fn of(view: Arc<View>, prompt: Option<Prompt>, options: Vec<Command>) -> Self {
        Self {
            is_animating: false,
            lesson: None,
            prompt,
            options,
            can_undo: false,
            overheard: None,
            heroes: view.sheets().heroes(),
            monsters: view.sheets().monsters(),
            tiles: view.sheets().tiles(),
            features: view.sheets().features(),
            exits: view.exits(),
            marks: view.marks(),
            actions: view.offers().actions(),
            reach: Vec::new(),
            intents: Vec::new(),
            free_attacks: Vec::new(),
            parting_blows: Vec::new(),
            hint: OnceLock::new(),
            approaches: OnceLock::new(),
            walked: Vec::new(),
            view,
        }
    }

    /// Fits it to one of several players, who `may` give only some commands, and otherwise looks on.
    pub fn share(&mut self, game: &Game, may: &dyn Fn(Command) -> bool) {
        self.can_undo = self.can_undo && may(Command::Undo);
        match self.prompt {
            Some(Prompt::Treasure { .. } | Prompt::Hoard { .. }) => {
                self.options.retain(|&option| may(option))
            }
            // In company the table goes on by itself.
            Some(Prompt::LevelUp { .. }) if !may(Command::Continue) => {
                (self.prompt, self.options) = (None, Vec::new());
            }
            Some(_) => {}
            None if self.is_animating => {}
            None if game.turn().is_some() => {
                let intent =
                    |it: &MonsterSheet| Some((it.serial, self.view.words().intent(it.serial)?));
                self.intents = self.monsters.iter().filter_map(intent).collect();
            }
            None => {
                let question = self.view.words().question(&game.prompt(), game.options(), false);
                self.overheard = question.map(|question| (game.asked(), question));
            }
        }
    }

    fn survey(&mut self) {
        let mut reach = self.view.reach();
        reach.retain(|reach| self.offers(Command::Move(reach.square)));
        self.walked.resize_with(reach.len(), OnceLock::new);
        self.reach = reach;
        self.parting_blows = self.view.parting_blows();
        for &MonsterSheet { serial, .. } in &self.monsters {
            let figure = Figure::Monster(serial);
            self.intents.extend(self.view.words().intent(serial).map(|intent| (serial, intent)));
            if self.actions.iter().any(|sheet| sheet.targets.contains(&figure)) {
                let attack = self.view.preview().best_free_attack(figure);
                self.free_attacks.extend(attack.map(|action| Command::Act(action, figure)));
            }
        }
    }

    pub fn offers(&self, command: Command) -> bool {
        self.options.contains(&command)
    }

    /// Whether a command is on offer, or would be after a walk that risks nothing.
    pub fn allows(&self, command: Command) -> bool {
        self.offers(command) || !self.posts(command).is_empty()
    }

    /// The play with the second die, if that can be had.
    pub fn with_second_die(&self, play: Command) -> Option<Command> {
        self.view.offers().with_second_die(play).filter(|_| self.lesson.is_none())
    }

    fn approach(&self, command: Command) -> Option<&(Approach, OnceLock<Option<Square>>)> {
        let is_play = matches!(command, Command::Act(..) | Command::Operate(_) | Command::Shove(_));
        if !is_play || self.reach.is_empty() || self.lesson.is_some() || self.offers(command) {
            return None;
        }
        let list = || {
            self.view.preview().approaches().into_iter().map(|it| (it, OnceLock::new())).collect()
        };
        self.approaches.get_or_init(list).iter().find(|(it, _)| it.command == command)
    }

    /// The squares that the hero could walk to for a play that cannot be made from here.
    pub fn posts(&self, command: Command) -> &[Square] {
        self.approach(command).map_or(&[], |(approach, _)| &approach.posts)
    }

    pub fn best_post(&self, command: Command) -> Option<Square> {
        let (approach, best) = self.approach(command)?;
        *best.get_or_init(|| emberdeep_bot::best_post(&self.view, approach))
    }

    /// The game as it would be after a move that risks nothing.
    pub fn after_walk(&self, square: Square) -> Option<&Self> {
        let walk = || {
            let view = self.view.preview().after_sure(Command::Move(square))?;
            let options = view.offers().turn_options();
            let mut after = Self::of(Arc::new(view), self.prompt.clone(), options);
            after.survey();
            Some(after)
        };
        let place = self.reach.iter().position(|reach| reach.square == square)?;
        self.walked.get(place)?.get_or_init(walk).as_ref()
    }

    /// The best free attack on a figure from where the hero would walk to make one.
    pub fn far_attack(&self, figure: Figure) -> Option<Command> {
        let free = self.actions.iter().filter(|sheet| self.view.offers().is_free_attack(sheet));
        let attacks = free.map(|sheet| Command::Act(sheet.action, figure));
        let longest = attacks.max_by_key(|attack| self.posts(*attack).len())?;
        let there = &self.after_walk(self.best_post(longest)?)?.free_attacks;
        there.iter().copied().find(|it| matches!(*it, Command::Act(_, target) if target == figure))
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

    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        let heroes = self.heroes.iter().map(|hero| Figure::Hero(hero.id));
        heroes.chain(self.monsters.iter().map(|monster| Figure::Monster(monster.serial)))
    }

    /// The number in a monster's name, while another of its kind is about.
    pub fn twin_number(&self, serial: u16) -> Option<u16> {
        self.view.words().twin_number(serial)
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
            Command::Act(_, target) | Command::Twice(_, target) => self.view.square_of(target),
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
        // A tap on a wave's ghost is as likely to be a question.
        let is_awaited = |wave: WaveSheet| wave.arrivals.iter().any(|&(_, at)| at == square);
        self.parting_blows.is_empty()
            && !self.view.wave().is_some_and(is_awaited)
            && self.reach_at(square).is_some_and(|reach| !reach.harmful)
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

    /// The exit whose doorway this square is part of.
    pub fn exit_at(&self, square: Square) -> Option<&ExitSheet> {
        self.exits.iter().find(|exit| geometry::doorway(exit).contains(&square))
    }

    /// The march that opens the exit on this square, if it is on offer.
    pub fn march_through(&self, square: Square) -> Option<Command> {
        self.exit_at(square).map(|_| Command::March(square)).filter(|&march| self.offers(march))
    }

    /// Why nothing can be shoved now, even after a walk.
    pub fn why_no_shove(&self) -> Option<&'static str> {
        let can_shove = self.monsters.iter().any(|it| self.allows(Command::Shove(it.serial)));
        (!can_shove).then(|| self.view.words().why_no_shove().unwrap_or(self.not_now()))
    }

    /// The chance that a command hits its own target, if it is an attack, from the best square if it needs a walk.
    pub fn odds(&self, command: Command) -> Option<u8> {
        let Command::Act(_, target) = command.plain() else { return None };
        let there = self
            .best_post(command.plain())
            .and_then(|to| self.view.preview().after_sure(Command::Move(to)));
        chance_to_hit(&there.as_ref().unwrap_or(&self.view).preview().forecast(command), target)
    }

    /// What the bot would do, worked out once.
    pub fn hint(&self) -> Option<Hint> {
        let think = || emberdeep_bot::hint(&self.view, self.prompt.as_ref()?, &self.options);
        self.hint.get_or_init(think).clone()
    }

    /// The hint, if it has been worked out here or learnt from the worker.
    pub fn advice(&self) -> Option<Hint> {
        self.hint.get()?.clone()
    }

    pub fn awaits_advice(&self) -> bool {
        self.is_turn() && self.hint.get().is_none()
    }

    pub fn learn(&self, hint: Option<Hint>) {
        self.hint.get_or_init(|| hint);
    }

    /// Why an action can't be taken now, even after a walk.
    pub fn obstacle(&self, action: Action) -> Option<&'static str> {
        let sheet = self.actions.iter().find(|sheet| sheet.action == action)?;
        let plays = || self.figures().map(|figure| Command::Act(action, figure));
        let can_act = plays().any(|it| self.offers(it)) || plays().any(|it| self.allows(it));
        (!can_act).then(|| sheet.blocked.map_or(self.not_now(), Obstacle::text))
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

pub fn chance_to_hit(forecasts: &[Forecast], target: Figure) -> Option<u8> {
    let is_aimed = |it: &&Forecast| it.target == target && matches!(it.result, Prospect::Hit(_));
    forecasts.iter().find(is_aimed).map(|forecast| forecast.percent)
}

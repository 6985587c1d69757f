//! The shown view, sliced into memos so that a change redraws only what it touched.

use emberdeep_rules::{
    ActionSheet, Command, FeatureSheet, Figure, Forecast, HeroId, HeroSheet, Intent, Lesson,
    MonsterSheet, Prompt, Prospect, Reach, Square, TileSheet, View,
};
use leptos::prelude::*;

use crate::play::{Controller, Stage};

/// About one move, in squares.
const NEAR: i32 = 6;

#[derive(Clone, Copy)]
pub struct Table {
    pub controller: Controller,
    pub stage: Stage,
    pub active: Memo<Option<HeroId>>,
    pub heroes: Memo<Vec<HeroSheet>>,
    pub monsters: Memo<Vec<MonsterSheet>>,
    pub tiles: Memo<Vec<TileSheet>>,
    pub features: Memo<Vec<FeatureSheet>>,
    pub prompt: Memo<Option<Prompt>>,
    pub lesson: Memo<Option<Lesson>>,
    /// What may be played now: nothing during playback, and one command in the tutorial.
    pub options: Memo<Vec<Command>>,
    pub reach: Memo<Vec<Reach>>,
    pub actions: Memo<Vec<ActionSheet>>,
    pub intents: Memo<Vec<(u16, Intent)>>,
}

pub fn use_table() -> Table {
    expect_context()
}

impl Table {
    pub fn provide(controller: Controller) -> Self {
        let stage = controller.stage();
        let prompt = Memo::new(move |_| controller.prompt());
        let lesson = Memo::new(move |_| controller.campaign().read().as_ref()?.lesson());
        let options = Memo::new(move |_| {
            let asking = prompt.read().is_some();
            controller
                .with_game(|game| game.options().to_vec())
                .filter(|_| asking)
                .unwrap_or_default()
        });
        let choosing = Memo::new(move |_| {
            !controller.busy() && matches!(*prompt.read(), Some(Prompt::Turn(_)))
        });
        let table = Self {
            controller,
            stage,
            active: slice(stage, |view| Some(view.active())),
            heroes: slice(stage, View::heroes),
            monsters: slice(stage, View::monsters),
            tiles: slice(stage, View::tiles),
            features: slice(stage, View::features),
            prompt,
            lesson,
            options,
            reach: slice(stage, move |view| {
                let mut reach = if choosing.get() { view.reach() } else { Vec::new() };
                let options = options.read();
                reach.retain(|reach| options.contains(&Command::Move(reach.square)));
                reach
            }),
            actions: slice(stage, View::actions),
            intents: slice(stage, move |view| {
                let monsters = if choosing.get() { view.monsters() } else { Vec::new() };
                let serials = monsters.iter().map(|monster| monster.serial);
                serials.filter_map(|serial| Some((serial, view.intent(serial)?))).collect()
            }),
        };
        provide_context(table);
        table
    }

    /// Reads the shown view; the default stands in while the board is being taken down.
    pub fn read<T: Default>(self, read: impl FnOnce(&View) -> T) -> T {
        self.stage.view.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn offers(self, command: Command) -> bool {
        self.options.read().contains(&command)
    }

    pub fn is_turn(self) -> bool {
        matches!(*self.prompt.read(), Some(Prompt::Turn(_)))
    }

    pub fn hero(self, id: HeroId) -> Option<HeroSheet> {
        self.heroes.read().iter().find(|hero| hero.id == id).cloned()
    }

    pub fn monster(self, serial: u16) -> Option<MonsterSheet> {
        self.monsters.read().iter().find(|monster| monster.serial == serial).cloned()
    }

    pub fn intent(self, serial: u16) -> Option<Intent> {
        self.intents.read().iter().find(|(of, _)| *of == serial).map(|(_, intent)| intent.clone())
    }

    pub fn feature_at(self, square: Square) -> Option<FeatureSheet> {
        self.features.read().iter().find(|feature| feature.square == square).cloned()
    }

    pub fn figure_at(self, square: Square) -> Option<Figure> {
        let (heroes, monsters) = (self.heroes.read(), self.monsters.read());
        let hero = heroes.iter().find(|hero| hero.square == square);
        let monster = monsters.iter().find(|monster| monster.square == square);
        hero.map(|hero| Figure::Hero(hero.id)).or(monster.map(|it| Figure::Monster(it.serial)))
    }

    /// Where a figure is drawn, which is part of the way along its path while it walks.
    pub fn square_of(self, figure: Figure) -> Option<Square> {
        match self.stage.walker.get() {
            Some((walker, square)) if walker == figure => Some(square),
            _ => self.read(|view| view.square_of(figure)),
        }
    }

    pub fn active_square(self) -> Option<Square> {
        self.square_of(Figure::Hero(self.active.get()?))
    }

    /// The nearest monster, if it is near, and then the active hero.
    pub fn surroundings(self) -> Vec<Square> {
        let Some(hero) = self.active_square() else { return Vec::new() };
        let monsters = self.monsters.read();
        let nearest =
            monsters.iter().map(|it| it.square).min_by_key(|square| hero.distance(*square));
        nearest.filter(|square| hero.distance(*square) <= NEAR).into_iter().chain([hero]).collect()
    }

    pub fn is_floor(self, square: Square) -> bool {
        self.tiles.read().iter().any(|tile| super::terrain::is_floor(tile, square))
    }

    /// The move on offer that ends nearest to `goal`.
    pub fn step_toward(self, goal: Square) -> Option<Command> {
        let step = self.is_turn().then(|| self.read(|view| view.toward(goal)))??;
        Some(Command::Move(step)).filter(|command| self.offers(*command))
    }

    pub fn name_of(self, figure: Figure) -> String {
        self.read(|view| view.name_of(figure))
    }

    /// The chance that a command hits its own target, if it is an attack.
    pub fn odds(self, command: Command) -> Option<u8> {
        let Command::Act(_, target) = command else { return None };
        let forecasts = self.read(|view| view.forecast(command));
        let is_aimed =
            |it: &&Forecast| it.target == target && matches!(it.result, Prospect::Hit(_));
        forecasts.iter().find(is_aimed).map(|forecast| forecast.percent)
    }
}

fn slice<T>(stage: Stage, read: impl Fn(&View) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| stage.view.read().as_ref().map(&read).unwrap_or_default())
}

//! A few figures in an empty hall, with loaded dice.

mod arrange;

use super::kit::*;
use super::transcript::transcript;
use crate::engine::Step;
use crate::view;

/// The hero whose turn it is.
pub const H: Actor = Actor(b'H');
/// The hero's partner.
pub const P: Actor = Actor(b'P');
pub const A: Actor = Actor(b'A');
pub const B: Actor = Actor(b'B');
pub const C: Actor = Actor(b'C');

/// Where a map's first character lies, in a hall 16 squares wide and 12 deep.
const CORNER: Square = Square::new(3, 5);
const MONSTER_HEALTH: i32 = 20;

/// A letter on a scene's map.
#[derive(Clone, Copy)]
pub struct Actor(u8);

pub struct Scene {
    pub game: Game,
    /// The card under test, in a table of cases.
    pub subject: Option<Card>,
    map: &'static str,
    frames: Vec<Frame>,
    /// What has been told already; `frames` come after it.
    told: Vec<String>,
    before: View,
}

fn hall() -> crate::board::Board {
    let tile = |place: i16| {
        let (x, y) = (place % 4, place / 4);
        // The last tile is open to the south, so that an edge is left to explore.
        let sides = [y > 0, x < 3, y < 2 || x == 3, x > 0];
        let open: u8 = (0..4).map(|side| u8::from(sides[side]) << side).sum();
        crate::board::Laid {
            tile: TileId::LAIR,
            origin: Square::new(4 * x, 4 * y),
            turns: 0,
            open,
            sealed: 0,
            part: 0,
            mirrored: false,
        }
    };
    (0..12).map(tile).collect::<Vec<_>>().try_into().unwrap()
}

impl Scene {
    /// A scene of Quinn's. See [`Scene::of`].
    pub fn new(map: &'static str) -> Self {
        Self::of(Hero::QUINN, map)
    }

    /// A scene under the first edition. See [`Scene::in_edition`].
    pub fn of(hero: Hero, map: &'static str) -> Self {
        Self::in_edition(FIRST, hero, map)
    }

    /// In a map, `/` starts a row, `H` is the hero and `P` a partner (Tarak, or else Quinn). `A`, `B`
    /// and so on are wisps with 20 HP, and `*` marks a square. Every d20 shows 19 until told otherwise.
    pub fn in_edition(edition: Edition, hero: Hero, map: &'static str) -> Self {
        let partner = if hero == Hero::TARAK { Hero::QUINN } else { Hero::TARAK };
        let party = [Some(hero), map.contains('P').then_some(partner)];
        let party = party.into_iter().flatten().map(HeroRecord::new).collect();
        let mut setup =
            Setup::new(Quest::Adventure(Adventure::GNAWED_CELLARS), Difficulty::Normal, 1, party)
                .in_edition(edition);
        setup.script.menace = Some(0);
        setup.script.depth = Some(30);
        setup.script.monsters = vec![Monster::IRON_SENTRY];
        setup.script.treasures = vec![Treasure::SWORD_1, Treasure::SHIELD_1];
        let mut game = Game::new(setup).unwrap();
        // The hall's one way on is the south side of its last tile.
        game.state.secrets.behind.truncate(1);
        game.state.view.exits.truncate(1);
        for exit in &mut game.state.view.exits {
            exit.side = Side::South;
        }
        let before = game.view().clone();
        let mut scene =
            Self { game, subject: None, map, frames: Vec::new(), told: Vec::new(), before };
        scene.edit(|view| {
            view.board = hall();
            view.features.clear();
            for (hero, letter) in view.heroes.iter_mut().zip(*b"HP") {
                hero.body.square = locate(map, letter).unwrap();
                hero.body.conditions.clear();
            }
            for square in (b'A'..b'H').map_while(|letter| locate(map, letter)) {
                view.last_serial += 1;
                view.fighting = true;
                view.monsters.push(view::Monster::new(
                    view.last_serial,
                    Monster::WISP,
                    square,
                    MONSTER_HEALTH,
                    hero,
                ));
            }
        });
        scene.rolls(&[]);
        scene
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn figure(&self, Actor(letter): Actor) -> Figure {
        match letter {
            b'H' | b'P' => Figure::Hero(self.view().heroes[usize::from(letter == b'P')].record.id),
            _ => Figure::Monster(u16::from(letter - b'A') + 1),
        }
    }

    pub fn items(&self, hero: Actor) -> Vec<crate::PackItem> {
        self.view().record(self.sheet(hero).id).unwrap().items()
    }

    pub fn sheet(&self, Actor(letter): Actor) -> HeroSheet {
        self.view().sheets().heroes().remove(usize::from(letter == b'P'))
    }

    /// The square of the map's `*`.
    pub fn mark(&self) -> Square {
        locate(self.map, b'*').unwrap()
    }

    /// The square this far from the map's `H`.
    pub fn beside(&self, dx: i16, dy: i16) -> Square {
        locate(self.map, b'H').unwrap().offset((dx, dy))
    }

    /// Changes the table by hand. It must still be one that a save could hold.
    pub fn edit(&mut self, change: impl FnOnce(&mut View)) -> &mut Self {
        self.flush();
        change(&mut self.game.state.view);
        if self.view().is_goal_found() {
            (self.game.state.view.exits, self.game.state.secrets.behind) = (Vec::new(), Vec::new());
        }
        self.game.revive().unwrap();
        self.before = self.view().clone();
        self
    }

    /// A command that is not accepted is told as "refused".
    pub fn play(&mut self, command: Command) -> &mut Self {
        match self.game.apply_watched(command) {
            Ok(frames) => self.frames.extend(frames),
            Err(_) => _ = self.note("refused".into()),
        }
        self.game.validate().unwrap();
        self
    }

    pub fn act(&mut self, action: Action, target: Actor) -> &mut Self {
        self.play(Command::Act(action, self.figure(target)))
    }

    pub fn attack(&mut self, target: Actor) -> &mut Self {
        self.act(Action::Attack, target)
    }

    /// Readies the power if need be.
    pub fn cast(&mut self, power: Power, target: Actor) -> &mut Self {
        if !self.view().record(self.sheet(H).id).unwrap().readied.contains(&power) {
            self.edit_hero(H, |hero| hero.record.readied[0] = power);
        }
        self.act(Action::Power(power), target)
    }

    /// Moves the active hero to the square this far east of the map's `H`.
    pub fn walk(&mut self, east: i16) -> &mut Self {
        self.play(Command::Move(self.beside(east, 0)))
    }

    pub fn shove(&mut self, Actor(letter): Actor) -> &mut Self {
        self.play(Command::Shove(u16::from(letter - b'A') + 1))
    }

    pub fn operate(&mut self) -> &mut Self {
        self.play(Command::Operate(self.mark()))
    }

    /// Ends the turn with no encounter, and without any monster acting.
    pub fn pass(&mut self) -> &mut Self {
        self.game.state.stack.retain(|step| !step.draws() && *step != Step::MonsterPhase);
        self.play(Command::EndTurn)
    }

    /// Ends the turn with no encounter.
    pub fn end_turn(&mut self) -> &mut Self {
        self.game.state.stack.retain(|step| !step.draws());
        self.play(Command::EndTurn)
    }

    /// Ends the turn on the hall's one unexplored edge, without any monster acting.
    pub fn explore(&mut self) -> &mut Self {
        self.game.state.stack.retain(|&step| step != Step::MonsterPhase);
        self.edit_hero(H, |hero| hero.body.square = Square::new(13, 11)).play(Command::EndTurn)
    }

    /// One monster takes its turn, here and now.
    pub fn acts(&mut self, Actor(letter): Actor) -> &mut Self {
        self.interrupt(Step::MonsterStarts(u16::from(letter - b'A') + 1))
    }

    /// The encounter happens, here and now.
    pub fn meet(&mut self, encounter: Encounter) -> &mut Self {
        self.interrupt(Step::Cancel(encounter))
    }

    /// The hero's one effect happens to them, here and now.
    pub fn interrupt_with(
        &mut self,
        [effect]: &'static [crate::content::effect::Effect; 1],
    ) -> &mut Self {
        let (hero, figure) = (self.view().active(), self.view().active_figure());
        let cast = view::Cast::new(Card::Hero(hero), figure, figure);
        self.interrupt(Step::Effect(crate::engine::Pending { effect, cast }))
    }

    fn interrupt(&mut self, step: Step) -> &mut Self {
        let Self { game, frames, .. } = self;
        game.state.stack.extend([Step::Settle, step]);
        game.state
            .engine(&mut |event, view| frames.push(Frame { event, view: view.clone() }))
            .run();
        game.revive().unwrap();
        self
    }

    /// Adds a remark to the story.
    pub fn note(&mut self, remark: String) -> &mut Self {
        self.flush();
        self.told.push(remark);
        self
    }

    fn flush(&mut self) {
        self.told.extend(transcript(&self.before, &self.frames));
        self.frames.clear();
        self.before = self.view().clone();
    }

    /// What has happened since the story was last read.
    pub fn story(&mut self) -> String {
        self.flush();
        std::mem::take(&mut self.told).join(", ")
    }

    /// Forgets the story so far.
    pub fn quietly(&mut self) -> &mut Self {
        self.story();
        self
    }

    #[track_caller]
    pub fn expect(&mut self, story: &str) -> &mut Self {
        assert_eq!(self.story(), story);
        self
    }
}

fn locate(map: &str, letter: u8) -> Option<Square> {
    map.split('/').enumerate().find_map(|(y, row)| {
        let x = row.bytes().position(|glyph| glyph == letter)?;
        Some(CORNER.offset((x as i16, y as i16)))
    })
}

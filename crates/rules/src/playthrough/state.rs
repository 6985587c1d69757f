//! All that a save slot holds, and how each kind of game begins.

use super::growth::Growth;
use super::seeded_run::SeededRun;
use crate::command::require;
use crate::dice::Dice;
use crate::replay::Recording;
use crate::route::Run;
use crate::tutorial;
use crate::{
    AdventureId, Attribute, Difficulty, Edition, Game, HeroId, HeroRecord, Illegal, Lesson,
    Outcome, Quest, Refusal, Replay, Setup, StudyCommand, TreasureId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Campaign,
    Tutorial,
    Seeded(SeededRun),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastAdventure {
    pub quest: Quest,
    pub difficulty: Difficulty,
    pub outcome: Outcome,
    pub party: Vec<HeroId>,
    pub turns: u16,
    pub kills: u16,
    pub score: i32,
    pub fell: Vec<HeroId>,
    pub levelled: Vec<HeroId>,
    /// The dearest treasure that was found and carried to the end.
    pub found: Option<TreasureId>,
}

/// What the party held just after the last thing revealed, and what it has done since.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StudyCheckpoint {
    pub heroes: Vec<HeroRecord>,
    pub growth: Growth,
    pub since: Vec<StudyCommand>,
}

/// Everything that a save slot holds. Read one with [`Playthrough::load`], which checks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough {
    pub(crate) name: String,
    pub(crate) mode: Mode,
    pub(crate) difficulty: Difficulty,
    /// Gives each adventure its seed.
    pub(crate) dice: Dice,
    /// Resting ones too, as they were when the party last left the Study.
    pub(crate) heroes: Vec<HeroRecord>,
    pub(crate) party: Vec<HeroId>,
    pub(crate) companions: Vec<HeroId>,
    pub(crate) xp: i32,
    pub(crate) won: Vec<AdventureId>,
    /// It has won every adventure that its edition had at the time, so the descents are open for good.
    pub(crate) is_complete: bool,
    pub(crate) deepest: u16,
    pub(crate) history: Vec<PastAdventure>,
    /// One for each adventure won, oldest first.
    pub(crate) first_victories: Vec<PastAdventure>,
    /// The latest edition that the player has been told of.
    pub(crate) known_edition: Edition,
    pub(crate) growth: Growth,
    pub(crate) undo: Option<StudyCheckpoint>,
    /// Set for an Expedition.
    pub(crate) run: Option<Run>,
    pub(crate) last_recording: Option<Recording>,
    pub(crate) game: Option<Game>,
}

impl Playthrough {
    pub fn new(seed: u64, party: &[HeroId], difficulty: Difficulty) -> Result<Self, Refusal> {
        let mut playthrough = Self::blank(Edition::current(), seed, Mode::Campaign, difficulty);
        playthrough.study(StudyCommand::SetParty(party.to_vec()))?;
        playthrough.name = format!("{}'s party", party.first().map_or("", |leader| leader.name()));
        playthrough.restock();
        Ok(playthrough)
    }

    pub fn tutorial() -> Self {
        Self::around(Mode::Tutorial, Game::start(tutorial::setup()))
    }

    pub fn seeded(seeded: &SeededRun) -> Self {
        match &seeded.terms {
            Some(terms) => Self::set_out(seeded, terms),
            None => Self::around(Mode::Seeded(seeded.clone()), Game::start(seeded.setup())),
        }
    }

    /// A campaign that is in the middle of this adventure, with its party.
    pub fn from_setup(setup: Setup) -> Result<Self, Illegal> {
        require(setup.floor.is_none(), "A floor belongs to its Expedition.")?;
        let mode = if tutorial::is_tutorial(&setup) { Mode::Tutorial } else { Mode::Campaign };
        Ok(Self::around(mode, Game::new(setup)?))
    }

    pub(crate) fn blank(edition: Edition, seed: u64, mode: Mode, difficulty: Difficulty) -> Self {
        Self {
            name: String::new(),
            mode,
            difficulty,
            dice: Dice::new(seed),
            heroes: edition.heroes().map(|id| HeroRecord::under(edition, id)).collect(),
            party: Vec::new(),
            companions: Vec::new(),
            xp: 0,
            won: Vec::new(),
            is_complete: false,
            deepest: 0,
            history: Vec::new(),
            first_victories: Vec::new(),
            known_edition: edition,
            growth: Growth::new(edition, seed),
            undo: None,
            run: None,
            last_recording: None,
            game: None,
        }
    }

    fn around(mode: Mode, game: Game) -> Self {
        let mut playthrough =
            Self::blank(game.setup.edition, game.setup.dice().seed(), mode, game.setup.difficulty);
        for record in &game.setup.party {
            playthrough.party.push(record.id);
            *playthrough.hero_mut(record.id) = record.clone();
        }
        playthrough.name = game.quest().title();
        playthrough.game = Some(game);
        if playthrough.mode == Mode::Campaign {
            playthrough.restock();
        }
        playthrough
    }

    /// That of the adventure under way, or else the one that the party is equipped in.
    pub fn edition(&self) -> Edition {
        self.game().map_or(self.study_edition(), |game| game.view().edition())
    }

    /// The Study is always in the current edition. An Expedition keeps the one that it set out in.
    pub(crate) fn study_edition(&self) -> Edition {
        match &self.mode {
            Mode::Seeded(seeded) if seeded.terms.is_some() => seeded.edition,
            _ => Edition::current(),
        }
    }

    /// What the rules have gained since this campaign was last in the Study, until it is read or the party sets out.
    pub fn news(&self) -> Option<Vec<&'static str>> {
        let is_in_the_study = self.mode == Mode::Campaign && self.game.is_none();
        let later = Edition::all().filter(|it| it.number() > self.known_edition.number());
        let news: Vec<_> = later.flat_map(|it| &it.rules().news).map(String::as_str).collect();
        (is_in_the_study && !news.is_empty()).then_some(news)
    }

    /// Call whenever the campaign's edition may have changed.
    pub(crate) fn move_heroes_to_its_edition(&mut self) {
        let edition = self.edition();
        self.heroes.iter_mut().for_each(|hero| hero.edition = edition);
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn mode(&self) -> Mode {
        self.mode.clone()
    }

    /// Set for a daily dungeon.
    pub fn day(&self) -> Option<u32> {
        let Mode::Seeded(seeded) = &self.mode else { return None };
        seeded.day()
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// In turn order.
    pub fn party(&self) -> &[HeroId] {
        &self.party
    }

    /// Carried into the next adventure.
    pub fn xp(&self) -> i32 {
        self.xp
    }

    /// Every hero, whether in the party or resting.
    pub fn heroes(&self) -> impl Iterator<Item = HeroId> + Clone + use<> {
        self.edition().heroes()
    }

    /// The hero as they are now, in the Study or in the dungeon.
    pub fn hero(&self, id: HeroId) -> &HeroRecord {
        self.game()
            .and_then(|game| game.view().record(id))
            .unwrap_or(&self.heroes[self.place_of(id)])
    }

    pub(crate) fn hero_mut(&mut self, id: HeroId) -> &mut HeroRecord {
        let place = self.place_of(id);
        &mut self.heroes[place]
    }

    pub(crate) fn place_of(&self, id: HeroId) -> usize {
        self.heroes.iter().position(|hero| hero.id == id).unwrap_or(0)
    }

    /// The adventure under way, which stays here after it ends until it is concluded. None in the Study.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The last adventure concluded. Plays it through, so call it sparingly.
    pub fn last_replay(&self) -> Option<Replay> {
        self.last_recording.clone()?.play_through().ok()
    }

    /// What the tutorial is teaching now.
    pub fn lesson(&self) -> Option<Lesson> {
        if self.mode != Mode::Tutorial {
            return None;
        }
        let has_upgraded = |hero: &HeroRecord| {
            Attribute::all().any(|attribute| {
                hero.attribute(attribute)
                    > HeroRecord::under(hero.edition, hero.id).attribute(attribute)
            })
        };
        match &self.game {
            Some(game) => game.lesson(),
            None => tutorial::lesson_in_the_study(
                self.known_edition,
                self.heroes.iter().any(has_upgraded),
            ),
        }
    }
}

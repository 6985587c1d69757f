//! From the stored types to the live ones. A game or a campaign that comes out has been checked.

use super::command::Command;
use super::effect::effect_named;
use super::shapes::*;
use crate::attributes::{ATTRIBUTE_BASE, Attributes};
use crate::command::require;
use crate::lists::are_distinct;
use crate::playthrough::UNLISTED;
use crate::playthrough::growth::{self, Waiting};
use crate::setup::Menace;
use crate::{self as live, ATTRIBUTE_CAP, Attribute, Illegal, board, engine, game, replay, view};

fn each<Stored, Live: From<Stored>>(items: Vec<Stored>) -> Vec<Live> {
    items.into_iter().map(Live::from).collect()
}

fn try_each<Stored, Live>(
    items: Vec<Stored>,
    read: impl FnMut(Stored) -> Result<Live, Illegal>,
) -> Result<Vec<Live>, Illegal> {
    items.into_iter().map(read).collect()
}

fn commands(stored: Vec<Command>) -> Vec<live::Command> {
    stored.into_iter().map(|command| command.0).collect()
}

/// Formats 1 and 2 call a retreat a defeat. The last command tells them apart.
fn tell_retreat(outcome: &mut live::Outcome, commands: &[live::Command]) {
    if *outcome == live::Outcome::Defeat && commands.last() == Some(&live::Command::Retreat) {
        *outcome = live::Outcome::Retreat;
    }
}

impl TryFrom<Playthrough> for live::Playthrough {
    type Error = Illegal;

    fn try_from(stored: Playthrough) -> Result<Self, Illegal> {
        let heroes = try_each(stored.heroes, HeroRecord::try_into)?;
        let mut playthrough = Self {
            known_edition: stored.edition.0,
            name: stored.name,
            mode: match stored.mode {
                Mode::Campaign => live::Mode::Campaign,
                Mode::Tutorial => live::Mode::Tutorial,
                Mode::Challenge(seeded) => live::Mode::Seeded(seeded.try_into()?),
            },
            difficulty: stored.difficulty,
            dice: stored.dice.into(),
            heroes,
            party: stored.party,
            companions: stored.companions,
            xp: stored.xp,
            won: stored.won,
            is_complete: stored.complete,
            deepest: stored.deepest,
            history: each(stored.history),
            first_victories: each(stored.first_victories),
            growth: stored.growth.try_into()?,
            undo: None,
            run: stored.expedition.map(Into::into),
            last_recording: stored.last_recording.map(Recording::try_into).transpose()?,
            game: stored.game.map(Game::try_into).transpose()?,
        };
        if let (Some(past), Some(last)) =
            (playthrough.history.last_mut(), &playthrough.last_recording)
        {
            tell_retreat(&mut past.outcome, &last.commands);
        }
        playthrough.growth.pool =
            playthrough.expedition().map(|it| it.seeded().pool()).unwrap_or_default();
        playthrough.note_completion(playthrough.known_edition);
        playthrough.move_heroes_to_its_edition();
        playthrough.validate()?;
        playthrough.check_companions(&playthrough.companions)?;
        if let Some(checkpoint) = stored.undo.and_then(StudyCheckpoint::read) {
            playthrough.restore_undo(checkpoint);
        }
        playthrough.welcome_new_heroes();
        Ok(playthrough)
    }
}

impl StudyCheckpoint {
    fn read(self) -> Option<live::playthrough::StudyCheckpoint> {
        let errand = |words: &String| match words.parse() {
            Ok(live::Order::Study(command)) => Some(command),
            _ => None,
        };
        Some(live::playthrough::StudyCheckpoint {
            heroes: try_each(self.heroes, HeroRecord::try_into).ok()?,
            growth: self.growth.try_into().ok()?,
            since: self.since.iter().map(errand).collect::<Option<_>>()?,
        })
    }
}

impl TryFrom<Growth> for growth::Growth {
    type Error = Illegal;

    fn try_from(stored: Growth) -> Result<Self, Illegal> {
        let heroes: Vec<_> = stored.talents.iter().map(|picks| picks.hero).collect();
        require(are_distinct(&heroes), UNLISTED)?;
        let waiting = |Picks { hero, picks, offer }| (hero, Waiting { picks, offer });
        Ok(Self {
            dice: stored.dice.into(),
            gold: stored.gold,
            talents: stored.talents.into_iter().map(waiting).collect(),
            relics: Waiting { picks: stored.relic_picks, offer: stored.relic_offer },
            stock: stored.stock,
            gift: stored.gift,
            feats: stored.feats,
            pool: live::Pool::default(),
        })
    }
}

impl TryFrom<SeededRun> for live::SeededRun {
    type Error = Illegal;

    fn try_from(stored: SeededRun) -> Result<Self, Illegal> {
        let SeededRun { edition, adventure, seed, digest, difficulty, day, expedition } = stored;
        let terms = expedition.map(TryInto::try_into).transpose()?;
        Ok(Self { edition: edition.0, adventure, seed, digest: digest.0, difficulty, day, terms })
    }
}

/// In the current edition, until whatever holds the hero says otherwise.
impl TryFrom<HeroRecord> for live::HeroRecord {
    type Error = Illegal;

    fn try_from(
        HeroRecord { id, level, points, attributes, pack, readied, talents, mastered }: HeroRecord,
    ) -> Result<Self, Illegal> {
        let mut values = [0; Attribute::COUNT];
        for &(attribute, value) in &attributes {
            values[attribute.index()] = value;
        }
        let are_in_range =
            values.iter().all(|value| (ATTRIBUTE_BASE..=ATTRIBUTE_CAP).contains(value));
        require(
            are_in_range && attributes.len() == values.len(),
            "A hero needs each of the twelve attributes once, from 10 to 15.",
        )?;
        Ok(Self {
            id,
            level,
            points,
            attributes: Attributes(values),
            pack,
            readied,
            talents,
            mastered,
            edition: live::Edition::current(),
        })
    }
}

impl TryFrom<Recording> for replay::Recording {
    type Error = Illegal;

    fn try_from(stored: Recording) -> Result<Self, Illegal> {
        Ok(Self { setup: stored.setup.try_into()?, commands: commands(stored.commands) })
    }
}

impl TryFrom<Setup> for live::Setup {
    type Error = Illegal;

    fn try_from(
        Setup { edition, quest, difficulty, seed, party, xp, script, floor, boon }: Setup,
    ) -> Result<Self, Illegal> {
        let edition = edition.0;
        let party =
            try_each(party, |hero| Ok(live::HeroRecord::try_from(hero)?.in_edition(edition)))?;
        let (script, floor) = (script.into(), floor.map(Into::into));
        Ok(Self { edition, quest, difficulty, seed: seed.0, party, xp, script, floor, boon })
    }
}

impl TryFrom<Game> for live::Game {
    type Error = Illegal;

    fn try_from(stored: Game) -> Result<Self, Illegal> {
        let played =
            game::PlayedCommands { made: stored.made, kept: stored.commands.map(commands) };
        let mut state = engine::State::try_from(stored.state)?;
        if let (Some(outcome), Some(kept)) = (&mut state.view.outcome, &played.kept) {
            tell_retreat(outcome, kept);
        }
        let mut game = Self::resume(stored.setup.try_into()?, state, played, stored.log)?;
        if let Some(Checkpoint { state, since }) = stored.undo
            && let Ok(state) = state.try_into()
        {
            game.restore_undo(game::Checkpoint { state, since: commands(since) });
        }
        Ok(game)
    }
}

impl TryFrom<State> for engine::State {
    type Error = Illegal;

    fn try_from(State { view, secrets, stack }: State) -> Result<Self, Illegal> {
        let stack = try_each(stack, |step| step.read(view.edition.0))?;
        let mut state = Self { view: view.try_into()?, secrets: secrets.into(), stack };
        state.view.foresight = view::Foresight::of(&state.view, &state.secrets);
        Ok(state)
    }
}

impl TryFrom<View> for live::View {
    type Error = Illegal;

    fn try_from(stored: View) -> Result<Self, Illegal> {
        let edition = stored.edition.0;
        let tiles: Vec<board::Laid> = each(stored.board);
        let mut deeds = view::Deeds { fell: stored.fell, ..Default::default() };
        for (deed, count) in stored.deeds {
            deeds.counts[deed as usize] = count;
        }
        Ok(Self {
            edition,
            quest: stored.quest,
            menace: Menace(stored.menace, edition),
            depth: stored.depth,
            board: tiles.try_into().map_err(Illegal)?,
            features: each(stored.features),
            heroes: try_each(stored.heroes, |hero| hero.read(edition))?,
            monsters: try_each(stored.monsters, |monster| monster.read(edition))?,
            wave: stored.wave.map(Into::into),
            last_serial: stored.last_serial,
            turn: stored.turn.into(),
            xp: stored.xp,
            surges: stored.surges,
            torch: stored.torch,
            environment: stored.environment,
            progress: stored.progress,
            fighting: stored.fighting,
            kills: stored.kills,
            treasures: stored.treasures,
            outcome: stored.outcome,
            handicap: stored.handicap.into(),
            dread: stored.dread,
            foresight: view::Foresight::default(),
            is_dread_spent: stored.is_dread_spent,
            exits: each(stored.exits),
            found: stored.found,
            spent: stored.spent,
            boon: stored.boon,
            is_floor: stored.is_floor,
            gold: stored.gold,
            deeds,
        })
    }
}

impl Hero {
    fn read(self, edition: live::Edition) -> Result<view::Hero, Illegal> {
        let Self { record, body, mana, half_health, half_mana } = self;
        let record = live::HeroRecord::try_from(record)?.in_edition(edition);
        Ok(view::Hero { record, body: body.into(), mana, half_health, half_mana })
    }
}

impl Monster {
    fn read(self, edition: live::Edition) -> Result<view::Monster, Illegal> {
        let read_mark = |Mark { tactic, squares, aim, due }| {
            let mut tactics = self.kind.row(edition).every_tactic();
            let place = tactics.position(|known| known.area.is_some_and(|area| area.key == tactic));
            let place = place.ok_or(Illegal("A mark is not one that its monster can make."))?;
            Ok::<_, Illegal>(view::Mark { tactic: place as u8, squares, aim, due })
        };
        Ok(view::Monster {
            serial: self.serial,
            kind: self.kind,
            body: self.body.into(),
            max_health: self.max_health,
            owner: self.owner,
            enraged: self.enraged,
            mark: self.mark.map(read_mark).transpose()?,
            marks_made: self.marks_made,
            arrived: self.arrived,
            landed: self.landed,
            parted: self.parted,
        })
    }
}

impl Step {
    fn read(self, edition: live::Edition) -> Result<engine::Step, Illegal> {
        use engine::Step as Live;
        Ok(match self {
            Self::HeroPhase => Live::HeroPhase,
            Self::EndHeroPhase => Live::EndHeroPhase,
            Self::Exploration => Live::Exploration,
            Self::Encounter(card) => Live::Cancel(card),
            Self::MonsterPhase => Live::MonsterPhase,
            Self::MonsterStarts(serial) => Live::MonsterStarts(serial),
            Self::MonsterActs(serial) => Live::MonsterActs(serial),
            Self::MonsterEnds(serial) => Live::MonsterEnds(serial),
            Self::Effect { name, cast } => {
                let effect = effect_named(&name, cast.card, edition)?;
                Live::Effect(engine::Pending { effect, cast: cast.into() })
            }
            Self::LevelCheck { hero, roll } => Live::LevelCheck { hero, roll },
            Self::Master { hero, rolled } => Live::Master { hero, rolled },
            Self::Settle => Live::Settle,
            Self::Treasure(card) => Live::Treasure(card),
            Self::Overflow { hero, card } => Live::FullPack { hero, card },
            Self::Signpost => Live::Signpost,
            Self::Doorway => Live::Doorway,
            Self::Dread => Live::Dread,
            Self::Sheet(card) => Live::Encounter(card),
            Self::PartingBlow(serial) => Live::PartingBlow(serial),
            Self::Hoard(cards) => Live::Hoard(cards),
            Self::Walk(square) => Live::Walk(square),
            Self::Harm { cast, amount } => Live::Harm { cast: cast.into(), amount },
        })
    }
}

//! Format 1 to format 2. An option's number means something only in its game, so each is played to learn its name.

use super::v1::*;
use crate::LoadError;
use crate::command::require;
use crate::game::PlayedCommands;
use crate::limits::{MAX_UNDO, RELEASED_MAX_COMMANDS};
use crate::playthrough::growth::Growth;
use crate::playthrough::{HISTORY_LENGTH, plain_digest};
use crate::replay::unplayable;
use crate::save::v2;
use crate::{self as live, AdventureId, Command, Illegal, Outcome, Quest, TreasureId};

const EDITION: v2::Edition = v2::Edition(live::Edition::FIRST);
/// What the first release called its rules. It had no replay of a game begun under any other.
const RULES: u32 = 1;

impl TryFrom<Playthrough> for v2::Playthrough {
    type Error = Illegal;

    fn try_from(old: Playthrough) -> Result<Self, Illegal> {
        let is_short = old
            .last_recording
            .iter()
            .all(|recording| recording.choices.len() <= RELEASED_MAX_COMMANDS);
        require(is_short, "The last replay is too long.")?;
        Ok(Self {
            edition: EDITION,
            growth: (&owed(&old)).into(),
            undo: None,
            name: old.name,
            mode: match old.mode {
                Mode::Campaign => v2::Mode::Campaign,
                Mode::Tutorial => v2::Mode::Tutorial,
                Mode::Challenge(seeded) => v2::Mode::Challenge(seeded.into()),
            },
            difficulty: old.difficulty,
            dice: old.dice,
            heroes: each(old.heroes),
            party: old.party,
            companions: Vec::new(),
            xp: old.xp,
            first_victories: old
                .won
                .iter()
                .filter_map(|&won| first_victory(won, &old.history).map(Into::into))
                .collect(),
            won: old.won,
            complete: false,
            deepest: old.deepest,
            history: each(old.history),
            expedition: None,
            // One that cannot be played was never offered.
            last_recording: old.last_recording.and_then(|recording| recording.try_into().ok()),
            game: old.game.map(Game::try_into).transpose()?,
        })
    }
}

fn each<Old, New: From<Old>>(items: Vec<Old>) -> Vec<New> {
    items.into_iter().map(New::from).collect()
}

/// A campaign is owed a pick for each victory that it has, and a shop.
fn owed(old: &Playthrough) -> Growth {
    let edition = live::Edition::SECOND;
    let mut growth = Growth::new(edition, old.dice.seed.0);
    if matches!(old.mode, Mode::Campaign) {
        let victories = old.deepest.saturating_add(old.won.len() as u16);
        for hero in edition.heroes() {
            growth.grant_picks(edition, &live::HeroRecord::under(edition, hero), victories);
        }
        let next = edition.adventures().find(|adventure| !old.won.contains(adventure));
        growth.restock(
            edition,
            &[],
            next.map_or(Quest::Descent(1), Quest::Adventure).tier(edition),
        );
    }
    growth
}

impl From<HeroRecord> for v2::HeroRecord {
    fn from(HeroRecord { id, level, points, attributes, pack, readied }: HeroRecord) -> Self {
        Self {
            id,
            level,
            points,
            attributes,
            pack,
            readied,
            talents: Vec::new(),
            mastered: Vec::new(),
        }
    }
}

impl From<Hero> for v2::Hero {
    fn from(Hero { record, body, mana, half_health, half_mana }: Hero) -> Self {
        Self { record: record.into(), body, mana, half_health, half_mana }
    }
}

impl From<PastAdventure> for v2::PastAdventure {
    fn from(
        PastAdventure { quest, difficulty, outcome, party, turns, kills, score }: PastAdventure,
    ) -> Self {
        let (fell, levelled) = (Vec::new(), Vec::new());
        Self { quest, difficulty, outcome, party, turns, kills, score, fell, levelled, found: None }
    }
}

/// The earliest victory that the history still holds, unless the history shows it to have been a repeat.
fn first_victory(adventure: AdventureId, history: &[PastAdventure]) -> Option<PastAdventure> {
    let is_won = |past: &PastAdventure| {
        past.quest == Quest::Adventure(adventure) && past.outcome == Outcome::Victory
    };
    let (before, from) = history.split_at(history.iter().position(is_won)?);
    let is_later = |past: &PastAdventure| match past.quest {
        Quest::Adventure(other) => other > adventure,
        Quest::Descent(_) => true,
    };
    let is_repeat = history.len() >= HISTORY_LENGTH && before.iter().any(is_later);
    from.first().filter(|_| !is_repeat).cloned()
}

impl From<SeededRun> for v2::SeededRun {
    fn from(SeededRun { adventure, seed, difficulty, day }: SeededRun) -> Self {
        Self {
            edition: EDITION,
            adventure,
            digest: Seed(plain_digest(&seed)),
            seed,
            difficulty,
            day,
            expedition: None,
        }
    }
}

impl From<Setup> for v2::Setup {
    fn from(Setup { quest, difficulty, seed, party, xp, script }: Setup) -> Self {
        Self {
            edition: EDITION,
            quest,
            difficulty,
            seed,
            party: each(party),
            xp,
            script,
            floor: None,
            boon: None,
        }
    }
}

impl TryFrom<Recording> for v2::Recording {
    type Error = LoadError;

    fn try_from(Recording { rules, setup, choices }: Recording) -> Result<Self, LoadError> {
        require(rules == RULES, "The replay was recorded under other rules.")?;
        require(choices.len() <= RELEASED_MAX_COMMANDS, "The replay has more than 5000 commands.")?;
        let setup = v2::Setup::from(setup);
        let game = live::Game::new(setup.clone().try_into()?)?;
        Ok(Self { setup, commands: play(game, &choices)?.commands })
    }
}

/// What came of playing some option numbers.
struct Played {
    commands: Vec<v2::Command>,
    /// Before the first command, and after each.
    hauls: Vec<Haul>,
}

/// The party's cards, and which of them were found, which format 1 did not keep.
struct Haul {
    carried: Vec<TreasureId>,
    found: Vec<TreasureId>,
}

impl Haul {
    fn of(view: &live::View) -> Self {
        Self { carried: view.carried_treasure(), found: view.found.clone() }
    }
}

fn play(mut game: live::Game, choices: &[OptionNumber]) -> Result<Played, LoadError> {
    let mut played = Played { commands: Vec::new(), hauls: vec![Haul::of(game.view())] };
    for (index, &choice) in choices.iter().enumerate() {
        let command = match choice.checked_sub(1) {
            Some(place) => {
                *game.options().get(usize::from(place)).ok_or_else(|| unplayable(index))?
            }
            None => Command::Retreat,
        };
        game.play_unwatched(command).map_err(|_| unplayable(index))?;
        played.commands.push(v2::Command(command));
        played.hauls.push(Haul::of(game.view()));
    }
    Ok(played)
}

impl TryFrom<Game> for v2::Game {
    type Error = Illegal;

    fn try_from(Game { setup, state, record, undo, log }: Game) -> Result<Self, Illegal> {
        let Choices { rules, made, choices } = record;
        require(
            choices.len() == RELEASED_MAX_COMMANDS.min(made as usize),
            "The record of commands has the wrong length.",
        )?;
        let setup = v2::Setup::from(setup);
        let live_setup = live::Setup::try_from(setup.clone())?;
        // The snapshot is the game. Commands that cannot be played cost only its replay.
        let played =
            play(live::Game::new(live_setup.clone())?, &choices).ok().filter(|_| rules == RULES);
        let haul_after = |count: u32| played.as_ref()?.hauls.get(count as usize);

        let undo = undo.filter(|undo| undo.since.len() <= MAX_UNDO).and_then(|undo| {
            let made = made.checked_sub(undo.since.len() as u32)?;
            let state = undo.state.migrate(&setup, haul_after(made)).ok()?;
            let commands = PlayedCommands { made, kept: None };
            let game = live::Game::resume(
                live_setup,
                state.clone().try_into().ok()?,
                commands,
                Vec::new(),
            );
            Some((state, play(game.ok()?, &undo.since).ok()?))
        });
        let haul = undo.as_ref().and_then(|(_, since)| since.hauls.last()).or(haul_after(made));
        Ok(Self {
            state: state.migrate(&setup, haul)?,
            setup,
            made,
            commands: played.map(|played| played.commands),
            undo: undo.map(|(state, since)| v2::Checkpoint { state, since: since.commands }),
            log,
        })
    }
}

impl State {
    /// With no haul that fits, what was found is taken to be what is carried less what was brought.
    fn migrate(self, setup: &v2::Setup, haul: Option<&Haul>) -> Result<v2::State, Illegal> {
        let mut found: Vec<_> =
            self.view.heroes.iter().flat_map(|hero| &hero.record.pack).copied().collect();
        if let Some(haul) = haul.filter(|haul| haul.carried == found) {
            found.clone_from(&haul.found);
        } else {
            for brought in setup.party.iter().flat_map(|hero| &hero.pack) {
                if let Some(slot) = found.iter().position(|card| card == brought) {
                    found.remove(slot);
                }
            }
        }
        Ok(v2::State {
            view: v2::View { found, ..self.view.into() },
            secrets: self.secrets.into(),
            stack: self.stack.into_iter().map(Step::try_into).collect::<Result<_, _>>()?,
        })
    }
}

impl From<View> for v2::View {
    fn from(old: View) -> Self {
        Self {
            edition: EDITION,
            quest: old.quest,
            menace: old.menace,
            depth: old.depth,
            board: each(old.board),
            features: each(old.features),
            heroes: each(old.heroes),
            monsters: each(old.monsters),
            wave: None,
            last_serial: old.last_serial,
            turn: old.turn.into(),
            xp: old.xp,
            surges: old.surges,
            torch: old.torch,
            environment: old.environment,
            progress: old.progress,
            fighting: old.fighting,
            kills: old.kills,
            treasures: old.treasures,
            outcome: old.outcome,
            handicap: v2::Handicap::default(),
            is_dread_spent: false,
            dread: 0,
            exits: Vec::new(),
            found: Vec::new(),
            gold: 0,
            fell: Vec::new(),
            deeds: Vec::new(),
            spent: Vec::new(),
            boon: None,
            is_floor: false,
        }
    }
}

impl From<Tile> for v2::Tile {
    fn from(Tile { tile, origin, turns, open }: Tile) -> Self {
        Self { tile, origin, turns, open, sealed: 0, part: 0, mirrored: false }
    }
}

impl From<Feature> for v2::Feature {
    fn from(Feature { id, square }: Feature) -> Self {
        Self { id, square, wounds: 0 }
    }
}

impl From<Monster> for v2::Monster {
    fn from(Monster { serial, kind, body, max_health, owner, enraged }: Monster) -> Self {
        Self {
            serial,
            kind,
            body,
            max_health,
            owner,
            enraged,
            mark: None,
            marks_made: 0,
            arrived: 0,
            landed: 0,
            parted: 0,
        }
    }
}

impl From<Turn> for v2::Turn {
    fn from(old: Turn) -> Self {
        Self {
            number: old.number,
            has_slain_elite: false,
            hero: old.hero,
            moves: old.moves,
            walked: old.walked,
            actions: old.actions,
            has_moved: old.has_moved,
            has_acted: old.has_acted,
            has_slain: old.has_slain,
            treasure: old.treasure,
            shoves: 0,
            has_pressed_on: false,
            has_second_die: false,
            powers_spent: 0,
        }
    }
}

impl From<Secrets> for v2::Secrets {
    fn from(old: Secrets) -> Self {
        let Secrets { reveals, dice, fixed_rolls, tiles, monsters, encounters, treasures } = old;
        Self {
            reveals,
            dice,
            fixed_rolls,
            tiles,
            monsters,
            encounters,
            treasures,
            behind: Vec::new(),
        }
    }
}

impl TryFrom<Step> for v2::Step {
    type Error = Illegal;

    fn try_from(step: Step) -> Result<Self, Illegal> {
        Ok(match step {
            Step::HeroPhase => Self::HeroPhase,
            Step::EndHeroPhase => Self::EndHeroPhase,
            Step::Exploration => Self::Exploration,
            Step::Encounter(card) => Self::Encounter(card),
            Step::MonsterPhase => Self::MonsterPhase,
            Step::MonsterStarts(serial) => Self::MonsterStarts(serial),
            Step::MonsterActs(serial) => Self::MonsterActs(serial),
            Step::MonsterEnds(serial) => Self::MonsterEnds(serial),
            Step::Effect { place, cast } => {
                let printed = cast.card.effects(EDITION.0);
                let effect = printed.get(usize::from(place)).ok_or(v2::NOT_ON_ITS_CARD)?;
                Self::Effect { name: v2::effect_name(effect), cast }
            }
            Step::LevelCheck { hero, roll } => Self::LevelCheck { hero, roll },
            Step::Settle => Self::Settle,
            Step::Treasure(card) => Self::Treasure(card),
            Step::Overflow { hero, card } => Self::Overflow { hero, card },
        })
    }
}

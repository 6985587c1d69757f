//! From the stored types to the live ones. A game or a campaign that comes out has been checked.

use super::command::Command;
use super::effect::effect_named;
use super::shapes::*;
use crate::attributes::{ATTRIBUTE_BASE, Attributes};
use crate::command::require;
use crate::setup::Menace;
use crate::view::Unhashed;
use crate::{
    self as live, ATTRIBUTE_CAP, Attribute, Illegal, board, deck, dice, engine, game, replay, view,
};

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

impl TryFrom<Campaign> for live::Campaign {
    type Error = Illegal;

    fn try_from(stored: Campaign) -> Result<Self, Illegal> {
        let heroes = try_each(stored.heroes, HeroRecord::try_into)?;
        let mut campaign = Self {
            known_edition: stored.edition.0,
            name: stored.name,
            mode: match stored.mode {
                Mode::Campaign => live::Mode::Campaign,
                Mode::Tutorial => live::Mode::Tutorial,
                Mode::Challenge(challenge) => live::Mode::Challenge(challenge.into()),
            },
            difficulty: stored.difficulty,
            dice: stored.dice.into(),
            heroes: heroes
                .try_into()
                .map_err(|_| Illegal("The campaign must have each of the five heroes once."))?,
            party: stored.party,
            xp: stored.xp,
            won: stored.won,
            deepest: stored.deepest,
            history: each(stored.history),
            first_victories: each(stored.first_victories),
            last_recording: stored.last_recording.map(Recording::try_into).transpose()?,
            game: stored.game.map(Game::try_into).transpose()?,
        };
        campaign.move_heroes_to_its_edition();
        campaign.validate()?;
        Ok(campaign)
    }
}

impl From<Challenge> for live::Challenge {
    fn from(Challenge { edition, adventure, seed, digest, difficulty, day }: Challenge) -> Self {
        Self { edition: edition.0, adventure, seed, digest: digest.0, difficulty, day }
    }
}

impl From<PastAdventure> for live::PastAdventure {
    fn from(
        PastAdventure { quest, difficulty, outcome, party, turns, kills, score }: PastAdventure,
    ) -> Self {
        Self { quest, difficulty, outcome, party, turns, kills, score }
    }
}

/// In the current edition, until whatever holds the hero says otherwise.
impl TryFrom<HeroRecord> for live::HeroRecord {
    type Error = Illegal;

    fn try_from(
        HeroRecord { id, level, points, attributes, pack, readied }: HeroRecord,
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
            edition: live::Edition::CURRENT,
        })
    }
}

impl From<Dice> for dice::Dice {
    fn from(Dice { seed, drawn }: Dice) -> Self {
        dice::Position { seed: seed.0, drawn }.into()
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
        Setup { edition, quest, difficulty, seed, party, xp, script }: Setup,
    ) -> Result<Self, Illegal> {
        let (edition, party) = (edition.0, try_each(party, HeroRecord::try_into)?);
        Ok(Self { edition, quest, difficulty, seed: seed.0, party, xp, script: script.into() }
            .in_edition(edition))
    }
}

impl From<Script> for live::Script {
    fn from(script: Script) -> Self {
        let Script {
            rolls,
            tiles,
            monsters,
            encounters,
            treasures,
            explored,
            placed,
            depth,
            menace,
        } = script;
        Self { rolls, tiles, monsters, encounters, treasures, explored, placed, depth, menace }
    }
}

impl TryFrom<Game> for live::Game {
    type Error = Illegal;

    fn try_from(stored: Game) -> Result<Self, Illegal> {
        let played =
            replay::PlayedCommands { made: stored.made, kept: stored.commands.map(commands) };
        let mut game =
            Self::resume(stored.setup.try_into()?, stored.state.try_into()?, played, stored.log)?;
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
        Ok(Self { view: view.try_into()?, secrets: secrets.into(), stack })
    }
}

impl TryFrom<View> for live::View {
    type Error = Illegal;

    fn try_from(stored: View) -> Result<Self, Illegal> {
        let edition = stored.edition.0;
        let tiles: Vec<board::Laid> = each(stored.board);
        Ok(Self {
            edition,
            quest: stored.quest,
            menace: Menace(stored.menace),
            depth: stored.depth,
            board: tiles.try_into().map_err(Illegal)?,
            features: each(stored.features),
            heroes: try_each(stored.heroes, |hero| hero.read(edition))?,
            monsters: each(stored.monsters),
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
            found: Unhashed(stored.found),
        })
    }
}

impl From<Tile> for board::Laid {
    fn from(Tile { tile, origin, turns, open }: Tile) -> Self {
        Self { tile, origin, turns, open }
    }
}

impl From<Feature> for view::Feature {
    fn from(Feature { id, square }: Feature) -> Self {
        Self { id, square }
    }
}

impl From<Body> for view::Body {
    fn from(Body { square, health, conditions }: Body) -> Self {
        Self { square, health, conditions }
    }
}

impl Hero {
    fn read(self, edition: live::Edition) -> Result<view::Hero, Illegal> {
        let Self { record, body, mana, half_health, half_mana } = self;
        let record = live::HeroRecord::try_from(record)?.in_edition(edition);
        Ok(view::Hero { record, body: body.into(), mana, half_health, half_mana })
    }
}

impl From<Monster> for view::Monster {
    fn from(Monster { serial, kind, body, max_health, owner, enraged }: Monster) -> Self {
        Self { serial, kind, body: body.into(), max_health, owner, enraged }
    }
}

impl From<Turn> for view::Turn {
    fn from(turn: Turn) -> Self {
        let Turn {
            number,
            hero,
            moves,
            walked,
            actions,
            has_moved,
            has_acted,
            has_slain,
            treasure,
        } = turn;
        let treasure = match treasure {
            Claim::Unearned => view::Claim::Unearned,
            Claim::Earned => view::Claim::Earned,
            Claim::Drawn => view::Claim::Drawn,
        };
        Self { number, hero, moves, walked, actions, has_moved, has_acted, has_slain, treasure }
    }
}

impl From<Secrets> for engine::Secrets {
    fn from(stored: Secrets) -> Self {
        Self {
            reveals: stored.reveals,
            dice: stored.dice.into(),
            fixed_rolls: stored.fixed_rolls,
            tiles: stored.tiles.into(),
            monsters: stored.monsters.into(),
            encounters: stored.encounters.into(),
            treasures: stored.treasures.into(),
        }
    }
}

impl<T> From<Deck<T>> for deck::Deck<T> {
    fn from(Deck { draw_pile, discard_pile }: Deck<T>) -> Self {
        Self { draw_pile, discard_pile }
    }
}

impl Step {
    fn read(self, edition: live::Edition) -> Result<engine::Step, Illegal> {
        use engine::Step as Live;
        Ok(match self {
            Self::HeroPhase => Live::HeroPhase,
            Self::EndHeroPhase => Live::EndHeroPhase,
            Self::Exploration => Live::Exploration,
            Self::Encounter(card) => Live::Encounter(card),
            Self::MonsterPhase => Live::MonsterPhase,
            Self::MonsterStarts(serial) => Live::MonsterStarts(serial),
            Self::MonsterActs(serial) => Live::MonsterActs(serial),
            Self::MonsterEnds(serial) => Live::MonsterEnds(serial),
            Self::Effect { name, cast: Cast { card, user, target, at } } => {
                let effect = effect_named(&name, card, edition)?;
                Live::Effect(engine::Pending {
                    effect,
                    cast: view::Cast { card, user, target, at },
                })
            }
            Self::LevelCheck { hero, roll } => Live::LevelCheck { hero, roll },
            Self::Settle => Live::Settle,
            Self::Treasure(card) => Live::Treasure(card),
            Self::Overflow { hero, card } => Live::Overflow { hero, card },
        })
    }
}

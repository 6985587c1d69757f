//! From the live types to the stored ones. Nothing can fail.

use super::command::Command;
use super::effect::effect_name;
use super::shapes::*;
use crate::playthrough::growth::{self, Waiting};
use crate::{self as live, Attribute, engine, replay, view};

fn each<'a, Live, Stored: From<&'a Live>>(items: &'a [Live]) -> Vec<Stored> {
    items.iter().map(Stored::from).collect()
}

impl From<&live::Command> for Command {
    fn from(command: &live::Command) -> Self {
        Self(*command)
    }
}

impl From<&live::Playthrough> for Playthrough {
    fn from(playthrough: &live::Playthrough) -> Self {
        Self {
            last_recording: playthrough.last_recording.as_ref().map(Recording::from),
            game: playthrough.game.as_ref().map(Game::from),
            ..Self::without_fights(playthrough)
        }
    }
}

impl Playthrough {
    pub fn without_fights(playthrough: &live::Playthrough) -> Self {
        Self {
            edition: Edition(playthrough.known_edition),
            name: playthrough.name.clone(),
            mode: match &playthrough.mode {
                live::Mode::Campaign => Mode::Campaign,
                live::Mode::Tutorial => Mode::Tutorial,
                live::Mode::Seeded(seeded) => Mode::Challenge(seeded.into()),
            },
            difficulty: playthrough.difficulty,
            dice: playthrough.dice.clone().into(),
            heroes: each(&playthrough.heroes),
            party: playthrough.party.clone(),
            companions: playthrough.companions.clone(),
            xp: playthrough.xp,
            won: playthrough.won.clone(),
            complete: playthrough.is_complete,
            deepest: playthrough.deepest,
            history: each(&playthrough.history),
            first_victories: each(&playthrough.first_victories),
            growth: (&playthrough.growth).into(),
            undo: playthrough.undo.as_ref().map(|it| StudyCheckpoint {
                heroes: each(&it.heroes),
                growth: (&it.growth).into(),
                since: it
                    .since
                    .iter()
                    .map(|it| live::Order::Study(it.clone()).to_string())
                    .collect(),
            }),
            expedition: playthrough.run.as_ref().map(Into::into),
            last_recording: None,
            game: None,
        }
    }
}

impl From<&growth::Growth> for Growth {
    fn from(growth: &growth::Growth) -> Self {
        let growth::Growth { dice, gold, talents, relics, stock, gift, feats, pool: _ } =
            growth.clone();
        let picks = |(hero, Waiting { picks, offer })| Picks { hero, picks, offer };
        Self {
            dice: dice.into(),
            gold,
            talents: talents.into_iter().map(picks).collect(),
            relic_picks: relics.picks,
            relic_offer: relics.offer,
            stock,
            gift,
            feats,
        }
    }
}

impl From<&live::SeededRun> for SeededRun {
    fn from(seeded: &live::SeededRun) -> Self {
        let live::SeededRun { edition, adventure, seed, digest, difficulty, day, terms } =
            seeded.clone();
        let expedition = terms.as_ref().map(Into::into);
        Self {
            edition: Edition(edition),
            adventure,
            seed,
            digest: Seed(digest),
            difficulty,
            day,
            expedition,
        }
    }
}

impl From<&live::HeroRecord> for HeroRecord {
    fn from(hero: &live::HeroRecord) -> Self {
        let live::HeroRecord {
            id,
            level,
            points,
            attributes,
            pack,
            readied,
            talents,
            mastered,
            edition: _,
        } = hero.clone();
        Self {
            id,
            level,
            points,
            attributes: Attribute::all().zip(attributes.0).collect(),
            pack,
            readied,
            talents,
            mastered,
        }
    }
}

impl From<&replay::Recording> for Recording {
    fn from(replay::Recording { setup, commands }: &replay::Recording) -> Self {
        Self { setup: setup.into(), commands: each(commands) }
    }
}

impl From<&live::Setup> for Setup {
    fn from(setup: &live::Setup) -> Self {
        Self {
            edition: Edition(setup.edition),
            quest: setup.quest,
            difficulty: setup.difficulty,
            seed: Seed(setup.seed),
            party: each(&setup.party),
            xp: setup.xp,
            script: (&setup.script).into(),
            floor: setup.floor.as_ref().map(Into::into),
            boon: setup.boon,
        }
    }
}

impl From<&live::Game> for Game {
    fn from(game: &live::Game) -> Self {
        Self {
            setup: (&game.setup).into(),
            state: (&game.state).into(),
            made: game.commands.made,
            commands: game.commands.kept.as_deref().map(each),
            undo: game
                .undo
                .as_ref()
                .map(|undo| Checkpoint { state: (&undo.state).into(), since: each(&undo.since) }),
            log: game.log.clone(),
        }
    }
}

impl From<&engine::State> for State {
    fn from(engine::State { view, secrets, stack }: &engine::State) -> Self {
        Self { view: view.into(), secrets: secrets.into(), stack: each(stack) }
    }
}

impl From<&live::View> for View {
    fn from(view: &live::View) -> Self {
        Self {
            edition: Edition(view.edition),
            quest: view.quest,
            menace: view.menace.0,
            depth: view.depth,
            board: each(view.board.tiles()),
            features: each(&view.features),
            heroes: each(&view.heroes),
            monsters: view.monsters.iter().map(|monster| Monster::write(monster, view)).collect(),
            wave: view.wave.as_ref().map(Into::into),
            last_serial: view.last_serial,
            turn: (&view.turn).into(),
            xp: view.xp,
            surges: view.surges,
            torch: view.torch,
            environment: view.environment,
            progress: view.progress,
            fighting: view.fighting,
            kills: view.kills,
            treasures: view.treasures,
            outcome: view.outcome,
            handicap: view.handicap.into(),
            dread: view.dread,
            is_dread_spent: view.is_dread_spent,
            exits: each(&view.exits),
            found: view.found.clone(),
            spent: view.spent.clone(),
            boon: view.boon,
            is_floor: view.is_floor,
            gold: view.gold,
            fell: view.deeds.fell.clone(),
            deeds: crate::content::feats::Deed::ALL
                .into_iter()
                .zip(view.deeds.counts)
                .filter(|&(_, count)| count > 0)
                .collect(),
        }
    }
}

impl From<&view::Hero> for Hero {
    fn from(
        &view::Hero { ref record, ref body, mana, half_health, half_mana }: &view::Hero,
    ) -> Self {
        Self { record: record.into(), body: body.into(), mana, half_health, half_mana }
    }
}

impl Monster {
    fn write(monster: &view::Monster, view: &live::View) -> Self {
        let write_mark = |mark: &view::Mark| {
            let tactic = view.tactic_of(monster, mark)?.area?.key.into();
            Some(Mark { tactic, squares: mark.squares.clone(), aim: mark.aim, due: mark.due })
        };
        Self {
            serial: monster.serial,
            kind: monster.kind,
            body: (&monster.body).into(),
            max_health: monster.max_health,
            owner: monster.owner,
            enraged: monster.enraged,
            mark: monster.mark.as_ref().and_then(write_mark),
            marks_made: monster.marks_made,
            arrived: monster.arrived,
            landed: monster.landed,
            parted: monster.parted,
        }
    }
}

impl From<&engine::Step> for Step {
    fn from(step: &engine::Step) -> Self {
        use engine::Step as Live;
        match *step {
            Live::HeroPhase => Self::HeroPhase,
            Live::EndHeroPhase => Self::EndHeroPhase,
            Live::Exploration => Self::Exploration,
            Live::Cancel(card) => Self::Encounter(card),
            Live::MonsterPhase => Self::MonsterPhase,
            Live::MonsterStarts(serial) => Self::MonsterStarts(serial),
            Live::MonsterActs(serial) => Self::MonsterActs(serial),
            Live::MonsterEnds(serial) => Self::MonsterEnds(serial),
            Live::Effect(engine::Pending { effect, cast }) => {
                Self::Effect { name: effect_name(effect), cast: cast.into() }
            }
            Live::LevelCheck { hero, roll } => Self::LevelCheck { hero, roll },
            Live::Master { hero, rolled } => Self::Master { hero, rolled },
            Live::Settle => Self::Settle,
            Live::Treasure(card) => Self::Treasure(card),
            Live::FullPack { hero, card } => Self::Overflow { hero, card },
            Live::Signpost => Self::Signpost,
            Live::Doorway => Self::Doorway,
            Live::Dread => Self::Dread,
            Live::Encounter(card) => Self::Sheet(card),
            Live::PartingBlow(serial) => Self::PartingBlow(serial),
            Live::Hoard(cards) => Self::Hoard(cards),
            Live::Walk(square) => Self::Walk(square),
            Live::Harm { cast, amount } => Self::Harm { cast: cast.into(), amount },
        }
    }
}

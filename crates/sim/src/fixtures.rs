//! Saves and replays for the browser tests, reached by playing the rules.

use crate::growth::{self, Build};
use crate::play::{Bot, Player};
use anyhow::{Context, Result, bail, ensure};
use emberdeep_bot::outfit;
use emberdeep_rules::{
    Action, AdventureId, Command, Difficulty, Edition, EncounterId, Figure, Gain, Game, HeroId,
    HeroRecord, MonsterId, Outcome, Playthrough, Prompt, Quest, SeededRun, Setup, Sign, Square,
    StudyCommand, TreasureId,
};
use serde::Serialize;
use std::path::Path;

/// The only folders that are written. Those of released editions are records, and never change.
const SECOND: &str = "second";
const LAIRS: &str = "lairs";
const BESIDE_QUINN: Square = Square::new(2, 2);
const ATTACK: Command = Command::Act(Action::Attack, Figure::Monster(1));

/// Records the current edition's fixtures afresh, in a folder of their own under `root`.
pub fn write(root: &Path) -> Result<()> {
    let folder = root.join(SECOND);
    std::fs::create_dir_all(&folder)?;
    for (name, playthrough) in saves()? {
        write_file(&folder, name, &playthrough.save())?;
    }
    let lairs = root.join(LAIRS);
    std::fs::create_dir_all(&lairs)?;
    for adventure in AdventureId::all() {
        write_file(&lairs, adventure.key(), &lair(adventure)?.save())?;
    }
    let bots = [Bot::Skilled, Bot::Skilled, Bot::Skilled, Bot::Random];
    for (adventure, bot) in AdventureId::all().zip(bots.into_iter().cycle()) {
        let seeded = SeededRun::seeded(adventure, adventure.key(), Difficulty::Normal)?;
        let mut playthrough = Playthrough::seeded(&seeded);
        let mut player = Player::new(bot, 1);
        play_until(&mut playthrough, |game| player.choose(game), |_| false)?;
        let game = playthrough.game().context("no game")?;
        let name = format!("replay-{}", adventure.key());
        write_file(&folder, &name, &game.replay().context("no replay")?.save())?;
    }
    Ok(())
}

fn write_file(folder: &Path, name: &str, value: &impl Serialize) -> Result<()> {
    Ok(std::fs::write(folder.join(format!("{name}.json")), serde_json::to_string(value)? + "\n")?)
}

fn saves() -> Result<Vec<(&'static str, Playthrough)>> {
    Ok(vec![
        ("treasure", treasure()?),
        ("level-up", level_up()?),
        ("mark", mark()?),
        ("encounter", encounter()?),
        ("exits", exits()?),
        ("room", room()?),
        ("villain", villain()?),
        ("hoard", hoard()?),
        ("full-packs", full_packs()?),
        ("victory", victory()?),
        ("spoils", spoils()?),
        ("growth", growth()?),
        ("study", growth::playthrough_after(&party(2), 4, Build::Unspent, 1)?),
    ])
}

/// Quinn's next attack kills, and draws a sword.
fn treasure() -> Result<Playthrough> {
    let mut setup = duel("lookout")?;
    setup.script.rolls = vec![15];
    setup.script.treasures = vec![TreasureId::from_key("sword-1").context("sword-1")?];
    leading_to(setup, |prompt| matches!(prompt, Prompt::Treasure { .. }))
}

/// Quinn's next attack is a natural 20, on a brute that survives it.
fn level_up() -> Result<Playthrough> {
    let mut setup = duel("tunnel-brute")?;
    (setup.xp, setup.script.rolls) = (5, vec![20]);
    leading_to(setup, |prompt| matches!(prompt, Prompt::LevelUp { .. }))
}

/// Quinn stands beside a brute, in a mark that lands when this turn ends.
fn mark() -> Result<Playthrough> {
    found(duel("tunnel-brute")?, press_on, |game| {
        let mut marks = game.view().marks().into_iter();
        active_square(game).is_some_and(|square| {
            marks.any(|mark| mark.lands_now && mark.squares.contains(&square))
        })
    })
}

/// As full as a sheet gets: five heroes, a choice that touches them all, the cancel and its warning.
fn encounter() -> Result<Playthrough> {
    let mut setup = first_adventure(5)?;
    setup.xp = 5;
    setup.script.encounters = vec![EncounterId::from_key("dart-volley").context("dart-volley")?];
    found(
        setup,
        |_| Some(Command::EndTurn),
        |game| matches!(game.prompt(), Prompt::Encounter { .. }),
    )
}

/// A quiet tile, with a fight behind one exit and a hard fight behind the other.
fn exits() -> Result<Playthrough> {
    let mut setup = first_adventure(2)?;
    // Rooms are counted back from the goal, and this makes the second place one.
    setup.script.depth = Some(5);
    found(setup, press_on, |game| {
        let view = game.view();
        let has_fight = view.exits().iter().any(|exit| exit.sign == Sign::HardFight);
        active_square(game).is_some()
            && view.can_march()
            && view.sheets().tiles().len() > 1
            && has_fight
    })
}

/// Five monsters, a mark, and the hero beside one of them.
fn room() -> Result<Playthrough> {
    found(first_adventure(3)?, press_on, |game| {
        let monsters = game.view().sheets().monsters();
        let is_engaged = |square: Square| monsters.iter().any(|it| it.square.distance(square) == 1);
        monsters.len() == 5
            && !game.view().marks().is_empty()
            && active_square(game).is_some_and(is_engaged)
    })
}

/// A villain in its arena, with its mark on the floor.
fn villain() -> Result<Playthrough> {
    let mut setup = first_adventure(3)?;
    setup.script.depth = Some(1);
    found(setup, press_on, |game| {
        let (monsters, marks) = (game.view().sheets().monsters(), game.view().marks());
        let villain = monsters.iter().find(|monster| monster.kind.is_villain());
        active_square(game).is_some()
            && villain.is_some_and(|villain| marks.iter().any(|mark| mark.maker == villain.serial))
    })
}

/// The board at its fullest: five seasoned heroes, a villain beside one of them, its escort and a mark.
fn lair(adventure: AdventureId) -> Result<Playthrough> {
    let party = HeroId::all()
        .map(|hero| HeroRecord::seasoned_by(Edition::SECOND, hero, adventure, 1))
        .collect();
    let mut player = Player::new(Bot::Skilled, 1);
    let is_joined = |game: &Game| {
        let (view, monsters) = (game.view(), game.view().sheets().monsters());
        let is_engaged =
            |at: Square| view.sheets().heroes().iter().any(|it| it.square.distance(at) == 1);
        active_square(game).is_some()
            && view.has_action()
            && !game.can_undo()
            && monsters.len() > 3
            && !view.marks().is_empty()
            && monsters.iter().any(|it| it.kind.is_villain() && is_engaged(it.square))
    };
    let setup = Setup::new(Quest::Adventure(adventure), Difficulty::Normal, 1, party);
    found(setup, |game| player.choose(game), is_joined)
}

/// Just back from a sixth victory: five talents each and a pick waiting, gold, a new stock and a relic to take.
fn growth() -> Result<Playthrough> {
    let mut playthrough = growth::playthrough_after(&party(3), 5, Build::Mixed, 1)?;
    growth::win_next(&mut playthrough, Build::Mixed)?;
    Ok(playthrough)
}

fn victory() -> Result<Playthrough> {
    let mut player = Player::new(Bot::Skilled, 1);
    let is_won = |game: &Game| game.view().outcome() == Some(Outcome::Victory);
    found(first_adventure(2)?, |game| player.choose(game), is_won)
}

/// A choice of three, with exits still to open.
fn hoard() -> Result<Playthrough> {
    let mut player = Player::new(Bot::Skilled, 1);
    let is_early_hoard = |game: &Game| {
        matches!(game.prompt(), Prompt::Hoard { .. }) && !game.view().exits().is_empty()
    };
    found(first_adventure(2)?, |game| player.choose(game), is_early_hoard)
}

/// As full as the treasure dialog gets: five heroes, of whom the best taker must sell a card.
fn full_packs() -> Result<Playthrough> {
    let is_exchange = |game: &Game| {
        let Prompt::Treasure { card, .. } = game.prompt() else { return false };
        let taker = game.view().best_taker(card).and_then(|hero| game.view().record(hero));
        taker.is_some_and(|record| matches!(record.gain(card), Gain::Replaces { .. }))
    };
    grown(5, 4, |playthrough| playthrough.game().is_some_and(is_exchange))
}

/// A victory with relics, a feat and a pick, for heroes who hold five talents.
fn spoils() -> Result<Playthrough> {
    grown(2, Edition::current().talents_held, |playthrough| {
        playthrough
            .spoils()
            .is_some_and(|it| it.picks > 0 && !it.relics.is_empty() && !it.feats.is_empty())
    })
}

/// The first wanted moment in a campaign that has at least so many victories.
fn grown(
    heroes: usize,
    victories: usize,
    wanted: impl Fn(&Playthrough) -> bool,
) -> Result<Playthrough> {
    let mut playthrough = growth::playthrough_after(&party(heroes), victories, Build::Health, 1)?;
    let mut player = Player::new(Bot::Skilled, 1);
    for _ in 0..30 {
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest()))?;
        while let Some(command) = playthrough.game().and_then(|game| player.choose(game)) {
            playthrough.apply(command)?;
            if wanted(&playthrough) {
                return Ok(playthrough);
            }
        }
        playthrough.apply(StudyCommand::Conclude)?;
        outfit(&mut playthrough)?;
    }
    bail!("no campaign reached the wanted moment")
}

fn party(heroes: usize) -> Vec<HeroId> {
    HeroId::all().take(heroes).collect()
}

/// With monsters exactly as their cards say.
fn first_adventure(heroes: usize) -> Result<Setup> {
    let quest = Quest::Adventure(AdventureId::all().next().context("no adventures")?);
    let party = party(heroes).into_iter().map(HeroRecord::new).collect();
    let mut setup = Setup::new(quest, Difficulty::Normal, 12, party);
    setup.script.menace = Some(0);
    Ok(setup)
}

/// Quinn and Vistra, and one monster beside Quinn.
fn duel(monster: &'static str) -> Result<Setup> {
    let mut setup = first_adventure(2)?;
    setup.script.placed = vec![(MonsterId::from_key(monster).context(monster)?, BESIDE_QUINN)];
    Ok(setup)
}

/// The start of a game, once it is sure that the first attack brings the wanted prompt.
fn leading_to(setup: Setup, is_wanted: fn(&Prompt) -> bool) -> Result<Playthrough> {
    let mut game = Game::new(setup.clone())?;
    game.apply(ATTACK)?;
    ensure!(is_wanted(&game.prompt()), "the staged attack led to {:?}", game.prompt());
    Ok(Playthrough::from_setup(setup)?)
}

/// Where the hero stands, if the game waits for their turn.
fn active_square(game: &Game) -> Option<Square> {
    let Prompt::Turn(hero) = game.prompt() else { return None };
    game.view().square_of(Figure::Hero(hero))
}

/// Marches on and never fights, so that a change to a bot changes no scene.
fn press_on(game: &Game) -> Option<Command> {
    let marches = game.view().exits().into_iter().map(|exit| Command::March(exit.square));
    let mut wishes = marches.chain([Command::EndTurn]);
    wishes.find(|wish| game.options().contains(wish)).or(game.options().first().copied())
}

/// Whether the wanted moment came before the end.
fn play_until(
    playthrough: &mut Playthrough,
    mut choose: impl FnMut(&Game) -> Option<Command>,
    wanted: impl Fn(&Game) -> bool,
) -> Result<bool> {
    while let Some(command) = playthrough.game().filter(|game| !wanted(game)).and_then(&mut choose)
    {
        playthrough.apply(command)?;
    }
    Ok(playthrough.game().is_some_and(wanted))
}

/// The first wanted moment, on the first seed that has one.
fn found(
    like: Setup,
    mut choose: impl FnMut(&Game) -> Option<Command>,
    wanted: impl Fn(&Game) -> bool,
) -> Result<Playthrough> {
    for seed in 1..100 {
        let mut setup = Setup::new(like.quest, like.difficulty, seed, like.party.clone());
        (setup.xp, setup.script) = (like.xp, like.script.clone());
        let mut playthrough = Playthrough::from_setup(setup)?;
        if play_until(&mut playthrough, &mut choose, &wanted)? {
            return Ok(playthrough);
        }
    }
    bail!("no game reached the wanted moment")
}

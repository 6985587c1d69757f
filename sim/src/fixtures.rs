//! Saves and replays for the browser tests, reached by playing the rules.

use crate::growth::{self, Build};
use crate::play::{Bot, Player};
use anyhow::{Context, Result};
use emberdeep_rules::{
    Action, AdventureId, Campaign, Challenge, Command, Difficulty, EncounterId, Figure, Game,
    HeroId, HeroRecord, MonsterId, Outcome, Prompt, Quest, Replay, Script, Setup, Square,
    StudyCommand, TreasureId,
};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Writes the fixtures that `folder` lacks. A file that exists is a record of its release, and is never replaced.
pub fn write(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    for (name, campaign) in saves()? {
        write_if_missing(folder, name, &campaign.save())?;
    }
    let mut fingerprints = BTreeMap::new();
    let bots = [Bot::Skilled, Bot::Skilled, Bot::Skilled, Bot::Random];
    for (adventure, bot) in AdventureId::all().zip(bots.into_iter().cycle()) {
        let challenge = Challenge::seeded(adventure, adventure.key(), Difficulty::Normal)?;
        let mut campaign = Campaign::challenge(&challenge);
        play_until(&mut campaign, bot, |_| false)?;
        let replay = campaign.game().and_then(Game::replay).context("no replay")?;
        let name = format!("replay-{}", adventure.key());
        let path = write_if_missing(folder, &name, &replay.save())?;

        let file: serde_json::Value = serde_json::from_slice(&std::fs::read(path)?)?;
        let kept = Replay::load(|| &file)?;
        fingerprints.insert(name, kept.game_at(kept.len()).fingerprint());
    }
    write_if_missing(folder, "replays", &fingerprints)?;
    Ok(())
}

fn write_if_missing(folder: &Path, name: &str, value: &impl Serialize) -> Result<PathBuf> {
    let path = folder.join(format!("{name}.json"));
    if !path.exists() {
        std::fs::write(&path, serde_json::to_string(value)? + "\n")?;
    }
    Ok(path)
}

fn saves() -> Result<Vec<(&'static str, Campaign)>> {
    let everyone: Vec<HeroId> = HeroId::all().collect();
    let (pair, beside_quinn) = (&everyone[..2], Square::new(2, 2));
    let monster = |key| MonsterId::from_key(key).context(key);
    let attack = Command::Act(Action::Attack, Figure::Monster(1));

    let mut script = Script::default();
    (script.rolls, script.placed) = (vec![15], vec![(monster("goblin-slinger")?, beside_quinn)]);
    script.treasures = vec![TreasureId::from_key("sword-1").context("sword-1")?];
    let treasure = staged(pair, 0, script)?;

    let mut script = Script::default();
    (script.rolls, script.placed) = (vec![20], vec![(monster("tunnel-brute")?, beside_quinn)]);
    let level_up = staged(pair, 5, script)?;

    let encounter = |key: &'static str, xp| {
        let mut script = Script::default();
        script.encounters = vec![EncounterId::from_key(key).context(key)?];
        after(staged(pair, xp, script)?, &[Command::EndTurn])
    };

    let is_fight = |game: &Game| {
        matches!(game.prompt(), Prompt::Turn(_))
            && game.view().has_action()
            && game.view().monsters().len() > 1
            && game.view().turn() > 7
    };
    let has_villain = |game: &Game| {
        matches!(game.prompt(), Prompt::Turn(_))
            && game.view().monsters().iter().any(|monster| monster.kind.is_villain())
    };
    Ok(vec![
        ("prompt-treasure", after(treasure.clone(), &[attack])?),
        ("prompt-level-up", after(level_up.clone(), &[attack])?),
        (
            "prompt-edge",
            after(
                staged(pair, 0, Script::default())?,
                &[Command::Move(Square::new(0, 0)), Command::EndTurn],
            )?,
        ),
        ("prompt-cancel", encounter("scythe", 5)?),
        ("prompt-choice", encounter("rolling-boulder", 0)?),
        ("prompt-discard", found(pair, 2, |game| matches!(game.prompt(), Prompt::Discard { .. }))?),
        ("defeat", after(found(pair, 0, is_fight)?, &[Command::Retreat])?),
        ("victory", found(pair, 0, |game| game.view().outcome() == Some(Outcome::Victory))?),
        ("ending", found(pair, 7, |game| game.view().outcome() == Some(Outcome::Victory))?),
        ("treasure", treasure),
        ("level-up", level_up),
        ("study", Campaign::new(1, pair, Difficulty::Normal)?),
        ("study-rich", growth::campaign_after(pair, 4, Build::Unspent, 1)?),
        ("campaign-complete", growth::campaign_after(&everyone[..3], 8, Build::Mixed, 1)?),
        ("mid-fight", found(pair, 0, is_fight)?),
        ("five-heroes", found(&everyone, 3, is_fight)?),
        ("solo", found(&everyone[4..], 1, is_fight)?),
        ("villain", found(&everyone[..3], 7, has_villain)?),
        ("huge", huge(pair)?),
    ])
}

fn first_adventure(party: &[HeroId], xp: i32, script: Script) -> Result<Setup> {
    let quest = Quest::Adventure(AdventureId::all().next().context("no adventures")?);
    let mut setup = Setup::new(
        quest,
        Difficulty::Normal,
        12,
        party.iter().copied().map(HeroRecord::new).collect(),
    );
    (setup.xp, setup.script) = (xp, script);
    setup.script.menace = Some(0);
    Ok(setup)
}

fn staged(party: &[HeroId], xp: i32, script: Script) -> Result<Campaign> {
    Ok(Campaign::from_setup(first_adventure(party, xp, script)?)?)
}

fn after(mut campaign: Campaign, commands: &[Command]) -> Result<Campaign> {
    for &command in commands {
        campaign.apply(command)?;
    }
    Ok(campaign)
}

/// Whether the wanted moment came before the end.
fn play_until(campaign: &mut Campaign, bot: Bot, wanted: impl Fn(&Game) -> bool) -> Result<bool> {
    let mut player = Player::new(bot, 1);
    while let Some(command) =
        campaign.game().filter(|game| !wanted(game)).and_then(|game| player.choose(game))
    {
        campaign.apply(command)?;
    }
    Ok(campaign.game().is_some_and(wanted))
}

/// The first wanted moment in the adventure that follows so many victories.
fn found(party: &[HeroId], victories: usize, wanted: impl Fn(&Game) -> bool) -> Result<Campaign> {
    for seed in 1..100 {
        let mut campaign = growth::campaign_after(party, victories, Build::Mixed, seed)?;
        campaign.study(StudyCommand::Begin(campaign.next_quest()))?;
        if play_until(&mut campaign, Bot::Skilled, &wanted)? {
            return Ok(campaign);
        }
    }
    anyhow::bail!("no game reached the wanted moment")
}

/// Ten times the usual dungeon: 150 tiles and 30 monsters.
fn huge(party: &[HeroId]) -> Result<Campaign> {
    let mut script = Script::default();
    (script.explored, script.depth) = (149, Some(180));
    let mut setup = first_adventure(party, 0, script)?;
    let tiles = Game::new(setup.clone())?.view().tiles();
    let lairs = tiles
        .iter()
        .skip(3)
        .step_by(4)
        .filter(|tile| tile.floor[10])
        .map(|tile| Square::new(tile.origin.x + 2, tile.origin.y + 2));
    setup.script.placed =
        MonsterId::all().filter(|kind| !kind.is_villain()).cycle().zip(lairs).take(30).collect();
    Ok(Campaign::from_setup(setup)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fixture_that_exists_is_kept() {
        let name = format!("emberdeep-fixture-{}", std::process::id());
        let path = write_if_missing(&std::env::temp_dir(), &name, &"released").unwrap();
        write_if_missing(&std::env::temp_dir(), &name, &"later").unwrap();
        let kept = std::fs::read_to_string(&path).unwrap();
        std::fs::remove_file(path).unwrap();
        assert_eq!(kept, "\"released\"\n");
    }
}

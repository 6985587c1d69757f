//! Campaigns in which anything at all is tried in the Study, with the save read back after each command.

use crate::play::{Bot, Player, derive_seed, even_party};
use anyhow::{Context, Result, ensure};
use emberdeep_rules::{Campaign, Difficulty, HeroId, PACK_SIZE, StudyCommand};
use std::collections::BTreeSet;

const ADVENTURES: usize = 7;
const COMMANDS_A_VISIT: usize = 40;
/// What a long soak must see accepted.
pub const COMMANDS: [&str; 7] =
    ["Learn", "KeepTalents", "Buy", "Sell", "Combine", "TakeRelic", "Pass"];

/// Returns the kinds of command that were accepted.
pub fn play(seed: u64) -> Result<BTreeSet<&'static str>> {
    let mut draws = (0..).map(|part| derive_seed(seed, part) as usize);
    let mut below = move |bound: usize| draws.next().unwrap_or(0) % bound.max(1);
    let mut campaign = Campaign::new(seed, &even_party(1 + below(5), below(20)), Difficulty::Easy)?;
    let (mut player, mut accepted) = (Player::new(Bot::Careful, seed), BTreeSet::new());
    for _ in 0..ADVENTURES {
        campaign.study(StudyCommand::Begin(campaign.next_quest()))?;
        while let Some(command) = player.choose(campaign.game().context("no game")?) {
            campaign.apply(command)?;
        }
        campaign.study(StudyCommand::Conclude)?;
        for _ in 0..COMMANDS_A_VISIT {
            let kind = below(COMMANDS.len());
            let Some(command) = any_command(&campaign, kind, &mut below) else { continue };
            let before = campaign.clone();
            if campaign.study(command.clone()).is_err() {
                ensure!(campaign == before, "{command:?} was refused, but changed the campaign");
                continue;
            }
            accepted.insert(COMMANDS[kind]);
            let file = serde_json::to_value(campaign.save())?;
            let loaded = Campaign::load(|| &file).with_context(|| format!("after {command:?}"))?;
            ensure!(loaded == campaign, "the save differs after {command:?}");
        }
    }
    Ok(accepted)
}

/// A command of this one of [`COMMANDS`], which may well be refused.
fn any_command(
    campaign: &Campaign,
    kind: usize,
    below: &mut dyn FnMut(usize) -> usize,
) -> Option<StudyCommand> {
    fn any<T: Copy>(items: &[T], below: &mut dyn FnMut(usize) -> usize) -> Option<T> {
        items.get(below(items.len())).copied()
    }
    let (hero, slot) = (any(campaign.party(), below)?, below(PACK_SIZE + 1) as u8);
    let record = campaign.hero(hero);
    Some(match COMMANDS[kind] {
        "Learn" => {
            let forget = record.talents().get(below(8)).copied();
            StudyCommand::Learn { hero, talent: any(campaign.talent_offer(hero), below)?, forget }
        }
        "KeepTalents" => StudyCommand::KeepTalents(HeroId::all().nth(below(40))?),
        "Buy" => StudyCommand::Buy { card: any(campaign.stock(), below)?, hero },
        "Sell" => StudyCommand::Sell { hero, slot },
        "Combine" => StudyCommand::Combine { hero, card: any(record.pack(), below)? },
        "TakeRelic" => StudyCommand::TakeRelic { card: any(campaign.relic_offer(), below)?, hero },
        _ => StudyCommand::Pass { from: hero, slot, to: any(campaign.party(), below)? },
    })
}

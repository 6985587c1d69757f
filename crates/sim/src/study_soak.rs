//! Campaigns in which anything at all is tried in the Study, with the save read back after each command.

use crate::play::{Bot, Player, derive_seed, even_party};
use anyhow::{Context, Result, ensure};
use emberdeep_rules::{Difficulty, Order, Playthrough, StudyCommand};
use std::collections::BTreeSet;

const ADVENTURES: usize = 7;
const COMMANDS_A_VISIT: usize = 40;
/// What a long soak must see accepted.
pub const COMMANDS: [&str; 8] =
    ["learn", "keep-talents", "buy", "sell", "combine", "take", "pass", "undo"];

/// Returns the kinds of command that were accepted.
pub fn play(seed: u64) -> Result<BTreeSet<&'static str>> {
    let mut draws = (0..).map(|part| derive_seed(seed, part) as usize);
    let mut below = move |bound: usize| draws.next().unwrap_or(0) % bound.max(1);
    let mut playthrough =
        Playthrough::new(seed, &even_party(1 + below(5), below(20)), Difficulty::Easy)?;
    let (mut player, mut accepted) = (Player::new(Bot::Careful, seed), BTreeSet::new());
    let mut tried = Vec::new();
    for _ in 0..ADVENTURES {
        playthrough.apply(StudyCommand::Begin(playthrough.next_quest()))?;
        while let Some(command) = player.choose(playthrough.game().context("no game")?) {
            playthrough.apply(command)?;
        }
        playthrough.apply(StudyCommand::Conclude)?;
        for _ in 0..COMMANDS_A_VISIT {
            accepted.extend(meddle(&mut playthrough, &mut tried, &mut below)?);
            let file = serde_json::to_value(playthrough.save())?;
            let loaded =
                Playthrough::load(|| &file).with_context(|| format!("after {:?}", tried.last()))?;
            ensure!(loaded == playthrough, "the save differs after {:?}", tried.last());
        }
    }
    Ok(accepted)
}

/// Gives one of [`COMMANDS`] that is on offer, or else one that was `tried` before and may well be refused now.
/// Returns its kind if it was accepted.
pub fn meddle(
    playthrough: &mut Playthrough,
    tried: &mut Vec<Order>,
    below: &mut dyn FnMut(usize) -> usize,
) -> Result<Option<&'static str>> {
    let (kind, options) = (COMMANDS[below(COMMANDS.len())], playthrough.options());
    let is_of_the_kind = |order: &&Order| order.to_string().split(' ').nth(1) == Some(kind);
    let mut orders: Vec<&Order> = options.iter().filter(is_of_the_kind).collect();
    if orders.is_empty() || below(4) == 0 {
        orders = tried.iter().filter(is_of_the_kind).collect();
    }
    let Some(order) = orders.get(below(orders.len().max(1))).map(|&it| it.clone()) else {
        return Ok(None);
    };
    let before = playthrough.clone();
    let is_accepted = playthrough.apply(order.clone()).is_ok();
    ensure!(is_accepted == options.contains(&order), "“{order}” is not as its options say");
    ensure!(is_accepted || *playthrough == before, "“{order}” was refused, but changed something");
    tried.push(order);
    Ok(is_accepted.then_some(kind))
}

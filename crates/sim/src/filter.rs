//! Options that narrow a run.

use crate::growth::{Build, Origin};
use crate::play::{Bot, even_party};
use emberdeep_rules::{AdventureId, Difficulty, Edition, HeroId, Quest};
use std::{num::NonZeroUsize, path::PathBuf};

#[derive(clap::Args)]
pub struct Filter {
    /// Only this adventure, by its id in the catalog.
    #[arg(long, value_parser = adventure)]
    adventure: Option<AdventureId>,
    /// In balance, these depths of the descents in place of the adventures.
    #[arg(long, value_delimiter = ',', conflicts_with = "adventure")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=100))]
    pub descent: Vec<u16>,
    /// Only these: easy, normal, hard.
    #[arg(long, value_delimiter = ',', value_parser = difficulty)]
    difficulty: Vec<Difficulty>,
    /// Only parties of these sizes.
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=5))]
    party_size: Vec<u8>,
    /// Only this party, such as quinn,vistra.
    #[arg(long, value_delimiter = ',', value_parser = hero, conflicts_with = "party_size")]
    party: Vec<HeroId>,
    /// These bots. By default balance plays skilled and random, tune careful, and soak a mix.
    #[arg(long, value_delimiter = ',')]
    bot: Vec<Bot>,
    /// These ways to spend level-up points.
    #[arg(long, value_delimiter = ',', default_value = "mixed")]
    pub build: Vec<Build>,
    /// Where the parties of balance and tune come from.
    #[arg(long, default_value = "grown")]
    pub parties: Origin,
    /// Campaigns to play for each party size, to grow those parties.
    #[arg(long, default_value = "20")]
    pub careers: NonZeroUsize,
    /// Write the grown parties to this folder, or play those that it holds, however they were grown.
    #[arg(long, value_name = "DIR")]
    pub keep_parties: Option<PathBuf>,
    /// Only this edition of the rules. Otherwise soak plays them all, and the rest the current one.
    #[arg(long, value_parser = edition)]
    pub edition: Option<Edition>,
}

fn one_of<T: Copy>(
    text: &str,
    all: impl Iterator<Item = T> + Clone,
    key: fn(T) -> &'static str,
) -> Result<T, String> {
    let choices = || all.clone().map(key).collect::<Vec<_>>().join(", ");
    all.clone()
        .find(|&known| key(known) == text)
        .ok_or_else(|| format!("expected one of {}", choices()))
}

fn adventure(text: &str) -> Result<AdventureId, String> {
    one_of(text, AdventureId::all(), AdventureId::key)
}

fn difficulty(text: &str) -> Result<Difficulty, String> {
    one_of(text, Difficulty::ALL.into_iter(), Difficulty::key)
}

fn hero(text: &str) -> Result<HeroId, String> {
    one_of(text, HeroId::all(), HeroId::key)
}

fn edition(text: &str) -> Result<Edition, String> {
    let edition = text.parse().ok().and_then(Edition::from_number);
    edition.ok_or_else(|| format!("expected a number from 1 to {}", Edition::current().number()))
}

fn or_else<T: Clone>(chosen: &[T], default: &[T]) -> Vec<T> {
    if chosen.is_empty() { default } else { chosen }.to_vec()
}

impl Filter {
    /// Each with the number of adventures before it.
    pub fn adventures(&self) -> Vec<(usize, AdventureId)> {
        AdventureId::all()
            .enumerate()
            .filter(|&(_, adventure)| self.adventure.is_none_or(|only| only == adventure))
            .collect()
    }

    /// What a soak plays: the Expedition's own settings too, as whole dungeons, unless one adventure is asked for.
    pub fn settings(&self, edition: Edition) -> Vec<AdventureId> {
        self.adventure.map_or_else(|| edition.settings().collect(), |only| vec![only])
    }

    /// The descents if any are asked for, and else the adventures, each with the number of quests before it.
    pub fn quests(&self) -> Vec<(usize, Quest)> {
        if self.descent.is_empty() {
            let quest = |(place, adventure)| (place, Quest::Adventure(adventure));
            return self.adventures().into_iter().map(quest).collect();
        }
        let place = |depth| AdventureId::all().count() + usize::from(depth) - 1;
        self.descent.iter().map(|&depth| (place(depth), Quest::Descent(depth))).collect()
    }

    pub fn is_whole_campaign(&self) -> bool {
        self.adventure.is_none()
    }

    pub fn is_unfiltered(&self) -> bool {
        self.is_whole_campaign()
            && self.party.is_empty()
            && self.party_size.is_empty()
            && self.bot.is_empty()
            && self.difficulty.is_empty()
            && self.edition.is_none()
    }

    pub fn difficulties(&self) -> Vec<Difficulty> {
        or_else(&self.difficulty, &Difficulty::ALL)
    }

    pub fn party_sizes(&self) -> Vec<usize> {
        if self.party.is_empty() {
            or_else(&self.party_size, &[1, 2, 3, 4, 5]).into_iter().map(usize::from).collect()
        } else {
            vec![self.party.len()]
        }
    }

    pub fn party(&self, size: usize, number: usize) -> Vec<HeroId> {
        or_else(&self.party, &even_party(size, number))
    }

    pub fn bots_or(&self, default: &[Bot]) -> Vec<Bot> {
        or_else(&self.bot, default)
    }
}

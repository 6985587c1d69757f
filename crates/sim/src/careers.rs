//! The parties that a row's games start from.

use crate::filter::Filter;
use crate::growth::{Build, Origin, Party, career, seeded_career};
use crate::play::derive_seed;
use anyhow::{Context, Result, ensure};
use emberdeep_rules::{Difficulty, Quest, Setup};
use rayon::prelude::*;
use serde_json::Value;
use std::{fs, path::Path};

/// Seeded parties of one size. So many use every hero, and every place in the order, equally.
const SEEDED_PARTIES: usize = 100;

/// The parties of one size, before each quest and after the last.
pub struct Careers(Vec<Vec<Party>>);

impl Careers {
    pub fn new(filter: &Filter, size: usize, games: usize, seed: u64) -> Result<Self> {
        if filter.parties == Origin::Seeded {
            ensure!(filter.descent.is_empty(), "a descent is played only by grown parties");
            let careers = (0..SEEDED_PARTIES).map(|number| {
                seeded_career(&filter.party(size, number), derive_seed(seed, number))
            });
            return Ok(Self(careers.collect()));
        }
        let quests = filter.quests().iter().map(|&(place, _)| place + 1).max().unwrap_or(0);
        let file = filter.keep_parties.as_ref().map(|it| it.join(format!("parties-{size}.json")));
        if let Some(file) = file.as_ref().filter(|file| file.exists()) {
            return Self::read(file, quests).with_context(|| format!("in {}", file.display()));
        }
        eprintln!("growing parties of {size}");
        let seed = derive_seed(seed, size);
        let careers = (0..games.min(filter.careers.get()))
            .into_par_iter()
            .map(|number| career(&filter.party(size, number), quests, derive_seed(seed, number)));
        let careers = Self(careers.collect::<Result<_>>()?);
        file.iter().try_for_each(|file| careers.write(file))?;
        Ok(careers)
    }

    /// The party of a numbered game, with so many quests behind it.
    pub fn party(&self, number: usize, place: usize) -> &Party {
        &self.0[number % self.0.len()][place]
    }

    pub fn parties(&self, place: usize) -> impl Iterator<Item = &Party> {
        self.0.iter().map(move |career| &career[place])
    }

    /// A party is stored as the set-up of a game.
    fn write(&self, file: &Path) -> Result<()> {
        let stored = |party: &Party| {
            let setup = party.setup(Quest::Descent(1), Difficulty::Normal, Build::Unspent, 0)?;
            Ok(serde_json::to_value(setup.save())?)
        };
        let careers = self.0.iter().map(|career| career.iter().map(stored).collect());
        let careers: Vec<Vec<Value>> = careers.collect::<Result<_>>()?;
        file.parent().iter().try_for_each(fs::create_dir_all)?;
        Ok(fs::write(file, serde_json::to_string(&careers)?)?)
    }

    fn read(file: &Path, quests: usize) -> Result<Self> {
        let stored: Vec<Vec<Value>> = serde_json::from_str(&fs::read_to_string(file)?)?;
        let are_grown = !stored.is_empty() && stored.iter().all(|career| career.len() > quests);
        ensure!(are_grown, "the parties have not come so far: delete the file to grow them again");
        let party = |stored: &Value| Ok(Party::of(Setup::load(stored)?));
        let careers = stored.iter().map(|career| career.iter().map(party).collect());
        careers.collect::<Result<_>>().map(Self)
    }
}

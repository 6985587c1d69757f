//! What must be true of the party, its record and the game under way.

use crate::checks::ids;
use crate::command::require;
use crate::limits::{MAX_COMMANDS, MAX_COUNT};
use crate::lists::are_distinct;
use crate::playthrough::progress::HISTORY_LENGTH;
use crate::playthrough::state::{Mode, Playthrough};
use crate::playthrough::study::check_name;
use crate::setup::check_party;
use crate::{Game, HeroId, Illegal, Quest};

impl Playthrough {
    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        let edition = self.study_edition();
        check_name(&self.name)?;
        check_party(&self.party)?;
        let heroes = ids(self.heroes.iter());
        let mut needed = self.known_edition.heroes().chain(self.party.iter().copied());
        require(
            are_distinct(&heroes) && needed.all(|hero| heroes.contains(&hero)),
            "The campaign must have each of its heroes once.",
        )?;
        for hero in &self.heroes {
            hero.validate()?;
        }
        let keeps_all = self.run.is_some() && edition.xp.lasts_an_act;
        require(
            (0..=if keeps_all { MAX_COUNT } else { edition.rewards.carried_xp }).contains(&self.xp),
            "The XP carried over is out of range.",
        )?;
        let are_listed =
            self.won.iter().all(|&won| edition.adventures().any(|listed| listed == won));
        require(are_listed && are_distinct(&self.won), "The list of adventures won is wrong.")?;
        require(self.history.len() <= HISTORY_LENGTH, "The record holds more than 20 adventures.")?;
        let firsts: Vec<Quest> = self.first_victories.iter().map(|past| past.quest).collect();
        let is_won = |&quest: &Quest| self.won.iter().any(|&won| quest == Quest::Adventure(won));
        require(
            firsts.iter().all(is_won) && are_distinct(&firsts),
            "The first victories do not match the adventures won.",
        )?;
        for past in self.history.iter().chain(&self.first_victories) {
            check_party(&past.party)?;
            let are_of_it = |heroes: &[HeroId]| {
                are_distinct(heroes) && heroes.iter().all(|hero| past.party.contains(hero))
            };
            require(
                are_of_it(&past.fell) && are_of_it(&past.levelled),
                "The record names a hero who was not there.",
            )?;
        }
        self.validate_growth()?;
        if let Some(recording) = &self.last_recording {
            recording.setup.validate()?;
            require(recording.commands.len() <= MAX_COMMANDS, "The last replay is too long.")?;
        }
        if let Mode::Seeded(seeded) = &self.mode {
            seeded.validate()?;
        }
        let matches = |game: &Game| {
            ids(game.setup.party.iter()) == self.party
                && crate::tutorial::is_tutorial(&game.setup) == (self.mode == Mode::Tutorial)
        };
        require(self.game.iter().all(matches), "The adventure under way is not this party's.")?;
        self.validate_expedition()
    }
}

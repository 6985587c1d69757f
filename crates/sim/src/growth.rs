//! Parties as they would be partway through a campaign: grown by playing it.

use crate::play::{Bot, Player};
use anyhow::{Context, Result, bail};
use emberdeep_bot::outfit;
use emberdeep_rules::{
    ATTRIBUTE_CAP, AdventureId, Attribute, Difficulty, Edition, HeroId, HeroRecord, Playthrough,
    Purchase, Quest, Setup, StudyCommand,
};
use serde::Serialize;

/// After so many defeats in one adventure the party turns to Easy for it, as a player would.
const PATIENCE: usize = 10;
const MAX_ATTEMPTS: usize = 500;

/// Where a party's levels, points and packs come from.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Origin {
    /// Playing the campaign up to the adventure.
    Grown,
    /// What a daily or seeded game gives, with its points as they come.
    Seeded,
}

/// How level-up points are spent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Build {
    /// A point in each of the next three in turn.
    Mixed,
    /// Vitality and endurance.
    Health,
    /// Intelligence, wisdom and willpower.
    Mana,
    /// The seven check attributes, each in turn as far as its second knack.
    Checks,
    Unspent,
}

impl Build {
    /// The attributes to raise with a hero's point of this number.
    fn attributes(self, point: u16) -> Vec<Attribute> {
        let named = |keys: &[&str]| keys.iter().copied().filter_map(Attribute::from_key).collect();
        match self {
            Self::Mixed => {
                [Self::Health, Self::Mana, Self::Checks][usize::from(point) % 3].attributes(point)
            }
            Self::Health => named(&["vitality", "endurance"]),
            Self::Mana => named(&["willpower", "intelligence", "wisdom"]),
            // Those whose knacks do most in a fight come first.
            Self::Checks => named(&[
                "reaction",
                "resistance",
                "agility",
                "focus",
                "perception",
                "control",
                "strength",
            ]),
            Self::Unspent => Vec::new(),
        }
    }

    /// Spends all the points that it can, each towards a check attribute's last knack or else on the lowest of the
    /// build's attributes.
    pub fn purchase(self, hero: &HeroRecord) -> Purchase {
        let fresh = HeroRecord::new(hero.id());
        let spent: u16 = Attribute::all()
            .map(|attribute| u16::from(hero.attribute(attribute) - fresh.attribute(attribute)))
            .sum();
        (spent..spent + hero.points()).fold(Purchase::default(), |purchase, point| {
            let value =
                |attribute: &Attribute| hero.attribute(*attribute) + purchase.count(*attribute);
            let lacks_a_knack = |attribute: &Attribute| {
                let last = hero.edition().knacks_of(*attribute).pop();
                attribute.decides_checks()
                    && last.is_some_and(|it| value(attribute) < it.threshold())
            };
            let open = self.attributes(point).into_iter().filter(|it| value(it) < ATTRIBUTE_CAP);
            let nearest =
                open.clone().filter(lacks_a_knack).min_by_key(|it| ATTRIBUTE_CAP - value(it));
            nearest
                .or(open.min_by_key(value))
                .map_or(purchase, |attribute| purchase.with(attribute))
        })
    }
}

/// A party in the Study, with all that it has won. A build spends whatever points it has left.
#[derive(Clone)]
pub struct Party {
    pub heroes: Vec<HeroRecord>,
    xp: i32,
}

impl Party {
    pub fn of(setup: Setup) -> Self {
        Self { heroes: setup.party, xp: setup.xp }
    }

    pub fn setup(
        &self,
        quest: Quest,
        difficulty: Difficulty,
        build: Build,
        seed: u64,
    ) -> Result<Setup> {
        let heroes = self
            .heroes
            .iter()
            .map(|hero| hero.upgraded(&build.purchase(hero)))
            .collect::<Result<_, _>>()?;
        let mut setup = Setup::new(quest, difficulty, seed, heroes);
        setup.xp = self.xp;
        Ok(setup)
    }
}

/// The party before each of the next so many quests, and after the last, when the skilled bot plays on Normal
/// with the mixed build.
pub fn career(heroes: &[HeroId], quests: usize, seed: u64) -> Result<Vec<Party>> {
    let mut playthrough = Playthrough::new(seed, heroes, Difficulty::Normal)?;
    let mut career = Vec::new();
    loop {
        let unspent = heroes.iter().map(|&hero| playthrough.hero(hero).refunded()).collect();
        career.push(Party { heroes: unspent, xp: playthrough.xp() });
        if career.len() > quests {
            return Ok(career);
        }
        win_next(&mut playthrough, Build::Mixed)?;
        outfit(&mut playthrough)?;
    }
}

/// The party of a daily or seeded game in each adventure. It is no different afterwards.
pub fn seeded_career(heroes: &[HeroId], seed: u64) -> Vec<Party> {
    let party = |adventure| {
        let heroes = heroes
            .iter()
            .map(|&hero| HeroRecord::seasoned_by(Edition::current(), hero, adventure, seed));
        Party { heroes: heroes.collect(), xp: 0 }
    };
    AdventureId::all().chain(AdventureId::all().last()).map(party).collect()
}

pub fn playthrough_after(
    heroes: &[HeroId],
    victories: usize,
    build: Build,
    seed: u64,
) -> Result<Playthrough> {
    let mut playthrough = Playthrough::new(seed, heroes, Difficulty::Normal)?;
    for _ in 0..victories {
        win_next(&mut playthrough, build)?;
        outfit(&mut playthrough)?;
    }
    Ok(playthrough)
}

/// Tries the next quest until it is won.
pub fn win_next(playthrough: &mut Playthrough, build: Build) -> Result<()> {
    let quest = playthrough.next_quest();
    let mut player = Player::new(Bot::Skilled, 0);
    for attempt in 0..MAX_ATTEMPTS {
        let difficulty = if attempt < PATIENCE { Difficulty::Normal } else { Difficulty::Easy };
        playthrough.apply(StudyCommand::SetDifficulty(difficulty))?;
        for hero in playthrough.party().to_vec() {
            playthrough
                .apply(StudyCommand::Upgrade(hero, build.purchase(playthrough.hero(hero))))?;
        }
        playthrough.apply(StudyCommand::Begin(quest))?;
        while let Some(command) = player.choose(playthrough.game().context("no game")?) {
            playthrough.apply(command)?;
        }
        playthrough.apply(StudyCommand::Conclude)?;
        if playthrough.next_quest() != quest {
            playthrough.apply(StudyCommand::SetDifficulty(Difficulty::Normal))?;
            return Ok(());
        }
    }
    bail!("{:?} lost {} {MAX_ATTEMPTS} times running", playthrough.party(), quest.title())
}

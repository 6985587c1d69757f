//! One-off games that are the same for everyone.

use super::check_party;
use crate::command::require;
use crate::dice::{Dice, digest};
use crate::expedition::{Terms, first_adventure};
use crate::treasure::unclaimed_relics;
use crate::{
    AdventureId, Attribute, Difficulty, Edition, HeroId, HeroRecord, Illegal, Purchase, Quest,
    Rank, Setup, TALENTS_HELD,
};
use icu_normalizer::DecomposingNormalizerBorrowed;

/// The longest seed that can be typed.
pub const MAX_SEED_CHARS: usize = 40;

const PARTY_SIZE: usize = 3;
/// Adventures won before a hero is taken to be level 2.
const VETERAN_AFTER: usize = 3;
const VICTORIES_PER_RELIC: usize = 3;

/// An adventure whose dungeon, dice and party all follow from a seed, or an Expedition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub(crate) edition: Edition,
    pub(crate) adventure: AdventureId,
    /// As it was typed.
    pub(crate) seed: String,
    /// Of the folded seed. It is kept so that only the code that reads a new seed needs Unicode's tables.
    pub(crate) digest: u64,
    pub(crate) difficulty: Difficulty,
    pub(crate) day: Option<u32>,
    /// Set for an Expedition.
    pub(crate) terms: Option<Terms>,
}

/// The digest of a seed in which only the case of ASCII letters is ignored.
pub(crate) fn plain_digest(seed: &str) -> u64 {
    digest(|hasher| hasher.write(seed.to_ascii_lowercase().as_bytes()))
}

/// The digest of a seed without what keyboards disagree on: case, composed accents, quotes and spacing.
fn folded_digest(seed: &str) -> u64 {
    let mut folded = String::new();
    let letters = seed.chars().flat_map(char::to_lowercase);
    for letter in DecomposingNormalizerBorrowed::new_nfd().normalize_iter(letters) {
        match letter {
            '‘' | '’' | '‚' | 'ʼ' => folded.push('\''),
            '“' | '”' | '„' => folded.push('"'),
            'ς' => folded.push('σ'),
            _ if !letter.is_whitespace() => folded.push(letter),
            _ if !folded.ends_with(' ') => folded.push(' '),
            _ => {}
        }
    }
    plain_digest(&folded)
}

impl Challenge {
    /// The dungeon of a UTC day, counted from 1970-01-01.
    pub fn daily(day: u32) -> Self {
        let seed = format!("day-{day}");
        Self {
            edition: Edition::CURRENT,
            adventure: daily_adventure(day, Edition::all()),
            digest: plain_digest(&seed),
            seed,
            difficulty: Difficulty::Normal,
            day: Some(day),
            terms: None,
        }
    }

    /// A typed seed, in the current edition. Case, spacing, curly quotes and how an accent is encoded make no
    /// difference.
    pub fn seeded(
        adventure: AdventureId,
        seed: &str,
        difficulty: Difficulty,
    ) -> Result<Self, Illegal> {
        let challenge = Self::linked(Some(Edition::CURRENT.number()), adventure, seed, difficulty)?;
        Ok(challenge.folded())
    }

    /// An Expedition, in the current edition. Its seed is read as a seeded game's is.
    pub fn expedition(seed: &str, party: &[HeroId], rank: Rank) -> Result<Self, Illegal> {
        check_party(party)?;
        let seeded = Self::seeded(AdventureId::CELLARS, seed, Difficulty::Normal)?;
        let terms = Some(Terms { rank, party: party.to_vec() });
        Ok(Self { adventure: first_adventure(seeded.digest), terms, ..seeded })
    }

    /// The game that a link names. The first release's links name no edition.
    pub fn linked(
        edition: Option<u32>,
        adventure: AdventureId,
        seed: &str,
        difficulty: Difficulty,
    ) -> Result<Self, Illegal> {
        let edition = edition.map_or(Some(Edition::FIRST), Edition::from_number).ok_or(Illegal(
            "It names an edition of the rules that this release does not have. Update the game to open it.",
        ))?;
        let seed = seed.trim();
        let digest = plain_digest(seed);
        let challenge = Self {
            edition,
            adventure,
            seed: seed.into(),
            digest,
            difficulty,
            day: None,
            terms: None,
        };
        challenge.validate()?;
        Ok(if edition.folds_linked_seeds { challenge.folded() } else { challenge })
    }

    fn folded(self) -> Self {
        Self { digest: folded_digest(&self.seed), ..self }
    }

    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        require(
            AdventureId::all().any(|listed| listed == self.adventure),
            "There is no such adventure.",
        )?;
        self.terms.iter().try_for_each(|terms| check_party(&terms.party))?;
        require(!self.seed.is_empty(), "A seed cannot be empty.")?;
        require(
            self.seed.chars().nth(MAX_SEED_CHARS).is_none(),
            "A seed can have at most 40 characters.",
        )
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// For an Expedition, that of its first act.
    pub fn adventure(&self) -> AdventureId {
        self.adventure
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Set for a daily dungeon.
    pub fn day(&self) -> Option<u32> {
        self.day
    }

    /// Set for an Expedition.
    pub fn rank(&self) -> Option<Rank> {
        self.terms.as_ref().map(|terms| terms.rank)
    }

    /// In turn order.
    pub fn party(&self) -> Vec<HeroId> {
        self.terms.as_ref().map_or_else(|| self.draw().0, |terms| terms.party.clone())
    }

    fn draw(&self) -> (Vec<HeroId>, u64) {
        let mut dice = Dice::new(self.digest);
        let mut party: Vec<HeroId> = HeroId::all().collect();
        dice.shuffle(&mut party);
        party.truncate(PARTY_SIZE);
        (party, dice.seed())
    }

    pub(super) fn setup(&self) -> Setup {
        let (party, seed) = self.draw();
        let season = |hero| HeroRecord::seasoned_in(self.edition, hero, self.adventure, seed);
        let party = party.into_iter().map(season).collect();
        Setup::new(Quest::Adventure(self.adventure), self.difficulty, seed, party)
            .in_edition(self.edition)
    }
}

/// A day keeps the list that was in use on it, whatever later editions add.
pub(crate) fn daily_adventure(day: u32, editions: impl Iterator<Item = Edition>) -> AdventureId {
    let in_use =
        editions.filter(|edition| edition.dailies_from <= day).last().unwrap_or(Edition::FIRST);
    in_use.dailies[day as usize % in_use.dailies.len()]
}

impl HeroRecord {
    /// The hero grown and equipped about as a campaign would have them by this adventure.
    pub fn seasoned(id: HeroId, adventure: AdventureId) -> Self {
        Self::seasoned_by(id, adventure, 0)
    }

    /// Like [`seasoned`](Self::seasoned), with the talents and relics that a seed deals. No two heroes share a relic.
    pub fn seasoned_by(id: HeroId, adventure: AdventureId, seed: u64) -> Self {
        Self::seasoned_in(Edition::CURRENT, id, adventure, seed)
    }

    pub(crate) fn seasoned_in(
        edition: Edition,
        id: HeroId,
        adventure: AdventureId,
        seed: u64,
    ) -> Self {
        use Attribute as A;
        const ORDER: [A; 10] = [
            A::VITALITY,
            A::WILLPOWER,
            A::ENDURANCE,
            A::INTELLIGENCE,
            A::AGILITY,
            A::VITALITY,
            A::REACTION,
            A::RESISTANCE,
            A::STRENGTH,
            A::PERCEPTION,
        ];
        let mut hero = Self::new(id).in_edition(edition);
        hero.earn(2 * adventure.index() as u16);
        if adventure.index() >= VETERAN_AFTER {
            hero.level = 2;
            hero.earn(2);
        }
        hero.pack = edition.kits.get(adventure.index()).unwrap_or(&edition.kits[0]).to_vec();
        if edition.loot.talents {
            hero = hero.with_the_spoils_of(adventure.index(), &mut Dice::new(!seed));
        }
        let purchase = ORDER
            .into_iter()
            .cycle()
            .take(hero.points.into())
            .fold(Purchase::default(), Purchase::with);
        hero.upgraded(&purchase).unwrap_or(hero)
    }

    /// A talent for each victory, and a relic for every few.
    fn with_the_spoils_of(mut self, victories: usize, dice: &mut Dice) -> Self {
        let mut relics = unclaimed_relics([].iter());
        dice.shuffle(&mut relics);
        let own = relics.into_iter().skip(self.id.index()).step_by(HeroId::ALL.len());
        self.pack.extend(own.take((victories + 1) / VICTORIES_PER_RELIC));
        let mut talents = self.id.talents();
        dice.shuffle(&mut talents);
        for talent in talents.into_iter().take(victories.min(TALENTS_HELD)) {
            self = self.learning(talent, None).unwrap_or(self);
        }
        self
    }
}

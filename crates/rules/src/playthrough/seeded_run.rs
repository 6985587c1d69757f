//! One-off games that are the same for everyone.

use crate::command::require;
use crate::dice::{Dice, digest};
use crate::route::{Terms, draw};
use crate::setup::check_party;
use crate::{
    AdventureId, Difficulty, Edition, HeroId, HeroRecord, Illegal, Purchase, Quest, Rank, Setup,
};
use crate::{BoonId, BoonKind, Pool};
use icu_normalizer::DecomposingNormalizerBorrowed;

/// The longest seed that can be typed.
pub const MAX_SEED_CHARS: usize = 40;

/// An adventure whose dungeon, dice and party all follow from a seed, or an Expedition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededRun {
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

impl SeededRun {
    /// The dungeon of a UTC day, counted from 1970-01-01.
    pub fn daily(day: u32) -> Self {
        let seed = format!("day-{day}");
        Self {
            edition: Edition::current(),
            adventure: daily_adventure(day),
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
        let seeded = Self::linked(Some(Edition::current().number()), adventure, seed, difficulty)?;
        Ok(seeded.folded())
    }

    /// Its seed is read as a seeded game's is.
    pub fn expedition(
        edition: Edition,
        seed: &str,
        party: &[HeroId],
        rank: Rank,
    ) -> Result<Self, Illegal> {
        check_party(party)?;
        let (seed, digest) = (seed.trim(), folded_digest(seed.trim()));
        let acts = draw(edition, digest);
        let seeded = Self {
            edition,
            adventure: acts.first().ok_or(Illegal("That edition has no Expedition."))?.adventure,
            seed: seed.into(),
            digest,
            difficulty: Difficulty::Normal,
            day: None,
            terms: Some(Terms { rank, party: party.to_vec(), pool: Pool::default(), kit: None }),
        };
        seeded.validate().map(|()| seeded)
    }

    /// The same Expedition with these unlocks, and one of their kits or else the usual pack.
    pub fn drawing_on(mut self, pool: Pool, kit: Option<BoonId>) -> Result<Self, Illegal> {
        if let Some(terms) = &mut self.terms {
            (terms.pool, terms.kit) = (pool, kit);
        }
        self.validate().map(|()| self)
    }

    /// The game that a link names. The first release's links name no edition.
    pub fn linked(
        edition: Option<u32>,
        adventure: AdventureId,
        seed: &str,
        difficulty: Difficulty,
    ) -> Result<Self, Illegal> {
        let edition = edition.map_or(Ok(Edition::FIRST), Edition::linked)?;
        let seed = seed.trim();
        let digest = plain_digest(seed);
        let seeded = Self {
            edition,
            adventure,
            seed: seed.into(),
            digest,
            difficulty,
            day: None,
            terms: None,
        };
        seeded.validate()?;
        Ok(if edition.seeded.folds_linked_seeds { seeded.folded() } else { seeded })
    }

    fn folded(self) -> Self {
        Self { digest: folded_digest(&self.seed), ..self }
    }

    pub(crate) fn validate(&self) -> Result<(), Illegal> {
        let is_open =
            |it: AdventureId| self.terms.is_some() || !it.row(self.edition).expedition_only;
        require(
            self.edition.settings().any(|listed| listed == self.adventure && is_open(listed)),
            "There is no such adventure.",
        )?;
        self.terms.iter().try_for_each(|terms| check_party(&terms.party))?;
        let mut party = self.terms.iter().flat_map(|terms| &terms.party);
        require(
            party.all(|hero| self.edition.heroes.contains(hero)),
            "A hero is not of its edition.",
        )?;
        require(
            self.pool().is_of(self.edition),
            "It names an unlock that its edition does not have.",
        )?;
        let kits = self.pool().boons(BoonKind::Kit, self.edition);
        require(
            self.kit().is_none_or(|kit| kits.contains(&kit)),
            "Its kit is not among its unlocks.",
        )?;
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

    pub fn pool(&self) -> Pool {
        self.terms.as_ref().map(|terms| terms.pool).unwrap_or_default()
    }

    pub fn kit(&self) -> Option<BoonId> {
        self.terms.as_ref()?.kit
    }

    /// The rule of the day. It is read off the seed, so that a daily's seed link gives the same game.
    pub fn rule(&self) -> Option<BoonId> {
        let seed = self.seed.to_ascii_lowercase();
        let day: u32 = seed.strip_prefix("day-").filter(|_| self.terms.is_none())?.parse().ok()?;
        let rules = Pool::default().boons(BoonKind::DailyRule, self.edition);
        rules.get((day as usize).checked_rem(rules.len())?).copied()
    }

    /// In turn order.
    pub fn party(&self) -> Vec<HeroId> {
        self.terms.as_ref().map_or_else(|| self.draw().0, |terms| terms.party.clone())
    }

    fn draw(&self) -> (Vec<HeroId>, u64) {
        let mut dice = Dice::new(self.digest);
        let mut party: Vec<HeroId> = self.edition.heroes().collect();
        dice.shuffle(&mut party);
        party.truncate(self.edition.seeded.party_size);
        (party, dice.seed())
    }

    pub(super) fn setup(&self) -> Setup {
        let (party, seed) = self.draw();
        let season = |hero| HeroRecord::seasoned_by(self.edition, hero, self.adventure, seed);
        let party = party.into_iter().map(season).collect();
        let quest = Quest::Adventure(self.adventure);
        Setup {
            boon: self.rule(),
            ..Setup::under(self.edition, quest, self.difficulty, seed, party)
        }
    }
}

impl Edition {
    /// The one that a link names.
    pub fn linked(number: u32) -> Result<Self, Illegal> {
        Self::from_number(number).ok_or(Illegal(
            "It names an edition of the rules that this release does not have. Update the game to open it.",
        ))
    }
}

/// A day keeps the list that was in use on it, whatever later editions add.
fn daily_adventure(day: u32) -> AdventureId {
    let in_use = Edition::all().rfind(|edition| edition.seeded.dailies_from <= day);
    let dailies = &in_use.unwrap_or(Edition::FIRST).rules().seeded.dailies;
    dailies[day as usize % dailies.len()]
}

impl HeroRecord {
    /// The hero grown and equipped about as a new campaign would have them by this adventure.
    pub fn seasoned(id: HeroId, adventure: AdventureId) -> Self {
        Self::seasoned_by(Edition::current(), id, adventure, 0)
    }

    /// Like [`seasoned`](Self::seasoned), with the talents and relics that a seed deals. No two heroes share a relic.
    pub fn seasoned_by(edition: Edition, id: HeroId, adventure: AdventureId, seed: u64) -> Self {
        let victories = edition.adventures().take_while(|&earlier| earlier != adventure).count();
        let mut hero = Self::under(edition, id);
        hero.earn(edition.rewards.points_for_an_adventure.saturating_mul(victories as u16));
        if victories >= edition.seeded.veteran_after {
            hero.level = 2;
            hero.earn(edition.rewards.points_for_a_level);
        }
        hero.pack = adventure.row(edition).starting_pack.to_vec();
        if edition.loot.talents {
            hero = hero.with_the_spoils_of(victories, &mut Dice::new(!seed));
        }
        let bought = edition.seeded.attributes.iter().copied().cycle().take(hero.points.into());
        hero.upgraded(&bought.fold(Purchase::default(), Purchase::with)).unwrap_or(hero)
    }

    /// A talent for each victory, and a relic for every few.
    fn with_the_spoils_of(mut self, victories: usize, dice: &mut Dice) -> Self {
        let edition = self.edition;
        let mut relics: Vec<_> = edition.relics().collect();
        dice.shuffle(&mut relics);
        let seat = edition.heroes().take_while(|&earlier| earlier != self.id).count();
        let own = relics.into_iter().skip(seat).step_by(edition.heroes.len());
        let room = edition.pack_size.saturating_sub(self.packed_slots().count());
        self.pack.extend(own.take(room.min((victories + 1) / edition.seeded.victories_per_relic)));
        let mut talents = edition.talents_of(self.id);
        dice.shuffle(&mut talents);
        for talent in talents.into_iter().take(victories.min(edition.talents_held)) {
            self = self.learning(talent, None).unwrap_or(self);
        }
        self
    }
}

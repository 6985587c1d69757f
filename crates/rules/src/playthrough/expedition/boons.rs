//! The choice of boons that opens an Expedition.

use super::dilemmas::{Dilemma, Way};
use super::standing::Expedition;
use crate::dice::Dice;
use crate::playthrough::state::Playthrough;
use crate::{BoonId, BoonKind, Card, Icon, Refusal};

const OFFERED: usize = 3;
/// Keeps the offer's dice apart from the map's and the shop's.
const STREAM: u64 = 0xB007;

impl Expedition<'_> {
    pub fn boon(self) -> Option<BoonId> {
        self.run.boon
    }

    /// The first has no price, and the last has one. Empty in an edition with no boons.
    pub fn boon_offer(self) -> Vec<BoonId> {
        let mut dice = Dice::new(self.seeded.digest ^ STREAM);
        let [mut free, mut priced] = [BoonKind::Free, BoonKind::Priced].map(|kind| {
            let mut boons = self.seeded.pool().boons(kind, self.edition());
            dice.shuffle(&mut boons);
            boons
        });
        free.truncate(1 + dice.below(OFFERED - 1));
        priced.truncate(OFFERED - free.len());
        [free, priced].concat()
    }

    /// The offer, until one is chosen.
    pub(super) fn open_boons(self) -> Vec<BoonId> {
        if self.boon().is_none() && self.path().is_empty() { self.boon_offer() } else { Vec::new() }
    }

    pub(super) fn opening(self) -> Option<Dilemma> {
        let (edition, heroes) = (self.edition(), self.playthrough.party().len() as i32);
        let way = |boon: BoonId| {
            let (card, fortunes) = (Card::Boon(boon), boon.row(edition).fortunes);
            let lines = card.rules(edition).into_iter();
            Way {
                label: boon.name(),
                result: lines.map(|line| line.trim_end_matches('.').into()).collect(),
                gamble: None,
                cards: card.conditions(edition).into_iter().map(Card::Condition).collect(),
                refusal: None,
                worth: fortunes.iter().map(|&it| self.worth(it)).sum::<i32>()
                    + heroes * boon.worth(edition) / 2,
            }
        };
        let ways: Vec<Way> = self.open_boons().into_iter().map(way).collect();
        (!ways.is_empty()).then_some(Dilemma {
            name: "Choose a boon",
            icon: Icon("present"),
            text: "The wizard turns out his pockets. One parting gift, for the whole run.",
            ways,
        })
    }
}

impl Playthrough {
    pub(super) fn choose_boon(&mut self, place: u8) -> Result<(), Refusal> {
        let offer = self.expedition().map(Expedition::open_boons).unwrap_or_default();
        let boon = *offer.get(usize::from(place)).ok_or(Refusal::NoSuchChoice)?;
        if let Some(run) = &mut self.run {
            run.boon = Some(boon);
        }
        self.receive(boon);
        Ok(())
    }

    /// What a boon or a kit gives and takes at once. Gold is paid for a card that finds no room.
    pub(super) fn receive(&mut self, boon: BoonId) {
        let first =
            self.expedition().and_then(|it| it.acts().first()?.rows.first()?.first().cloned());
        let Some(stop) = first else { return };
        let row = boon.row(stop.edition);
        for hero in self.party.clone() {
            for &card in row.pack {
                if self.pack(card, hero).is_err() {
                    self.growth.earn(stop.edition.sale_price(card));
                }
            }
        }
        for &fortune in row.fortunes {
            self.befall(fortune, self.party.first().copied().unwrap_or_default(), &stop);
        }
    }
}

//! The stops that are fought: how each begins, and what winning it gives.

use super::standing::Expedition;
use crate::content::expedition::{Hardship, StopKind};
use crate::content::handicap::Handicap;
use crate::floor::{Floor, MAX_SURGES, Wear};
use crate::playthrough::state::Playthrough;
use crate::replay::Recording;
use crate::route::Stop;
use crate::{Game, HeroId, MonsterId, Quest, Setup, View};

/// What winning a floor gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reward {
    /// In labelled parts.
    pub gold: Vec<(&'static str, u32)>,
    /// Those who get a pick of talents.
    pub learners: Vec<HeroId>,
    /// Attribute points, for each hero.
    pub points: u16,
    pub relic: bool,
    pub surges: u8,
    /// How many halves of each hero's wounds are healed. With any, mana is restored too.
    pub halves_healed: u8,
}

impl Expedition<'_> {
    /// What a stop gives if it is won. For the floor under way that includes what has been earned on it.
    pub fn reward(self, stop: &Stop) -> Option<Reward> {
        let (playthrough, rewards) = (self.playthrough, self.edition().rewards);
        let with = |hardship| self.rank().suffers(hardship, self.edition());
        let unless = |hardship| u8::from(with(hardship) == 0);
        let kinds = [StopKind::Fight, StopKind::HardFight, StopKind::Villain];
        let bounty = self.def.bounties[kinds.iter().position(|&kind| kind == stop.kind)?]
            * (stop.act as u32 + 1);
        let mut gold =
            vec![("Bounty", if with(Hardship::HalfPay) > 0 { bounty / 2 } else { bounty })];
        if let Some(game) = playthrough.game().filter(|game| game.setup.seed == stop.seed) {
            let spare_xp = (game.view().xp() - xp_kept(game.view())).unsigned_abs();
            gold.extend([
                ("Cards sold", game.view().gold()),
                ("Spare XP", rewards.gold_per_xp * spare_xp),
            ]);
            gold.retain(|&(_, amount)| amount > 0);
        }
        Some(match stop.kind {
            StopKind::Villain => Reward {
                gold,
                learners: playthrough.party.clone(),
                points: self
                    .def
                    .points_for_a_villain
                    .saturating_sub(with(Hardship::FewerPoints).into()),
                relic: true,
                surges: unless(Hardship::NoFreshSurge),
                halves_healed: 1 + unless(Hardship::PoorRest),
            },
            kind => Reward {
                gold,
                learners: self.least_taught().into_iter().collect(),
                points: 0,
                relic: kind == StopKind::HardFight,
                surges: 0,
                halves_healed: 0,
            },
        })
    }

    /// The same for a stop that is not next: by then another hero may have the fewest talents.
    pub fn distant_reward(self, stop: &Stop) -> Option<Reward> {
        let mut reward = self.reward(stop)?;
        reward.learners.retain(|_| stop.kind == StopKind::Villain);
        Some(reward)
    }

    /// The first in turn order of those with the fewest talents, held or waiting.
    pub(super) fn least_taught(self) -> Option<HeroId> {
        let playthrough = self.playthrough;
        let lessons = |&hero: &HeroId| {
            playthrough.hero(hero).talents().len() + usize::from(playthrough.picks(hero))
        };
        playthrough.party.iter().copied().min_by_key(lessons)
    }

    /// A monster's rules, with the figures that it would arrive with at this stop.
    pub fn foe_rules(self, stop: &Stop, kind: MonsterId) -> Vec<String> {
        Game::start(self.setup(stop)).view().words().rules_on_arrival(kind)
    }

    /// How the floor of this stop begins, for the party as it is between floors.
    pub(crate) fn setup(self, stop: &Stop) -> Setup {
        let (playthrough, run, edition) = (self.playthrough, self.run, self.edition());
        let with = |hardship| self.rank().suffers(hardship, edition) as i8;
        let rooms = stop.realm.rooms + with(Hardship::StrongerRooms);
        let seat = playthrough.party.len().clamp(1, 5) - 1;
        let (party_menace, crowd) = self.def.by_party[seat];
        let crowd = if stop.act > 0 { crowd } else { 0 };
        // A realm's wave is written for three heroes.
        let for_the_party = |it: Handicap| Handicap { wave: it.wave * (seat as i8 + 2) / 4, ..it };
        let more = |group, marks| Handicap { group, marks, ..Handicap::default() };
        let (menace, handicap) = match stop.kind {
            StopKind::Villain => (
                stop.realm.arena + with(Hardship::StrongerVillains),
                for_the_party(stop.realm.escort)
                    + more(with(Hardship::LargerEscorts), with(Hardship::HeavierMarks)),
            ),
            StopKind::HardFight => (
                rooms + self.def.hard_fight_menace,
                for_the_party(stop.realm.crowd)
                    + edition.pressure.hard_fight[seat]
                    + more(crowd + with(Hardship::CrowdedHardFights), 0),
            ),
            _ => (rooms, for_the_party(stop.realm.crowd) + more(crowd, 0)),
        };
        let party = playthrough
            .party
            .iter()
            .map(|&hero| playthrough.heroes[playthrough.place_of(hero)].clone());
        let quest = Quest::Adventure(stop.realm.adventure);
        let mut setup =
            Setup::under(edition, quest, playthrough.difficulty, stop.seed, party.collect());
        (setup.xp, setup.boon) = (playthrough.xp, run.boon);
        setup.script.menace = Some(menace + party_menace);
        setup.floor = Some(Floor {
            room: stop.room.filter(|_| stop.kind != StopKind::Villain),
            handicap,
            surges: run.surges,
            wear: run.wear.clone(),
            omens: run.omens.clone(),
        });
        setup
    }
}

/// The XP that the party takes on from a floor. The rest becomes gold.
fn xp_kept(view: &View) -> i32 {
    let ends_the_act = view.is_goal_found();
    let keeps_all = view.edition.xp.lasts_an_act && !ends_the_act;
    if keeps_all { view.xp() } else { view.xp().min(view.edition.rewards.carried_xp) }
}

impl Playthrough {
    /// Goes back to the map from a floor that is won, with all that it gave.
    pub(super) fn leave_floor(&mut self, reward: &Reward) {
        let (Some(game), Some(run)) = (self.game.take(), self.run.as_mut()) else { return };
        let view = game.view();
        run.wear = view.heroes.iter().map(|hero| hero.wear()).collect();
        if reward.halves_healed > 0 {
            for wear in &mut run.wear {
                *wear = Wear {
                    wounds: if reward.halves_healed > 1 { 0 } else { wear.wounds / 2 },
                    ..Wear::default()
                };
            }
        }
        run.surges = (view.surges() + i32::from(reward.surges)).min(MAX_SURGES.into()) as u8;
        run.omens.clear();
        run.turns = run.turns.saturating_add(view.turn());
        run.kills = run.kills.saturating_add(view.kills);

        self.last_recording = Recording::of(&game);
        self.xp = xp_kept(view);
        for hero in &view.heroes {
            let record = self.hero_mut(hero.record.id);
            record.clone_from(&hero.record);
            record.earn(reward.points);
        }
        for &hero in &reward.learners {
            self.grant_pick(hero);
        }
        self.growth.offer_relics(view.edition, &self.heroes, reward.relic.into());
        self.growth.earn(reward.gold.iter().map(|&(_, amount)| amount).sum());
    }

    pub(super) fn grant_pick(&mut self, hero: HeroId) {
        self.growth.grant_picks(self.study_edition(), &self.heroes[self.place_of(hero)], 1);
    }
}

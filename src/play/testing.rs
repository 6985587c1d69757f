//! Staged games, and a host without a browser, for native tests.

use std::sync::{Arc, Mutex, MutexGuard};

use emberdeep_rules::{
    Action, AdventureId, Command, Difficulty, EncounterId, Figure, HeroId, HeroRecord, MonsterId,
    Playthrough, Quest, Script, Setup, Square,
};
use leptos::prelude::Owner;

use super::controller::Controller;
use super::host::Host;
use crate::platform::sound::Cue;

pub const BRUTE: Figure = Figure::Monster(1);
pub const BESIDE_LEADER: Square = Square::new(2, 2);
pub const ATTACK: Command = Command::Act(Action::Attack, BRUTE);

pub fn hero(key: &str) -> HeroId {
    HeroId::from_key(key).unwrap()
}

pub fn encounter(key: &str) -> EncounterId {
    EncounterId::from_key(key).unwrap()
}

/// The start of the first adventure, as `arrange` sets it up.
pub fn staged(party: &[&str], arrange: impl FnOnce(&mut Setup)) -> Playthrough {
    let quest = Quest::Adventure(AdventureId::all().next().unwrap());
    let party = party.iter().map(|key| HeroRecord::new(hero(key))).collect();
    let mut setup = Setup::new(quest, Difficulty::Normal, 1, party);
    arrange(&mut setup);
    Playthrough::from_setup(setup).unwrap()
}

pub fn place_brute(script: &mut Script, square: Square) {
    script.placed.push((MonsterId::from_key("tunnel-brute").unwrap(), square));
}

/// Quinn and Vistra, with a brute beside Quinn and `roll` as the next die.
pub fn fight(roll: u8) -> Playthrough {
    staged(&["quinn", "vistra"], |setup| {
        setup.script.rolls = vec![roll];
        place_brute(&mut setup.script, BESIDE_LEADER);
    })
}

#[derive(Default)]
pub struct Heard {
    pub saves: Vec<Playthrough>,
    pub refusals: Vec<String>,
    pub cues: Vec<Cue>,
    timers: Vec<Box<dyn FnOnce() + Send>>,
}

struct Recorder {
    heard: Arc<Mutex<Heard>>,
    is_motion_reduced: bool,
}

impl Host for Recorder {
    fn save(&self, playthrough: &Playthrough) {
        self.heard.lock().unwrap().saves.push(playthrough.clone());
    }

    fn refuse(&self, reason: &str) {
        self.heard.lock().unwrap().refusals.push(reason.into());
    }

    fn sound(&self, cue: Cue) {
        self.heard.lock().unwrap().cues.push(cue);
    }

    fn lead(&self, playthrough: &Playthrough, then: Box<dyn FnOnce(Option<Command>)>) {
        then(super::thinking::companion(playthrough));
    }

    fn is_motion_reduced(&self) -> bool {
        self.is_motion_reduced
    }

    fn after(&self, _: u32, then: Box<dyn FnOnce() + Send>) {
        self.heard.lock().unwrap().timers.push(then);
    }
}

/// A controller whose timers fire only when a test says so.
pub struct Rig {
    pub controller: Controller,
    heard: Arc<Mutex<Heard>>,
    _owner: Owner,
}

impl Rig {
    pub fn animated(playthrough: Playthrough) -> Self {
        Self::new(playthrough, false)
    }

    pub fn still(playthrough: Playthrough) -> Self {
        Self::new(playthrough, true)
    }

    fn new(playthrough: Playthrough, is_motion_reduced: bool) -> Self {
        let (owner, heard) = (Owner::new(), Arc::<Mutex<Heard>>::default());
        owner.set();
        let host = Recorder { heard: Arc::clone(&heard), is_motion_reduced };
        let controller = Controller::new(Arc::new(host));
        controller.open(playthrough);
        Self { controller, heard, _owner: owner }
    }

    pub fn heard(&self) -> MutexGuard<'_, Heard> {
        self.heard.lock().unwrap()
    }

    /// Fires the oldest timer, and says whether there was one.
    pub fn tick(&self) -> bool {
        if self.heard().timers.is_empty() {
            return false;
        }
        let timer = self.heard().timers.remove(0);
        timer();
        true
    }
}

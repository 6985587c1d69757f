//! Owns the open campaign: applies a command, saves, and queues its events for playback.

mod beat;
mod playback;
mod stage;

use emberdeep_rules::{
    Campaign, Command, Frame, Game, Illegal, Outcome, Prompt, StudyCommand, View,
};
use leptos::prelude::*;

use crate::components::toast;
use crate::storage::{Storage, use_storage};
use playback::Playback;
pub use stage::{Mark, MarkKind, Roll, Stage};

#[derive(Clone, Copy)]
pub struct Controller {
    campaign: RwSignal<Option<Campaign>>,
    /// A replay's game, shown in place of the campaign's.
    watched: RwSignal<Option<Game>>,
    playback: Playback,
    storage: Storage,
}

pub fn use_controller() -> Controller {
    expect_context()
}

impl Controller {
    pub fn provide() -> Self {
        let controller = Self {
            campaign: RwSignal::new(None),
            watched: RwSignal::new(None),
            playback: Playback::new(),
            storage: use_storage(),
        };
        provide_context(controller);
        controller
    }

    pub fn open(self, campaign: Campaign) {
        self.playback.reset(campaign.game());
        self.watched.set(None);
        self.campaign.set(Some(campaign));
    }

    pub fn close(self) {
        self.playback.reset(None);
        self.watched.set(None);
        self.campaign.set(None);
    }

    pub fn play(self, command: Command) {
        if untrack(|| self.is_watching()) {
            return;
        }
        self.skip();
        match self.change(|campaign| campaign.apply(command)) {
            Some(Ok(frames)) => self.playback.play(frames, self.true_view()),
            Some(Err(illegal)) => toast::show(&illegal.to_string()),
            None => {}
        }
    }

    pub fn study(self, command: StudyCommand) -> Result<(), Illegal> {
        self.change(|campaign| campaign.study(command)).transpose()?;
        untrack(|| self.with_game(|game| self.playback.reset(Some(game))));
        Ok(())
    }

    /// Shows `game` read-only, after playing the `frames` that led to it, if any.
    pub fn watch(self, game: Game, frames: Vec<Frame>) {
        if frames.is_empty() {
            self.playback.reset(Some(&game));
        } else {
            self.skip();
            self.playback.play(frames, Some(game.view().clone()));
        }
        self.watched.set(Some(game));
    }

    pub fn skip(self) {
        self.playback.skip();
    }

    /// The true state, which runs ahead of playback.
    pub fn campaign(self) -> ReadSignal<Option<Campaign>> {
        self.campaign.read_only()
    }

    pub fn with_game<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        let (watched, campaign) = (self.watched.read(), self.campaign.read());
        watched.as_ref().or_else(|| campaign.as_ref()?.game()).map(read)
    }

    pub fn stage(self) -> Stage {
        self.playback.stage
    }

    pub fn busy(self) -> bool {
        self.playback.busy.get()
    }

    /// Playback holds only a hero's walk, so a press may cut it short and still count.
    pub fn is_strolling(self) -> bool {
        self.playback.strolling.get()
    }

    pub fn is_watching(self) -> bool {
        self.watched.with(Option::is_some)
    }

    /// The question before the player, once playback has caught up with it.
    pub fn prompt(self) -> Option<Prompt> {
        let waiting = self.is_watching() || (self.busy() && !self.is_strolling());
        if waiting { None } else { self.with_game(Game::prompt) }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self.prompt()? {
            Prompt::Over(outcome) if !self.busy() => Some(outcome),
            _ => None,
        }
    }

    fn true_view(self) -> Option<View> {
        untrack(|| self.with_game(|game| game.view().clone()))
    }

    /// Saves and notifies only when the rules accept the change. `None` when no campaign is open.
    fn change<T>(
        self,
        apply: impl FnOnce(&mut Campaign) -> Result<T, Illegal>,
    ) -> Option<Result<T, Illegal>> {
        let result = self.campaign.write_untracked().as_mut().map(apply)?;
        if result.is_ok() {
            self.campaign.notify();
            if let Some(campaign) = self.campaign.read_untracked().as_ref() {
                self.storage.save(campaign);
            }
        }
        Some(result)
    }
}

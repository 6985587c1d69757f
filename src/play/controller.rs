//! Owns the open campaign: applies a command, saves, and queues its events for playback.

use std::sync::Arc;

use emberdeep_rules::{Command, Frame, Game, HeroId, Order, Outcome, Playthrough, Prompt, Refusal};
use leptos::prelude::*;

use super::company::{Company, Step};
use super::host::{Browser, Host};
use super::playback::Playback;
use super::stage::Stage;

#[derive(Clone, Copy)]
pub struct Controller {
    playthrough: RwSignal<Option<Playthrough>>,
    /// A replay's game, shown in place of the campaign's.
    watched: RwSignal<Option<Game>>,
    playback: Playback,
    pub company: Company,
    host: StoredValue<Arc<dyn Host>>,
}

pub fn use_controller() -> Controller {
    expect_context()
}

impl Controller {
    /// `save` is given the campaign after every change.
    pub fn provide(save: impl Fn(&Playthrough) + Send + Sync + 'static) -> Self {
        let controller = Self::new(Arc::new(Browser { save: Box::new(save) }));
        provide_context(controller);
        controller
    }

    pub(super) fn new(host: Arc<dyn Host>) -> Self {
        let host = StoredValue::new(host);
        Self {
            playthrough: RwSignal::new(None),
            watched: RwSignal::new(None),
            playback: Playback::new(host),
            company: Company::new(),
            host,
        }
    }

    pub fn open(self, playthrough: Playthrough) {
        self.company.forget_moves();
        self.playback.reset(playthrough.game());
        self.watched.set(None);
        self.playthrough.set(Some(playthrough));
    }

    pub fn close(self) {
        self.company.forget_moves();
        self.playback.reset(None);
        self.watched.set(None);
        self.playthrough.set(None);
    }

    #[cfg(test)]
    pub fn play(self, command: Command) {
        self.play_all([command]);
    }

    /// Plays commands until one is refused, and shows them as one.
    pub fn play_all(self, commands: impl IntoIterator<Item = Command>) {
        if untrack(|| self.is_watching()) {
            return;
        }
        self.skip();
        if let Some(table) = self.company.table.get_untracked() {
            let Some(hero) = untrack(|| self.with_game(Game::asked)) else { return };
            let orders = commands.into_iter().map(|command| Order::Fight(hero, command));
            if let Err(reason) = table.give(orders.collect()) {
                self.host.get_value().refuse(&reason);
            }
            return;
        }
        let mut played: Option<Vec<Frame>> = None;
        for command in commands {
            match self.change(|playthrough| playthrough.apply(command)) {
                Some(Ok(frames)) => played.get_or_insert_default().extend(frames),
                Some(Err(refusal)) => {
                    self.host.get_value().refuse(&refusal.to_string());
                    break;
                }
                None => {}
            }
        }
        if let Some(frames) = played {
            let last = untrack(|| self.with_game(|game| game.view().clone()));
            self.playback.play(frames, last);
        }
    }

    /// An order away from the board, which may begin a game.
    pub fn order(self, order: impl Into<Order>) -> Result<(), String> {
        if let Some(table) = self.company.table.get_untracked() {
            self.catch_up();
            return table.give(vec![order.into()]);
        }
        let was_fighting = untrack(|| self.with_game(|_| ())).is_some();
        let result = self.change(|playthrough| playthrough.apply(order.into())).transpose();
        result.map_err(|refusal| refusal.to_string())?;
        self.company.aim.set(None);
        if !was_fighting {
            untrack(|| self.with_game(|game| self.playback.reset(Some(game))));
        }
        Ok(())
    }

    pub fn is_at_table(self) -> bool {
        self.company.table.read().is_some()
    }

    /// Whether the open game's seats are a table's. One that is only kept online has companions, as any save does.
    pub fn is_shared(self) -> bool {
        self.company.table.read().as_ref().is_some_and(|table| table.is_shared())
    }

    /// Whether any hero may be somebody else's.
    pub fn has_company(self) -> bool {
        let has_companions = |playthrough: &Playthrough| !playthrough.companions().is_empty();
        self.is_shared() || self.playthrough.read().as_ref().is_some_and(has_companions)
    }

    /// Whether this player plays the hero in a fight.
    pub fn holds(self, hero: HeroId) -> bool {
        match &*self.company.table.read() {
            Some(table) if table.is_shared() => table.holds(hero),
            _ => self.playthrough.read().as_ref().is_none_or(|it| !it.companions().contains(&hero)),
        }
    }

    /// Why the order is another player's to give, if it is.
    pub fn why_not(self, order: &Order) -> Option<String> {
        self.company.table.read().as_ref()?.why_not(order)
    }

    /// Whether a command that the fight offers is this player's to give. Nobody undoes another's move.
    pub fn may(self, command: Command) -> bool {
        let is_own = |game: &Game| match command {
            Command::Undo if !self.is_shared() => {
                let mut before = game.clone();
                before.apply(command).is_ok() && self.holds(before.asked())
            }
            _ => self.why_not(&Order::Fight(game.asked(), command)).is_none(),
        };
        self.with_game(is_own) == Some(true)
    }

    /// Has the bot choose the move of the companion who is asked.
    pub(super) fn lead(self, then: impl FnOnce(Option<Command>) + 'static) {
        if let Some(playthrough) = self.playthrough.read_untracked().as_ref() {
            self.host.get_value().lead(playthrough, Box::new(then));
        }
    }

    pub(super) fn after(self, millis: u32, then: impl FnOnce() + Send + 'static) {
        self.host.get_value().after(millis, Box::new(then));
    }

    /// Puts the oldest of a table's waiting moves on show. False if there was none.
    pub(super) fn show_next(self) -> bool {
        if self.company.backlog.read_untracked().is_empty() {
            return false;
        }
        let next = self.company.backlog.write().pop_front();
        let Some(Step { playthrough, frames }) = next else { return false };
        self.playback.skip();
        untrack(|| self.leave_behind(&playthrough));
        let view = playthrough.game().map(Game::view);
        if !frames.is_empty() {
            self.playback.play(frames, view.cloned());
        } else if view.is_some() && view != self.stage().view.read_untracked().as_deref() {
            self.playback.reset(playthrough.game());
        }
        self.playthrough.set(Some(playthrough));
        true
    }

    /// Notes what the step to `next` would hide.
    fn leave_behind(self, next: &Playthrough) {
        let prompt = self.with_game(Game::prompt);
        if prompt.is_some() != next.game().is_some() {
            *self.company.scene.write() += 1;
            self.company.level_up.set(None);
        } else if matches!(prompt, Some(Prompt::LevelUp { .. })) && !self.may(Command::Continue) {
            self.company.level_up.set(prompt);
        }
    }

    /// Goes straight to the table's game as it now stands.
    pub fn catch_up(self) {
        while !untrack(|| self.is_watching()) && self.show_next() {}
        self.playback.skip();
    }

    pub(super) fn is_playing_back(self) -> bool {
        self.playback.busy.get()
    }

    /// Shows `game` read-only, after playing the `frames` that led to it, if any.
    pub fn watch(self, game: Game, frames: Vec<Frame>) {
        if frames.is_empty() {
            self.playback.reset(Some(&game));
        } else {
            self.playback.skip();
            self.stage().dismiss_notices();
            self.playback.play(frames, Some(game.view().clone()));
        }
        self.watched.set(Some(game));
    }

    pub fn skip(self) {
        self.playback.skip();
        while untrack(|| self.busy()) && self.show_next() {
            self.playback.skip();
        }
    }

    /// The true state, which runs ahead of playback.
    pub fn playthrough(self) -> ReadSignal<Option<Playthrough>> {
        self.playthrough.read_only()
    }

    pub fn with_game<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        let (watched, playthrough) = (self.watched.read(), self.playthrough.read());
        watched.as_ref().or_else(|| playthrough.as_ref()?.game()).map(read)
    }

    pub fn stage(self) -> Stage {
        self.playback.stage
    }

    pub fn busy(self) -> bool {
        let is_behind = || self.company.backlog.read().iter().any(|step| !step.frames.is_empty());
        self.is_playing_back() || !self.is_watching() && is_behind()
    }

    pub fn is_watching(self) -> bool {
        self.watched.with(Option::is_some)
    }

    /// Whether a press counts now. One may cut a hero's walk short, but nothing else that is playing.
    pub fn takes_commands(self) -> bool {
        let is_asked = || self.with_game(|game| self.holds(game.asked())) != Some(false);
        !self.is_watching()
            && (!self.busy() || self.playback.is_only_walking.get())
            && (!self.has_company() || is_asked() && self.company.level_up.read().is_none())
    }

    /// How the adventure ended, once playback has shown it.
    pub fn outcome(self) -> Option<Outcome> {
        if self.is_watching() || self.busy() {
            return None;
        }
        self.with_game(|game| game.view().outcome())?
    }

    /// Saves and notifies only when the rules accept the change. `None` when no campaign is open.
    fn change<T>(
        self,
        apply: impl FnOnce(&mut Playthrough) -> Result<T, Refusal>,
    ) -> Option<Result<T, Refusal>> {
        let result = self.playthrough.write_untracked().as_mut().map(apply)?;
        if result.is_ok() {
            self.playthrough.notify();
            if let Some(playthrough) = self.playthrough.read_untracked().as_ref() {
                self.host.get_value().save(playthrough);
            }
        }
        Some(result)
    }
}

#[cfg(test)]
mod tests {
    use emberdeep_rules::Square;

    use super::super::testing::{ATTACK, Rig, fight, place_brute, staged};
    use super::*;

    #[test]
    fn a_command_is_saved_before_it_is_shown() {
        let rig = Rig::animated(fight(15));
        rig.controller.play(ATTACK);

        let mut expected = fight(15);
        expected.apply(ATTACK).unwrap();
        assert_eq!(rig.heard().saves, [expected]);
        assert!(rig.controller.busy() && !rig.controller.takes_commands());
    }

    #[test]
    fn a_refused_command_says_why_and_saves_nothing() {
        let rig = Rig::animated(fight(15));
        rig.controller.play(Command::Continue);

        assert_eq!(rig.heard().refusals.len(), 1);
        assert!(rig.heard().saves.is_empty() && !rig.controller.busy());
        assert_eq!(rig.controller.playthrough().get(), Some(fight(15)));
    }

    #[test]
    fn a_walk_does_not_hold_up_the_next_command() {
        let rig = Rig::animated(staged(&["quinn"], |_| {}));
        let step = rig.controller.with_game(|game| game.options()[0]).unwrap();
        assert!(matches!(step, Command::Move(_)));
        rig.controller.play(step);

        assert!(rig.controller.busy() && rig.controller.takes_commands());
    }

    #[test]
    fn a_walk_is_shown_before_the_blow_that_follows_it() {
        let rig = Rig::animated(staged(&["quinn"], |setup| {
            place_brute(&mut setup.script, Square::new(3, 1))
        }));
        rig.controller.play_all([Command::Move(Square::new(2, 1)), ATTACK]);
        assert!(rig.controller.stage().walker.get().is_some() && !rig.controller.takes_commands());

        while rig.tick() {}
        assert!(rig.controller.stage().roll.get().is_some());
    }

    #[test]
    fn the_outcome_waits_for_playback() {
        let rig = Rig::animated(fight(15));
        rig.controller.play(Command::Retreat);
        assert_eq!(rig.controller.outcome(), None);

        while rig.tick() {}
        assert_eq!(rig.controller.outcome(), Some(Outcome::Retreat));
    }

    #[test]
    fn watching_a_replay_leaves_the_campaign_alone() {
        let rig = Rig::still(fight(15));
        let watched = fight(2).game().unwrap().clone();
        rig.controller.watch(watched.clone(), Vec::new());
        rig.controller.play(ATTACK);

        assert_eq!(rig.controller.with_game(Game::clone), Some(watched));
        assert_eq!(rig.controller.playthrough().get(), Some(fight(15)));
        assert!(rig.heard().saves.is_empty() && !rig.controller.takes_commands());
    }
}

//! What each input means: how it changes the selection, and what else must happen.

use emberdeep_rules::{Action, Card, Command, Figure, Forecast, Prospect, Square};

use super::geometry::offset;
use super::input::{Input, Reaction, Sheet};
use super::pose::Bounds;
use super::second_die;
use super::selection::{Selection, Subject};
use super::situation::Situation;

pub fn respond(situation: &Situation, selection: &mut Selection, input: Input) -> Vec<Reaction> {
    let mut targeting = Targeting { situation, selection, reactions: Vec::new() };
    targeting.take(input);
    targeting.reactions
}

/// Whether a preview is showing that Enter would act on, and so the focused button must not.
pub fn awaits_enter(situation: &Situation, selection: &Selection) -> bool {
    selection.hint.is_some()
        || selection.readied().is_some()
        || match selection.subject() {
            Some(Subject::Play(command)) => {
                selection.picked.is_some() || !situation.is_plain_move(command)
            }
            _ => false,
        }
}

struct Targeting<'a> {
    situation: &'a Situation,
    selection: &'a mut Selection,
    reactions: Vec<Reaction>,
}

impl Targeting<'_> {
    fn take(&mut self, input: Input) {
        let situation = self.situation;
        let cursor = self.selection.cursor.or(situation.active_square());
        match input {
            Input::Press { square, previewed } => {
                self.selection.cursor = None;
                self.press(square, previewed);
            }
            Input::PressHeroCard(hero) => {
                let figure = Figure::Hero(hero);
                match self.selection.command_at(situation, figure).and(situation.hero(hero)) {
                    Some(hero) => self.press(hero.square, false),
                    None => self.open(Sheet::Figure(figure)),
                }
            }
            // A pan may begin on a monster by chance.
            Input::Drag(serial) if self.can_undo(Command::Shove(serial)) => {
                self.play(Command::Shove(serial));
            }
            Input::Drag(serial) => self.pick(Subject::Play(Command::Shove(serial))),
            Input::Inspect(square) => self.reactions.extend(inspection(situation, square)),
            Input::InspectCursor => {
                let squares = [cursor, situation.active_square()].into_iter().flatten();
                self.reactions.extend(squares.filter_map(|at| inspection(situation, at)).next());
            }
            Input::Hover(square) => {
                self.selection.hovered = self.selection.subject_at(situation, square);
            }
            Input::HoverAction(action) => self.selection.hovered = Some(Subject::Action(action)),
            Input::Unhover => self.selection.hovered = None,
            Input::MoveCursor { east, south } => {
                let bounds = Bounds::of(&situation.tiles);
                let next = cursor.map(|from| offset(from, east, south));
                self.point_at(next.filter(|to| bounds.contains(*to)).or(cursor));
            }
            Input::NextMonster => self.point_at(next_monster(situation, cursor).or(cursor)),
            Input::Confirm => self.confirm(),
            Input::Arm(action) => self.arm(action),
            Input::Aim(action, square) => self.aim(action, square),
            Input::ArmSlot(slot) => {
                if let Some(sheet) = situation.actions.get(slot) {
                    self.arm(sheet.action);
                }
            }
            Input::Shove => self.ready(Subject::Shove),
            Input::Use(action) => {
                self.clear();
                self.arm(action);
                if let [only] = Subject::Action(action).uses(situation)[..]
                    && self.can_undo(only)
                {
                    self.play(only);
                }
            }
            Input::SecondDie => match second_die::obstacle(situation) {
                Some(reason) => self.reactions.push(Reaction::Refuse(reason)),
                None => {
                    self.selection.has_second_die ^= true;
                    self.selection.hint = None;
                    self.reactions.push(Reaction::TapSound);
                }
            },
            Input::Pick(subject) => self.pick(subject),
            Input::Play(command) => self.play(command),
            Input::EndTurn if situation.offers(Command::EndTurn) => self.play(Command::EndTurn),
            Input::EndTurn => self.reactions.push(Reaction::Refuse(situation.not_now())),
            Input::Undo => match situation.why_no_undo() {
                Some(reason) => self.reactions.push(Reaction::Refuse(reason)),
                None => self.play(Command::Undo),
            },
            Input::Hint => match &self.selection.hint {
                Some(hint) => self.play(hint.command),
                None => {
                    self.clear();
                    self.selection.has_second_die = false;
                    self.selection.hint = situation.advice();
                }
            },
            Input::PutAway => {
                self.clear();
                (self.selection.cursor, self.selection.has_second_die) = (None, false);
            }
            Input::Open(sheet) => self.open(sheet),
            Input::ShowCard(card) => self.reactions.push(Reaction::ShowCard(card)),
        }
    }

    /// A first press previews whatever can't be undone, unless hovering has done so.
    fn press(&mut self, square: Square, can_hover: bool) {
        let (situation, selection) = (self.situation, &*self.selection);
        let subject = selection.subject_at(situation, square);
        let again = subject == selection.picked;
        if let Some(Subject::Play(command)) = selection.picked.filter(|_| !again)
            && situation.posts(command).contains(&square)
        {
            return self.choose_post(command, square);
        }
        // Hovering showed nothing if the preview was taken up by something else.
        let hinted = selection.hint.as_ref().map(|hint| Subject::Play(hint.command));
        let was_shown = can_hover && selection.picked.or(hinted).or(selection.hovered) == subject;
        match subject {
            Some(Subject::Play(command))
                if again || self.takes_one_press(command, square, was_shown) =>
            {
                self.play(command);
            }
            Some(subject) if !again => self.pick(subject),
            _ => self.clear(),
        }
    }

    fn takes_one_press(&self, command: Command, pressed: Square, was_shown: bool) -> bool {
        let situation = self.situation;
        match command {
            Command::Move(_) if !situation.parting_blows.is_empty() => false,
            // A press on a thing asks about the thing.
            Command::Move(_) if situation.is_plain_move(command) => {
                let is_bare = situation.feature_at(pressed).is_none_or(|it| it.id.verb().is_none());
                // A safe step may still be the one that ends the game.
                (was_shown || is_bare) && self.can_undo(command)
            }
            // It leads through a door, but what was pressed looks like any floor.
            Command::March(to) if to == pressed && situation.view.edge_squares().contains(&to) => {
                false
            }
            Command::Act(_, Figure::Hero(_)) if self.can_undo(command) => true,
            _ if situation.view.preview().is_wasted(command) => false,
            Command::Act(action, target @ Figure::Monster(_))
                if self.selection.armed == Some(action)
                    && (self.can_undo(command) || self.is_simple(command, target)) =>
            {
                true
            }
            // Where there is a walk, the player may want another square.
            _ => was_shown && situation.offers(command),
        }
    }

    /// Whether the odds on a readied card's target have told all: it needs no walk or XP, and hurts nobody else.
    fn is_simple(&self, command: Command, target: Figure) -> bool {
        let is_joint = matches!(command, Command::Act(Action::Power(it), _) if it.is_joint());
        let is_harmless = |it: &Forecast| {
            it.target == target || !matches!(it.result, Prospect::Hit(_) | Prospect::Damage(_))
        };
        !is_joint
            && self.situation.offers(command)
            && self.situation.odds(command).is_some()
            && self.situation.view.preview().forecast(command).iter().all(is_harmless)
    }

    fn can_undo(&self, command: Command) -> bool {
        self.situation.offers(command)
            && self.situation.view.preview().after_sure(command).is_some()
    }

    /// A press on the square that is already chosen only goes there.
    fn choose_post(&mut self, command: Command, post: Square) {
        let can_play = self.situation.after_walk(post).is_some_and(|it| it.offers(command));
        if self.selection.walk == Some(post) || !can_play {
            return self.play(Command::Move(post));
        }
        self.selection.walk = Some(post);
        self.reactions.push(Reaction::TapSound);
    }

    fn confirm(&mut self) {
        let selection = &*self.selection;
        let hinted = selection.hint.as_ref().map(|hint| Subject::Play(hint.command));
        match (hinted.or(selection.picked), selection.hovered, selection.cursor) {
            (Some(Subject::Play(command)), ..) => self.play(command),
            (Some(Subject::Figure(figure)), ..) => self.open(Sheet::Figure(figure)),
            (None, Some(Subject::Play(command)), _) => match command {
                Command::Move(_) if !self.situation.parting_blows.is_empty() => {
                    self.pick(Subject::Play(command));
                }
                _ => self.play(command),
            },
            (.., Some(square)) => self.press(square, false),
            _ => self.open(Sheet::Places),
        }
    }

    fn arm(&mut self, action: Action) {
        self.ready(Subject::Action(action));
    }

    /// A dragged action previews as a mouse does, and is dropped as a mouse clicks.
    fn aim(&mut self, action: Action, square: Option<Square>) {
        let has_second_die = self.selection.has_second_die;
        *self.selection = Selection { armed: Some(action), has_second_die, ..Selection::default() };
        self.selection.hovered =
            square.and_then(|it| self.selection.subject_at(self.situation, it));
    }

    /// Readies an action or the shove, and previews it at once if its target is plain. Pressed while it is lit,
    /// it plays that preview or is put away.
    fn ready(&mut self, means: Subject) {
        if self.selection.lights(means) {
            return match self.selection.picked {
                Some(Subject::Play(command)) => self.play(command),
                _ => self.clear(),
            };
        }
        let uses = means.uses(self.situation);
        let is_foe = |figure: &Figure| matches!(figure, Figure::Monster(_));
        let tapped = self.selection.picked.and_then(Subject::figure).filter(is_foe);
        let on_tapped = tapped.and_then(|it| means.aimed_at(it)).filter(|it| uses.contains(it));
        let in_place: Vec<Command> =
            uses.iter().copied().filter(|it| self.situation.offers(*it)).collect();
        let walk = self.selection.walk;
        self.clear();
        match means {
            _ if uses.is_empty() => return self.pick(means),
            Subject::Action(action) => self.selection.armed = Some(action),
            _ => self.selection.is_shoving = true,
        }
        match (on_tapped, in_place.as_slice(), uses.as_slice()) {
            (Some(command), ..) => self.pick_from(Subject::Play(command), walk),
            (_, &[only], _) | (.., &[only]) => self.pick(Subject::Play(only)),
            _ => self.reactions.push(Reaction::TapSound),
        }
    }

    fn point_at(&mut self, square: Option<Square>) {
        let Selection { armed, is_shoving, .. } = *self.selection;
        self.clear();
        *self.selection = Selection { armed, is_shoving, cursor: square, ..self.selection.clone() };
        self.selection.hovered =
            square.and_then(|square| self.selection.subject_at(self.situation, square));
    }

    fn pick(&mut self, subject: Subject) {
        let is_same_target = self.selection.picked.map(Subject::figure) == Some(subject.figure());
        self.pick_from(subject, self.selection.walk.filter(|_| is_same_target));
    }

    /// The hero keeps to the square that was chosen for another play, if that will serve.
    fn pick_from(&mut self, subject: Subject, chosen: Option<Square>) {
        let (situation, selection) = (self.situation, &mut *self.selection);
        selection.walk = None;
        if let Subject::Play(command) = subject {
            let serves = |post: &Square| situation.posts(command).contains(post);
            selection.walk = chosen.filter(serves).or_else(|| situation.best_post(command));
            if subject.means() != selection.readied() {
                (selection.armed, selection.is_shoving) = (None, false);
            }
        }
        (selection.picked, selection.hint) = (Some(subject), None);
        self.reactions.extend([Reaction::TapSound, Reaction::DismissNotices]);
    }

    fn play(&mut self, command: Command) {
        let is_picked = self.selection.picked == Some(Subject::Play(command));
        let walk = self.selection.walk.filter(|_| is_picked);
        let walk = walk.or_else(|| self.situation.best_post(command));
        let command = self.selection.as_rolled(self.situation, command);
        *self.selection = Selection::default();
        // Answering a prompt leaves up what led to it.
        self.reactions.extend(self.situation.is_turn().then_some(Reaction::DismissNotices));
        self.reactions.push(Reaction::Play { walk, command });
    }

    fn open(&mut self, sheet: Sheet) {
        self.reactions.push(Reaction::Open(sheet));
    }

    fn clear(&mut self) {
        let Selection { cursor, has_second_die, .. } = *self.selection;
        *self.selection = Selection { cursor, has_second_die, ..Selection::default() };
        self.reactions.push(Reaction::DismissNotices);
    }
}

fn inspection(situation: &Situation, square: Square) -> Option<Reaction> {
    let figure = situation.figure_at(square).map(|figure| Reaction::Open(Sheet::Figure(figure)));
    figure.or(situation.feature_at(square).map(|it| Reaction::ShowCard(Card::Feature(it.id))))
}

/// Goes round the monsters from the nearest.
fn next_monster(situation: &Situation, after: Option<Square>) -> Option<Square> {
    let squares = situation.monsters.iter().map(|monster| monster.square).collect();
    let squares = situation.nearest_first(squares, |square| *square);
    let next = squares.iter().skip_while(|square| Some(**square) != after).nth(1);
    next.or(squares.first()).copied()
}

//! What each input means: how it changes the selection, and what else must happen.

use emberdeep_rules::{Action, Card, Command, Figure, Square};

use super::geometry::offset;
use super::input::{Input, Reaction, Sheet};
use super::pose::Bounds;
use super::selection::{Selection, Subject};
use super::situation::Situation;

pub fn respond(situation: &Situation, selection: &mut Selection, input: Input) -> Vec<Reaction> {
    let mut targeting = Targeting { situation, selection, reactions: Vec::new() };
    targeting.take(input);
    targeting.reactions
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
                match self.selection.command_at(situation, Figure::Hero(hero)) {
                    Some(command) => self.pick(Subject::Play(command)),
                    None => self.open(Sheet::Figure(Figure::Hero(hero))),
                }
            }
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
            Input::ArmSlot(slot) => {
                if let Some(sheet) = situation.actions.get(slot) {
                    self.arm(sheet.action);
                }
            }
            Input::Shove => self.ready(Subject::Shove, &situation.shoves()),
            Input::Choose(Command::Operate(square))
                if let Some(why) = situation.view.why_not_this_turn(square) =>
            {
                self.reactions.push(Reaction::Refuse(why));
            }
            Input::Choose(command) if self.selection.picked == Some(Subject::Play(command)) => {
                self.play(command)
            }
            Input::Choose(command) => {
                self.clear();
                self.pick(Subject::Play(command));
            }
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
                    self.selection.hint = situation.hint();
                }
            },
            Input::PutAway => {
                self.clear();
                self.selection.cursor = None;
            }
            Input::Open(sheet) => self.open(sheet),
            Input::ShowCard(card) => self.reactions.push(Reaction::ShowCard(card)),
        }
    }

    /// A finger can't hover, so its first press previews whatever can't be undone.
    fn press(&mut self, square: Square, previewed: bool) {
        let subject = self.selection.subject_at(self.situation, square);
        let again = subject == self.selection.picked;
        // Hovering showed nothing if the panel was taken up by something else.
        let hinted = self.selection.hint.as_ref().map(|hint| Subject::Play(hint.command));
        let previewed = previewed && self.selection.picked.or(hinted).or(subject) == subject;
        let is_meant = |command| match command {
            // A sign has said all that a preview would.
            Command::March(square) if self.situation.exit_at(square).is_some() => true,
            Command::Move(_) if !self.situation.parting_blows.is_empty() => again,
            _ => previewed || again || self.situation.is_plain_move(command),
        };
        match subject {
            Some(Subject::Play(command)) if is_meant(command) => self.play(command),
            Some(subject) if !again => self.pick(subject),
            _ => self.clear(),
        }
    }

    fn confirm(&mut self) {
        match (self.selection.picked, self.selection.cursor) {
            (Some(Subject::Play(command)), _) => self.play(command),
            (Some(Subject::Figure(figure)), _) => self.open(Sheet::Figure(figure)),
            (_, Some(square)) => self.press(square, true),
            _ => self.open(Sheet::Places),
        }
    }

    fn arm(&mut self, action: Action) {
        self.ready(Subject::Action(action), &self.situation.uses_of(action));
    }

    /// Readies an action or the shove, and previews it at once if it has only one use. Pressed again, it
    /// plays that preview or is put away.
    fn ready(&mut self, subject: Subject, uses: &[Command]) {
        if self.selection.readied() == Some(subject) {
            return match self.selection.picked {
                Some(Subject::Play(command)) => self.play(command),
                _ => self.clear(),
            };
        }
        self.clear();
        match subject {
            _ if uses.is_empty() => return self.pick(subject),
            Subject::Action(action) => self.selection.armed = Some(action),
            _ => self.selection.is_shoving = true,
        }
        match *uses {
            [only] => self.pick(Subject::Play(only)),
            _ => self.reactions.push(Reaction::TapSound),
        }
    }

    fn point_at(&mut self, square: Option<Square>) {
        let hovered = square.and_then(|square| self.selection.subject_at(self.situation, square));
        let Selection { armed, is_shoving, .. } = *self.selection;
        self.clear();
        *self.selection =
            Selection { armed, is_shoving, hovered, cursor: square, ..Selection::default() };
    }

    fn pick(&mut self, subject: Subject) {
        self.selection.hint = None;
        self.selection.picked = Some(subject);
        self.reactions.extend([Reaction::TapSound, Reaction::DismissNotices]);
    }

    fn play(&mut self, command: Command) {
        *self.selection = Selection::default();
        // Answering a prompt leaves up what led to it.
        self.reactions.extend(self.situation.is_turn().then_some(Reaction::DismissNotices));
        self.reactions.push(Reaction::Play(command));
    }

    fn open(&mut self, sheet: Sheet) {
        self.reactions.push(Reaction::Open(sheet));
    }

    fn clear(&mut self) {
        *self.selection = Selection { cursor: self.selection.cursor, ..Selection::default() };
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

//! Playing without a pointer.

use emberdeep_rules::{Command, Figure};
use leptos::{ev, prelude::*};

use super::aim::{Aim, Sheet, Subject};
use super::dungeon::Camera;
use super::geometry::offset;
use super::table::Table;
use crate::components::panels::{self, Panel};

/// Keys, separated by spaces, and what they do.
pub const SHORTCUTS: &[(&str, &str)] = &[
    ("← ↑ → ↓", "Move the cursor over the squares"),
    ("Enter", "Move to, attack or inspect what is under the cursor"),
    ("N", "Put the cursor on the next monster"),
    ("1 … 9", "Ready an action; again to use it"),
    ("T", "List targets, things and unexplored edges"),
    ("E", "End the turn"),
    ("U", "Undo"),
    ("H", "Show a hint; again to play it"),
    ("I", "Open the hero’s card and pack"),
    ("L", "Read the log"),
    ("+ −", "Zoom"),
    ("C", "Centre on the hero"),
    ("Esc", "Skip the animation, or put the preview away"),
    ("M", "Open the menu"),
    ("?", "Show these shortcuts"),
];

#[derive(Clone, Copy)]
struct Keys {
    table: Table,
    aim: Aim,
    camera: Camera,
}

pub fn listen(table: Table, aim: Aim, camera: Camera) {
    let keys = Keys { table, aim, camera };
    let listener = window_event_listener(ev::keydown, move |event| {
        let in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        let ours = !(event.ctrl_key() || event.meta_key() || event.alt_key() || in_dialog);
        let key = event.key().to_ascii_lowercase();
        if ours && !event.default_prevented() && untrack(|| keys.press(&key, event.repeat())) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

impl Keys {
    /// Whether the key meant anything.
    fn press(self, key: &str, held: bool) -> bool {
        let controller = self.table.controller;
        if self.look(key) {
            return true;
        }
        if controller.busy() && !held && matches!(key, "escape" | "enter" | " " | "e" | "h") {
            let counts = controller.is_strolling();
            controller.skip();
            if !counts {
                return true;
            }
        }
        self.table.is_turn() && (self.steer(key) || (!held && self.act(key)))
    }

    fn look(self, key: &str) -> bool {
        match key {
            "+" | "=" => self.camera.zoom_by(1.2, (0.0, 0.0)),
            "-" => self.camera.zoom_by(1.0 / 1.2, (0.0, 0.0)),
            "c" => self.camera.recentre(),
            "l" => self.aim.sheet.set(Some(Sheet::Log)),
            "i" => self.aim.sheet.set(self.table.active.get().map(Sheet::Hero)),
            "m" if !self.table.controller.is_watching() => self.aim.sheet.set(Some(Sheet::Menu)),
            "?" => panels::open(Panel::Shortcuts),
            _ => return false,
        }
        true
    }

    fn steer(self, key: &str) -> bool {
        let Self { table, aim, camera } = self;
        let Some(from) = aim.cursor.get().or(table.active_square()) else { return false };
        let to = match key {
            "arrowleft" => offset(from, -1, 0),
            "arrowright" => offset(from, 1, 0),
            "arrowup" => offset(from, 0, -1),
            "arrowdown" => offset(from, 0, 1),
            "n" => {
                let mut squares: Vec<_> =
                    table.monsters.read().iter().map(|it| it.square).collect();
                let hero = table.active_square().unwrap_or(from);
                squares.sort_by_key(|square| hero.distance(*square));
                let after = squares.iter().skip_while(|square| **square != from).nth(1);
                after.or(squares.first()).copied().unwrap_or(from)
            }
            _ => return false,
        };
        let to = if camera.contains(to) { to } else { from };
        table.stage.clear();
        aim.picked.set(None);
        aim.hint.set(None);
        aim.cursor.set(Some(to));
        aim.hovered.set(aim.subject_at(to));
        camera.focus();
        camera.follow(&[to]);
        true
    }

    fn act(self, key: &str) -> bool {
        let Self { table, aim, camera } = self;
        match key {
            "enter" | " " if camera.has_focus() => match (aim.picked.get(), aim.cursor.get()) {
                (Some(Subject::Play(command)), _) => aim.play(command),
                (Some(Subject::Figure(Figure::Hero(hero))), _) => {
                    aim.sheet.set(Some(Sheet::Hero(hero)))
                }
                (_, Some(square)) => aim.press(square, true),
                _ => aim.sheet.set(Some(Sheet::Targets)),
            },
            "escape" => {
                aim.clear();
                aim.cursor.set(None);
            }
            "e" if table.offers(Command::EndTurn) => aim.play(Command::EndTurn),
            "u" => aim.undo(),
            "h" => aim.follow_hint(),
            "t" => aim.sheet.set(Some(Sheet::Targets)),
            _ => {
                let slot = key.parse::<usize>().ok().and_then(|digit| digit.checked_sub(1));
                let action = slot.and_then(|slot| Some(table.actions.read().get(slot)?.action));
                let Some(action) = action else { return false };
                aim.arm(action);
                camera.focus();
            }
        }
        true
    }
}

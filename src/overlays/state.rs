//! The page's one set of overlays. It is no Leptos context, because timers and the window's listeners have none.

use std::cell::RefCell;

use emberdeep_rules::Card;
use leptos::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

use super::stack::Stack;
use crate::platform::history::History;

/// A dialog that can be opened from anywhere, and that the app mounts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Panel {
    Help,
    Cards,
    Shortcuts,
    Settings,
    Credits,
    Codex,
    Card(Card),
    LeaveTutorial,
    Seats,
    Phrases,
}

pub struct OpenDialog {
    pub element: HtmlDialogElement,
    /// Higher than that of any dialog under it.
    pub level: u32,
    /// What last had the focus inside it.
    pub focused: Option<HtmlElement>,
}

#[derive(Default)]
pub struct Overlays {
    pub stack: Stack<Callback<()>, OpenDialog>,
    pub history: Option<History>,
    /// What last had the focus outside every dialog.
    pub focused: Option<HtmlElement>,
    /// What is waiting to be announced.
    pub unspoken: Vec<String>,
    pub notices: Option<Element>,
    /// What is hidden from screen readers for being behind a dialog.
    pub hidden: Vec<Element>,
    pub panels: ArcRwSignal<Vec<Panel>>,
}

thread_local! {
    static OVERLAYS: RefCell<Overlays> = RefCell::default();
}

/// `act` must not move the focus or run a callback, since either can come back here.
pub fn with<T>(act: impl FnOnce(&mut Overlays) -> T) -> T {
    OVERLAYS.with_borrow_mut(act)
}

pub fn has_dialog() -> bool {
    with(|overlays| overlays.stack.top_dialog().is_some())
}

pub fn top_dialog() -> Option<Element> {
    with(|overlays| Some(overlays.stack.top_dialog()?.element.clone().into()))
}

/// The top dialog, or else the page. Nothing outside it can be pressed, focused or read out.
pub fn foreground() -> Option<Element> {
    top_dialog().or_else(|| document().body().map(Into::into))
}

pub fn open_panel(panel: Panel) {
    close_panel(panel);
    with(|overlays| overlays.panels.clone()).update(|panels| panels.push(panel));
}

pub fn close_panel(panel: Panel) {
    with(|overlays| overlays.panels.clone()).update(|panels| panels.retain(|open| *open != panel));
}

/// The open panels, the lowest first. A tracked read.
pub fn panels() -> Vec<Panel> {
    with(|overlays| overlays.panels.clone()).get()
}

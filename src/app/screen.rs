//! The screens, and how each is drawn.

use emberdeep_rules::Outcome;
use leptos::prelude::*;

use crate::platform::late::Late;
use crate::screens::board::GameBoard;
use crate::screens::party::PartyScreen;
use crate::screens::replay::ReplayScreen;
use crate::screens::result::ResultScreen;
use crate::screens::route::{FloorResult, RouteScreen};
use crate::screens::study::StudyScreen;
use crate::screens::title::TitleScreen;

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Title,
    Party,
    Study,
    Route,
    Board,
    Replay,
    Result(Outcome),
    FloorResult(Outcome),
}

impl Screen {
    pub fn key(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Party => "party",
            Self::Study => "study",
            Self::Route => "route",
            Self::Board | Self::Replay => "board",
            Self::Result(Outcome::Victory) | Self::FloorResult(Outcome::Victory) => "victory",
            Self::Result(_) | Self::FloorResult(_) => "defeat",
        }
    }

    pub fn draw(self, choosing_party: RwSignal<bool>) -> AnyView {
        match self {
            Self::Title => {
                view! { <TitleScreen on_new_game=move || choosing_party.set(true) /> }.into_any()
            }
            Self::Party => {
                view! { <PartyScreen on_back=move || choosing_party.set(false) /> }.into_any()
            }
            Self::Study => {
                super::panels::prepare_help();
                view! { <StudyScreen /> }.into_any()
            }
            Self::Board => board(),
            Self::Route => ROUTE.view(|draw| draw()),
            Self::Replay => REPLAY.view(|draw| draw()),
            Self::Result(outcome) => RESULT.view(move |draw| draw(outcome)),
            Self::FloorResult(outcome) => FLOOR_RESULT.view(move |draw| draw(outcome)),
        }
    }
}

static BOARD: Late<fn() -> AnyView> = Late::new();
static ROUTE: Late<fn() -> AnyView> = Late::new();
static REPLAY: Late<fn() -> AnyView> = Late::new();
static RESULT: Late<fn(Outcome) -> AnyView> = Late::new();
static FLOOR_RESULT: Late<fn(Outcome) -> AnyView> = Late::new();

fn board() -> AnyView {
    BOARD.view(|draw| draw())
}

pub fn link_board() {
    BOARD.fill(|| view! { <GameBoard /> }.into_any());
}

pub fn link_others() {
    ROUTE.fill(|| view! { <RouteScreen /> }.into_any());
    REPLAY.fill(|| view! { <ReplayScreen>{board()}</ReplayScreen> }.into_any());
    RESULT.fill(|outcome| view! { <ResultScreen outcome /> }.into_any());
    FLOOR_RESULT.fill(|outcome| view! { <FloorResult outcome /> }.into_any());
}

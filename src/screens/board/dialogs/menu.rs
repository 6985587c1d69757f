use emberdeep_rules::{Command, Icon};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::overlays::{self, Panel};
use crate::screens::board::model::input::{Input, Sheet};
use crate::screens::board::state::Board;
use crate::widgets::exit::exit_to_title;
use crate::widgets::seats_button::SeatsButton;

pub fn menu(board: Board, on_close: Callback<()>) -> impl IntoView {
    let open = move |sheet| move || board.send(Input::Open(sheet));
    let panels = [
        (Panel::Help, Icon("open-book"), "How to play"),
        (Panel::Cards, Icon("card-pick"), "Cards"),
        (Panel::Shortcuts, Icon("keyboard"), "Shortcuts"),
        (Panel::Settings, Icon("cog"), "Settings"),
    ];
    let panels = panels.map(|(panel, icon, name)| {
        view! {
            <Button icon on_press=move || overlays::open_panel(panel)>
                {name}
            </Button>
        }
    });
    let retreat = board.situation().lesson.is_none().then(|| {
        view! {
            <Button
                tone=Tone::Danger
                icon=Icon("run")
                on_press=open(Sheet::Retreat)
            >
                "Retreat"
            </Button>
        }
    });
    view! {
        <Dialog title="Menu" class="dialog--narrow" on_close>
            <div class="board-menu">
                <Button tone=Tone::Primary default=true on_press=on_close>
                    "Resume"
                </Button>
                {panels}
                <SeatsButton is_named=true />
                <Button icon=Icon("scroll-unfurled") on_press=open(Sheet::Log)>
                    "Log"
                </Button>
                {retreat}
                <Button icon=Icon("exit-door") on_press=exit_to_title()>
                    "Exit to title"
                </Button>
            </div>
        </Dialog>
    }
}

pub fn retreat(board: Board, on_close: Callback<()>) -> impl IntoView {
    let actions = move || {
        view! {
            <Button tone=Tone::Primary default=true on_press=on_close>
                "Fight on"
            </Button>
            <Button tone=Tone::Danger on_press=move || board.send(Input::Play(Command::Retreat))>
                "Retreat"
            </Button>
        }
    };
    let cost = if board.situation().view.is_floor() {
        "An Expedition has one life, so a retreat ends it."
    } else {
        "A retreat ends the adventure. The treasure found in this attempt is lost; levels and attributes are kept."
    };
    view! {
        <Dialog title="Retreat?" class="dialog--narrow" on_close actions read_out=true>
            <p class="prompt__lead">{cost}</p>
        </Dialog>
    }
}

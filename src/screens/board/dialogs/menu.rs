use emberdeep_rules::{Command, Icon};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::components::panels::{self, Panel};
use crate::screens::board::aim::{Sheet, use_aim};
use crate::screens::board::table::use_table;
use crate::session::use_session;

pub fn menu(on_close: Callback<()>) -> impl IntoView {
    let (aim, session) = (use_aim(), use_session());
    let panels = [
        (Panel::Help, Icon("open-book"), "How to play"),
        (Panel::Cards, Icon("card-pick"), "Cards"),
        (Panel::Shortcuts, Icon("keyboard"), "Shortcuts"),
        (Panel::Settings, Icon("cog"), "Settings"),
    ];
    let panels = panels.map(|(panel, icon, name)| {
        view! {
            <Button icon on_press=move || panels::open(panel)>
                {name}
            </Button>
        }
    });
    let retreat = use_table().lesson.read().is_none().then(|| {
        view! {
            <Button
                tone=Tone::Danger
                icon=Icon("run")
                on_press=move || aim.sheet.set(Some(Sheet::Retreat))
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
                {retreat}
                <Button icon=Icon("exit-door") on_press=move || session.leave()>
                    "Exit to title"
                </Button>
            </div>
        </Dialog>
    }
}

pub fn retreat(on_close: Callback<()>) -> impl IntoView {
    let aim = use_aim();
    let actions = move || {
        view! {
            <Button tone=Tone::Primary default=true on_press=on_close>
                "Fight on"
            </Button>
            <Button tone=Tone::Danger on_press=move || aim.play(Command::Retreat)>
                "Retreat"
            </Button>
        }
    };
    view! {
        <Dialog title="Retreat?" class="dialog--narrow" on_close actions>
            <p class="prompt__lead">
                "A retreat counts as a defeat. The treasure found in this attempt is lost; levels and attributes are kept."
            </p>
        </Dialog>
    }
}

use leptos::prelude::*;

use crate::screens::board::SHORTCUTS;

const EVERYWHERE: &[(&str, &str)] = &[
    ("Tab", "Go to the next control"),
    ("Enter Space", "Press the control"),
    ("Esc", "Close a panel"),
];

#[component]
pub fn Shortcuts() -> impl IntoView {
    view! {
        <h3 class="eyebrow">"On the board"</h3>
        {list(SHORTCUTS)}
        <h3 class="eyebrow">"Everywhere"</h3>
        {list(EVERYWHERE)}
    }
}

fn list(shortcuts: &'static [(&str, &str)]) -> impl IntoView {
    let row = |&(keys, what): &(&'static str, &'static str)| {
        view! {
            <div class="help__shortcut">
                <dt class="help__keys">
                    {keys.split(' ').map(|key| view! { <kbd>{key}</kbd> }).collect_view()}
                </dt>
                <dd class="help__effect">{what}</dd>
            </div>
        }
    };
    view! { <dl>{shortcuts.iter().map(row).collect_view()}</dl> }
}

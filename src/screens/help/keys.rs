use leptos::prelude::*;

/// Keys, separated by spaces, and what they do.
pub type KeyList = &'static [(&'static str, &'static str)];

const EVERYWHERE: KeyList = &[
    ("Tab", "Go to the next control"),
    ("Enter Space", "Press the control"),
    ("Esc", "Close a panel"),
];

const BY_TOUCH: &[&str] = &[
    "Tap a square to walk there. Tap a monster, a thing or a sign for its preview, and again to confirm.",
    "The preview is the line under the dungeon. Its gold button confirms it, and its words open the sums.",
    "Tap a power and then its target, or drag it there. Items are under Pack.",
    "The row of portraits is the turn order. A hero's red tag is the health that they can expect to lose in the \
     round ahead. Tap a hero for their card.",
    "Drag to look round, and pinch to zoom. Tap during an animation to skip it.",
];

#[component]
pub fn Shortcuts(on_board: KeyList) -> impl IntoView {
    view! {
        <h3 class="eyebrow">"On the board"</h3>
        {list(on_board)}
        <h3 class="eyebrow">"Everywhere"</h3>
        {list(EVERYWHERE)}
        <h3 class="eyebrow">"By touch"</h3>
        <div class="help__text">{BY_TOUCH.iter().map(|&line| view! { <p>{line}</p> }).collect_view()}</div>
    }
}

fn list(shortcuts: KeyList) -> impl IntoView {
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

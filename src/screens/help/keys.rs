use leptos::prelude::*;

/// Keys, separated by spaces, and what they do.
pub type KeyList = &'static [(&'static str, &'static str)];

const EVERYWHERE: KeyList = &[
    ("Tab", "Go to the next control"),
    ("Enter Space", "Press the control"),
    ("Esc", "Close a panel"),
];

#[component]
pub fn Shortcuts(on_board: KeyList) -> impl IntoView {
    view! {
        <h3 class="eyebrow">"On the board"</h3>
        {list(on_board)}
        <h3 class="eyebrow">"Everywhere"</h3>
        {list(EVERYWHERE)}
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

//! Icons as paths in the page. As images, each would cost the browser a whole document.

use std::cell::RefCell;

use emberdeep_rules::Icon;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

thread_local! {
    static OUTLINES: RefCell<Vec<(Icon, ArcRwSignal<String>)>> = const { RefCell::new(Vec::new()) };
}

/// A decorative picture in the current text colour. Size it with `font-size`, or in `class`.
#[component]
pub fn Art(
    icon: Icon,
    #[prop(optional)] class: &'static str,
    /// Pales towards the top, by the `sheen` gradient of `index.html`.
    #[prop(optional)]
    lit: bool,
) -> impl IntoView {
    let outline = outline(icon);
    // An outline changes only once. After that, each subscriber would stay in its list for good.
    let outline = move || match outline.get_untracked() {
        path if path.is_empty() => outline.get(),
        path => path,
    };
    let sheen = lit.then(|| view! { <path class="art__sheen" d=outline.clone() /> });
    view! {
        <svg class=format!("art {class}") viewBox="0 0 512 512" aria-hidden="true">
            <path d=outline />
            {sheen}
        </svg>
    }
}

/// Empty until it has arrived. One that fails to is asked for again when it is next drawn.
fn outline(icon: Icon) -> ArcRwSignal<String> {
    OUTLINES.with_borrow_mut(|known| {
        if let Some((_, outline)) = known.iter().find(|(it, _)| *it == icon) {
            return outline.clone();
        }
        let outline = ArcRwSignal::new(String::new());
        known.push((icon, outline.clone()));
        let arriving = outline.clone();
        spawn_local(async move {
            match download(icon).await {
                Some(path) => arriving.set(path),
                None => OUTLINES.with_borrow_mut(|known| known.retain(|(it, _)| *it != icon)),
            }
        });
        outline
    })
}

async fn download(Icon(name): Icon) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(&format!("icons/{name}.svg"))).await;
    let text = response.ok()?.unchecked_into::<Response>().text().ok()?;
    let svg = JsFuture::from(text).await.ok()?.as_string()?;
    // The build writes each as one path, and a parser would make a whole document of it.
    let is_icon = svg.starts_with("<svg");
    let mut pieces = svg.split('"').skip_while(|piece| !piece.ends_with(" d="));
    pieces.nth(1).filter(|_| is_icon).map(str::to_owned)
}

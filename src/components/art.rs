//! Icons as paths in the page. As images, each would cost the browser a whole document.

use std::cell::RefCell;

use emberdeep_rules::Icon;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

// `src/boot/icons.ts`
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = emberdeepIcons, js_name = atHand)]
    fn at_hand(name: &str) -> Option<String>;
    #[wasm_bindgen(js_namespace = emberdeepIcons, catch)]
    async fn download(name: &str) -> Result<JsValue, JsValue>;
}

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
        let path = at_hand(icon.0);
        let is_missing = path.is_none();
        let outline = ArcRwSignal::new(path.unwrap_or_default());
        known.push((icon, outline.clone()));
        if is_missing {
            spawn_local(fetch_into(outline.clone(), icon));
        }
        outline
    })
}

async fn fetch_into(outline: ArcRwSignal<String>, icon: Icon) {
    match download(icon.0).await.ok().and_then(|path| path.as_string()) {
        Some(path) => outline.set(path),
        None => OUTLINES.with_borrow_mut(|known| known.retain(|(it, _)| *it != icon)),
    }
}

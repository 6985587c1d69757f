//! Builds dialogs and screens that nobody sees, while the page has nothing else to do. The browser then has their code
//! compiled and their fonts ready, which halves the wait when one is really opened.

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::platform::dom;

// `src/boot/idle.ts`
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = emberdeepPause)]
    async fn pause();
}

/// Takes the next dialog at each pause, until there is none or the calling view has gone.
pub fn rehearse(mut next: impl FnMut() -> Option<AnyView> + 'static) {
    let (owner, is_wanted) = (Owner::new(), StoredValue::new(()));
    spawn_local(async move {
        loop {
            pause().await;
            if is_wanted.is_disposed() || owner.with(|| lay_out(&mut next)).is_none() {
                return;
            }
        }
    });
}

/// It is gone again within the task, before a frame is drawn or the effect that would open it has run.
pub fn lay_out(next: &mut impl FnMut() -> Option<AnyView>) -> Option<()> {
    let owner = Owner::new();
    let view = owner.with(next)?;
    let stage: web_sys::HtmlElement = document().create_element("div").ok()?.unchecked_into();
    let mounted = owner.with(|| mount_to(stage.clone(), || view));
    if let Some(element) = dom::find(&stage, "dialog, .screen") {
        _ = element.set_attribute("open", "");
        _ = document().body().map(|body| body.append_child(&element));
        element.get_bounding_client_rect();
        element.remove();
    }
    drop(mounted);
    owner.cleanup();
    Some(())
}

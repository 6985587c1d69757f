//! Builds dialogs and screens that nobody sees, while the page has nothing else to do. The browser then has their code
//! compiled and their fonts ready, which halves the wait when one is really opened.

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;

use crate::platform::dom;

// `src/boot/idle.ts`
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = emberdeepPause)]
    async fn pause();
}

/// Takes a step at each pause, until one gives `None` or the calling view has gone.
pub fn at_each_pause(mut step: impl FnMut() -> Option<()> + 'static) {
    let (owner, is_wanted) = (Owner::new(), StoredValue::new(()));
    spawn_local(async move {
        loop {
            pause().await;
            if is_wanted.is_disposed() || owner.with(&mut step).is_none() {
                return;
            }
        }
    });
}

/// It is gone again within the task, before a frame is drawn or the effect that would open it has run.
pub fn rehearse(draw: impl FnOnce() -> Option<AnyView>) -> Option<()> {
    let owner = Owner::new();
    let (view, stage) = (owner.with(|| untrack(draw))?, new_stage()?);
    let mounted = owner.with(|| mount_to(stage.clone(), || view));
    measure(&stage);
    drop(mounted);
    owner.cleanup();
    Some(())
}

pub(super) fn new_stage() -> Option<HtmlElement> {
    let stage: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    stage.set_hidden(true);
    Some(stage)
}

/// Has the browser lay out the dialog or screen on `stage`, and puts it back.
pub(super) fn measure(stage: &HtmlElement) -> Option<()> {
    let element = dom::find(stage, "dialog, .screen")?;
    let holder = element.parent_node()?;
    element.set_attribute("open", "").ok()?;
    document().body()?.append_child(&element).ok()?;
    element.get_bounding_client_rect();
    holder.append_child(&element).ok()?;
    element.remove_attribute("open").ok()
}

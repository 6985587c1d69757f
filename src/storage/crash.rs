//! Hands over to the plain page of src/boot/crash.ts if the program ever panics.

use leptos::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

/// The event carries the open game if the database does not have it yet.
pub fn report_panics(unwritten_save: impl Fn() -> Option<String> + Send + Sync + 'static) {
    std::panic::set_hook(Box::new(move |panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let init = CustomEventInit::new();
        init.set_detail(&unwritten_save().into());
        if let Ok(event) = CustomEvent::new_with_event_init_dict("emberdeep-panic", &init) {
            drop(window().dispatch_event(&event));
        }
    }));
}

//! Emberdeep in the browser: the screens, the board and the saves. The game itself is `emberdeep_rules`.

mod app;
mod components;
mod overlays;
mod platform;
mod play;
mod screens;
mod session;
mod storage;
mod table;
mod widgets;

fn main() {
    // A worker has no page, and only answers the calls in `app/parts.rs`.
    if web_sys::window().is_none() {
        return;
    }
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(app::App);
}

//! Emberdeep in the browser: the screens, the board and the saves. The game itself is `emberdeep_rules`.

mod app;
mod back_button;
mod board;
mod components;
mod controller;
mod help;
mod panels;
mod screens;
mod session;
mod settings;
mod share;
mod sound;
mod storage;

fn main() {
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(app::App);
}

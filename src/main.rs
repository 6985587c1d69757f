//! Emberdeep in the browser: the screens, the board and the saves. The game itself is `emberdeep_rules`.

mod back_button;
mod components;
mod settings;
mod sound;

fn main() {
    leptos::mount::mount_to_body(|| {
        back_button::watch();
        components::press::watch();
        settings::mirror_on_page();
    });
}

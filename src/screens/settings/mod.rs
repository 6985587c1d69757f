use leptos::prelude::*;

use crate::components::dialog::Dialog;
use crate::components::segmented::Segmented;
use crate::platform::settings::{self, Speed, Volume};

#[component]
pub fn SettingsDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let speed = || {
        Speed::ALL.iter().position(|speed| *speed == settings::current().speed).unwrap_or_default()
    };
    let choose_speed = |index: usize| {
        if let Some(&speed) = Speed::ALL.get(index) {
            settings::change(|settings| settings.speed = speed);
        }
    };
    let choose_ambience = |index: usize| {
        if let Some(&volume) = Volume::ALL.get(index) {
            settings::change(|settings| settings.ambience = volume);
        }
    };
    view! {
        <Dialog title="Settings" on_close class="dialog--narrow">
            <div class="stack">
                <Segmented
                    legend="Sound"
                    options=vec!["On", "Off"]
                    chosen=Signal::derive(|| usize::from(settings::current().muted))
                    on_choose=|index: usize| settings::change(|settings| {
                        settings.muted = index == 1;
                    })
                />
                <Segmented
                    legend="Ambience"
                    options=vec!["Off", "Low", "Medium", "High"]
                    chosen=Signal::derive(|| settings::current().ambience as usize)
                    on_choose=choose_ambience
                />
                <Segmented
                    legend="A turn with nothing left to do"
                    options=vec!["Waits", "Ends by itself"]
                    chosen=Signal::derive(|| usize::from(settings::current().ends_spent_turns))
                    on_choose=|index: usize| settings::change(|settings| {
                        settings.ends_spent_turns = index == 1;
                    })
                />
                <Segmented
                    legend="Give consumables without asking"
                    options=vec!["No", "Yes"]
                    chosen=Signal::derive(|| usize::from(settings::current().gives_consumables))
                    on_choose=|index: usize| settings::change(|settings| {
                        settings.gives_consumables = index == 1;
                    })
                />
                <Segmented
                    legend="Animation speed"
                    options=vec!["Slow", "Normal", "Fast"]
                    chosen=Signal::derive(speed)
                    on_choose=choose_speed
                />
                <Segmented
                    legend="Motion"
                    options=vec!["As device", "Reduced"]
                    chosen=Signal::derive(|| usize::from(settings::current().still))
                    on_choose=|index: usize| settings::change(|settings| {
                        settings.still = index == 1;
                    })
                />
                <p class="note">
                    {|| {
                        if settings::reduced_motion() {
                            "Motion is reduced: events play at once, and the log tells what happened."
                        } else {
                            "Tap the board to skip an animation."
                        }
                    }}
                </p>
            </div>
        </Dialog>
    }
}

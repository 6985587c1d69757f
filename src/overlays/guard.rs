//! Tells a press that was meant for what is on screen from one meant for what was there a moment ago.
//! It knows nothing of the browser. Times are in milliseconds.

/// A second press this soon after the first was made without seeing what the first did.
const DOUBLE_PRESS: f64 = 400.0;
/// Someone who is pressing again and again, to skip an animation, has stopped after this long.
const REST: f64 = 600.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Pointer {
    #[default]
    Idle,
    Down,
    /// It went down on a shield, or on something that has gone since.
    Stray,
}

/// The presses that a shield stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    /// Taps and clicks round a point.
    Spot {
        x: i32,
        y: i32,
    },
    /// Enter and Space, until the player moves the focus.
    Focus,
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shield {
    pub cover: Cover,
    pub lasts: f64,
}

impl Shield {
    /// What follows a press that it stopped, so that a run of presses counts as one.
    pub fn renewed(self) -> Self {
        Self { lasts: if self.cover == Cover::Everything { REST } else { DOUBLE_PRESS }, ..self }
    }
}

struct Press {
    at: Cover,
    /// The name of what was pressed. `None` once that is known to mean something else.
    name: Option<String>,
    /// When its result was first drawn. A slow device may take longer over that than a double press does.
    drawn: Option<f64>,
}

#[derive(Default)]
pub struct Guard {
    pointer: Pointer,
    latest: Option<Press>,
}

impl Guard {
    pub fn pointer_down(&mut self, on_shield: bool) {
        self.pointer = if on_shield { Pointer::Stray } else { Pointer::Down };
    }

    /// Whether the click that ends a pointer's press should count.
    pub fn click(&mut self) -> bool {
        if self.pointer == Pointer::Down {
            self.pointer = Pointer::Idle;
        }
        self.pointer == Pointer::Idle
    }

    /// A press has counted. `name` is empty if it was on no control.
    pub fn pressed(&mut self, at: Cover, name: String) {
        self.latest = Some(Press { at, name: Some(name), drawn: None });
    }

    pub fn drawn(&mut self, now: f64) {
        if let Some(press) = &mut self.latest {
            press.drawn.get_or_insert(now);
        }
    }

    /// The next press cannot be the second of two.
    pub fn forget(&mut self) {
        self.latest = None;
    }

    /// Whatever is under the finger or the focus is no longer what was aimed at, though it may have the same name.
    pub fn scene_changed(&mut self) {
        if self.pointer == Pointer::Down {
            self.pointer = Pointer::Stray;
        }
        if let Some(press) = &mut self.latest {
            press.name = None;
        }
    }

    /// What would stop a second press, while one may be on its way.
    pub fn second_press(&self, now: f64) -> Option<Shield> {
        let Press { at, drawn, .. } = self.latest.as_ref()?;
        let lasts = DOUBLE_PRESS - drawn.map_or(0.0, |drawn| (now - drawn).abs());
        (lasts > 0.0).then_some(Shield { cover: *at, lasts })
    }

    /// Whether a second press on a control of this name would do the same again, as is meant.
    pub fn repeats(&self, name: &str) -> bool {
        self.latest.as_ref().is_some_and(|press| press.name.as_deref() == Some(name))
    }

    /// What a prompt that opens now needs. After an animation, a press to skip it may come at any time.
    pub fn for_prompt(&self, animated: bool, now: f64) -> Option<Shield> {
        let lasts = if animated { REST } else { self.second_press(now)?.lasts };
        Some(Shield { cover: Cover::Everything, lasts })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPOT: Cover = Cover::Spot { x: 30, y: 40 };

    fn after_a_tap_on(name: &str) -> Guard {
        let mut guard = Guard::default();
        guard.pointer_down(false);
        assert!(guard.click());
        guard.pressed(SPOT, name.into());
        guard
    }

    #[test]
    fn a_double_press_is_timed_from_when_the_first_was_drawn() {
        let mut guard = after_a_tap_on("Hint");
        assert_eq!(guard.second_press(900.0), Some(Shield { cover: SPOT, lasts: 400.0 }));
        guard.drawn(1000.0);
        guard.drawn(1050.0);
        assert_eq!(guard.second_press(1100.0), Some(Shield { cover: SPOT, lasts: 300.0 }));
        assert_eq!(guard.second_press(1400.0), None);
        assert_eq!(guard.second_press(0.0), None, "the clock was set back");
    }

    #[test]
    fn only_the_same_name_in_the_same_scene_is_a_repeat() {
        let mut guard = after_a_tap_on("Undo");
        assert!(guard.repeats("Undo") && !guard.repeats("Give up this pick"));
        guard.scene_changed();
        assert!(!guard.repeats("Undo"));
    }

    #[test]
    fn a_press_that_began_on_a_shield_is_stray_though_it_ends_after_it() {
        let mut guard = after_a_tap_on("");
        guard.pointer_down(true);
        assert!(!guard.click());
    }

    #[test]
    fn a_press_that_began_before_the_scene_changed_is_stray_and_the_next_is_not() {
        let mut guard = Guard::default();
        guard.pointer_down(false);
        guard.scene_changed();
        assert!(!guard.click());
        guard.pointer_down(false);
        assert!(guard.click());
    }

    #[test]
    fn a_screen_reader_clicks_with_no_pointer() {
        let mut guard = after_a_tap_on("Menu");
        guard.scene_changed();
        assert!(guard.click());
    }

    #[test]
    fn a_prompt_waits_for_a_rest_after_an_animation_or_a_press() {
        let lasts = |shield: Option<Shield>| shield.map(|it| it.lasts);
        let mut guard = after_a_tap_on("End turn");
        guard.drawn(0.0);
        assert_eq!(lasts(guard.for_prompt(true, 5000.0)), Some(REST));
        assert_eq!(lasts(guard.for_prompt(false, 5000.0)), None);
        let shield = guard.for_prompt(false, 100.0).unwrap();
        assert_eq!(shield, Shield { cover: Cover::Everything, lasts: 300.0 });
        assert_eq!(shield.renewed().lasts, REST);
    }
}

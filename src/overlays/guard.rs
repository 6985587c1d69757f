//! Tells a press that was meant for what is on screen from one meant for what was there a moment ago.
//! It knows nothing of the browser. Times are in milliseconds.

/// A second press this soon after the first was made without seeing what the first did.
pub const DOUBLE_PRESS: f64 = 400.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Pointer {
    #[default]
    Idle,
    Down,
    /// It went down on something that has gone since, or as the second half of a double tap.
    Stray,
}

#[derive(Clone, Copy)]
enum Press {
    Tap {
        x: i32,
        y: i32,
    },
    /// Enter or Space.
    Key,
}

/// A spot that should take no presses for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shield {
    pub x: i32,
    pub y: i32,
    pub lasts: f64,
}

#[derive(Default)]
pub struct Guard {
    pointer: Pointer,
    latest: Option<(Press, f64)>,
}

impl Guard {
    pub fn pointer_down(&mut self, on_shield: bool) {
        self.pointer = if on_shield { Pointer::Stray } else { Pointer::Down };
    }

    pub fn pointer_up(&mut self, x: i32, y: i32, now: f64) {
        self.latest = Some((Press::Tap { x, y }, now));
    }

    /// Whether the click that ends a pointer's press should count.
    pub fn click(&mut self) -> bool {
        if self.pointer == Pointer::Down {
            self.pointer = Pointer::Idle;
        }
        self.pointer == Pointer::Idle
    }

    /// Enter or Space has gone down.
    pub fn key_down(&mut self, now: f64) {
        self.latest = Some((Press::Key, now));
    }

    /// A dialog or a screen has come or gone. Gives the spot to shield, if a tap has just been made.
    pub fn scene_changed(&mut self, now: f64) -> Option<Shield> {
        if self.pointer == Pointer::Down {
            self.pointer = Pointer::Stray;
        }
        match self.recent(now)? {
            (Press::Tap { x, y }, lasts) => Some(Shield { x, y, lasts }),
            (Press::Key, _) => None,
        }
    }

    /// Whether an Enter may be on its way that is not meant for a prompt opening now: one to skip the animation that
    /// has just ended, or the second of two.
    pub fn expects_stray_key(&self, animated: bool, now: f64) -> bool {
        animated || matches!(self.recent(now), Some((Press::Key, _)))
    }

    /// The latest press, and how much longer a second would make a double press of it.
    fn recent(&self, now: f64) -> Option<(Press, f64)> {
        let (press, at) = self.latest?;
        let left = DOUBLE_PRESS - (now - at).abs();
        (left > 0.0).then_some((press, left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_tap_at(time: f64) -> Guard {
        let mut guard = Guard::default();
        guard.pointer_down(false);
        guard.pointer_up(30, 40, time);
        assert!(guard.click());
        guard
    }

    #[test]
    fn a_tap_is_shielded_for_what_is_left_of_a_double_tap() {
        let mut guard = after_a_tap_at(1000.0);
        assert_eq!(guard.scene_changed(1100.0), Some(Shield { x: 30, y: 40, lasts: 300.0 }));
        assert_eq!(guard.scene_changed(1400.0), None);
    }

    #[test]
    fn a_clock_set_back_raises_no_shield() {
        assert_eq!(after_a_tap_at(9000.0).scene_changed(1000.0), None);
    }

    #[test]
    fn a_press_that_began_on_the_shield_is_stray_though_it_ends_after_it() {
        let mut guard = after_a_tap_at(0.0);
        guard.pointer_down(true);
        guard.pointer_up(30, 40, 600.0);
        assert!(!guard.click());
    }

    #[test]
    fn a_press_that_began_before_the_scene_changed_is_stray_and_the_next_is_not() {
        let mut guard = Guard::default();
        guard.pointer_down(false);
        guard.scene_changed(0.0);
        assert!(!guard.click());
        guard.pointer_down(false);
        assert!(guard.click());
    }

    #[test]
    fn a_screen_reader_clicks_with_no_pointer() {
        let mut guard = after_a_tap_at(0.0);
        guard.scene_changed(0.0);
        assert!(guard.click());
    }

    #[test]
    fn a_prompt_distrusts_enter_after_an_animation_or_another_enter() {
        let mut guard = after_a_tap_at(0.0);
        assert!(guard.expects_stray_key(true, 5000.0));
        assert!(!guard.expects_stray_key(false, 10.0));
        guard.key_down(100.0);
        assert!(guard.expects_stray_key(false, 110.0));
        assert!(!guard.expects_stray_key(false, 600.0));
        assert_eq!(guard.scene_changed(110.0), None, "a key has no spot to shield");
    }
}

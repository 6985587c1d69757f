//! What lies over what, and so what Back and Escape mean. It knows nothing of the browser.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayerId(u32);

/// `Close` is what dismisses a layer, and `Dialog` is whatever is kept about an open dialog.
enum Layer<Close, Dialog> {
    /// A screen that Back leaves.
    Screen(Close),
    /// A dialog. One with no way to close it is a prompt, which must be answered.
    Dialog(Option<Close>, Dialog),
}

/// The screens that Back steps through, and above them the open dialogs.
pub struct Stack<Close, Dialog> {
    layers: Vec<(LayerId, Layer<Close, Dialog>)>,
    pushed: u32,
}

impl<Close, Dialog> Default for Stack<Close, Dialog> {
    fn default() -> Self {
        Self { layers: Vec::new(), pushed: 0 }
    }
}

impl<Close: Copy, Dialog> Stack<Close, Dialog> {
    /// Goes under every dialog, even one that opened first.
    pub fn push_screen(&mut self, leave: Close) -> LayerId {
        let screens = self.layers.len() - self.dialogs().count();
        self.insert(screens, Layer::Screen(leave))
    }

    pub fn push_dialog(&mut self, close: Option<Close>, dialog: Dialog) -> LayerId {
        self.insert(self.layers.len(), Layer::Dialog(close, dialog))
    }

    /// Gives the dialog, if it was one.
    pub fn remove(&mut self, id: LayerId) -> Option<Dialog> {
        match self.layers.extract_if(.., |(each, _)| *each == id).next()? {
            (_, Layer::Screen(_)) => None,
            (_, Layer::Dialog(_, dialog)) => Some(dialog),
        }
    }

    /// The lowest first.
    fn dialogs(&self) -> impl Iterator<Item = &Dialog> {
        self.layers.iter().filter_map(|(_, layer)| match layer {
            Layer::Screen(_) => None,
            Layer::Dialog(_, dialog) => Some(dialog),
        })
    }

    pub fn top_dialog(&mut self) -> Option<&mut Dialog> {
        match self.layers.last_mut()? {
            (_, Layer::Screen(_)) => None,
            (_, Layer::Dialog(_, dialog)) => Some(dialog),
        }
    }

    /// Escape closes the top dialog, unless it is a prompt. It never leaves a screen.
    pub fn escape(&self) -> Option<Close> {
        match self.layers.last()? {
            (_, Layer::Screen(_)) => None,
            (_, Layer::Dialog(close, _)) => *close,
        }
    }

    /// How many presses of Back stay within the game. A prompt takes none: it goes with its screen.
    pub fn depth(&self) -> usize {
        self.steps().count()
    }

    /// What to close, the top first, for only `depth` steps to remain.
    pub fn back_to(&self, depth: usize) -> Vec<Close> {
        let mut closing: Vec<_> = self.steps().skip(depth).collect();
        closing.reverse();
        closing
    }

    fn steps(&self) -> impl Iterator<Item = Close> {
        self.layers.iter().filter_map(|(_, layer)| match layer {
            Layer::Screen(leave) => Some(*leave),
            Layer::Dialog(close, _) => *close,
        })
    }

    fn insert(&mut self, place: usize, layer: Layer<Close, Dialog>) -> LayerId {
        self.pushed = self.pushed.wrapping_add(1);
        self.layers.insert(place, (LayerId(self.pushed), layer));
        LayerId(self.pushed)
    }
}

#[cfg(test)]
mod tests {
    type Stack = super::Stack<&'static str, &'static str>;

    fn card_over_help_over_study() -> Stack {
        let mut stack = Stack::default();
        stack.push_screen("leave study");
        stack.push_dialog(Some("close help"), "help");
        stack.push_dialog(Some("close card"), "card");
        stack
    }

    #[test]
    fn back_closes_one_layer_a_press_from_the_top() {
        let stack = card_over_help_over_study();
        assert_eq!(stack.depth(), 3);
        assert_eq!(stack.back_to(2), ["close card"]);
        assert_eq!(stack.back_to(0), ["close card", "close help", "leave study"]);
    }

    #[test]
    fn an_entry_left_behind_by_a_closed_dialog_closes_nothing() {
        assert!(card_over_help_over_study().back_to(3).is_empty());
    }

    #[test]
    fn escape_closes_the_top_dialog_and_never_a_screen() {
        assert_eq!(card_over_help_over_study().escape(), Some("close card"));
        let mut stack = Stack::default();
        stack.push_screen("leave study");
        assert_eq!(stack.escape(), None);
    }

    #[test]
    fn a_prompt_stops_escape_and_passes_back_to_its_screen() {
        let mut stack = Stack::default();
        stack.push_screen("leave board");
        stack.push_dialog(None, "treasure");
        assert_eq!(stack.escape(), None);
        assert_eq!(stack.depth(), 1);
        assert_eq!(stack.back_to(0), ["leave board"]);
    }

    #[test]
    fn escape_does_not_reach_under_a_prompt() {
        let mut stack = card_over_help_over_study();
        stack.push_dialog(None, "treasure");
        assert_eq!(stack.escape(), None);
    }

    #[test]
    fn a_screen_that_opens_second_goes_under_the_dialogs() {
        let mut stack = card_over_help_over_study();
        stack.push_screen("leave replay");
        assert_eq!(stack.back_to(0), ["close card", "close help", "leave replay", "leave study"]);
        assert_eq!(stack.top_dialog(), Some(&mut "card"));
    }

    #[test]
    fn a_dialog_can_go_from_under_another() {
        let mut stack = Stack::default();
        let menu = stack.push_dialog(Some("close menu"), "menu");
        let help = stack.push_dialog(Some("close help"), "help");
        assert_eq!(stack.remove(menu), Some("menu"));
        assert_eq!(stack.dialogs().collect::<Vec<_>>(), [&"help"]);
        stack.remove(help);
        assert_eq!(stack.top_dialog(), None);
    }
}

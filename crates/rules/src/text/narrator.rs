use crate::view::View;
use std::ops::Deref;

/// A view in words: odds, plans, prompts and the lines of the log.
pub struct Narrator<'a>(&'a View);

impl View {
    pub fn words(&self) -> Narrator<'_> {
        Narrator(self)
    }
}

impl Deref for Narrator<'_> {
    type Target = View;

    fn deref(&self) -> &View {
        self.0
    }
}

use crate::view::View;
use std::ops::Deref;

/// What would come of a command, found by playing it on a copy of a view.
pub struct Previewer<'a>(&'a View);

impl View {
    pub fn preview(&self) -> Previewer<'_> {
        Previewer(self)
    }
}

impl Deref for Previewer<'_> {
    type Target = View;

    fn deref(&self) -> &View {
        self.0
    }
}

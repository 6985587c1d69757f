use crate::view::View;
use std::ops::Deref;

/// The figures, tiles and things of a view, as plain models to draw.
pub struct Presenter<'a>(&'a View);

impl View {
    pub fn sheets(&self) -> Presenter<'_> {
        Presenter(self)
    }
}

impl Deref for Presenter<'_> {
    type Target = View;

    fn deref(&self) -> &View {
        self.0
    }
}

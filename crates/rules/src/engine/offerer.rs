use crate::view::View;
use std::ops::Deref;

/// What a view offers the hero who is asked, and what each offer would set off.
pub struct Offers<'a>(&'a View);

impl View {
    pub fn offers(&self) -> Offers<'_> {
        Offers(self)
    }
}

impl Deref for Offers<'_> {
    type Target = View;

    fn deref(&self) -> &View {
        self.0
    }
}

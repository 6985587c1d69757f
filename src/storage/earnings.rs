//! This tab's copy of the profile.

use super::record::Fault;
use emberdeep_rules::Profile;

#[derive(Default)]
pub struct Earnings {
    /// As the database last had it.
    pub stored: Profile,
    /// Lines that wait on no game's write: imported, or left by an earlier release.
    pub unwritten: Profile,
    /// Why they are still unwritten.
    pub fault: Option<Fault>,
}

impl Earnings {
    pub fn add(&mut self, lines: &Profile) {
        self.unwritten.merge(&lines.without(&self.stored));
    }

    pub fn mark_stored(&mut self, stored: Profile) {
        self.unwritten = self.unwritten.without(&stored);
        self.fault.take_if(|_| self.unwritten.is_empty());
        self.stored = stored;
    }
}

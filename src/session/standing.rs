//! Which try of a daily dungeon is the one that counts.

use super::daily_results::DailyResult;
use crate::storage::{Fault, SaveState, SlotId};

/// A try of a daily dungeon, and where it stands in storage.
#[derive(Clone, Copy)]
pub struct DailyTry {
    pub slot: SlotId,
    pub state: SaveState,
    /// `None` while it is under way.
    pub result: Option<DailyResult>,
    /// What the history holds for its day.
    pub counted: Option<DailyResult>,
}

impl DailyTry {
    pub fn is_practice(self) -> bool {
        self.slot != SlotId::Daily
            || self.state == SaveState::Failed(Fault::Stale)
            || self.counted.is_some_and(|counted| self.result != Some(counted))
    }

    /// Waits for the last write, since only that shows whether another tab has played further.
    pub fn result_to_record(self) -> Option<DailyResult> {
        let is_due = self.counted.is_none() && self.state != SaveState::Saving;
        self.result.filter(|_| is_due && !self.is_practice())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RESULT: DailyResult = DailyResult { day: 7, won: true, score: 100, turns: 20 };
    const FIRST_FINISH: DailyTry = DailyTry {
        slot: SlotId::Daily,
        state: SaveState::Saved,
        result: Some(RESULT),
        counted: None,
    };

    #[test]
    fn a_first_finish_counts_once_its_write_is_answered_even_by_a_full_disk() {
        let recorded = |state| DailyTry { state, ..FIRST_FINISH }.result_to_record();
        let states = [SaveState::Saving, SaveState::Saved, SaveState::Failed(Fault::Refused)];
        assert_eq!(states.map(recorded), [None, Some(RESULT), Some(RESULT)]);
        assert!(!DailyTry { counted: Some(RESULT), ..FIRST_FINISH }.is_practice());
    }

    #[test]
    fn a_stale_tabs_finish_is_practice() {
        let stale = DailyTry { state: SaveState::Failed(Fault::Stale), ..FIRST_FINISH };
        assert!(stale.is_practice());
        assert_eq!(stale.result_to_record(), None);
    }

    #[test]
    fn a_second_try_is_practice_even_if_it_ends_the_same() {
        assert!(
            DailyTry { slot: SlotId::Practice, counted: Some(RESULT), ..FIRST_FINISH }
                .is_practice()
        );
    }

    #[test]
    fn a_second_try_that_the_first_release_kept_in_the_daily_slot_is_practice() {
        let counted = Some(DailyResult { score: 5, ..RESULT });
        for result in [None, Some(RESULT)] {
            assert!(DailyTry { result, counted, ..FIRST_FINISH }.is_practice());
        }
    }
}

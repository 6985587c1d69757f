//! The order of reads and writes, with real jobs over a database in memory that tabs share.

use super::record::{Change, Fault, SlotWrite, Store, Stored};
use super::slot_id::SlotId;
use super::slots::{Remedy, SaveState, Slots, Unresolved};
use super::sync::{Database, Syncer};
use async_lock::Mutex;
use emberdeep_rules::Profile;
use futures::FutureExt;
use futures::executor::LocalPool;
use futures::task::LocalSpawnExt;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

const ONE: SlotId = SlotId::Campaign(1);
const TWO: SlotId = SlotId::Campaign(2);

#[derive(Default)]
struct Disk {
    slots: RefCell<HashMap<SlotId, Stored>>,
    profile: RefCell<Profile>,
    /// While this is held, no write finishes.
    gate: Mutex<()>,
    /// Every read and write fails with this.
    fault: Cell<Option<Fault>>,
    /// The next write commits, but its tab is told that it failed.
    loses_answer: Cell<bool>,
    /// Each save that was committed, in order.
    commits: RefCell<Vec<String>>,
}

impl Database for Rc<Disk> {
    async fn read(&self) -> Result<(Vec<Stored>, Profile), Fault> {
        self.fault.get().map_or(Ok(()), Err)?;
        Ok((SlotId::all().map(|id| self.stored(id)).collect(), self.profile.borrow().clone()))
    }

    async fn write(
        &self,
        write: Option<&SlotWrite>,
        earned: &Profile,
    ) -> Result<Option<Profile>, Fault> {
        drop(self.gate.lock().await);
        self.fault.get().map_or(Ok(()), Err)?;
        write.map_or(Ok(()), |write| self.edit(write))?;
        self.profile.borrow_mut().merge(earned);
        let profile = (!earned.is_empty()).then(|| self.profile.borrow().clone());
        if self.loses_answer.take() { Err(Fault::Unavailable) } else { Ok(profile) }
    }
}

impl Disk {
    fn edit(&self, write: &SlotWrite) -> Result<(), Fault> {
        let mut stored = self.stored(write.slot);
        let revision = stored.current.as_ref().map(|record| record.revision.clone());
        let found = stored.current.clone();
        for (store, record) in write.edits(found, revision.as_deref(), write.record.clone())? {
            match store {
                Store::Saves => stored.current = record,
                Store::Backups => stored.backup = record,
                Store::Damaged => stored.damaged = record,
            }
        }
        self.slots.borrow_mut().insert(write.slot, stored);
        self.commits.borrow_mut().extend(write.record.iter().map(|record| record.save.clone()));
        Ok(())
    }

    fn stored(&self, id: SlotId) -> Stored {
        self.slots.borrow().get(&id).cloned().unwrap_or_default()
    }

    /// The save, the backup and the damaged copy.
    fn saves(&self, id: SlotId) -> [String; 3] {
        let Stored { current, backup, damaged } = self.stored(id);
        [current, backup, damaged].map(|record| record.map(|it| it.save).unwrap_or_default())
    }
}

struct Tab {
    slots: RwSignal<Slots>,
    syncer: Rc<Syncer<Rc<Disk>>>,
    jobs: RefCell<LocalPool>,
    clock: Cell<f64>,
}

impl Tab {
    fn open(disk: &Rc<Disk>, number: u64) -> Self {
        let slots = RwSignal::new(Slots::new(number));
        let syncer = Rc::new(Syncer::new(slots, Rc::clone(disk)));
        let tab = Self { slots, syncer, jobs: RefCell::default(), clock: Cell::new(1000.0) };
        tab.refresh();
        tab
    }

    fn run(&self) {
        self.jobs.borrow_mut().run_until_stalled();
    }

    fn refresh(&self) {
        self.syncer.refresh().now_or_never().unwrap();
    }

    fn flush(&self) {
        let syncer = Rc::clone(&self.syncer);
        self.jobs.borrow().spawner().spawn_local(async move { syncer.flush().await }).unwrap();
        self.run();
    }

    fn change(&self, id: SlotId, change: Change, save: &str) {
        self.slots.write().open = Some(id);
        self.slots.write().play(id, change, Some(save.into()), self.clock.get());
        self.flush();
    }

    fn start(&self, id: SlotId, save: &str) {
        self.change(id, Change::Replace, save);
    }

    fn step(&self, id: SlotId, save: &str) {
        self.change(id, Change::Advance, save);
    }

    /// A last step, whose save is also the line that it earns.
    fn finish(&self, id: SlotId, result: &str) {
        self.slots.write()[id].earned = Profile::read(result);
        self.step(id, result);
    }

    fn profile(&self) -> String {
        self.slots().profile().text()
    }

    fn delete(&self, id: SlotId) {
        self.slots.write().change(id, Change::Replace, None);
        self.flush();
    }

    fn resolve(&self, id: SlotId, remedy: Remedy) -> Result<(), Unresolved> {
        self.syncer.resolve(id, remedy).now_or_never().unwrap()
    }

    fn slots(&self) -> impl std::ops::Deref<Target = Slots> {
        self.slots.read_untracked()
    }

    fn state(&self, id: SlotId) -> SaveState {
        self.slots().state_of(id)
    }
}

fn one_tab() -> (Rc<Disk>, Tab) {
    let disk = Rc::default();
    let tab = Tab::open(&disk, 1);
    tab.start(ONE, "first");
    (disk, tab)
}

/// The first tab has played "mine" on a slot that the second had already taken to "theirs".
fn stale_tab() -> (Rc<Disk>, Tab, Tab) {
    let (disk, stale) = one_tab();
    let other = Tab::open(&disk, 2);
    other.step(ONE, "theirs");
    stale.step(ONE, "mine");
    assert_eq!(stale.state(ONE), SaveState::Failed(Fault::Stale));
    assert_eq!(disk.saves(ONE), ["theirs", "first", ""]);
    (disk, stale, other)
}

#[test]
fn a_new_game_is_its_own_backup_and_then_each_step_backs_up_the_last() {
    let (disk, tab) = one_tab();
    assert_eq!(disk.saves(ONE), ["first", "first", ""]);
    tab.step(ONE, "second");
    tab.step(ONE, "third");
    assert_eq!(disk.saves(ONE), ["third", "second", ""]);
}

#[test]
fn steps_behind_a_slow_write_share_the_next_and_keep_to_their_slots() {
    let (disk, tab) = one_tab();
    let slow = disk.gate.try_lock();
    for save in ["a", "b", "c"] {
        tab.step(ONE, save);
    }
    tab.start(TWO, "other");
    assert_eq!([tab.state(ONE), tab.state(TWO)], [SaveState::Saving; 2]);
    drop(slow);
    tab.run();
    assert_eq!(*disk.commits.borrow(), ["first", "a", "other", "c"]);
    assert_eq!([disk.saves(ONE), disk.saves(TWO)], [["c", "a", ""], ["other", "other", ""]]);
    assert_eq!(tab.slots().state_of_all(), SaveState::Saved);
}

#[test]
fn a_step_that_is_undone_during_its_write_is_undone_in_the_database() {
    let (disk, tab) = one_tab();
    let slow = disk.gate.try_lock();
    tab.step(ONE, "moved");
    tab.step(ONE, "first");
    drop(slow);
    tab.run();
    assert_eq!(disk.saves(ONE), ["first", "moved", ""]);
}

#[test]
fn playing_on_during_a_restore_sets_only_the_damaged_record_aside() {
    let (disk, tab) = one_tab();
    tab.step(ONE, "broken");
    let slow = disk.gate.try_lock();
    tab.change(ONE, Change::Restore, "first");
    tab.step(ONE, "next");
    drop(slow);
    tab.run();
    assert_eq!(disk.saves(ONE), ["next", "first", "broken"]);
}

#[test]
fn a_refused_write_keeps_the_last_good_save_until_one_succeeds() {
    let (disk, tab) = one_tab();
    disk.fault.set(Some(Fault::Refused));
    tab.step(ONE, "second");
    assert_eq!(tab.slots().faults(), [(ONE, Fault::Refused)]);
    assert_eq!(disk.saves(ONE)[0], "first");
    disk.fault.set(None);
    tab.refresh();
    assert_eq!((tab.state(ONE), disk.saves(ONE)[0].as_str()), (SaveState::Saved, "second"));
}

#[test]
fn a_failed_read_stops_no_saving() {
    let (disk, tab) = one_tab();
    disk.fault.set(Some(Fault::Unavailable));
    tab.refresh();
    assert!(tab.slots().is_cut_off() && tab.slots().faults().is_empty());
    disk.fault.set(None);
    tab.step(ONE, "second");
    assert_eq!((tab.state(ONE), disk.saves(ONE)[0].as_str()), (SaveState::Saved, "second"));
}

#[test]
fn a_game_begun_blind_moves_past_the_slots_that_it_could_not_see() {
    let (disk, _) = one_tab();
    disk.fault.set(Some(Fault::Unavailable));
    let blind = Tab::open(&disk, 2);
    blind.start(ONE, "new");
    assert_eq!(blind.state(ONE), SaveState::Failed(Fault::Unavailable));
    disk.fault.set(None);
    blind.step(ONE, "newer");
    assert_eq!([&disk.saves(ONE)[0], &disk.saves(TWO)[0]], ["first", "newer"]);
    assert_eq!((blind.slots().open, blind.state(TWO)), (Some(TWO), SaveState::Saved));
}

#[test]
fn a_write_that_committed_unheard_does_not_make_its_own_tab_stale() {
    let (disk, tab) = one_tab();
    disk.loses_answer.set(true);
    tab.step(ONE, "second");
    tab.step(ONE, "third");
    assert_eq!(tab.state(ONE), SaveState::Saved);
    assert_eq!(disk.saves(ONE), ["third", "second", ""]);
}

#[test]
fn a_stale_tab_can_take_the_newer_game() {
    let (disk, stale, _) = stale_tab();
    assert_eq!(stale.resolve(ONE, Remedy::TakeNewer), Ok(()));
    assert_eq!(stale.slots()[ONE].save.as_deref(), Some("theirs"));
    stale.step(ONE, "ours");
    assert_eq!(disk.saves(ONE), ["ours", "theirs", ""]);
}

#[test]
fn a_stale_tab_can_keep_both_in_a_slot_that_is_really_free() {
    let (disk, stale, other) = stale_tab();
    other.start(TWO, "unseen");
    assert_eq!(stale.resolve(ONE, Remedy::KeepBoth), Ok(()));
    let three = SlotId::Campaign(3);
    assert_eq!([ONE, TWO, three].map(|id| disk.saves(id)[0].clone()), ["theirs", "unseen", "mine"]);
    assert_eq!(stale.slots().open, Some(three));
}

#[test]
fn a_remedy_that_cannot_be_applied_drops_nothing() {
    let (disk, stale, other) = stale_tab();
    for id in SlotId::campaigns().skip(1) {
        other.start(id, "filler");
    }
    assert_eq!(stale.resolve(ONE, Remedy::KeepBoth), Err(Unresolved::NoFreeSlot));
    disk.fault.set(Some(Fault::Unavailable));
    assert_eq!(stale.resolve(ONE, Remedy::TakeNewer), Err(Unresolved::Unreadable));
    assert_eq!(stale.slots()[ONE].save.as_deref(), Some("mine"));
    assert_eq!(stale.state(ONE), SaveState::Failed(Fault::Stale));
}

#[test]
fn once_the_newer_game_is_deleted_either_remedy_saves_this_one_in_its_place() {
    for remedy in [Remedy::TakeNewer, Remedy::KeepBoth] {
        let (disk, stale, other) = stale_tab();
        other.delete(ONE);
        assert_eq!(stale.resolve(ONE, remedy), Err(Unresolved::NothingNewer));
        assert_eq!([disk.saves(ONE), disk.saves(TWO)], [["mine", "mine", ""], ["", "", ""]]);
        assert_eq!(stale.state(ONE), SaveState::Saved);
    }
}

#[test]
fn a_game_deleted_by_another_tab_is_not_called_saved_until_it_is_played_on() {
    let (disk, tab) = one_tab();
    Tab::open(&disk, 2).delete(ONE);
    tab.refresh();
    assert_eq!(tab.state(ONE), SaveState::Nothing);
    tab.step(ONE, "second");
    assert_eq!(disk.saves(ONE), ["second", "second", ""]);
}

#[test]
fn the_game_played_last_comes_first_whatever_the_clock_does() {
    let (disk, tab) = one_tab();
    tab.clock.set(5.0);
    tab.start(SlotId::Seeded, "seeded");
    let later = Tab::open(&disk, 2);
    assert_eq!(later.slots().by_recency(), [SlotId::Seeded, ONE]);
    later.clock.set(0.0);
    later.start(SlotId::Daily, "daily");
    assert_eq!(Tab::open(&disk, 3).slots().by_recency(), [SlotId::Daily, SlotId::Seeded, ONE]);
}

#[test]
fn opening_a_game_makes_it_the_latest_and_disturbs_neither_its_backup_nor_another_tab() {
    let (disk, playing) = one_tab();
    playing.step(ONE, "second");
    let looking = Tab::open(&disk, 2);
    looking.start(TWO, "other");
    looking.slots.write().reopen(ONE, 0.0);
    looking.flush();
    assert_eq!(Tab::open(&disk, 3).slots().by_recency(), [ONE, TWO]);
    assert_eq!(disk.saves(ONE), ["second", "first", ""]);
    playing.step(ONE, "third");
    assert_eq!(playing.state(ONE), SaveState::Saved);
}

#[test]
fn a_result_is_shown_and_stored_only_with_its_game() {
    let (disk, tab) = one_tab();
    let slow = disk.gate.try_lock();
    tab.step(ONE, "second");
    tab.finish(ONE, "won");
    assert_eq!(tab.profile(), "");
    drop(slow);
    tab.run();
    assert_eq!([tab.profile(), disk.profile.borrow().text()], ["won\n"; 2]);
    assert_eq!(tab.slots().state_of_all(), SaveState::Saved);
}

#[test]
fn a_game_that_two_tabs_finish_has_one_result_whatever_the_stale_one_does_next() {
    let nexts: [fn(&Tab); 3] = [
        |tab| tab.resolve(ONE, Remedy::TakeNewer).unwrap(),
        |tab| tab.start(ONE, "another"),
        |tab| tab.start(TWO, "another"),
    ];
    for next in nexts {
        let (disk, stale) = one_tab();
        Tab::open(&disk, 2).finish(ONE, "retreated");
        stale.finish(ONE, "won");
        next(&stale);
        stale.refresh();
        assert_eq!([stale.profile(), disk.profile.borrow().text()], ["retreated\n"; 2]);
    }
}

#[test]
fn a_result_that_a_full_disk_refused_is_written_with_the_game_that_takes_its_slot() {
    let (disk, tab) = one_tab();
    disk.fault.set(Some(Fault::Refused));
    tab.finish(ONE, "won");
    assert_eq!([tab.profile(), disk.profile.borrow().text()], ["won\n", ""]);
    tab.start(ONE, "next");
    let (write, earned) = tab.slots.write().next_write(ONE).unwrap();
    assert_eq!([write.record.unwrap().save, earned.text()], ["next", "won\n"]);
    disk.fault.set(None);
    tab.refresh();
    assert_eq!(Tab::open(&disk, 2).profile(), "won\n");
    assert_eq!(tab.slots().state_of_all(), SaveState::Saved);
}

#[test]
fn lines_that_two_tabs_add_are_all_kept_and_are_not_called_saved_until_they_are() {
    let (disk, tab) = one_tab();
    Tab::open(&disk, 2).finish(TWO, "theirs");
    disk.fault.set(Some(Fault::Refused));
    tab.slots.write().earnings.add(&Profile::read("imported"));
    tab.flush();
    assert_eq!(tab.slots().state_of_all(), SaveState::Failed(Fault::Refused));
    disk.fault.set(None);
    tab.flush();
    assert_eq!(disk.profile.borrow().text(), "imported\ntheirs\n");
    assert_eq!(tab.slots().state_of_all(), SaveState::Saved);
}

#[test]
fn a_slot_that_is_filled_again_is_not_the_record_that_was_named_even_with_the_same_game() {
    let (disk, tab) = one_tab();
    let slow = disk.gate.try_lock();
    tab.step(ONE, "second");
    let unwritten = tab.slots()[ONE].clone();
    drop(slow);
    tab.run();
    let named = tab.slots()[ONE].clone();
    assert!(named.is_same_as(&unwritten));
    Tab::open(&disk, 2).start(ONE, "second");
    tab.slots.write().open = None;
    tab.refresh();
    assert!(!tab.slots()[ONE].is_same_as(&named));
}

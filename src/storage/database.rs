//! IndexedDB: three stores keyed by slot, changed together in one transaction.

use super::deadline::within;
use super::slot::{Change, SlotId};
use js_sys::{JSON, Object, Reflect};
use rexie::{ObjectStore, Rexie, Store, Transaction, TransactionMode};
use std::{cell::RefCell, rc::Rc, time::Duration};
use wasm_bindgen::JsValue;

/// The crash page, src/boot/crash.ts, reads `saves` by these names too.
const NAME: &str = "emberdeep";
const STORES: [&str; 3] = ["saves", "backups", "damaged"];
const OPEN_LIMIT: Duration = Duration::from_secs(3);
const TRANSACTION_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// IndexedDB is missing or blocked, or has not opened yet.
    Unavailable,
    /// The browser aborted the transaction, as it does when the disk is full.
    Refused,
    /// The slot holds a revision that this tab has not seen.
    Stale,
}

impl From<rexie::Error> for Fault {
    fn from(_: rexie::Error) -> Self {
        Self::Refused
    }
}

#[derive(Clone)]
pub struct Record {
    /// `<tab>:<count>`: unique even when a slot is deleted and filled again.
    pub revision: String,
    pub played_at: f64,
    pub save: String,
}

impl Record {
    /// Whatever is stored reads as a record, so that a damaged one can be kept and exported.
    fn from_js(value: &JsValue) -> Self {
        let field = |name: &str| Reflect::get(value, &name.into()).unwrap_or_default();
        let whole = || value.as_string().or_else(|| JSON::stringify(value).ok()?.as_string());
        Self {
            revision: field("revision").as_string().unwrap_or_default(),
            played_at: field("playedAt").as_f64().filter(|time| time.is_finite()).unwrap_or(0.0),
            save: field("save").as_string().or_else(whole).unwrap_or_default(),
        }
    }

    fn to_js(&self) -> JsValue {
        let record = Object::new();
        let set = |name: &str, value: JsValue| drop(Reflect::set(&record, &name.into(), &value));
        set("revision", self.revision.as_str().into());
        set("playedAt", self.played_at.into());
        set("save", self.save.as_str().into());
        record.into()
    }
}

#[derive(Default)]
pub struct Stored {
    pub current: Option<Record>,
    pub backup: Option<Record>,
    pub damaged: Option<Record>,
}

#[derive(Clone)]
pub struct Write {
    pub slot: SlotId,
    pub change: Change,
    /// The revision that the change was made from.
    pub base: Option<String>,
    /// `None` empties the slot.
    pub record: Option<Record>,
}

pub struct Database {
    connection: RefCell<Option<Rc<Rexie>>>,
    /// Starts every revision that this tab writes.
    tab: String,
    on_open: Box<dyn Fn()>,
}

impl Database {
    /// `on_open` runs at each new connection, even one that arrives after its time limit.
    pub fn new(on_open: Box<dyn Fn()>) -> Rc<Self> {
        let tab = format!("{}:", getrandom::u64().unwrap_or(js_sys::Date::now() as u64));
        Rc::new(Self { connection: RefCell::default(), tab, on_open })
    }

    pub fn revision(&self, count: u32) -> String {
        format!("{}{count}", self.tab)
    }

    /// Whether nobody else has written since `base`. A write of ours may commit after we gave up on it.
    pub fn follows(&self, base: Option<&str>, stored: &str) -> bool {
        base == Some(stored) || stored.starts_with(&self.tab)
    }

    pub async fn read(self: &Rc<Self>) -> Result<Vec<Stored>, Fault> {
        self.transact(TransactionMode::ReadOnly, read_slots).await
    }

    pub async fn write(self: &Rc<Self>, write: Write) -> Result<(), Fault> {
        let work = |transaction| Rc::clone(self).write_slot(transaction, write.clone());
        self.transact(TransactionMode::ReadWrite, work).await
    }

    /// Phones drop connections in the background, so a failure gets one more try on a new one.
    async fn transact<T: 'static, Work: Future<Output = Result<T, Fault>> + 'static>(
        self: &Rc<Self>,
        mode: TransactionMode,
        work: impl Fn(Transaction) -> Work,
    ) -> Result<T, Fault> {
        for _ in 0..2 {
            if let Ok(transaction) = self.connect().await?.transaction(&STORES, mode) {
                match within(TRANSACTION_LIMIT, work(transaction)).await {
                    None | Some(Err(Fault::Refused)) => {}
                    Some(result) => return result,
                }
            }
            if let Some(connection) = self.connection.take().and_then(Rc::into_inner) {
                connection.close();
            }
        }
        Err(Fault::Refused)
    }

    async fn connect(self: &Rc<Self>) -> Result<Rc<Rexie>, Fault> {
        if self.connection.borrow().is_none() {
            within(OPEN_LIMIT, Rc::clone(self).open()).await;
        }
        self.connection.borrow().clone().ok_or(Fault::Unavailable)
    }

    async fn open(self: Rc<Self>) {
        let mut builder = Rexie::builder(NAME).version(1);
        for store in STORES {
            builder = builder.add_object_store(ObjectStore::new(store));
        }
        let Ok(connection) = builder.build().await else { return };
        if self.connection.borrow().is_some() {
            return connection.close();
        }
        self.connection.replace(Some(Rc::new(connection)));
        (self.on_open)();
    }

    /// Awaits nothing but IndexedDB, or the transaction would commit half-way.
    async fn write_slot(
        self: Rc<Self>,
        transaction: Transaction,
        write: Write,
    ) -> Result<(), Fault> {
        let [saves, backups, damaged] = stores(&transaction)?;
        let key = JsValue::from(write.slot.key());
        let found = saves.get(key.clone()).await?;
        let revision = found.as_ref().map(|found| Record::from_js(found).revision);
        // A record without a revision was damaged, not written by another tab.
        let is_damaged = revision.as_deref() == Some("");
        let is_ours = revision.is_none_or(|stored| self.follows(write.base.as_deref(), &stored));
        if !(is_ours || is_damaged && write.base.is_some()) {
            return Err(Fault::Stale);
        }
        let record = write.record.as_ref().map(Record::to_js);
        if write.change == Change::Replace {
            // A new game is its own first backup.
            set(&backups, &key, record.as_ref()).await?;
            set(&damaged, &key, None).await?;
        } else if found.is_some() {
            let set_aside = is_damaged || write.change == Change::Restore;
            set(if set_aside { &damaged } else { &backups }, &key, found.as_ref()).await?;
        }
        set(&saves, &key, record.as_ref()).await?;
        // An aborted transaction is `Ok` too.
        if transaction.done().await?.is_committed() { Ok(()) } else { Err(Fault::Refused) }
    }
}

async fn set(store: &Store, key: &JsValue, value: Option<&JsValue>) -> rexie::Result<()> {
    match value {
        Some(value) => store.put(value, Some(key)).await.map(drop),
        None => store.delete(key.clone()).await,
    }
}

fn stores(transaction: &Transaction) -> Result<[Store; 3], Fault> {
    let [saves, backups, damaged] = STORES.map(|name| transaction.store(name));
    Ok([saves?, backups?, damaged?])
}

/// In the order of [`SlotId::all`].
async fn read_slots(transaction: Transaction) -> Result<Vec<Stored>, Fault> {
    let [saves, backups, damaged] = stores(&transaction)?;
    let (saves, backups, damaged) =
        (read(saves).await?, read(backups).await?, read(damaged).await?);
    let slots = saves.into_iter().zip(backups).zip(damaged);
    Ok(slots.map(|((current, backup), damaged)| Stored { current, backup, damaged }).collect())
}

/// Asks only for the records that exist, since each request is a round trip.
async fn read(store: Store) -> Result<Vec<Option<Record>>, Fault> {
    let keys = store.get_all_keys(None, None).await?;
    let mut records = Vec::new();
    for key in SlotId::all().map(|slot| JsValue::from(slot.key())) {
        let value = if keys.contains(&key) { store.get(key).await? } else { None };
        records.push(value.as_ref().map(Record::from_js));
    }
    Ok(records)
}

//! IndexedDB: three stores keyed by slot, and the profile, changed together in one transaction.

use super::deadline::within;
use super::note::Note;
use super::record::{Fault, Record, SlotWrite, Store, Stored};
use super::slot_id::SlotId;
use super::sync::Database;
use emberdeep_rules::Profile;
use js_sys::{JSON, Object, Reflect};
use rexie::{ObjectStore, Rexie, Transaction, TransactionMode};
use std::{cell::RefCell, rc::Rc, time::Duration};
use wasm_bindgen::JsValue;

/// The crash page, src/boot/crash.ts, reads `saves` by these names too.
const NAME: &str = "emberdeep";
/// In the order of [`Store`].
const STORES: [&str; 3] = ["saves", "backups", "damaged"];
/// Its key in `saves`. A store of its own would take an upgrade, which locks out any open tab of an earlier release.
const PROFILE: &str = "profile";
const OPEN_LIMIT: Duration = Duration::from_secs(3);
const TRANSACTION_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Default)]
pub struct IndexedDb {
    connection: Rc<RefCell<Option<Rc<Rexie>>>>,
}

impl Database for IndexedDb {
    async fn read(&self) -> Result<(Vec<Stored>, Profile), Fault> {
        self.transact(TransactionMode::ReadOnly, read_all).await
    }

    async fn write(
        &self,
        write: Option<&SlotWrite>,
        earned: &Profile,
    ) -> Result<Option<Profile>, Fault> {
        let work = |transaction| commit(transaction, write.cloned(), earned.clone());
        let profile = self.transact(TransactionMode::ReadWrite, work).await?;
        if let Some(profile) = &profile {
            Note::ProfileLength.write(&profile.text().len().to_string());
        }
        Ok(profile)
    }
}

impl IndexedDb {
    /// Phones drop connections in the background, so a failure gets one more try on a new one.
    async fn transact<T: 'static, Work: Future<Output = Result<T, Fault>> + 'static>(
        &self,
        mode: TransactionMode,
        work: impl Fn(Transaction) -> Work,
    ) -> Result<T, Fault> {
        let mut fault = Fault::Unavailable;
        for _ in 0..2 {
            let transaction = self.connect().await?.transaction(&STORES, mode);
            fault = match transaction {
                Err(_) => Fault::Unavailable,
                Ok(transaction) => match within(TRANSACTION_LIMIT, work(transaction)).await {
                    None => Fault::Unavailable,
                    Some(Err(Fault::Refused)) => Fault::Refused,
                    Some(result) => return result,
                },
            };
            if let Some(connection) = self.connection.take().and_then(Rc::into_inner) {
                connection.close();
            }
        }
        Err(fault)
    }

    async fn connect(&self) -> Result<Rc<Rexie>, Fault> {
        if self.connection.borrow().is_none() {
            within(OPEN_LIMIT, self.clone().open()).await;
        }
        self.connection.borrow().clone().ok_or(Fault::Unavailable)
    }

    /// May finish long after its time limit, and after a later try.
    async fn open(self) {
        let mut builder = Rexie::builder(NAME).version(1);
        for store in STORES {
            builder = builder.add_object_store(ObjectStore::new(store));
        }
        let Ok(connection) = builder.build().await else { return };
        if self.connection.borrow().is_some() {
            return connection.close();
        }
        self.connection.replace(Some(Rc::new(connection)));
    }
}

impl From<rexie::Error> for Fault {
    fn from(_: rexie::Error) -> Self {
        Self::Refused
    }
}

/// Awaits nothing but IndexedDB, or the transaction would commit half-way.
async fn commit(
    transaction: Transaction,
    write: Option<SlotWrite>,
    earned: Profile,
) -> Result<Option<Profile>, Fault> {
    match edit(&transaction, write, earned).await {
        // An aborted transaction is `Ok` too.
        Ok(profile) => {
            transaction.done().await?.is_committed().then_some(profile).ok_or(Fault::Refused)
        }
        Err(Fault::Stale) => Err(Fault::Stale),
        Err(fault) => {
            // Dropping it would commit the edits before the one that failed.
            _ = transaction.abort().await;
            Err(fault)
        }
    }
}

async fn edit(
    transaction: &Transaction,
    write: Option<SlotWrite>,
    earned: Profile,
) -> Result<Option<Profile>, Fault> {
    let saves = open_store(transaction, Store::Saves)?;
    if let Some(write) = write {
        let key = JsValue::from(write.slot.key());
        let found = saves.get(key.clone()).await?;
        let revision = found.as_ref().map(|found| record_from_js(found).revision);
        let new = write.record.as_ref().map(record_to_js);
        for (store, value) in write.edits(found, revision.as_deref(), new)? {
            let store = open_store(transaction, store)?;
            match value {
                Some(value) => drop(store.put(&value, Some(&key)).await?),
                None => store.delete(key.clone()).await?,
            }
        }
    }
    if earned.is_empty() {
        return Ok(None);
    }
    let mut profile = read_profile(transaction).await?;
    profile.merge(&earned);
    saves.put(&profile.text().into(), Some(&PROFILE.into())).await?;
    Ok(Some(profile))
}

async fn read_all(transaction: Transaction) -> Result<(Vec<Stored>, Profile), Fault> {
    let saves = read_store(&transaction, Store::Saves).await?;
    let backups = read_store(&transaction, Store::Backups).await?;
    let damaged = read_store(&transaction, Store::Damaged).await?;
    let slots = saves.into_iter().zip(backups).zip(damaged);
    let slots = slots.map(|((current, backup), damaged)| Stored { current, backup, damaged });
    Ok((slots.collect(), read_profile(&transaction).await?))
}

async fn read_profile(transaction: &Transaction) -> Result<Profile, Fault> {
    let found = open_store(transaction, Store::Saves)?.get(PROFILE.into()).await?;
    Ok(found.map(|found| Profile::read(&record_from_js(&found).save)).unwrap_or_default())
}

/// Asks only for the records that exist, since each request is a round trip.
async fn read_store(transaction: &Transaction, store: Store) -> Result<Vec<Option<Record>>, Fault> {
    let store = open_store(transaction, store)?;
    let keys = store.get_all_keys(None, None).await?;
    let mut records = Vec::new();
    for key in SlotId::all().map(|slot| JsValue::from(slot.key())) {
        let value = if keys.contains(&key) { store.get(key).await? } else { None };
        records.push(value.as_ref().map(record_from_js));
    }
    Ok(records)
}

fn open_store(transaction: &Transaction, store: Store) -> rexie::Result<rexie::Store> {
    transaction.store(STORES[store as usize])
}

/// Whatever is stored reads as a record, so that a damaged one can be kept and exported.
fn record_from_js(value: &JsValue) -> Record {
    let field = |name: &str| Reflect::get(value, &name.into()).unwrap_or_default();
    let number = |name| field(name).as_f64().filter(|number| number.is_finite());
    let whole = || value.as_string().or_else(|| JSON::stringify(value).ok()?.as_string());
    let played_at = number("playedAt").unwrap_or(0.0);
    Record {
        revision: field("revision").as_string().unwrap_or_default(),
        played_at,
        // The first release's records have no order.
        order: number("order").unwrap_or(played_at),
        save: field("save").as_string().or_else(whole).unwrap_or_default(),
    }
}

fn record_to_js(record: &Record) -> JsValue {
    let object = Object::new();
    let set = |name: &str, value: JsValue| drop(Reflect::set(&object, &name.into(), &value));
    set("revision", record.revision.as_str().into());
    set("playedAt", record.played_at.into());
    set("order", record.order.into());
    set("save", record.save.as_str().into());
    object.into()
}

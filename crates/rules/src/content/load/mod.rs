//! Reads editions from folders of RON files, checks them, and makes them the ones that this program plays by.

mod cards;
mod dealt;
mod folder;
mod gifts;
mod promises;
mod rules;

use super::edition::{COUNT, Edition, RULES};
use super::ids::{REGISTRY, joined};
use super::packed::{Packed, shipped, unpack};
use super::ruleset::Ruleset;
pub use folder::ContentError;
use folder::Folder;
use std::path::{Path, PathBuf};

/// Plays by the released editions and the content of this folder, in place of what was built in. It must be called
/// before anything else of the rules is used.
pub fn use_content(folder: &Path) -> Result<(), ContentError> {
    let released = shipped().into_iter().filter(|edition| edition.is_released).collect();
    install(released, &[], folder).map(|_| ())
}

/// What the build puts in the program: the snapshots, oldest first, and the living edition.
#[allow(dead_code, reason = "only the build script calls it")]
pub(crate) fn pack(snapshots: &[PathBuf], living: &Path) -> Result<Vec<u8>, ContentError> {
    let failed = |error: postcard::Error| ContentError::of_folder(living, error);
    let mut packed = Vec::new();
    for (edition, folder) in install(Vec::new(), snapshots, living)? {
        packed.push(Packed {
            is_released: edition.number() as usize <= snapshots.len(),
            keys: folder.keys,
            rules: postcard::to_allocvec(edition.rules()).map_err(failed)?.leak(),
        });
    }
    postcard::to_allocvec(&packed).map_err(failed)
}

/// The living edition is a new one if its rules differ from the last release's. If only its flavour does, it takes that
/// release's place. Returns the editions that came from folders.
fn install(
    built_in: Vec<Packed>,
    snapshots: &[PathBuf],
    living: &Path,
) -> Result<Vec<(Edition, Folder)>, ContentError> {
    let paths = snapshots.iter().map(PathBuf::as_path).chain([living]);
    let mut folders = paths.map(Folder::open).collect::<Result<Vec<_>, _>>()?;
    let keys = built_in.iter().map(|it| &it.keys).chain(folders.iter().map(|it| &it.keys));
    let registry = joined(keys);
    let failed = |cause| ContentError::of_folder(living, cause);
    if registry.iter().any(|keys| keys.len() > usize::from(u8::MAX)) {
        return Err(failed("all editions together may have at most 255 cards of a kind"));
    }
    REGISTRY.set(registry).map_err(|_| failed("the rules are in use already"))?;

    let mut editions: Vec<Ruleset> = built_in.iter().map(|it| unpack(it.rules)).collect();
    for folder in &folders {
        editions.push(folder.read()?);
    }
    if let [.., released, living] = &editions[..]
        && ron::to_string(released) == ron::to_string(living)
    {
        editions.remove(editions.len() - 2);
        folders.drain(folders.len().saturating_sub(2)..folders.len() - 1);
    }
    COUNT.set(editions.len() as u8).map_err(|_| failed("the rules are in use already"))?;
    for (place, rules) in RULES[1..].iter().zip(editions) {
        place.get_or_init(|| Box::leak(Box::new(rules)));
    }

    let first = Edition::all().count() - folders.len();
    let read: Vec<_> = Edition::all().skip(first).zip(folders).collect();
    for (edition, folder) in &read {
        let checks = [cards::check, gifts::check, rules::check, promises::check, dealt::check];
        checks.iter().try_for_each(|check| check(*edition)).map_err(|it| folder.locate(it))?;
    }
    Ok(read)
}

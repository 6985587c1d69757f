//! Checks the editions and packs them into the crate. A mistake in `content/` stops the build, with its file and line.

#[allow(dead_code, unused_imports, reason = "the build uses only the loader")]
#[path = "src/content/mod.rs"]
mod content;
#[allow(dead_code, reason = "the build uses only the loader")]
#[path = "src/grid.rs"]
mod grid;
mod shipped {
    pub const PACKED_EDITIONS: &[u8] = &[];
}

use std::path::{Path, PathBuf};
use std::{env, error::Error, fmt::Write, fs};

fn main() {
    if let Err(error) = build() {
        println!("cargo::error={error}");
    }
}

fn build() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=../../content");
    println!("cargo::rerun-if-changed=../../editions");
    env::set_current_dir("../..")?;
    let snapshots = (1..).map(|number| PathBuf::from(format!("editions/{number}/content")));
    let snapshots: Vec<_> = snapshots.take_while(|folder| folder.exists()).collect();
    let packed = content::load::pack(&snapshots, Path::new("content"))?;
    fs::write(out.join("editions.postcard"), packed)?;
    Ok(fs::write(out.join("named_cards.rs"), named_cards()?)?)
}

/// For tests: `TreasureId::SWORD_1` for "sword-1", and so on.
fn named_cards() -> Result<String, std::fmt::Error> {
    let mut code = String::new();
    for (kind, keys) in content::ids::TYPE_NAMES.iter().zip(content::ids::registry()) {
        writeln!(code, "#[allow(dead_code)] impl {kind} {{")?;
        for (place, key) in keys.iter().enumerate() {
            let name = key.to_uppercase().replace('-', "_");
            writeln!(code, "pub(crate) const {name}: Self = Self({place});")?;
        }
        writeln!(code, "}}")?;
    }
    Ok(code)
}

//! Prepares a release build for the browser to be split into parts: see `src/app/parts.rs`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(split)");
    let is = |name, value| env::var(name).is_ok_and(|it| it == value);
    if is("CARGO_CFG_TARGET_FAMILY", "wasm") && is("PROFILE", "release") {
        println!("cargo::rustc-cfg=split");
        // The splitter learns what each function uses from the linker's relocations.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}

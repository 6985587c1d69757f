import assert from "node:assert/strict";
import { test } from "node:test";
import { layerFaults } from "./check.js";

const SOUND = {
  "main.rs": "mod app; fn main() { app::run() }",
  "app/mod.rs": "use crate::screens::{board::Board, title::{self, Title}};",
  "screens/mod.rs": "pub mod board; pub mod title;",
  "screens/title/mod.rs": "use crate::play::Controller;",
  "screens/board/mod.rs": "pub use table::Board;",
  "screens/board/table.rs": "use super::hud::log::Log;",
  "screens/board/hud/mod.rs": "pub mod bar; pub mod log;",
  "screens/board/hud/bar.rs": "",
  "screens/board/hud/log.rs": "",
  "play/mod.rs": '// crate::app::run\nconst NOTE: &str = "crate::app";\n#[cfg(test)]\nmod tests {\n  use super::*;\n}',
};

await test("imports that point down pass", () => assert.deepEqual(layerFaults(SOUND), []));

/** @type {[string, string, RegExp][]} */
const BREACHES = [
  ["play/mod.rs", "use crate::{screens::{title::Title}};", /^upward import: play\/mod.rs imports screens\/title/],
  ["play/mod.rs", "fn f() { crate::app::run() }", /^upward import/],
  ["screens/title/mod.rs", "use super::board::Board;", /^between screens/],
  ["screens/board/hud/log.rs", "use crate::screens::board::table::Table;", /^cycle/],
  // No circle of files, but one of a file and a folder.
  ["screens/board/hud/bar.rs", "use super::super::table::Table;", /^cycle/],
  ["screens/board/table.rs", "use super::*;", /^cycle/],
  ["stray.rs", "", /^in no layer/],
];
for (const [file, code, fault] of BREACHES) {
  await test(`${file} fails with: ${code}`, () => assert.match(layerFaults({ ...SOUND, [file]: code }).join(), fault));
}

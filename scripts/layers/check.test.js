import assert from "node:assert/strict";
import { test } from "node:test";
import { layerFaults } from "./check.js";
import { APP, RULES } from "./plans.js";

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

await test("imports that point down pass", () => assert.deepEqual(layerFaults(SOUND, APP), []));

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
  const faults = layerFaults({ ...SOUND, [file]: code }, APP);
  await test(`${file} fails with: ${code}`, () => assert.match(faults.join(), fault));
}

const SOUND_RULES = {
  "lib.rs": "pub use text::Tip; pub use view::{Edge, View};",
  "game.rs": "use crate::{Tip, View}; fn f() { self.view().tips() }",
  "text/mod.rs": "use crate::view::View;\nimpl View {\n    pub fn tips(&self) {}\n}",
  "view/mod.rs": "",
};

await test("the rules' own layers pass", () => assert.deepEqual(layerFaults(SOUND_RULES, RULES), []));

/** @type {[string, string, RegExp][]} */
const BREACHES_OF_RULES = [
  ["grid.rs", "use crate::Edge;", /^upward import: grid.rs imports view/],
  ["text/mod.rs", "use crate::View;", /^through lib.rs/],
  ["view/mod.rs", "impl View {\n    fn f(&self) { self.tips() }\n}", /^upward call/],
  ["engine/mod.rs", "fn f() { self.view.tips() }", /^upward call/],
];
for (const [file, code, fault] of BREACHES_OF_RULES) {
  const faults = layerFaults({ ...SOUND_RULES, [file]: code }, RULES);
  await test(`${file} fails with: ${code}`, () => assert.match(faults.join(), fault));
}

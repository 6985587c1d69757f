//! Saves, replays and archives as JSON text. They are read through the browser's own parser.

use emberdeep_rules::{Archive, Difficulty, HeroId, LoadError, Playthrough, Replay};
use js_sys::JSON;
use serde::Serialize;
use serde_wasm_bindgen::Deserializer;

use crate::platform::late::Late;

/// How deep lists and objects may lie within each other. Readers recurse, and wasm's stack is small.
const MAX_NESTING: usize = 64;

#[derive(Clone, Copy)]
struct Readers {
    playthrough: fn(&str) -> Result<Playthrough, LoadError>,
    replay: fn(&str) -> Result<Replay, LoadError>,
}

/// A first visit has nothing to read.
static READERS: Late<Readers> = Late::new();

pub fn link() {
    READERS.fill(Readers {
        playthrough: |text| Playthrough::load(parse(text)?),
        replay: |text| Replay::load(parse(text)?),
    });
}

/// Waits until saves and replays can be read. [`Storage::refresh`](super::Storage::refresh) does so for the slots.
pub async fn ready() {
    READERS.arrival().await;
}

/// `None` only if the value holds something that JSON cannot.
pub fn to_text(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}

/// The least that a game can be.
pub fn made_up_game() -> Option<Playthrough> {
    Playthrough::new(0, &[HeroId::default()], Difficulty::Normal).ok()
}

/// Reads a made-up save, so that the browser has the reader compiled when a real one comes.
pub fn rehearse() {
    let read = made_up_game().and_then(|it| playthrough(&to_text(&it.save())?).ok());
    std::hint::black_box(read.map(|it| it.digest()));
}

pub fn playthrough(text: &str) -> Result<Playthrough, LoadError> {
    (readers()?.playthrough)(text)
}

pub fn replay(text: &str) -> Result<Replay, LoadError> {
    (readers()?.replay)(text)
}

pub fn archive(text: &str) -> Result<Archive, LoadError> {
    Archive::load(parse(text)?)
}

/// A view that asks too soon is drawn again.
fn readers() -> Result<Readers, LoadError> {
    READERS.get().ok_or_else(|| LoadError::Damaged("the game is still loading".into()))
}

fn parse(text: &str) -> Result<impl Fn() -> Deserializer, LoadError> {
    if is_nested_deeper_than(MAX_NESTING, text) {
        let cause = format!("its JSON is nested deeper than the limit of {MAX_NESTING} levels");
        return Err(LoadError::Damaged(cause));
    }
    let value = JSON::parse(text).map_err(|_| {
        let cause = match text.trim_start().as_bytes() {
            [] => "it is empty",
            [b'{', b'\\', ..] => "it was saved as rich text, and must be plain text",
            [b'{', ..] => "its JSON is cut short or malformed",
            _ => "it is not JSON text",
        };
        LoadError::Damaged(cause.into())
    })?;
    Ok(move || Deserializer::from(value.clone()))
}

fn is_nested_deeper_than(limit: usize, text: &str) -> bool {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => _ = bytes.next(),
            _ if in_string => {}
            b'[' | b'{' if depth == limit => return true,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use emberdeep_rules::MAX_FILE_BYTES;

    fn nested(depth: usize) -> String {
        format!(r#"{{"format":{}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1))
    }

    #[test]
    fn the_nesting_limit_is_exact() {
        let refused = |depth| is_nested_deeper_than(MAX_NESTING, &nested(depth));
        assert_eq!([MAX_NESTING, MAX_NESTING + 1, 20_000].map(refused), [false, true, true]);
    }

    #[test]
    fn brackets_in_a_name_are_not_nesting() {
        assert!(!is_nested_deeper_than(1, r#"{"name":"[[\"[[\\","seed":"{{"}"#));
        assert!(is_nested_deeper_than(1, r#"{"name":"]]\\","list":[]}"#));
    }

    #[test]
    fn the_largest_games_are_written_far_within_the_limits_on_reading() {
        let saves = [
            include_str!("../../e2e/fixtures/huge.json"),
            include_str!("../../e2e/fixtures/campaign-complete.json"),
            include_str!("../../e2e/fixtures/prompt-choice.json"),
        ];
        for save in saves {
            let value: serde_json::Value = serde_json::from_str(save).unwrap();
            let playthrough = Playthrough::load(|| &value).unwrap();
            let written = serde_json::to_string(&playthrough.save()).unwrap();
            assert!(written.len() < MAX_FILE_BYTES / 10, "{} bytes", written.len());
            assert!(!is_nested_deeper_than(MAX_NESTING / 2, &written));
        }
    }
}

//! Reading saves and replays. A first visit needs none of this code, so it arrives late.

use super::json;
use crate::platform::late::late;
use emberdeep_rules::{Campaign, LoadError, Replay};
use serde_wasm_bindgen::Deserializer;

/// Holding one means that the code has arrived, so whatever it refuses is at fault itself.
#[derive(Clone, Copy)]
pub struct Reader {
    campaign: fn(&str) -> Result<Campaign, LoadError>,
    replay: fn(&str) -> Result<Replay, LoadError>,
}

impl Reader {
    pub async fn fetch() -> Self {
        let new = late!(Reader, Reader::new as fn() -> Reader).load().await;
        new()
    }

    fn new() -> Self {
        Self { campaign: read_campaign, replay: read_replay }
    }

    pub fn campaign(self, text: &str) -> Result<Campaign, LoadError> {
        (self.campaign)(text)
    }

    pub fn replay(self, text: &str) -> Result<Replay, LoadError> {
        (self.replay)(text)
    }
}

fn read_campaign(text: &str) -> Result<Campaign, LoadError> {
    let value = json::parse(text).map_err(LoadError::Damaged)?;
    Campaign::load(|| Deserializer::from(value.clone()))
}

fn read_replay(text: &str) -> Result<Replay, LoadError> {
    let value = json::parse(text).map_err(LoadError::Damaged)?;
    Replay::load(|| Deserializer::from(value.clone()))
}

//! Reading saves and replays.

use super::json;
use emberdeep_rules::{Campaign, LoadError, Replay};
use serde_wasm_bindgen::Deserializer;

#[derive(Clone, Copy)]
pub struct Reader;

impl Reader {
    pub async fn fetch() -> Self {
        Self
    }

    pub fn campaign(self, text: &str) -> Result<Campaign, LoadError> {
        let value = json::parse(text).map_err(LoadError::Damaged)?;
        Campaign::load(|| Deserializer::from(value.clone()))
    }

    pub fn replay(self, text: &str) -> Result<Replay, LoadError> {
        let value = json::parse(text).map_err(LoadError::Damaged)?;
        Replay::load(|| Deserializer::from(value.clone()))
    }
}

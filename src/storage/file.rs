//! Saves and replays as JSON text, and that text as a file on the player's device.

use emberdeep_rules::{Campaign, LoadError, MAX_FILE_BYTES, Replay};
use js_sys::{Array, JSON};
use leptos::prelude::*;
use serde::Serialize;
use serde_wasm_bindgen::{Deserializer, Serializer};
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlElement, Url};

/// Long enough for the player to answer a browser's "save as" question.
const DOWNLOAD_LIFETIME: Duration = Duration::from_secs(120);

/// `None` only if the value holds something that JSON cannot.
pub fn to_json(value: &impl Serialize) -> Option<String> {
    let value = value.serialize(&Serializer::json_compatible()).ok()?;
    JSON::stringify(&value).ok()?.as_string()
}

pub fn read_campaign(text: &str) -> Result<Campaign, LoadError> {
    let json = parse(text)?;
    Campaign::load(|| Deserializer::from(json.clone()))
}

pub fn read_replay(text: &str) -> Result<Replay, LoadError> {
    let json = parse(text)?;
    Replay::load(|| Deserializer::from(json.clone()))
}

fn parse(text: &str) -> Result<JsValue, LoadError> {
    JSON::parse(text).map_err(|_| {
        let cause = match text.trim_start().chars().next() {
            None => "it is empty",
            Some('{') => "its JSON is cut short or malformed",
            Some(_) => "it is not JSON text in UTF-8",
        };
        LoadError::Damaged(cause.to_owned())
    })
}

/// The text of a file or a link from outside, or a sentence that says why not.
pub async fn text_of(file: &Blob) -> Result<String, String> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(format!("It is larger than the limit of {} MB.", MAX_FILE_BYTES >> 20));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.ok_or_else(|| "The browser could not read it.".to_owned())
}

/// Hands the player `emberdeep-<name>.json`.
pub fn download(name: &str, text: &str) {
    let words: Vec<&str> =
        name.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).collect();
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let file_name = format!("emberdeep-{}.json", words.join("-").to_ascii_lowercase());
    if let Err(error) = click_download(&file_name, text) {
        web_sys::console::error_1(&error);
    }
}

fn click_download(file_name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", file_name)?;
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), DOWNLOAD_LIFETIME);
    Ok(())
}

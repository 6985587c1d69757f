//! Saves and replays as files on the player's device.

use emberdeep_rules::{Archive, LoadError, MAX_FILE_BYTES, Playthrough, decode_file};
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlElement, Url};

/// Long enough for the player to answer a browser's "save as" question.
const DOWNLOAD_LIFETIME: Duration = Duration::from_secs(120);

/// Room for every slot at its largest.
const MAX_ARCHIVE_BYTES: usize = 16 * MAX_FILE_BYTES;

/// The text of a file from outside, or a sentence that says why not.
pub async fn text_of(file: &Blob) -> Result<String, String> {
    let head = bytes_of(file, 200.0).await?;
    let is_archive = String::from_utf8_lossy(&head).contains(Archive::FORMAT);
    let limit = if is_archive { MAX_ARCHIVE_BYTES } else { MAX_FILE_BYTES };
    if file.size() > limit as f64 {
        return Err(LoadError::TooLarge.to_string());
    }
    let bytes = bytes_of(file, file.size()).await?;
    decode_file(&bytes).map(String::from).map_err(|error| error.to_string())
}

async fn bytes_of(file: &Blob, count: f64) -> Result<Vec<u8>, String> {
    let unreadable = |_| "The browser could not read it.".to_owned();
    let part = file.slice_with_f64_and_f64(0.0, count).map_err(unreadable)?;
    Ok(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.map_err(unreadable)?).to_vec())
}

/// The name of a file that holds `subject`, safe on any system.
pub fn name_for(subject: &str) -> String {
    let words = subject.split(is_separator).filter(|word| !word.is_empty());
    format!("emberdeep-{}.json", words.collect::<Vec<_>>().join("-").to_ascii_lowercase())
}

/// A game whose name has no letter or digit goes by its party.
pub fn name_for_game(playthrough: &Playthrough) -> String {
    if playthrough.name().chars().any(char::is_alphanumeric) {
        return name_for(playthrough.name());
    }
    let party: Vec<&str> = playthrough.party().iter().map(|hero| hero.name()).collect();
    name_for(&party.join(" "))
}

fn is_separator(character: char) -> bool {
    // Quotes, dashes, and the unseen marks that would turn a file's name back to front.
    let is_punctuation = ('\u{2000}'..='\u{206f}').contains(&character);
    let is_ascii_sign = character.is_ascii() && !character.is_ascii_alphanumeric();
    is_punctuation || is_ascii_sign || character.is_whitespace() || character.is_control()
}

pub fn download(file_name: &str, text: &str) {
    if let Err(error) = click_download(file_name, text) {
        web_sys::console::error_1(&error);
    }
}

fn click_download(file_name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    // Without a type, an iPhone adds `.txt` to the name.
    let blob =
        blob.slice_with_f64_and_f64_and_content_type(0.0, blob.size(), "application/json")?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", file_name)?;
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), DOWNLOAD_LIFETIME);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use emberdeep_rules::{Difficulty, HeroId, MAX_NAME_CHARS, StudyCommand};

    fn file_of_game_named(name: &str) -> String {
        let party = ["quinn", "tarak"].map(|key| HeroId::from_key(key).unwrap());
        let mut playthrough = Playthrough::new(1, &party, Difficulty::Normal).unwrap();
        playthrough.apply(StudyCommand::Rename(name.into())).unwrap();
        name_for_game(&playthrough)
    }

    #[test]
    fn a_file_is_named_after_its_game_in_any_script() {
        for (name, file) in [
            ("Quinn's party", "emberdeep-quinn-s-party.json"),
            ("Quinn’s party", "emberdeep-quinn-s-party.json"),
            ("../a\\b: c?", "emberdeep-a-b-c.json"),
            ("龍 योद्धा", "emberdeep-龍-योद्धा.json"),
        ] {
            assert_eq!(file_of_game_named(name), file);
        }
        assert_eq!(name_for("a\u{202e}b"), "emberdeep-a-b.json");
    }

    #[test]
    fn a_name_without_letters_gives_way_to_the_party() {
        for name in ["!!!", "...", "— …", "！？", "🐉"] {
            assert_eq!(file_of_game_named(name), "emberdeep-quinn-tarak.json");
        }
    }

    #[test]
    fn the_longest_name_fits_a_file_system() {
        assert!(file_of_game_named(&"𠮷".repeat(MAX_NAME_CHARS)).len() <= 255);
    }
}

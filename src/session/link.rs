//! Links carry their game in the fragment, which no host ever sees.

use super::deflate;
use crate::storage::file;
use emberdeep_rules::{AdventureId, Challenge, Difficulty, Replay};
use leptos::prelude::window;
use web_sys::UrlSearchParams;

/// Far more than any played game needs, and little enough to unpack at once.
const MAX_LINK_CHARS: usize = 32_000;

pub enum Link {
    Daily,
    Seeded(Challenge),
    Replay(Box<Replay>),
}

pub fn to_daily() -> String {
    address("daily")
}

pub fn to_seeded(challenge: &Challenge) -> String {
    // A link that ends in the player's text would lose a final full stop to chat programs.
    address(&format!(
        "seed={}&adventure={}&difficulty={}",
        String::from(js_sys::encode_uri_component(challenge.seed())),
        challenge.adventure().key(),
        challenge.difficulty().key(),
    ))
}

/// `None` if the replay is too long for a link.
pub async fn to_replay(json: &str) -> Option<String> {
    let fragment = format!("replay={}", deflate::pack(json).await.ok()?);
    (fragment.len() <= MAX_LINK_CHARS).then(|| address(&fragment))
}

/// Reads the link in the address bar, and removes it so that a reload doesn't follow it again.
pub async fn take_from_address() -> Option<Result<Link, String>> {
    let hash = window().location().hash().ok()?;
    let fragment = hash.strip_prefix('#')?;
    let fields = UrlSearchParams::new_with_str(fragment).ok()?;
    let kind = ["daily", "seed", "replay"].into_iter().find(|kind| fields.has(kind))?;
    let history = window().history().ok()?;
    history.replace_state_with_url(&history.state().ok()?, "", Some(&home())).ok()?;
    let field = |name| fields.get(name).unwrap_or_default();
    Some(match kind {
        _ if fragment.len() > MAX_LINK_CHARS => {
            Err(format!("It is longer than the limit of {MAX_LINK_CHARS} characters."))
        }
        "daily" => Ok(Link::Daily),
        "seed" => {
            seeded(&field("seed"), &field("adventure"), &field("difficulty")).map(Link::Seeded)
        }
        _ => replay(&field("replay")).await.map(|replay| Link::Replay(Box::new(replay))),
    })
}

fn seeded(seed: &str, adventure: &str, difficulty: &str) -> Result<Challenge, String> {
    let unknown =
        |what| format!("It names no {what} that this release has. It may have been cut short.");
    let adventure = AdventureId::from_key(adventure).ok_or_else(|| unknown("adventure"))?;
    let difficulty = Difficulty::ALL.into_iter().find(|known| known.key() == difficulty);
    let difficulty = difficulty.ok_or_else(|| unknown("difficulty"))?;
    Challenge::seeded(adventure, seed, difficulty).map_err(|illegal| illegal.to_string())
}

async fn replay(packed: &str) -> Result<Replay, String> {
    let broken = |_| {
        "It was cut short or altered on its way. Ask for it again, or for the replay as a file."
            .to_owned()
    };
    let text = file::text_of(&deflate::unpack(packed).await.map_err(broken)?).await?;
    file::read_replay(&text).map_err(|error| error.to_string())
}

fn address(fragment: &str) -> String {
    format!("{}#{fragment}", home())
}

fn home() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

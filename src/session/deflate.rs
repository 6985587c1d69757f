//! Text packed for a link, by the browser's own compression and base 64.

use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ReadableWritablePair, Response};

/// The zlib format, whose checksum notices a link that was cut short or altered.
const FORMAT: &str = "deflate";

// web-sys has these two only behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type CompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<CompressionStream, JsValue>;

    type DecompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<DecompressionStream, JsValue>;
}

pub async fn pack(text: &str) -> Result<String, JsValue> {
    let packed = through(&text.into(), CompressionStream::new(FORMAT)?.unchecked_ref())?;
    let bytes = Uint8Array::new(&JsFuture::from(packed.array_buffer()?).await?).to_vec();
    let base64 = window().btoa(&bytes.into_iter().map(char::from).collect::<String>())?;
    Ok(base64.trim_end_matches('=').replace('+', "-").replace('/', "_"))
}

pub async fn unpack(packed: &str) -> Result<Blob, JsValue> {
    let binary = window().atob(&packed.replace('-', "+").replace('_', "/"))?;
    let bytes: Vec<u8> = binary.chars().map(|byte| byte as u8).collect();
    let bytes = Uint8Array::from(bytes.as_slice());
    let text = through(&bytes, DecompressionStream::new(FORMAT)?.unchecked_ref())?;
    Ok(JsFuture::from(text.blob()?).await?.unchecked_into())
}

fn through(data: &JsValue, transform: &ReadableWritablePair) -> Result<Response, JsValue> {
    let stream = Blob::new_with_u8_array_sequence(&Array::of1(data))?.stream();
    Response::new_with_opt_readable_stream(Some(&stream.pipe_through(transform)))
}

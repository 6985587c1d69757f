//! The browser's side of the network, which is a script of its own: see `src/online/`.

use js_sys::Function;
use wasm_bindgen::prelude::*;

pub const NO_SERVER: &str = "That needs a table server, and this site has none.";

// `src/boot/online.ts`
#[wasm_bindgen(js_namespace = emberdeepOnline)]
extern "C" {
    #[wasm_bindgen(js_name = hasServer)]
    pub fn has_server() -> bool;
    #[wasm_bindgen(js_name = isInvited)]
    pub fn is_invited() -> bool;
    /// Only the server of the page itself can set a cookie that lasts.
    #[wasm_bindgen(js_name = keepsCopy)]
    pub fn keeps_copy() -> bool;
    #[wasm_bindgen(js_name = hasCopy)]
    pub fn has_copy() -> bool;
    #[wasm_bindgen(js_name = canPush)]
    pub fn can_push() -> bool;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(link: &str);
    #[wasm_bindgen(js_name = load)]
    async fn load_script() -> JsValue;
}

#[wasm_bindgen]
extern "C" {
    /// `src/online/main.ts`
    pub type Network;
    #[wasm_bindgen(method)]
    pub fn connect(this: &Network, route: &Function, tell: &Function, tick_millis: u32) -> Socket;
    #[wasm_bindgen(method, js_name = dialAhead)]
    pub fn dial_ahead(this: &Network, route: &str);
    #[wasm_bindgen(method)]
    pub fn update(this: &Network);
    /// The subscription as JSON.
    #[wasm_bindgen(method, catch)]
    pub async fn subscribe(this: &Network) -> Result<JsValue, JsValue>;
    /// The archive, an empty text if there is none or it is not `wanted`, or nothing if the copy is switched off.
    #[wasm_bindgen(method, js_name = visitCopy)]
    pub async fn visit_copy(this: &Network, wanted: bool) -> JsValue;
    #[wasm_bindgen(method, js_name = copySoon)]
    pub fn copy_soon(this: &Network, archive: &Function, refresh: &Function);
    #[wasm_bindgen(method, catch, js_name = switchCopy)]
    pub async fn switch_copy(this: &Network, is_on: bool) -> Result<(), JsValue>;

    /// `src/online/socket.ts`
    pub type Socket;
    #[wasm_bindgen(method)]
    pub fn send(this: &Socket, text: &str);
    #[wasm_bindgen(method)]
    pub fn redial(this: &Socket);
    #[wasm_bindgen(method)]
    pub fn close(this: &Socket);
}

/// Waits for as long as the script takes to arrive.
pub async fn load() -> Network {
    load_script().await.unchecked_into()
}

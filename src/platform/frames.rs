//! Puts off what a press need not wait for. It uses no timer, so it goes on while a test holds the clock.

use std::cell::RefCell;

use leptos::prelude::document;
use wasm_bindgen::prelude::*;

use super::resize::ResizeObserver;

#[wasm_bindgen]
extern "C" {
    type MessageChannel;
    type MessagePort;
    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &MessagePort, listener: &JsValue);
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &MessagePort, message: &JsValue);
}

/// A new observer first reports once a frame is laid out, and a message that is posted then arrives once it is painted.
struct Relay {
    observer: ResizeObserver,
    /// A channel that nothing holds may be collected.
    _channel: MessageChannel,
}

thread_local! {
    static JOBS: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
    static RELAY: Relay = Relay::new();
}

impl Relay {
    fn new() -> Self {
        let channel = MessageChannel::new();
        let painted = || JOBS.take().into_iter().for_each(|job| job());
        channel.port1().set_onmessage(&Closure::<dyn Fn()>::new(painted).into_js_value());
        let port = channel.port2();
        let laid_out = move |_: JsValue, observer: ResizeObserver| {
            observer.disconnect();
            port.post_message(&JsValue::NULL);
        };
        let laid_out = Closure::<dyn Fn(JsValue, ResizeObserver)>::new(laid_out).into_js_value();
        Self { observer: ResizeObserver::new(&laid_out), _channel: channel }
    }
}

/// Runs `job` once the next frame is painted. Measuring the page costs nothing then.
pub fn after_paint(job: impl FnOnce() + 'static) {
    JOBS.with_borrow_mut(|jobs| jobs.push(Box::new(job)));
    if let Some(page) = document().document_element() {
        RELAY.with(|relay| relay.observer.observe(&page));
    }
}

//! Code that the first board does not need, and that a release build therefore downloads later.
//!
//! Mark a view with [`late_view!`] and a function with [`late!`]. Whatever only marked code reaches, tables included,
//! leaves the main wasm. `src/boot/parts.ts` does the downloading. A debug build is not split, so nothing in it waits.

use std::mem::take;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use futures::channel::oneshot;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The files that late code is gathered in. They are few, since each pair of them adds a file of what the two share.
#[derive(Clone, Copy)]
pub enum Part {
    /// What an adventure needs once its board is drawn.
    Fight,
    /// Dialogs and screens outside an adventure.
    Menus,
    /// The readers of saves and replays.
    Reader,
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Self::Fight => "fight",
            Self::Menus => "menus",
            Self::Reader => "reader",
        }
    }
}

/// `late!(Reader, read as fn(&str) -> Save)` is a [`Late`] that gives the function `read`.
macro_rules! late {
    ($part:ident, $function:path as $signature:ty) => {{
        #[cfg(split)]
        #[leptos::wasm_split::wasm_split($part, wasm_split_path = leptos::wasm_split, fallible)]
        fn entry() -> Result<$signature, leptos::wasm_split::SplitLoaderError> {
            Ok($function)
        }
        #[cfg(not(split))]
        async fn entry() -> Result<$signature, ()> {
            Ok($function)
        }
        use $crate::platform::late::{Late, Part, at_once};
        Late::new(Part::$part, || at_once(entry())?.ok())
    }};
}
pub(crate) use late;

/// `late_view!(Menus, |topic: Topic| view! { … }, close)` is that view, drawn untracked once its code is here.
///
/// The bars list the local variables that it uses. A dialog gives its `close` last, so that the player can do without
/// it if it fails to arrive.
macro_rules! late_view {
    ($part:ident, || $view:expr $(, $close:expr)? $(,)?) => {
        $crate::platform::late::late_view!($part, | | $view $(, $close)?)
    };
    ($part:ident, |$($name:ident: $kind:ty),*| $view:expr $(, $close:expr)? $(,)?) => {{
        fn late_draw($($name: $kind),*) -> leptos::prelude::AnyView {
            leptos::prelude::IntoAny::into_any($view)
        }
        let close = None$(.or(Some(leptos::prelude::Callback::<()>::from($close))))?;
        $crate::platform::late::late!($part, late_draw as fn($($kind),*) -> leptos::prelude::AnyView)
            .view(move |draw| draw($(Clone::clone(&$name)),*), close)
    }};
}
pub(crate) use late_view;

/// A function whose code may not have arrived.
#[derive(Clone, Copy)]
pub struct Late<F> {
    part: Part,
    entry: fn() -> Option<F>,
}

impl<F: 'static> Late<F> {
    pub fn new(part: Part, entry: fn() -> Option<F>) -> Self {
        Self { part, entry }
    }

    /// The function, if it is here.
    pub fn get(&self) -> Option<F> {
        (self.entry)()
    }

    /// Waits for the function. If it fails to arrive the player is asked to retry, and the wait goes on.
    pub async fn load(self) -> F {
        loop {
            if let Some(function) = self.get() {
                return function;
            }
            if !fetch(self.part).await {
                stall(None).await;
            }
        }
    }

    /// Calls `action` with the function: at once if it is here, and else on its arrival, if the caller still exists.
    pub fn then(self, action: impl FnOnce(F) + 'static) {
        if let Some(function) = self.get() {
            return action(function);
        }
        let caller = StoredValue::new(());
        spawn_local(async move {
            let function = self.load().await;
            if !caller.is_disposed() {
                action(function);
            }
        });
    }

    /// The function if it is here. Otherwise it is fetched, and the calling memo or view then runs again.
    pub fn tracked(self) -> Option<F> {
        self.get().or_else(|| {
            let arrived = ArcTrigger::new();
            arrived.track();
            self.then(move |_| arrived.notify());
            None
        })
    }

    /// Fetches the function before the player needs it. They are shown no wait, and told of no failure.
    pub async fn ahead(self) -> Option<F> {
        load_part(self.part.name()).await.ok()?;
        self.get()
    }

    /// For [`late_view!`].
    pub fn view(
        self,
        draw: impl Fn(F) -> AnyView + Send + 'static,
        close: Option<Callback<()>>,
    ) -> AnyView {
        view_when_here(self.part, Box::new(move || self.get().map(&draw)), close)
    }
}

fn view_when_here(
    part: Part,
    draw: Box<dyn Fn() -> Option<AnyView> + Send>,
    close: Option<Callback<()>>,
) -> AnyView {
    if let Some(view) = untrack(&draw) {
        return view;
    }
    let arrived = RwSignal::new(false);
    spawn_local(async move {
        while !fetch(part).await {
            if arrived.is_disposed() || !stall(close).await {
                return;
            }
        }
        arrived.try_set(true);
    });
    (move || arrived.get().then(|| untrack(&draw))).into_any()
}

/// For [`late!`]. The page answers the splitter's request for a part without waiting, which takes it two polls to see.
pub fn at_once<T>(future: impl Future<Output = T>) -> Option<T> {
    let mut future = pin!(future);
    (0..2).find_map(|_| match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    })
}

/// Something that waits for a part which failed to arrive.
struct Stalled {
    retry: oneshot::Sender<()>,
    close: Option<Callback<()>>,
}

thread_local! {
    static FETCHING: ArcRwSignal<u32> = ArcRwSignal::new(0);
    static STALLED: ArcRwSignal<Vec<Stalled>> = ArcRwSignal::new(Vec::new());
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = emberdeepParts, js_name = load, catch)]
    async fn load_part(name: &str) -> Result<(), JsValue>;
}

/// Whether it arrived.
async fn fetch(part: Part) -> bool {
    FETCHING.with(|count| *count.write() += 1);
    let arrived = load_part(part.name()).await.is_ok();
    FETCHING.with(|count| *count.write() -= 1);
    arrived
}

/// Tells the player of a failure, and waits to learn whether to try again.
async fn stall(close: Option<Callback<()>>) -> bool {
    let (retry, retried) = oneshot::channel();
    STALLED.with(|stalled| stalled.write().push(Stalled { retry, close }));
    retried.await.is_ok()
}

/// Whether the player is waiting for a part. Tracked.
pub fn is_loading() -> bool {
    FETCHING.with(|count| count.get() > 0)
}

/// A part that the player is waiting for has failed to arrive.
#[derive(Clone, Copy, PartialEq)]
pub struct Failure {
    /// The game can go on without it.
    pub optional: bool,
}

/// Tracked.
pub fn failure() -> Option<Failure> {
    STALLED.with(|stalled| {
        let stalled = stalled.read();
        (!stalled.is_empty())
            .then(|| Failure { optional: stalled.iter().all(|it| it.close.is_some()) })
    })
}

pub fn retry() {
    for Stalled { retry, .. } in STALLED.with(|stalled| take(&mut *stalled.write())) {
        let _ = retry.send(());
    }
}

/// Closes the dialogs that are waiting.
pub fn give_up() {
    for Stalled { close, .. } in STALLED.with(|stalled| take(&mut *stalled.write())) {
        close.and_then(|close| close.try_run(()));
    }
}

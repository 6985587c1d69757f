//! One page's socket, from its hello to its close.

use crate::limits::Address;
use crate::node::Node;
use crate::outbox::{Backlog, encode, outbox};
use crate::secrets::{hash, sha256};
use crate::table::{self, Arrival, Event, SocketId};
use emberdeep_protocol::limits::{MAX_MESSAGE_BYTES, MAX_UPLOAD_BYTES};
use emberdeep_protocol::{Door, Hashed, Hello, Judge, Shut, TableId, ToPage, ToServer};
use futures_util::{SinkExt, StreamExt};
use std::sync::Arc;
use std::time::Duration;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message, Utf8Bytes};

/// Each way. The library's buffers never shrink, so a longer message is written in pieces of this size.
const BUFFER_BYTES: usize = 1024;
const HELLO_TIME: Duration = Duration::from_secs(10);
const UPLOAD_TIME: Duration = Duration::from_secs(60);
const WRITE_TIME: Duration = Duration::from_secs(20);
/// A hidden tab's timers hardly run, but it answers a ping. Two unanswered ones end the socket.
const PING_EVERY: Duration = Duration::from_secs(15);
const FAREWELL_TIME: Duration = Duration::from_secs(2);

/// What the request for a socket said.
pub struct Caller {
    pub address: Address,
    pub origin: Option<String>,
    pub is_upload: bool,
    pub refusal: Option<Shut>,
}

struct Socket(WebSocketStream<TcpStream>);

/// How a socket ends.
enum End {
    Shut(Shut),
    /// Its table has let go of it.
    Dismissed,
    /// The page has stopped reading.
    Stalled,
    Lost,
}

impl From<Shut> for End {
    fn from(shut: Shut) -> Self {
        Self::Shut(shut)
    }
}

pub async fn attend(node: Arc<Node>, stream: TcpStream, unread: Vec<u8>, caller: Caller) {
    let most = if caller.is_upload { MAX_UPLOAD_BYTES } else { MAX_MESSAGE_BYTES };
    let config = WebSocketConfig::default()
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(16 * BUFFER_BYTES)
        .max_message_size(Some(most))
        .max_frame_size(Some(most));
    let mut socket = Socket(
        WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config)).await,
    );
    let id = SocketId::fresh();
    // The steps that come once are boxed, so that an idle socket's task does not hold room for them.
    let end = match Box::pin(socket.greet(&node, id, caller)).await {
        Ok((table, mut backlog, sender)) => {
            let Err(end) = socket.converse(&node, id, &table, &mut backlog, &sender).await;
            // The table counts those that it has dropped for their backlog.
            if matches!(end, End::Stalled) && !backlog.is_closed() {
                node.metrics.slow_readers.add(1);
            }
            _ = table.send(Event::Left(id)).await;
            end
        }
        Err(end) => end,
    };
    _ = timeout(FAREWELL_TIME, Box::pin(socket.close(&node, end))).await;
}

impl Socket {
    async fn greet(
        &mut self,
        node: &Arc<Node>,
        socket: SocketId,
        caller: Caller,
    ) -> Result<(Sender<Event>, Backlog, Hashed), End> {
        caller.refusal.map_or(Ok(()), Err)?;
        let time = if caller.is_upload { UPLOAD_TIME } else { HELLO_TIME };
        let first = timeout(time, self.0.next()).await.map_err(|_| End::Lost)?;
        let Some(ToServer::Hello(hello)) = read(first, MAX_UPLOAD_BYTES)? else {
            return Err(Shut::Malformed.into());
        };
        let Hello { key, door, is_attending, resume } = *hello;
        let game = match door.save().map(str::to_owned) {
            Some(_) if !caller.is_upload => return Err(Shut::Malformed.into()),
            Some(save) => {
                let game = node.labour(move || Judge::load(&save)).await.ok_or(Shut::Damaged)?;
                Some(game.map_err(|error| Shut::BadSave(error.to_string()))?)
            }
            None => None,
        };
        let (id, invitation) = find(node, &door, caller.address).await?;
        let ((outbox, backlog), sender, origin) = (outbox(), hash(&key), caller.origin);
        let arrival =
            Arrival { socket, outbox, key, door, invitation, game, is_attending, resume, origin };
        let table = table::open(node, &id);
        table.send(Event::Arrived(Box::new(arrival))).await.map_err(|_| End::Dismissed)?;
        Ok((table, backlog, sender))
    }

    async fn converse(
        &mut self,
        node: &Node,
        id: SocketId,
        table: &Sender<Event>,
        backlog: &mut Backlog,
        sender: &Hashed,
    ) -> Result<std::convert::Infallible, End> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let (mut silent_pings, mut is_warned) = (0, false);
        loop {
            tokio::select! {
                biased;
                text = backlog.next() => {
                    self.write(text.ok_or(End::Dismissed)?, backlog.is_empty()).await?;
                }
                message = self.0.next() => {
                    silent_pings = 0;
                    let message = read(message, MAX_MESSAGE_BYTES)?;
                    // Orders only wait: a game played offline arrives all at once, and must not be refused.
                    let mut is_dropped = false;
                    while !is_dropped && let Err(wait) = node.limits.message(sender) {
                        is_dropped = matches!(message, Some(ToServer::Ask(_) | ToServer::Signal(_)));
                        sleep(wait).await;
                    }
                    if is_dropped {
                        node.metrics.over_limit.add(1);
                        if !std::mem::replace(&mut is_warned, true) {
                            let refusal = ToPage::Refused("That was too much at once.".into());
                            self.write(encode(&refusal), true).await?;
                        }
                    } else if let Some(message) = message {
                        // If the table has ended, the backlog will say why.
                        _ = table.send(Event::Heard(id, message)).await;
                    }
                }
                _ = pings.tick() => {
                    if silent_pings == 2 {
                        return Err(End::Lost);
                    }
                    (silent_pings, is_warned) = (silent_pings + 1, false);
                    self.put(Message::Ping(Bytes::new()), true).await?;
                }
            }
        }
    }

    async fn write(&mut self, text: Utf8Bytes, flush: bool) -> Result<(), End> {
        let (mut rest, mut kind) = (Bytes::from(text), Data::Text);
        loop {
            let piece = rest.split_to(rest.len().min(BUFFER_BYTES));
            let frame = Frame::message(piece, OpCode::Data(kind), rest.is_empty());
            self.put(Message::Frame(frame), flush && rest.is_empty()).await?;
            if rest.is_empty() {
                return Ok(());
            }
            kind = Data::Continue;
        }
    }

    async fn put(&mut self, message: Message, flush: bool) -> Result<(), End> {
        let written = async {
            self.0.feed(message).await?;
            if flush { self.0.flush().await } else { Ok(()) }
        };
        timeout(WRITE_TIME, written).await.map_err(|_| End::Stalled)?.map_err(|_| End::Lost)
    }

    async fn close(mut self, node: &Node, end: End) -> Result<(), End> {
        let code = match end {
            // This answers a close, if that is what came.
            End::Lost => return self.0.flush().await.map_err(|_| End::Lost),
            End::Stalled => return Ok(()),
            End::Dismissed if node.hall.is_stopping() => CloseCode::Away,
            End::Dismissed => CloseCode::Normal,
            End::Shut(shut) => {
                let code = if shut == Shut::TooLarge { CloseCode::Size } else { CloseCode::Policy };
                self.write(encode(&ToPage::Shut(shut)), false).await?;
                code
            }
        };
        self.put(Message::Close(Some(CloseFrame { code, reason: "".into() })), true).await?;
        // Closing with bytes unread would reset the connection, and the page might never see why.
        let stream = self.0.get_mut();
        _ = stream.shutdown().await;
        _ = tokio::io::copy(stream, &mut tokio::io::sink()).await;
        Ok(())
    }
}

/// None for a ping or its answer.
fn read(message: Option<Result<Message, Error>>, most: usize) -> Result<Option<ToServer>, End> {
    match message {
        Some(Ok(Message::Text(text))) if text.len() <= most => {
            Ok(Some(serde_json::from_str(&text).map_err(|_| Shut::Malformed)?))
        }
        Some(Ok(Message::Text(_)) | Err(Error::Capacity(_))) => Err(Shut::TooLarge.into()),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_))) => Err(Shut::Malformed.into()),
        _ => Err(End::Lost),
    }
}

/// The table behind a door, and the invitation that the door stands for.
async fn find(
    node: &Node,
    door: &Door,
    address: Address,
) -> Result<(TableId, Option<Hashed>), Shut> {
    match door {
        Door::Code(code) => {
            node.limits.guesses.check_key(&address).map_err(|_| {
                node.metrics.over_limit.add(1);
                Shut::TooManyGuesses
            })?;
            let found = node.store.code(&sha256(code.as_str()), crate::now()).await;
            let (table, invitation) = found.map_err(|_| Shut::Busy)?.ok_or(Shut::BadCode)?;
            Ok((table, Some(invitation)))
        }
        Door::Invitation(ticket) => Ok((ticket.table.clone(), Some(hash(&ticket.secret)))),
        _ => Ok((door.table().ok_or(Shut::Malformed)?.clone(), None)),
    }
}

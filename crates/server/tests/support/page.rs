use super::{PATIENCE, Said};
use emberdeep_protocol::{Door, Effect, Judge, Replica, Request, Secret, Shut, TableId, Ticket};
use emberdeep_rules::{HeroId, Order, Playthrough};
use futures_util::{SinkExt, StreamExt};
use ring::rand::{SystemRandom, generate};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub type Wire = WebSocketStream<TcpStream>;

pub fn fresh() -> [u8; 16] {
    generate(&SystemRandom::new()).unwrap().expose()
}

pub fn text(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

/// An error is the status of a refused handshake, or 0 if there was no answer.
pub async fn dial(port: u16, route: &str, headers: &[(&'static str, &str)]) -> Result<Wire, u16> {
    let mut request = format!("ws://127.0.0.1:{port}/{route}").into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(("127.0.0.1", port)).await.map_err(|_| 0_u16)?;
    _ = stream.set_nodelay(true);
    let config = WebSocketConfig::default().read_buffer_size(2048);
    match client_async_with_config(request, stream, Some(config)).await {
        Ok((wire, _)) => Ok(wire),
        Err(Error::Http(response)) => Err(response.status().as_u16()),
        Err(_) => Err(0),
    }
}

/// An error is the code that the socket closed with, or 0 if it broke.
pub async fn next_text(wire: &mut Wire) -> Result<Utf8Bytes, u16> {
    loop {
        match wire.next().await {
            Some(Ok(Message::Text(text))) => return Ok(text),
            Some(Ok(Message::Close(frame))) => return Err(frame.map_or(0, |it| it.code.into())),
            Some(Ok(_)) => {}
            _ => return Err(0),
        }
    }
}

/// The page's replica on a real socket.
pub struct Page {
    pub replica: Replica,
    pub wire: Option<Wire>,
    pub effects: Vec<Effect>,
    pub close_code: u16,
    /// Kept if it is set.
    pub transcript: Option<Vec<Said>>,
}

impl Page {
    pub fn new(key: Secret, door: Door) -> Self {
        let replica = Replica::new(key, door, u128::from_le_bytes(fresh()) as u32, Judge::load);
        Self { replica, wire: None, effects: Vec::new(), close_code: 0, transcript: None }
    }

    pub async fn enter(port: u16, door: Door) -> Result<Self, Shut> {
        let mut page = Self::new(Secret::new(fresh()), door);
        page.connect(port).await.map(|()| page)
    }

    pub fn founding(playthrough: &Playthrough, bots: &[HeroId]) -> (Door, Ticket) {
        let invitation = Ticket { table: TableId::new(fresh()), secret: Secret::new(fresh()) };
        let save = text(&playthrough.save());
        (Door::New { invitation: invitation.clone(), bots: bots.into(), save }, invitation)
    }

    pub async fn host(port: u16, playthrough: &Playthrough) -> (Self, Ticket) {
        let (door, invitation) = Self::founding(playthrough, &[]);
        (Self::enter(port, door).await.unwrap(), invitation)
    }

    /// Takes the hero at this place in the party.
    pub async fn guest(port: u16, invitation: &Ticket, place: usize) -> Self {
        let mut page = Self::enter(port, Door::Invitation(invitation.clone())).await.unwrap();
        let hero = page.game().party()[place];
        page.replica.ask(Request::Take(hero));
        page.until(|it| it.replica.company().holder(hero) == Some(it.replica.me())).await;
        page
    }

    /// A host and a guest, each with one hero.
    pub async fn pair(ports: [u16; 2], playthrough: &Playthrough) -> (Self, Self, Ticket) {
        let (mut host, invitation) = Self::host(ports[0], playthrough).await;
        let guest = Self::guest(ports[1], &invitation, 1).await;
        host.until(|it| !it.replica.company().is_alone(1)).await;
        (host, guest, invitation)
    }

    pub fn game(&self) -> &Playthrough {
        self.replica.playthrough().unwrap()
    }

    pub fn seat(&self) -> Ticket {
        self.replica.kept().seat().unwrap()
    }

    /// Until the server has answered. `Busy` also stands for a server that is not there.
    pub async fn connect(&mut self, port: u16) -> Result<(), Shut> {
        self.disconnect();
        self.wire = Some(dial(port, &self.replica.route(), &[]).await.map_err(|_| Shut::Busy)?);
        self.replica.connected();
        let earlier = self.effects.len();
        self.until(|it| it.replica.is_online() || it.wire.is_none()).await;
        match self.effects[earlier..].last() {
            Some(Effect::Shut(shut)) => Err(shut.clone()),
            _ if self.wire.is_none() => Err(Shut::Busy),
            _ => Ok(()),
        }
    }

    pub fn disconnect(&mut self) {
        self.wire = None;
        self.replica.disconnected();
    }

    pub async fn flush(&mut self) {
        for message in self.replica.outgoing() {
            let text = text(&message);
            self.transcript.iter_mut().for_each(|it| it.push(Said::Page(text.clone())));
            if let Some(wire) = &mut self.wire {
                _ = wire.send(text.into()).await;
            }
        }
    }

    /// Sends what is due, and takes one message. False if none came in time.
    pub async fn step(&mut self, wait: Duration) -> bool {
        self.flush().await;
        match timeout(wait, next_text(self.wire.as_mut().expect("the socket is closed"))).await {
            Ok(Ok(text)) => {
                self.transcript.iter_mut().for_each(|it| it.push(Said::Server(text.to_string())));
                self.effects.extend(self.replica.receive(serde_json::from_str(&text).unwrap()));
            }
            Ok(Err(code)) => {
                self.close_code = code;
                self.disconnect();
            }
            Err(_) => return false,
        }
        true
    }

    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            assert!(self.step(PATIENCE).await, "nothing came");
        }
    }

    /// The next effect that `pick` wants.
    pub async fn effect<T>(&mut self, pick: impl Fn(&Effect) -> Option<T>) -> T {
        self.until(|it| it.effects.iter().any(|effect| pick(effect).is_some())).await;
        std::mem::take(&mut self.effects).iter().find_map(pick).unwrap()
    }

    pub async fn shut(&mut self) -> Shut {
        self.effect(|it| if let Effect::Shut(shut) = it { Some(shut.clone()) } else { None }).await
    }

    pub async fn refusal(&mut self) -> String {
        self.effect(|it| if let Effect::Refused(why) = it { Some(why.clone()) } else { None }).await
    }

    pub async fn give(&mut self, order: impl Into<Order>) {
        self.replica.give(order.into()).unwrap();
        self.until(|it| it.replica.unanswered() == 0).await;
    }

    pub async fn catch_up_with(&mut self, other: &Self) {
        self.until(|it| it.replica.seq() >= other.replica.seq()).await;
    }

    /// Ends this page's turn, with whatever that asks.
    pub async fn pass(&mut self) {
        while self.replica.may(&super::way_on(self.game())).is_ok() {
            self.give(super::way_on(self.game())).await;
        }
    }
}

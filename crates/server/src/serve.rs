//! Starting, taking connections, and stopping cleanly.

use crate::cli::Settings;
use crate::hall::Hall;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::node::Node;
use crate::push::Pusher;
use crate::store::Store;
use crate::web::{self, Site};
use crate::{now, upkeep};
use anyhow::{Context, Result};
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

/// After a restart, every page comes back at once.
const BACKLOG: u32 = 4096;
const HEADER_TIME: Duration = Duration::from_secs(30);
const HEADER_BYTES: usize = 64 << 10;
const STOP_TIME: Duration = Duration::from_secs(5);

pub async fn serve(database: &str, settings: Settings) -> Result<()> {
    let mut stop = pin!(stop_signal()?);
    // Each socket is a file, and the usual limit is 1,024.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let site = Site::find(settings.site.as_deref())?;
    let port = settings.port;
    let listener = listen(SocketAddr::new(settings.host, port))
        .with_context(|| format!("cannot serve on port {port}: choose another"))?;
    let store = Store::open(database).await?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let node = Arc::new(Node {
        release: emberdeep_protocol::release(),
        started: now(),
        site,
        hall: Hall::default(),
        limits: Limits::new(&settings),
        metrics: Metrics::default(),
        pusher: Pusher::new(&store, settings.push_services.clone()).await?,
        heavy_work: Semaphore::new(cores.div_ceil(2)),
        store,
        settings,
    });
    upkeep::measure(&node).await;
    print_addresses(listener.local_addr()?);

    let (stopping, connections) = watch::channel(());
    tokio::select! {
        () = accept(&node, listener, connections) => {}
        () = upkeep::run(&node) => {}
        () = &mut stop => {}
    }
    log::info!("stopping");
    node.hall.stop();
    _ = stopping.send(());
    let quiet = async {
        stopping.closed().await;
        while node.hall.count() > 0 || node.limits.sockets() > 0 {
            node.hall.stop();
            sleep(Duration::from_millis(20)).await;
        }
    };
    _ = timeout(STOP_TIME, quiet).await;
    if node.store.is_shared() {
        _ = node.store.lease_until(now()).await;
    }
    Ok(())
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept(node: &Arc<Node>, listener: TcpListener, stopping: watch::Receiver<()>) {
    let routes = TowerToHyperService::new(web::routes(Arc::clone(node)));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(connection) => connection,
            Err(error) => {
                log::warn!("cannot take a connection: {error}");
                sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        _ = stream.set_nodelay(true);
        let (routes, mut stopping) = (routes.clone(), stopping.clone());
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIME)
                .max_buf_size(HEADER_BYTES);
            let mut connection =
                pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            tokio::select! {
                _ = connection.as_mut() => return,
                _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
            }
            _ = connection.await;
        });
    }
}

fn print_addresses(address: SocketAddr) {
    let (host, port) = (address.ip(), address.port());
    if !host.is_loopback() && !host.is_unspecified() {
        return println!("Emberdeep is at http://{address}/");
    }
    println!("Emberdeep is at http://localhost:{port}/");
    if host.is_unspecified() {
        let networks = if_addrs::get_if_addrs().unwrap_or_default();
        for network in networks.iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback()) {
            println!("On a phone on the same network: http://{}:{port}/", network.ip());
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

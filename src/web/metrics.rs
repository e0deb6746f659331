//! `/metrics` for Prometheus, on an address of its own. It has only numbers, and nothing that a visitor sent.

use std::convert::Infallible;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::model::now;
use crate::service::{Arcade, FrameTimes};

/// These connections go round the gate, so that a full arcade can still be asked why.
const AT_ONCE: usize = 16;
const TIME_TO_SCRAPE: Duration = Duration::from_secs(5);

pub async fn serve(listener: Arc<TcpListener>, arcade: Arc<Arcade>) {
    let mut scrapes = JoinSet::new();
    loop {
        if scrapes.len() == AT_ONCE {
            scrapes.join_next().await;
        }
        match listener.accept().await {
            Ok((socket, _)) => {
                _ = scrapes.spawn(timeout(TIME_TO_SCRAPE, scrape(socket, arcade.clone())))
            }
            Err(_) => sleep(Duration::from_millis(250)).await,
        }
    }
}

async fn scrape(socket: TcpStream, arcade: Arc<Arcade>) -> hyper::Result<()> {
    let service = service_fn(|request| answer(request, &arcade));
    http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(super::HEADER_BYTES)
        .serve_connection(TokioIo::new(socket), service)
        .await
}

async fn answer(
    request: Request<Incoming>,
    arcade: &Arcade,
) -> Result<Response<String>, Infallible> {
    let mut response = Response::default();
    if request.uri().path() == "/metrics" {
        *response.body_mut() = report(arcade).await;
        let format = HeaderValue::from_static("text/plain; version=0.0.4; charset=utf-8");
        response.headers_mut().insert(CONTENT_TYPE, format);
    } else {
        *response.status_mut() = StatusCode::NOT_FOUND;
    }
    Ok(response)
}

async fn report(arcade: &Arcade) -> String {
    let lobby = &arcade.lobby;
    let saving = lobby.saver.status();
    let is_failing = saving.delayed || saving.stuck > 0;
    let mut report = [
        gauge(
            "sessions",
            "Sessions, by SSH and in browsers.",
            lobby.presence.sessions(),
        ),
        gauge("tables", "Tables in memory.", lobby.tables.count()),
        gauge(
            "unsaved_tables",
            "Tables with changes that are not on the disk yet.",
            saving.unsaved,
        ),
        gauge(
            "saving_fails",
            "1 while a table cannot be saved.",
            u8::from(is_failing),
        ),
        refusals(arcade),
        key_to_frame(&arcade.health.frame_times()),
    ]
    .concat();
    if let Ok(last) = arcade.last_backup().await {
        let age = last.map_or("+Inf".into(), |at| now().since(at).as_secs().to_string());
        report += &gauge(
            "backup_age_seconds",
            "Time since the last backup; +Inf before the first.",
            age,
        );
    }
    report
}

fn heading(name: &str, kind: &str, help: &str) -> String {
    format!("# HELP arcade_{name} {help}\n# TYPE arcade_{name} {kind}\n")
}

fn gauge(name: &str, help: &str, value: impl Display) -> String {
    heading(name, "gauge", help) + &format!("arcade_{name} {value}\n")
}

fn refusals(arcade: &Arcade) -> String {
    let name = "refusals_total";
    let mut lines = heading(name, "counter", "Visitors who were turned away.");
    for (reason, count) in arcade.health.refusals() {
        lines += &format!("arcade_{name}{{reason=\"{reason}\"}} {count}\n");
    }
    lines
}

fn key_to_frame(frames: &FrameTimes) -> String {
    let name = "key_to_frame_seconds";
    let mut lines = heading(
        name,
        "histogram",
        "Time from reading a key to sending its frame.",
    );
    // From 64 µs to 4 s.
    for power in 6..=22 {
        let seconds = f64::from(1 << power) / 1e6;
        lines += &format!(
            "arcade_{name}_bucket{{le=\"{seconds}\"}} {}\n",
            frames.within[power]
        );
    }
    lines += &format!("arcade_{name}_bucket{{le=\"+Inf\"}} {}\n", frames.count);
    lines += &format!("arcade_{name}_sum {}\n", frames.total.as_secs_f64());
    lines + &format!("arcade_{name}_count {}\n", frames.count)
}

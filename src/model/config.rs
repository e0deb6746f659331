//! The host's settings and their defaults. `deploy/arcade.toml` explains each one.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use governor::Quota;
use jiff::tz::{TimeZone, TimeZoneDatabase};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Hours, Lang};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub listen: Vec<SocketAddr>,
    pub data: PathBuf,
    pub name: String,
    pub welcome: String,
    pub public_host: String,
    /// Where browsers connect, if they may.
    #[serde(deserialize_with = "address_if_any")]
    pub web: Option<SocketAddr>,
    /// With no slash at its end.
    #[serde(deserialize_with = "web_url")]
    pub web_url: String,
    pub web_certificate: String,
    pub web_key: String,
    pub web_proxies: Vec<IpAddr>,
    pub web_passwords_over_http: bool,
    /// Where Prometheus connects, if it may.
    #[serde(deserialize_with = "address_if_any")]
    pub metrics: Option<SocketAddr>,
    /// The games that are on; all of them if empty.
    pub games: Vec<String>,
    /// Always open if empty.
    pub opening_hours: Vec<Hours>,
    pub blocked_words: Vec<String>,
    pub ignore_keys: bool,
    pub members_only: bool,
    /// Off, it overrides each player's own setting.
    pub animations: bool,
    #[serde(deserialize_with = "language")]
    pub language: Lang,
    #[serde(deserialize_with = "time_zone")]
    pub time_zone: TimeZone,
    pub limits: Limits,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: vec![(Ipv4Addr::LOCALHOST, 2222).into()],
            data: "arcade-data".into(),
            name: String::new(),
            welcome: String::new(),
            public_host: String::new(),
            web: None,
            web_url: String::new(),
            web_certificate: String::new(),
            web_key: String::new(),
            web_proxies: Vec::new(),
            web_passwords_over_http: false,
            metrics: None,
            games: Vec::new(),
            opening_hours: Vec::new(),
            blocked_words: Vec::new(),
            ignore_keys: false,
            members_only: false,
            animations: true,
            language: Lang::En,
            time_zone: TimeZone::system(),
            limits: Limits::default(),
        }
    }
}

fn address_if_any<'de, D: Deserializer<'de>>(from: D) -> Result<Option<SocketAddr>, D::Error> {
    let text = String::deserialize(from)?;
    if text.is_empty() {
        return Ok(None);
    }
    let advice = "write one like \"0.0.0.0:8080\"";
    text.parse()
        .map(Some)
        .map_err(|_| D::Error::custom(format!("{text:?} is not an address with a port; {advice}")))
}

fn web_url<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text = String::deserialize(from)?;
    let url = text.trim_end_matches('/').to_lowercase();
    let is_in_a_host = |c: char| c.is_ascii_alphanumeric() || ".-_:[]".contains(c);
    match url.split_once("://") {
        _ if url.is_empty() => Ok(url),
        Some(("http" | "https", host)) if host.chars().all(is_in_a_host) => Ok(url),
        _ => Err(D::Error::custom(format!(
            "{text:?} is not a site's address; write one like \"https://arcade.example.org\", with no path"
        ))),
    }
}

fn language<'de, D: Deserializer<'de>>(from: D) -> Result<Lang, D::Error> {
    let name = String::deserialize(from)?;
    Lang::of_locale(&name.to_lowercase())
        .ok_or_else(|| D::Error::custom(format!("{name:?} is not a language; write en, es or pt")))
}

fn time_zone<'de, D: Deserializer<'de>>(from: D) -> Result<TimeZone, D::Error> {
    let name = String::deserialize(from)?;
    if name.is_empty() {
        return Ok(TimeZone::system());
    }
    // The system's data comes first, and may lack older names.
    let zone = TimeZone::get(&name).or_else(|_| TimeZoneDatabase::bundled().get(&name));
    let advice = "write one like \"America/Lima\"";
    zone.map_err(|_| D::Error::custom(format!("{name:?} is not a time zone; {advice}")))
}

/// A limit: a whole number from 1 up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "i64")]
pub struct Limit(pub NonZeroU32);

impl TryFrom<i64> for Limit {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let limit = u32::try_from(number).ok().and_then(NonZeroU32::new);
        limit
            .map(Self)
            .ok_or_else(|| format!("{number} is not between 1 and {}", u32::MAX))
    }
}

impl Limit {
    fn new(number: u32) -> Self {
        Self(NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN))
    }

    pub fn count(self) -> usize {
        self.0.get() as usize
    }

    /// This many a second, after a burst.
    pub fn with_burst(self, burst: Self) -> Quota {
        Quota::per_second(self.0).allow_burst(burst.0)
    }

    pub fn seconds(self) -> Duration {
        Duration::from_secs(self.0.get().into())
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub connections: Limit,
    pub connections_per_address: Limit,
    pub login_burst: Limit,
    pub logins_per_second: Limit,
    pub trusted_addresses: Vec<IpAddr>,
    pub login_seconds: Limit,
    pub channel_seconds: Limit,
    pub header_seconds: Limit,
    pub channels_per_connection: Limit,
    pub sessions_per_account: Limit,
    pub window_columns: Limit,
    pub window_rows: Limit,
    pub line_bytes: Limit,
    pub escape_bytes: Limit,
    pub keys_per_second: Limit,
    pub key_burst: Limit,
    pub matches_per_second: Limit,
    pub match_burst: Limit,
    pub requests_per_second: Limit,
    pub request_burst: Limit,
    pub unread_bytes: Limit,
    pub stalled_seconds: Limit,
    pub idle_seconds: Limit,
    pub grace_seconds: Limit,
    pub challenge_seconds: Limit,
    pub pause_seconds: Limit,
    pub unfinished_per_variant: Limit,
    pub unfinished_matches: Limit,
    pub unsaved_tables: Limit,
    pub log_bytes: Limit,
    pub import_bytes: Limit,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: Limit::new(20_000),
            connections_per_address: Limit::new(1000),
            login_burst: Limit::new(300),
            logins_per_second: Limit::new(10),
            trusted_addresses: vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()],
            login_seconds: Limit::new(120),
            channel_seconds: Limit::new(30),
            header_seconds: Limit::new(10),
            channels_per_connection: Limit::new(4),
            sessions_per_account: Limit::new(8),
            window_columns: Limit::new(300),
            window_rows: Limit::new(100),
            line_bytes: Limit::new(1024),
            escape_bytes: Limit::new(4096),
            keys_per_second: Limit::new(200),
            key_burst: Limit::new(2000),
            matches_per_second: Limit::new(5),
            match_burst: Limit::new(50),
            requests_per_second: Limit::new(100),
            request_burst: Limit::new(500),
            unread_bytes: Limit::new(128 * 1024),
            stalled_seconds: Limit::new(60),
            idle_seconds: Limit::new(30 * 60),
            grace_seconds: Limit::new(60),
            challenge_seconds: Limit::new(60),
            pause_seconds: Limit::new(30 * 60),
            unfinished_per_variant: Limit::new(1),
            unfinished_matches: Limit::new(20),
            unsaved_tables: Limit::new(25_000),
            log_bytes: Limit::new(8 << 20),
            import_bytes: Limit::new(20_000_000),
        }
    }
}

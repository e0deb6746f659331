//! Who sent a request and how safely, going by a proxy's word only if the host has named that proxy.

use std::net::{IpAddr, SocketAddr};

use hyper::HeaderMap;
use hyper::header::{ACCEPT, ACCEPT_LANGUAGE, HOST, ORIGIN};

use crate::model::{Config, Lang};
use crate::service::Address;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Client {
    pub address: IpAddr,
    pub may_send_passwords: bool,
    /// The request was made by one of the arcade's own pages.
    pub is_own_page: bool,
    pub lang: Lang,
    /// A script asks, and will show the answer itself.
    pub wants_text: bool,
}

impl Client {
    /// `peer` is the other end of the connection.
    pub fn of(config: &Config, peer: IpAddr, mut is_encrypted: bool, headers: &HeaderMap) -> Self {
        // A header may come on several lines, and is one list.
        let list = |name: &str| {
            let lines = headers.get_all(name).iter();
            Vec::from_iter(
                lines.flat_map(|line| line.to_str().unwrap_or_default().split(',').map(str::trim)),
            )
        };
        let last = |name: &str| list(name).pop().unwrap_or_default();
        let mut address = peer;
        if config.web_proxies.contains(&peer) {
            is_encrypted = last("x-forwarded-proto").eq_ignore_ascii_case("https");
        }
        // Each proxy adds to the end, so all before the last stranger is that stranger's own word.
        let mut hops = list("x-forwarded-for");
        while config.web_proxies.contains(&address)
            && let Some(hop) = hops.pop().and_then(address_in)
        {
            address = hop.to_canonical();
        }
        let host = last(HOST.as_str());
        let origin = last(ORIGIN.as_str());
        let origins_host = origin.split_once("://").map(|(_, host)| host);
        // A proxy that the host has not named is on this machine too, but its visitors use another name.
        let is_local =
            address.is_loopback() && Address::is_this_machine(origins_host.unwrap_or(host));
        let language = |range: &str| Lang::of_locale(range.split(';').next()?);
        Self {
            address,
            may_send_passwords: is_encrypted || is_local || config.web_passwords_over_http,
            is_own_page: origins_host
                .is_some_and(|named| named.eq_ignore_ascii_case(host) || origin == config.web_url),
            wants_text: last(ACCEPT.as_str()) == "text/plain",
            lang: list(ACCEPT_LANGUAGE.as_str())
                .into_iter()
                .find_map(language)
                .unwrap_or(config.language),
        }
    }
}

/// Some proxies add the port.
fn address_in(hop: &str) -> Option<IpAddr> {
    hop.parse()
        .or(hop.parse().map(|with_port: SocketAddr| with_port.ip()))
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "10.0.0.1";

    fn client(peer: &str, headers: &[(&'static str, &str)]) -> Client {
        let config = Config {
            web_proxies: vec![PROXY.parse().unwrap()],
            web_url: "https://arcade.example.org".into(),
            ..Config::default()
        };
        let headers = headers
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        Client::of(&config, peer.parse().unwrap(), false, &headers.collect())
    }

    #[test]
    fn only_a_named_proxy_is_believed_and_only_for_what_it_added() {
        let forged = [
            ("x-forwarded-for", "127.0.0.1"),
            ("x-forwarded-for", "10.0.0.1, 192.0.2.7"),
            ("x-forwarded-proto", "https"),
        ];
        let direct = client("192.0.2.9", &forged);
        assert_eq!(direct.address.to_string(), "192.0.2.9");
        assert!(!direct.may_send_passwords);
        let proxied = client(PROXY, &forged);
        assert_eq!(proxied.address.to_string(), "192.0.2.7");
        assert!(proxied.may_send_passwords);
        assert_eq!(
            client(PROXY, &[("x-forwarded-for", "192.0.2.7:5000")]).address,
            proxied.address
        );
        assert!(!client(PROXY, &[("x-forwarded-proto", "https, http")]).may_send_passwords);
        assert_eq!(
            client(PROXY, &[("x-forwarded-for", "192.0.2.7, nobody")])
                .address
                .to_string(),
            PROXY
        );
    }

    #[test]
    fn passwords_go_unencrypted_only_within_one_machine() {
        for host in ["localhost", "127.0.0.1:8080", "[::1]:8080", "[::1]"] {
            assert!(
                client("127.0.0.1", &[("host", host)]).may_send_passwords,
                "{host}"
            );
            assert!(
                !client("192.0.2.9", &[("host", host)]).may_send_passwords,
                "{host}"
            );
        }
        assert!(!client("127.0.0.1", &[("host", "localhost.example.org")]).may_send_passwords);
        assert!(
            !client(
                "127.0.0.1",
                &[("host", "127.0.0.1:8080"), ("origin", "http://school")]
            )
            .may_send_passwords
        );
    }

    #[test]
    fn a_page_is_ours_if_it_came_from_this_host_or_the_public_url() {
        let is_own =
            |origin| client(PROXY, &[("host", "school:8080"), ("origin", origin)]).is_own_page;
        assert!(is_own("http://school:8080") && is_own("https://arcade.example.org"));
        for origin in [
            "http://school:8081",
            "http://school",
            "http://arcade.example.org",
            "null",
            "",
        ] {
            assert!(!is_own(origin), "{origin}");
        }
    }

    #[test]
    fn the_language_is_the_first_that_the_arcade_has() {
        assert_eq!(
            client(PROXY, &[("accept-language", "fr-CA, pt;q=0.9, en;q=0.8")]).lang,
            Lang::Pt
        );
    }
}

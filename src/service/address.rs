//! Where players find the arcade, and the lines and links that lead there.

use std::net::IpAddr;

use crate::model::{TableCode, WebPath};
use crate::text::{Msg, t};

#[derive(Clone, Default)]
pub struct Address {
    pub host: String,
    pub port: u16,
    /// Of the host key that a first connection shows.
    pub fingerprint: String,
    /// The browser door's URL, with no slash at its end, if that door is open.
    pub web: Option<String>,
}

impl Address {
    pub fn link(&self, path: &WebPath) -> Option<String> {
        let parts = [self.web.clone()?].into_iter().chain(path.segments());
        Some(Vec::from_iter(parts).join("/"))
    }

    /// The link to a table, a race or a tournament.
    pub fn link_to_join(&self, code: &TableCode) -> Option<String> {
        self.link(&WebPath::Join(code.clone()))
    }

    /// An invitation's words, followed by its link if there is one.
    pub fn with_link(&self, words: Msg, code: &TableCode) -> Msg {
        match self.link_to_join(code) {
            Some(link) => Msg::joined(words, t::OR_IN_A_BROWSER.with("link", link)),
            None => words,
        }
    }

    /// Whether a URL or a `Host` header names the machine that it is used on.
    pub fn is_this_machine(host: &str) -> bool {
        let name = match host.rsplit_once(':') {
            Some((name, port)) if port.parse::<u16>().is_ok() => name,
            _ => host,
        };
        name == "localhost"
            || name
                .trim_matches(['[', ']'])
                .parse()
                .is_ok_and(|address: IpAddr| address.is_loopback())
    }

    /// Whether its links are encrypted, or never leave the machine.
    pub(super) fn links_are_private(&self) -> bool {
        self.web.as_ref().is_some_and(|url| {
            url.strip_prefix("http://")
                .is_none_or(Self::is_this_machine)
        })
    }

    /// An `ssh` line. `before` goes before the host, as in `guest@`.
    pub fn ssh(&self, flags: &str, before: &str) -> String {
        match self.port {
            22 => format!("ssh {flags}{before}{}", self.host),
            port => format!("ssh {flags}-p {port} {before}{}", self.host),
        }
    }

    /// What a player types to enter a tournament or a race.
    pub fn entrance(&self, code: &TableCode, as_program: bool) -> String {
        let code = code.as_str();
        if as_program {
            return format!("{} enter {code} --json", self.ssh("", ""));
        }
        format!("{} enter {code}", self.ssh("-t ", ""))
    }

    /// What a friend types to sit down at a table.
    pub fn invitation(&self, code: &TableCode) -> String {
        format!("{} join {}", self.ssh("-t ", ""), code.as_str())
    }
}

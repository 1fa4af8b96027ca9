//! What changes when the server stands on the open internet, behind a proxy.

mod tables;
mod visitors;

use std::str::FromStr;

use axum::http::Uri;
use kogoma_rules::tr;

pub(crate) use self::tables::FixedTables;
pub(crate) use self::visitors::{Peer, Ration, Visitor, identified};

/// Where visitors find a public server, such as `https://shogi.example.org`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser writes it: in lower case, and without the scheme's usual port.
    pub(crate) origin: String,
    pub(crate) host: String,
    path: String,
}

/// Why a text is no [`PublicUrl`].
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!(
    "give the whole address that visitors open, such as https://shogi.example.org",
    "訪問者が開くアドレスを https://shogi.example.org のように省略せず指定してください"
))]
#[non_exhaustive]
pub struct PublicUrlError;

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<Self, PublicUrlError> {
        let uri: Uri = text.trim().parse().map_err(|_| PublicUrlError)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("https") => ("https", 443),
            Some("http") => ("http", 80),
            _ => return Err(PublicUrlError),
        };
        let host = uri.host().filter(|host| !host.is_empty() && !text.contains(['@', '?', '#']));
        let host = host.ok_or(PublicUrlError)?.to_ascii_lowercase();
        let port = uri.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        let origin = format!("{scheme}://{host}{}", port.unwrap_or_default());
        Ok(Self { origin, host, path: uri.path().trim_end_matches('/').into() })
    }
}

impl std::fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_a_browser_would_send_it() {
        let read = |text: &str| text.parse::<PublicUrl>().ok().map(|url| url.to_string());
        assert_eq!(read("HTTPS://Shogi.Example:443").unwrap(), "https://shogi.example/");
        assert_eq!(read("https://[::1]:8443/club/").unwrap(), "https://[::1]:8443/club/");
        for wrong in
            ["shogi.example", "ftp://shogi.example", "https://", "https://a@b", "https://a/#/"]
        {
            assert_eq!(read(wrong), None, "{wrong}");
        }
    }
}

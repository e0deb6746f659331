//! The certificate for HTTPS, read again whenever its files change.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::sync::Arc;

use anyhow::Context;
use parking_lot::Mutex;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::model::Config;

/// Which file each path leads to, and when its contents or its rights last changed.
type Stamps = [Option<(u64, i64, i64)>; 2];

pub struct Certificate {
    /// Of the chain and of the key.
    paths: [String; 2],
    loaded: Mutex<(Stamps, TlsAcceptor)>,
}

impl Certificate {
    /// `None` if the host has named none.
    pub fn load(config: &Config) -> anyhow::Result<Option<Self>> {
        if config.web_certificate.is_empty() {
            return Ok(None);
        }
        let paths = [config.web_certificate.clone(), config.web_key.clone()];
        let loaded = Mutex::new((stamps(&paths), read(&paths)?));
        Ok(Some(Self { paths, loaded }))
    }

    /// A renewal changes one file after the other, so a pair that does not work leaves the old one in use.
    pub fn acceptor(&self) -> TlsAcceptor {
        let (known, acceptor) = &mut *self.loaded.lock();
        let stamps = stamps(&self.paths);
        if stamps != *known {
            *known = stamps;
            match read(&self.paths) {
                Ok(renewed) => {
                    tracing::info!("the web certificate has changed, and the new one is in use");
                    *acceptor = renewed;
                }
                Err(error) => tracing::warn!("the old web certificate stays in use: {error:#}"),
            }
        }
        acceptor.clone()
    }
}

fn stamps(paths: &[String; 2]) -> Stamps {
    paths.each_ref().map(|path| {
        let file = fs::metadata(path).ok()?;
        Some((file.ino(), file.ctime(), file.ctime_nsec()))
    })
}

fn read([chain_path, key_path]: &[String; 2]) -> anyhow::Result<TlsAcceptor> {
    let chain: Result<Vec<_>, _> =
        CertificateDer::pem_file_iter(chain_path).and_then(Iterator::collect);
    let chain = chain.with_context(|| format!("cannot read web_certificate, {chain_path}"))?;
    anyhow::ensure!(
        !chain.is_empty(),
        "web_certificate, {chain_path}, has no certificate in PEM format"
    );
    let key = PrivateKeyDer::from_pem_file(key_path).with_context(|| {
        format!("cannot read web_key, {key_path}, as a PEM key without a passphrase")
    })?;
    let config = ServerConfig::builder_with_provider(aws_lc_rs::default_provider().into())
        .with_safe_default_protocol_versions()?;
    let config = config.with_no_client_auth().with_single_cert(chain, key);
    let config = config.with_context(|| {
        format!("{key_path} is not a usable key for the certificate in {chain_path}")
    })?;
    Ok(Arc::new(config).into())
}

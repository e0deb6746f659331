//! The server's own keys. They are made once and never replaced.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, ensure};
use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, EcdsaCurve, HashAlg, PrivateKey};

use crate::store::Folder;

/// In the order of [`Folder::HOST_KEYS`]. ECDSA is for old clients.
const ALGORITHMS: [Algorithm; 2] = [
    Algorithm::Ed25519,
    Algorithm::Ecdsa {
        curve: EcdsaCurve::NistP256,
    },
];

pub struct HostKeys(pub(super) Vec<PrivateKey>);

impl HostKeys {
    pub fn parse(contents: &[u8]) -> anyhow::Result<PrivateKey> {
        let key = PrivateKey::from_openssh(contents)
            .ok()
            .context("it is not a key in OpenSSH's format")?;
        ensure!(!key.is_encrypted(), "it has a passphrase");
        // Signing with RSA has leaked keys through its timing.
        ensure!(!key.algorithm().is_rsa(), "it is an RSA key");
        Ok(key)
    }

    fn read(path: &Path) -> anyhow::Result<Option<PrivateKey>> {
        match std::fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read
                .map_err(anyhow::Error::from)
                .and_then(|contents| Self::parse(&contents))
                .map(Some)
                .with_context(|| {
                    format!(
                        "the host key {} is damaged or unreadable; restore it from a backup, or \
                 delete it to get a new one, which every client will warn about",
                        path.display()
                    )
                }),
        }
    }

    /// The keys that a folder already has.
    pub fn existing(folder: &Path) -> anyhow::Result<Self> {
        let keys = Folder::HOST_KEYS
            .into_iter()
            .filter_map(|name| Self::read(&folder.join(name)).transpose());
        Ok(Self(keys.collect::<anyhow::Result<_>>()?))
    }

    pub fn load_or_create(folder: &Folder) -> anyhow::Result<Self> {
        Self::existing(&folder.file(""))?;
        for (name, algorithm) in Folder::HOST_KEYS
            .into_iter()
            .zip(ALGORITHMS)
            .filter(|(name, _)| !folder.file(name).exists())
        {
            let key = PrivateKey::random(&mut rand::rng(), algorithm)?;
            folder
                .write(name, key.to_openssh(LineEnding::LF)?.as_bytes())
                .with_context(|| format!("cannot write {}", folder.file(name).display()))?;
        }
        Self::existing(&folder.file(""))
    }

    /// The one that current clients show.
    pub fn fingerprint(&self) -> Option<String> {
        self.0
            .first()
            .map(|key| key.fingerprint(HashAlg::Sha256).to_string())
    }
}

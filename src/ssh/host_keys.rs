//! The server's own keys. They are made once and never replaced.

use std::fs;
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
        let key = match fs::read(path) {
            Ok(contents) => Self::parse(&contents),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => Err(error.into()),
        };
        key.map(Some).with_context(|| {
            format!(
                "the host key {} is damaged or unreadable; restore it from a backup, or \
                 delete it to get a new one, which every client will warn about",
                path.display()
            )
        })
    }

    /// The keys that a folder already has.
    pub fn existing(folder: &Path) -> anyhow::Result<Self> {
        let mut keys = Vec::new();
        for name in Folder::HOST_KEYS {
            keys.extend(Self::read(&folder.join(name))?);
        }
        Ok(Self(keys))
    }

    pub fn load_or_create(folder: &Folder) -> anyhow::Result<Self> {
        Self::existing(&folder.file(""))?;
        for (name, algorithm) in Folder::HOST_KEYS.into_iter().zip(ALGORITHMS) {
            let path = folder.file(name);
            if !path.exists() {
                let key = PrivateKey::random(&mut rand::rng(), algorithm)?;
                let written = folder.write(name, key.to_openssh(LineEnding::LF)?.as_bytes());
                written.with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        Self::existing(&folder.file(""))
    }

    /// The one that current clients show.
    pub fn fingerprint(&self) -> Option<String> {
        Some(self.0.first()?.fingerprint(HashAlg::Sha256).to_string())
    }
}

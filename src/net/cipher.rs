//! Derives a key from the code with SPAKE2, and encrypts lines with the Noise protocol.
//!
//! The key is new for each connection, so a recording can be neither replayed nor used to test a
//! guess of the code.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use snow::{Builder, HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Password, Spake2};
use thiserror::Error;

use super::identity::{Identity, KeyError, KeyPair};
use super::invitation::Code;
use super::protocol::MAX_LINE_LENGTH;

const PATTERN: &str = "Noise_XXpsk0_25519_ChaChaPoly_SHA256";
/// The number of bytes that every text is padded to, so that a length gives no name or move away.
const PADDED_LENGTH: usize = 320;

/// The error when the other side has another code, or a byte was changed on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the encryption has failed")]
pub struct CipherError;

impl From<snow::Error> for CipherError {
    fn from(_: snow::Error) -> Self {
        Self
    }
}

impl From<KeyError> for CipherError {
    fn from(_: KeyError) -> Self {
        Self
    }
}

pub fn new_key_pair() -> Result<KeyPair, CipherError> {
    let pair = Builder::new(PATTERN.parse()?).generate_keypair()?;
    Ok(KeyPair { identity: pair.public[..].try_into()?, secret: pair.private[..].try_into()? })
}

/// Which end of the connection this is.
#[derive(Clone, Copy)]
pub enum Endpoint {
    Guest,
    Host,
}

/// A SPAKE2 exchange that waits for the other side's share.
pub struct KeyExchange {
    end: Endpoint,
    state: Spake2<Ed25519Group>,
}

impl KeyExchange {
    /// Starts the exchange, and returns it with the share to send.
    pub fn start(end: Endpoint, code: Code) -> (Self, String) {
        let password = Password::new(code.to_string());
        let guest = spake2::Identity::new(b"numtac 2 guest");
        let host = spake2::Identity::new(b"numtac 2 host");
        let (state, share) = match end {
            Endpoint::Guest => Spake2::start_a(&password, &guest, &host),
            Endpoint::Host => Spake2::start_b(&password, &guest, &host),
        };
        (Self { end, state }, BASE64_STANDARD.encode(share))
    }

    /// Takes the other side's share, and starts the handshake. A wrong code shows only there.
    pub fn finish(self, other_share: &str, own: &KeyPair) -> Result<Handshake, CipherError> {
        let key = self.state.finish(&bytes_of(other_share)?).map_err(|_| CipherError)?;
        let key = key.try_into().map_err(|_| CipherError)?;
        let builder =
            Builder::new(PATTERN.parse()?).psk(0, &key)?.local_private_key(&own.secret.0)?;
        let state = match self.end {
            Endpoint::Guest => builder.build_initiator()?,
            Endpoint::Host => builder.build_responder()?,
        };
        Ok(Handshake(Box::new(state)))
    }
}

/// A Noise handshake in progress. It has three lines: the guest's, the host's and the guest's.
pub struct Handshake(Box<HandshakeState>);

impl Handshake {
    pub fn encrypt(&mut self, text: &str) -> Result<String, CipherError> {
        encrypt_with(text, |plain, encrypted| self.0.write_message(plain, encrypted))
    }

    pub fn decrypt(&mut self, line: &str) -> Result<String, CipherError> {
        decrypt_with(line, |encrypted, plain| self.0.read_message(encrypted, plain))
    }

    /// Ends the handshake, and returns the other side's identity and both ciphers.
    pub fn finish(self) -> Result<(Identity, Encryptor, Decryptor), CipherError> {
        let identity = self.0.get_remote_static().ok_or(CipherError)?.try_into()?;
        let cipher = Arc::new(self.0.into_stateless_transport_mode()?);
        Ok((
            identity,
            Encryptor { cipher: Arc::clone(&cipher), count: 0 },
            Decryptor { cipher, count: 0 },
        ))
    }
}

/// The cipher of the lines that go out. Their count is the nonce, so none can be dropped or
/// repeated unseen.
pub struct Encryptor {
    cipher: Arc<StatelessTransportState>,
    count: u64,
}

impl Encryptor {
    pub fn encrypt(&mut self, text: &str) -> Result<String, CipherError> {
        let nonce = self.count;
        self.count += 1;
        encrypt_with(text, |plain, encrypted| self.cipher.write_message(nonce, plain, encrypted))
    }
}

/// The cipher of the lines that come in.
pub struct Decryptor {
    cipher: Arc<StatelessTransportState>,
    count: u64,
}

impl Decryptor {
    pub fn decrypt(&mut self, line: &str) -> Result<String, CipherError> {
        let nonce = self.count;
        self.count += 1;
        decrypt_with(line, |encrypted, plain| self.cipher.read_message(nonce, encrypted, plain))
    }
}

fn encrypt_with(
    text: &str,
    encrypt: impl FnOnce(&[u8], &mut [u8]) -> Result<usize, snow::Error>,
) -> Result<String, CipherError> {
    let padding = " ".repeat(PADDED_LENGTH.saturating_sub(text.len()));
    let mut encrypted = [0; MAX_LINE_LENGTH];
    let length = encrypt(format!("{text}{padding}").as_bytes(), &mut encrypted)?;
    Ok(BASE64_STANDARD.encode(&encrypted[..length]))
}

fn decrypt_with(
    line: &str,
    decrypt: impl FnOnce(&[u8], &mut [u8]) -> Result<usize, snow::Error>,
) -> Result<String, CipherError> {
    let mut plain = [0; MAX_LINE_LENGTH];
    let length = decrypt(&bytes_of(line)?, &mut plain)?;
    Ok(String::from_utf8_lossy(&plain[..length]).trim_end().into())
}

fn bytes_of(text: &str) -> Result<Vec<u8>, CipherError> {
    BASE64_STANDARD.decode(text).map_err(|_| CipherError)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "k7m2-qx9p";

    /// The guest's sealer, and the host's opener.
    fn connect(guests_code: &str) -> Result<(Encryptor, Decryptor), CipherError> {
        let [guests_keys, hosts_keys] = [new_key_pair()?, new_key_pair()?];
        let (guest, guests_share) =
            KeyExchange::start(Endpoint::Guest, guests_code.parse().unwrap());
        let (host, hosts_share) = KeyExchange::start(Endpoint::Host, CODE.parse().unwrap());
        let mut guest = guest.finish(&hosts_share, &guests_keys)?;
        let mut host = host.finish(&guests_share, &hosts_keys)?;
        host.decrypt(&guest.encrypt("")?)?;
        assert_eq!(guest.decrypt(&host.encrypt("Ann")?)?, "Ann");
        assert_eq!(host.decrypt(&guest.encrypt("Zoë")?)?, "Zoë");
        let (seen_by_guest, encryptor, _) = guest.finish()?;
        let (seen_by_host, _, decryptor) = host.finish()?;
        assert_eq!([seen_by_guest, seen_by_host], [hosts_keys.identity, guests_keys.identity]);
        Ok((encryptor, decryptor))
    }

    #[test]
    fn only_the_same_code_connects() {
        assert!(connect(CODE).is_ok() && connect("k7m2-qx9q").is_err());
    }

    #[test]
    fn all_lines_are_equally_long_and_none_opens_twice() {
        let (mut encryptor, mut decryptor) = connect(CODE).unwrap();
        let [short, long] = ["ping", &"é".repeat(150)].map(|text| encryptor.encrypt(text).unwrap());
        assert_eq!(short.len(), long.len());
        assert_eq!(
            [decryptor.decrypt(&short), decryptor.decrypt(&short)],
            [Ok("ping".into()), Err(CipherError)]
        );
    }

    #[test]
    fn no_changed_bit_goes_unseen() {
        let (mut encryptor, mut decryptor) = connect(CODE).unwrap();
        let length = encryptor
            .encrypt("")
            .inspect(|line| assert!(decryptor.decrypt(line).is_ok()))
            .unwrap()
            .len();
        for (place, bit) in (0..length).flat_map(|place| (0..7).map(move |bit| (place, bit))) {
            let mut line = encryptor.encrypt("bye").unwrap().into_bytes();
            line[place] ^= 1 << bit;
            assert_eq!(decryptor.decrypt(str::from_utf8(&line).unwrap()), Err(CipherError));
        }
    }
}

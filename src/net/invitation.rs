//! Reads and writes what a guest needs: where to go, and the code that lets them in.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// Crockford's 32 characters, which leave out those that are mistaken for others.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// The number of characters in a code, of five bits each.
const LENGTH: usize = 8;

/// Why a text is not an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum InvitationError {
    #[error("{}", Code::FORM)]
    Code,
    #[error("An address ends in its port, as in 192.0.2.7:15034")]
    Address,
    #[error("The command has an address and a code, as in numtac join 192.0.2.7:15034 k7m2-qx9p")]
    Command,
}

/// The secret that a host shows and a guest types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

impl Code {
    /// What a code looks like, for somebody who has mistyped one.
    pub const FORM: &str = "A code is eight letters and digits, such as k7m2-qx9p";

    pub fn fresh() -> Result<Self, getrandom::Error> {
        let mut bytes = [0; LENGTH];
        getrandom::fill(&mut bytes)?;
        Ok(Self(bytes.map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()])))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(LENGTH / 2);
        write!(f, "{}-{}", first.escape_ascii(), second.escape_ascii())
    }
}

/// Parses a code, and forgives case, spaces, the hyphen, and letters that were heard or read for digits.
impl FromStr for Code {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let letters =
            text.to_lowercase().replace(|char: char| char == '-' || char.is_whitespace(), "");
        let meant = letters.replace('o', "0").replace(['i', 'l'], "1");
        let code = <[u8; LENGTH]>::try_from(meant.as_bytes()).map_err(|_| InvitationError::Code)?;
        let is_in_alphabet = code.iter().all(|letter| ALPHABET.contains(letter));
        if is_in_alphabet { Ok(Self(code)) } else { Err(InvitationError::Code) }
    }
}

/// A host's address and code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: String,
    pub code: Code,
}

impl Invitation {
    pub fn check_address(text: &str) -> Result<String, InvitationError> {
        let text = text.trim();
        let has_port = text
            .rsplit_once(':')
            .is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok());
        let is_plain = text.chars().all(|char| char.is_ascii_graphic());
        if has_port && is_plain { Ok(text.into()) } else { Err(InvitationError::Address) }
    }
}

/// Writes the command that the guest types.
impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // To zsh, the brackets of an IPv6 address are a pattern. Every shell knows double quotes.
        let quote = if self.address.starts_with('[') { "\"" } else { "" };
        write!(f, "numtac join {quote}{}{quote} {}", self.address, self.code)
    }
}

/// Parses the guest's command, with or without its first words, and passes over what stands around
/// it.
impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let words =
            text.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`', '.', ',']));
        let words: Vec<&str> = words.collect();
        let is_the_command =
            |pair: &[&str]| pair[0] == "join" && Self::check_address(pair[1]).is_ok();
        let start = words.windows(2).position(is_the_command).map_or(0, |at| at + 1);
        let [address, first, rest @ ..] = &words[start..] else {
            return Err(InvitationError::Command);
        };
        let in_halves = || format!("{first}{}", rest.first().unwrap_or(&"")).parse();
        Ok(Self {
            address: Self::check_address(address)?,
            code: first.parse().or_else(|_| in_halves())?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_command_is_quoted_for_the_shell_and_reads_back() {
        let invitation: Invitation = "[2001:db8::5]:15034 k7m2-qx9p".parse().unwrap();
        let command = invitation.to_string();
        assert_eq!(command, r#"numtac join "[2001:db8::5]:15034" k7m2-qx9p"#);
        assert_eq!(command.parse(), Ok(invitation));
    }

    #[test]
    fn a_command_is_read_as_people_pass_it_on() {
        let invitation = "192.0.2.7:15034 k7m2-qx9p".parse::<Invitation>().unwrap();
        for text in [
            " 192.0.2.7:15034  K7M2 QX9P ",
            "Waiting for your friend, who runs this:\nnumtac join 192.0.2.7:15034 k7m2-qx9p\n",
            "$ ./numtac join 192.0.2.7:15034 k7m2-qx9p --name Bob",
            "Please join me: `numtac join 192.0.2.7:15034 k7m2 qx9p`.",
            "Run numtac join 192.0.2.7:15034 k7m2-qx9p to join me",
        ] {
            assert_eq!(text.parse().as_ref(), Ok(&invitation), "{text}");
        }
    }
}

//! The codes that let another login into a game.

use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

const DIGITS: usize = 16;
/// Hashing this often makes each guess at a socket's name cost as much as 14 more bits of code.
const STRETCH_ROUNDS: u32 = 1 << 14;

/// Sixteen random digits, written `1234-5678-9012-3456`. Digits read aloud well in any language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeError;

/// The secrets of one hosted game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Codes {
    pub guest: Code,
    pub watch: Code,
    /// Never shown. With it, `gomoku resume` takes over from a host whose SSH link died unnoticed.
    pub host: Code,
}

/// What a code gives away to the file system: enough to recognise a socket, and no more.
pub struct Locator([u8; 32]);

impl Code {
    pub const fn from_random(random: u64) -> Self {
        Self(random % 10_u64.pow(DIGITS as u32))
    }

    pub fn locator(self) -> Locator {
        let first = Sha256::digest(format!("gomoku code {self}"));
        Locator(
            (0..STRETCH_ROUNDS)
                .fold(first, |hash, _| Sha256::digest(hash))
                .into(),
        )
    }
}

impl Locator {
    /// Only someone who knows the code can make the tag for their own account, so a socket
    /// copied or renamed by another account is not recognised.
    pub fn tag(&self, nonce: &str, owner: u32) -> String {
        let hash = Sha256::new()
            .chain_update(self.0)
            .chain_update(format!("{nonce} {owner}"))
            .finalize();
        letters(&hash[..12])
    }
}

/// Bytes as letters from a to p, so that a name holds nothing that looks like part of a code.
pub fn letters(bytes: &[u8]) -> String {
    bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .map(|half| char::from(b'a' + half))
        .collect()
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = |index: u32| self.0 / 10_000_u64.pow(3 - index) % 10_000;
        write!(
            f,
            "{:04}-{:04}-{:04}-{:04}",
            group(0),
            group(1),
            group(2),
            group(3)
        )
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

/// Takes the digits with any dashes and spaces, from among any other words: a whole invitation,
/// or a command with its flags.
impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '\'' | '"');
        let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let is_number = |word: &str| {
            word.bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'-')
        };
        let runs = words.chunk_by(|a, b| is_number(a) && is_number(b));
        let candidates = words.chunks(1).chain(runs).map(|run| run.concat());
        let mut numbers = candidates
            .filter(|text| is_number(text))
            .map(|text| text.replace('-', ""));
        let digits = numbers
            .find(|digits| digits.len() == DIGITS)
            .ok_or(CodeError)?;
        digits.parse().map(Self).map_err(|_| CodeError)
    }
}

impl fmt::Display for Codes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.guest, self.watch, self.host)
    }
}

impl FromStr for Codes {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut codes = text.split(' ').map(str::parse);
        let mut next = || codes.next().unwrap_or(Err(CodeError));
        Ok(Self {
            guest: next()?,
            watch: next()?,
            host: next()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_was_passed_on() {
        let code = Code::from_random(12_3400_0056_7890);
        assert_eq!(code.to_string(), "0012-3400-0056-7890");
        for typed in [
            "0012340000567890",
            " 0012 3400 0056 7890\r\n",
            "gomoku join 0012-3400-0056-7890",
            "join 0012 3400 0056 7890 --name joiner",
            "ssh -t -p 2222 10.0.0.1 /bin/gomoku join --name 7 '0012-3400-0056-7890'",
        ] {
            assert_eq!(typed.parse(), Ok(code));
        }
        for bad in [
            "",
            "0012-3400-0056",
            "+012-3400-0056-7890",
            "0012-3400-0056-78901",
        ] {
            assert_eq!(bad.parse::<Code>(), Err(CodeError));
        }
    }

    /// Another release must find this one's sockets, so the tag is part of the protocol.
    #[test]
    fn the_tag_is_fixed_by_code_nonce_and_owner() {
        let locator = Code::from_random(1).locator();
        assert_eq!(locator.tag("abcd", 1000), "dcdinllepnlefiojlmbelhnh");
        assert_ne!(locator.tag("abcd", 1001), locator.tag("abcd", 1000));
    }
}

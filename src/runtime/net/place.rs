//! Where sockets live: in a folder that every account shares, and so cannot be trusted.
//!
//! A name is `gomoku-NONCE-TAG.sock`. The nonce is new each time, so nothing can be put there
//! beforehand. The tag binds the code, the nonce and the owner, so only a socket of the host's
//! own account is ever told the code.

use std::fs::{self, Metadata, Permissions};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, ensure};
use rustix::net::{AddressFamily, SocketAddrUnix, SocketType};

use crate::protocol::code::{Locator, letters};

/// A socket younger than this may be between `bind` and `listen`, rather than dead.
const SETTLING_TIME: Duration = Duration::from_secs(10);

/// A listening socket, whose file goes when it does.
pub struct Socket {
    pub listener: UnixListener,
    path: PathBuf,
}

/// Not `TMPDIR`, which differs between accounts.
fn folder() -> PathBuf {
    env::var_os("GOMOKU_SOCKET_DIR")
        .filter(|folder| !folder.is_empty())
        .map_or_else(|| "/tmp".into(), PathBuf::from)
}

fn own_id() -> u32 {
    rustix::process::geteuid().as_raw()
}

impl Socket {
    pub fn open(locator: &Locator) -> anyhow::Result<Self> {
        let folder = folder();
        Self::open_in(&folder, locator)
            .with_context(|| format!("cannot make a socket in {}", folder.display()))
    }

    fn open_in(folder: &Path, locator: &Locator) -> anyhow::Result<Self> {
        let about = fs::metadata(folder)?;
        let (shared, sticky) = (about.mode() & 0o022 != 0, about.mode() & 0o1000 != 0);
        ensure!(
            [0, own_id()].contains(&about.uid()) && (sticky || !shared),
            "other accounts could replace files there"
        );
        sweep(locator);
        let nonce = letters(&getrandom::u64()?.to_le_bytes()[..6]);
        let path = folder.join(format!(
            "gomoku-{nonce}-{}.sock",
            locator.tag(&nonce, own_id())
        ));
        let socket = Self {
            listener: UnixListener::bind(&path)?,
            path,
        };
        // Any account may connect. The code decides who comes in.
        fs::set_permissions(&socket.path, Permissions::from_mode(0o666))?;
        socket.listener.set_nonblocking(true)?;
        Ok(socket)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// Connects to a live socket for this code.
pub fn connect_to(locator: &Locator) -> Option<UnixStream> {
    sockets()
        .filter(|path| is_for(path, locator))
        .find_map(|path| {
            let stream = connect(&path).ok()?;
            // The host may have just left, and another account taken the name.
            is_for(&path, locator).then_some(stream)
        })
}

/// Fails instead of waiting if the listener has stopped accepting.
fn connect(path: &Path) -> io::Result<UnixStream> {
    let stream = UnixStream::from(rustix::net::socket(
        AddressFamily::UNIX,
        SocketType::STREAM,
        None,
    )?);
    stream.set_nonblocking(true)?;
    rustix::net::connect(&stream, &SocketAddrUnix::new(path)?)?;
    stream.set_nonblocking(false)?;
    Ok(stream)
}

/// Removes the sockets that killed hosts of this account left behind.
fn sweep(locator: &Locator) {
    for path in sockets() {
        let Some(about) = socket_metadata(&path).filter(|about| about.uid() == own_id()) else {
            continue;
        };
        let age = about.modified().ok().and_then(|time| time.elapsed().ok());
        let may_be_dead = is_for(&path, locator) || age.is_some_and(|age| age > SETTLING_TIME);
        if may_be_dead
            && connect(&path).is_err_and(|error| error.kind() == io::ErrorKind::ConnectionRefused)
        {
            fs::remove_file(path).ok();
        }
    }
}

fn sockets() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder()).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .filter(|path| nonce_and_tag(path).is_some())
}

fn nonce_and_tag(path: &Path) -> Option<(&str, &str)> {
    path.file_name()?
        .to_str()?
        .strip_prefix("gomoku-")?
        .strip_suffix(".sock")?
        .split_once('-')
}

/// A link is not followed, and so is never a socket.
fn socket_metadata(path: &Path) -> Option<Metadata> {
    path.symlink_metadata()
        .ok()
        .filter(|about| about.file_type().is_socket())
}

fn is_for(path: &Path, locator: &Locator) -> bool {
    nonce_and_tag(path)
        .zip(socket_metadata(path))
        .is_some_and(|((nonce, tag), about)| locator.tag(nonce, about.uid()) == tag)
}

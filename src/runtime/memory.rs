//! Living within `ulimit -v`, which shared hosts set.

/// The address space in which everything works, in megabytes.
const ENOUGH: u64 = 256;
/// With less than this, not even the threads of a game for two can start.
const LEAST: u64 = 48;

/// Refuses a hopeless limit, and spares the address space under any other.
pub fn prepare() -> anyhow::Result<()> {
    let Some(limit) = limit() else { return Ok(()) };
    anyhow::ensure!(limit >= LEAST, shortage().unwrap_or_default());
    // glibc reserves 64 MB for each thread that allocates, and a game has up to nine.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(
        unsafe_code,
        reason = "only C can say so; without it nothing runs in 400 MB"
    )]
    // SAFETY: it takes two numbers, and no other thread is running yet.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
    Ok(())
}

/// What to say of a failure, if the limit is low enough to have caused it.
pub fn shortage() -> Option<String> {
    let limit = limit().filter(|&limit| limit < ENOUGH)?;
    Some(format!(
        "not enough memory: `ulimit -v` allows {limit} MB, and the game needs {ENOUGH}"
    ))
}

#[cfg(unix)]
fn limit() -> Option<u64> {
    let bytes = rustix::process::getrlimit(rustix::process::Resource::As).current?;
    Some(bytes >> 20)
}

#[cfg(not(unix))]
fn limit() -> Option<u64> {
    None
}

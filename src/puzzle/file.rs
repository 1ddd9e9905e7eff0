//! What the files of progress and of missed wins share: a heading with a version, and then lines.

/// Why a text is not progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ProgressError {
    #[error("this is not a file of puzzle progress")]
    NotProgress,
    #[error("this progress was saved by a newer version of gomoku")]
    Newer,
    #[error("line {0} is damaged")]
    Damaged(usize),
}

/// The numbered lines under a heading of any version up to the `newest`. An empty text has none.
pub(super) fn lines_after<'a>(
    heading: &str,
    newest: u32,
    text: &'a str,
) -> Result<impl Iterator<Item = (usize, &'a str)> + use<'a>, ProgressError> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    let Some((_, first)) = lines.next() else {
        return Ok(lines);
    };
    let version = first
        .strip_prefix(heading)
        .and_then(|rest| rest.trim().parse::<u32>().ok());
    match version {
        None | Some(0) => Err(ProgressError::NotProgress),
        Some(version) if version > newest => Err(ProgressError::Newer),
        Some(_) => Ok(lines),
    }
}

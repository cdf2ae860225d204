//! Failures as annotations of their lines, under GitHub Actions.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use parlour_engine::wording::printable;

use super::outcome::Run;

/// Calls `print`, and under GitHub Actions adds an annotation for each failure.
pub(super) fn around<W: Write>(
    out: &mut W,
    run: &Run<'_>,
    print: impl FnOnce(&mut W) -> io::Result<()>,
) -> io::Result<()> {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true")
        || run.failures().next().is_none()
    {
        return print(out);
    }
    // A failure repeats lines of a feature file, which must not be taken for commands.
    let token = format!("{:016x}", RandomState::new().hash_one(()));
    writeln!(out, "::stop-commands::{token}")?;
    print(out)?;
    writeln!(out, "::{token}::")?;
    for (outcome, line, failure) in run.failures() {
        let (file, title) = (in_workspace(&outcome.case.document.path), outcome.case.name());
        let [file, title] = [file, title]
            .map(|text| escaped(&printable(&text)).replace(':', "%3A").replace(',', "%2C"));
        writeln!(
            out,
            "::error file={file},line={line},title={title}::{}",
            escaped(&failure.in_plain())
        )?;
    }
    Ok(())
}

fn escaped(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}

/// GitHub looks for the file from the root of the repository, and cargo runs a test in its crate.
fn in_workspace(path: &str) -> String {
    let from_root = || {
        let root = Path::new(&std::env::var_os("GITHUB_WORKSPACE")?).canonicalize().ok()?;
        Some(
            Path::new(path)
                .canonicalize()
                .ok()?
                .strip_prefix(root)
                .ok()?
                .to_str()?
                .replace('\\', "/"),
        )
    };
    from_root().unwrap_or_else(|| path.to_owned())
}

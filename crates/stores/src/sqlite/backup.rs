//! A copy of the store, made while others may be writing to it.

use std::path::Path;

use parlour_players::Error;

use super::{Database, Fault, check_whole, connect};

impl Database {
    /// Writes the store as it is at one moment to a new file, which appears only when it is whole.
    pub fn back_up(&self, path: &Path) -> Result<(), Error> {
        let refuse = |cause: &dyn std::fmt::Display| {
            Error::Store(format!("The backup cannot be written to {}: {cause}.", path.display()))
        };
        let full = std::path::absolute(path).map_err(|cause| refuse(&cause))?;
        if full.symlink_metadata().is_ok() {
            return Err(refuse(&"that exists already. Choose a new name"));
        }
        if !full.parent().is_some_and(Path::is_dir) {
            return Err(refuse(&"there is no such folder"));
        } else if path == Path::new("-") {
            return Err(refuse(&"a backup is a file, not a stream. Give it a name"));
        }
        // Like the store, it is for its owner alone.
        let draft = tempfile::NamedTempFile::new_in(full.parent().unwrap_or(&full));
        let draft = draft.map_err(|cause| refuse(&cause.kind()))?;
        let name =
            draft.path().to_str().ok_or_else(|| refuse(&"its folder's name is not Unicode"))?;
        self.read(|db| Ok(db.execute("VACUUM INTO ?", [name])))?.map_err(|cause| refuse(&cause))?;
        let checked = connect(draft.path()).and_then(|copy| {
            // Should it be copied back over a store that is being served, the server must notice.
            copy.pragma_update(None, "schema_version", 1)?;
            check_whole(&copy)
        });
        checked.map_err(|_: Fault| refuse(&"the copy did not read back whole"))?;
        draft.as_file().sync_all().map_err(|cause| refuse(&cause))?;
        draft.persist_noclobber(&full).map(drop).map_err(|cause| refuse(&cause.error))
    }
}

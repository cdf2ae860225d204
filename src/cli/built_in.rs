//! The specification that the command carries.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

/// `features/` is built in here, and not in the crate that runs it, so that editing a scenario
/// compiles nothing for `cargo test --test features`.
pub(super) static BUILT_IN: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
    static FEATURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/features");
    let (mut files, mut folders) = (BTreeMap::new(), vec![&FEATURES]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|file| {
            Some((format!("features/{}", file.path().display()), file.contents_utf8()?))
        }));
    }
    files
});

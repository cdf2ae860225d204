//! Images in prose. The page holds them itself, so that it stays one file.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

const LARGEST_MIB: u64 = 2;
const KINDS: [(&str, &str); 6] = [
    ("png", "png"),
    ("jpg", "jpeg"),
    ("jpeg", "jpeg"),
    ("gif", "gif"),
    ("webp", "webp"),
    ("svg", "svg+xml"),
];
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'/').remove(b'=');

/// The image that `link` names, as a data URL.
///
/// # Errors
/// Why it is not shown. A report is passed on, so it takes nothing from outside `folder`.
pub(super) fn embedded(folder: Option<&Path>, link: &str) -> Result<String, String> {
    let elsewhere = || "it is no file in this feature's folder".to_owned();
    let folder = folder.and_then(|folder| Path::new(".").join(folder).canonicalize().ok());
    let folder = folder.ok_or_else(elsewhere)?;
    let path = folder.join(&*percent_decode_str(link).decode_utf8_lossy()).canonicalize().ok();
    let path =
        path.filter(|path| path.starts_with(&folder) && path.is_file()).ok_or_else(elsewhere)?;
    let ending = path.extension().unwrap_or_default();
    let Some((_, kind)) = KINDS.iter().find(|(own, _)| ending.eq_ignore_ascii_case(own)) else {
        return Err("it is no PNG, JPEG, GIF, WebP or SVG file".to_owned());
    };
    if path.metadata().is_ok_and(|found| found.len() > LARGEST_MIB << 20) {
        return Err(format!("it is over {LARGEST_MIB} MiB"));
    }
    let bytes = std::fs::read(path).map_err(|cause| cause.to_string())?;
    Ok(format!("data:image/{kind},{}", percent_encode(&bytes, ESCAPED)))
}

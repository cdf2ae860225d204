//! The one gate through which every report is written, so that no control character gets into one.

use std::io::{self, Write};

use parlour_engine::wording::is_unprintable;

#[derive(Clone, Copy)]
pub(super) enum Escape {
    /// `\u{1b}`, for people to read.
    Text,
    /// `\u001b`, which a JSON reader turns back into the character.
    Json,
}

/// Takes whole characters at a time, as `write!` and serde give them.
pub(super) struct Escaping<W>(W, Escape);

impl<W> Escaping<W> {
    pub(super) fn new(out: W, escape: Escape) -> Self {
        Self(out, escape)
    }
}

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            return self.0.write(bytes);
        }
        for c in String::from_utf8_lossy(bytes).chars() {
            // XML has no way at all to hold the last two.
            let is_harmful = is_unprintable(c) && !matches!(c, '\n' | '\t')
                || matches!(c, '\u{fffe}' | '\u{ffff}');
            match (is_harmful, self.1) {
                (false, _) => self.0.write_all(c.encode_utf8(&mut [0; 4]).as_bytes())?,
                (true, Escape::Text) => write!(self.0, "{}", c.escape_default())?,
                (true, Escape::Json) => write!(self.0, "\\u{:04x}", u32::from(c))?,
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

//! Why a game could not be set up, for a programmer and for a player.

use std::fmt;

/// Why a game could not be set up. It never repeats a secret.
#[derive(Clone, Debug, Eq)]
pub struct SetupError {
    message: String,
    /// The key of the option that is at fault.
    option: Option<String>,
    /// The cause without the names that only programs use.
    plainly: Option<String>,
}

impl SetupError {
    /// An error whose message names the cause.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), option: None, plainly: None }
    }

    /// A value that an option cannot have. The `cause` reads on from a colon.
    pub(crate) fn unusable(key: &str, cause: impl fmt::Display) -> Self {
        let error = Self::new(format!("The option \"{key}\" cannot be used: {cause}"));
        Self { plainly: Some(cause.to_string()), ..error.of(key) }
    }

    /// Lays the fault on an option.
    pub(crate) fn of(self, key: &str) -> Self {
        Self { option: Some(key.to_owned()), ..self }
    }

    /// Adds that another size is to be had from these `options`, which a player knows as house rules.
    pub(crate) fn or_change(self, size: &str, options: &str) -> Self {
        let advice = format!("{} For another {size},", self.message);
        let plainly = Some(format!("{advice} change the house rules."));
        Self { message: format!("{advice} set the {options}."), plainly, ..self }
    }

    /// The key of the option that is at fault, if one is.
    pub fn option(&self) -> Option<&str> {
        self.option.as_deref()
    }

    /// The cause for somebody who chose from a menu or a form.
    pub fn for_player(&self) -> String {
        super::wording::capitalised(self.plainly.as_deref().unwrap_or(&self.message))
    }
}

impl PartialEq for SetupError {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for SetupError {}

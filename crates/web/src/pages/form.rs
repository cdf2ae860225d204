//! The fields of a form, and what was wrong with each.

use maud::{Markup, html};

use super::{Back, explain};
use crate::failure::Failure;
use crate::visitor::Visitor;

/// Each failure, with the name of the field that is at fault if one is.
#[derive(Default)]
pub(super) struct Mistakes(Vec<(Option<String>, Failure)>);

impl Mistakes {
    pub(super) fn one(field: Option<&str>, failure: Failure) -> Self {
        let mut mistakes = Self::default();
        mistakes.add(field, failure);
        mistakes
    }

    pub(super) fn add(&mut self, field: Option<&str>, failure: impl Into<Failure>) {
        let mut failure: Failure = failure.into();
        if let Some(cause) = failure.problem.setup.take() {
            failure.problem.message = cause.for_player();
        }
        self.0.push((field.map(str::to_owned), failure));
    }

    /// A field's value, unless it is a mistake.
    pub(super) fn check<T>(
        &mut self,
        field: &str,
        value: Result<T, impl Into<Failure>>,
    ) -> Option<T> {
        value.map_err(|failure| self.add(Some(field), failure)).ok()
    }

    /// The one that gives the page its status.
    pub(super) fn first(&self) -> Option<&Failure> {
        self.0.first().map(|(_, failure)| failure)
    }

    pub(super) fn of(&self, field: &str) -> Option<&Failure> {
        self.0.iter().find(|(own, _)| own.as_deref() == Some(field)).map(|(_, failure)| failure)
    }

    /// The value of the field's `aria-invalid`.
    pub(super) fn invalid(&self, field: &str) -> Option<&'static str> {
        self.of(field).map(|_| "true")
    }

    /// The value of the field's `aria-describedby`.
    pub(super) fn id(&self, field: &str) -> Option<String> {
        self.of(field).map(|_| format!("{field}-mistake"))
    }

    /// What to show beside the field.
    pub(super) fn note(&self, field: &str) -> Markup {
        html! {
            @if let Some(failure) = self.of(field) {
                span.refusal role="alert" id=[self.id(field)] { (failure.problem.message) }
            }
        }
    }

    /// What is the fault of no field, to show above the form's button.
    pub(super) fn others(&self, back: &Back) -> Markup {
        html! {
            div.others { @for (_, failure) in self.0.iter().filter(|(field, _)| field.is_none()) {
                p.refusal role="alert" { (explain(failure, back)) }
            } }
        }
    }
}

impl From<Failure> for Mistakes {
    fn from(failure: Failure) -> Self {
        Self::one(None, failure)
    }
}

pub(super) fn name_field(field: &str, label: &str, value: &str, mistakes: &Mistakes) -> Markup {
    let kind = if field == "name" { "nickname" } else { "off" };
    html! {
        label.field {
            (label)
            input name=(field) value=(value) autocomplete=(kind)
                aria-invalid=[mistakes.invalid(field)] aria-describedby=[mistakes.id(field)];
            (mistakes.note(field))
        }
    }
}

/// Asks a guest for their name. An account's form says that it is one, in case the session ends.
pub(super) fn who(visitor: &Visitor, typed: Option<&str>, mistakes: &Mistakes) -> Markup {
    match visitor.account {
        Some(_) => member(visitor),
        None => name_field("name", "Your name", &visitor.name(typed), mistakes),
    }
}

pub(super) fn member(visitor: &Visitor) -> Markup {
    html! { @if visitor.account.is_some() { input type="hidden" name="member"; } }
}

//! A game's options as the fields of a form.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::engine::setting::{Kind, Setting};
use crate::engine::{GameInfo, SetupError};
use crate::policy::HouseRules;

/// The fields that the form has for every game.
const TAKEN: [&str; 5] = ["name", "mode", "level", "other", "first"];

/// What was sent, by the name of its field.
pub(super) type Answers = BTreeMap<String, String>;

fn field_name(setting: &Setting) -> String {
    let prefix = if TAKEN.contains(&setting.key) { "option-" } else { "" };
    format!("{prefix}{}", setting.key)
}

pub(super) fn answer<'a>(answers: &'a Answers, setting: &Setting) -> Option<&'a str> {
    answers.get(&field_name(setting)).map(String::as_str)
}

/// The options that go with every way to play. A secret and a date each have a way of their own.
fn house_rules(game: &GameInfo) -> impl Iterator<Item = Setting> {
    game.settings().filter(|setting| !setting.secret && setting.kind != Kind::Date)
}

pub(super) fn read(game: &GameInfo, answers: &Answers) -> Result<HouseRules, SetupError> {
    let mut rules = HouseRules::default();
    for setting in house_rules(game) {
        rules.choose(&setting, answer(answers, &setting).unwrap_or_default())?;
    }
    Ok(rules)
}

/// Flags are in plain sight, and the rest folded away unless one has been changed or the form was refused.
pub(super) fn fields(game: &GameInfo, answers: &Answers, was_refused: bool) -> Markup {
    let (flags, others): (Vec<_>, Vec<_>) = house_rules(game).partition(|it| it.kind == Kind::Flag);
    let is_changed = |it: &Setting| {
        answer(answers, it).is_some_and(|text| !text.is_empty() && Some(text) != it.default)
    };
    html! {
        @for flag in &flags {
            label.check title=(flag.help) {
                input type="checkbox" name=(field_name(flag)) checked[is_changed(flag)];
                (flag.label)
            }
        }
        @if !others.is_empty() {
            details.house-rules open[was_refused || others.iter().any(is_changed)] {
                summary { "House rules" }
                div {
                    @for setting in others.iter().filter(|it| is_short(it)) { (field(setting, answers)) }
                    @for setting in others.iter().filter(|it| !is_short(it)) { (field(setting, answers)) }
                }
            }
        }
    }
}

fn is_short(setting: &Setting) -> bool {
    matches!(setting.kind, Kind::Number { .. } | Kind::Choice(_))
}

fn field(setting: &Setting, answers: &Answers) -> Markup {
    let (name, value) = (field_name(setting), answer(answers, setting).or(setting.default));
    html! {
        label.field.short[is_short(setting)] {
            (setting.label)
            @match setting.kind {
                Kind::Number { min, max } => {
                    input type="number" name=(name) value=[value] min=(min)
                        max=[(max < usize::MAX).then_some(max)];
                }
                Kind::Choice(choices) => select name=(name) {
                    @for choice in choices { option selected[value == Some(choice)] { (choice) } }
                },
                Kind::List | Kind::Grid => textarea name=(name) rows="3" spellcheck="false" {
                    (value.unwrap_or_default())
                },
                _ => { input name=(name) value=[value] autocomplete="off" spellcheck="false"; }
            }
            small {
                @if is_short(setting) { (setting.help) } @else { (setting.description()) }
                @if matches!(setting.kind, Kind::List | Kind::Grid) { ". The game then does not count in your statistics." }
            }
        }
    }
}

/// The field for a word that a friend is to guess.
pub(super) fn secret_field(setting: &Setting, answers: &Answers, longest: usize) -> Markup {
    html! {
        label.field.detail {
            (setting.label)
            input name=(field_name(setting)) value=(answer(answers, setting).unwrap_or_default())
                maxlength=(longest) autocomplete="off" autocapitalize="none" spellcheck="false";
        }
    }
}

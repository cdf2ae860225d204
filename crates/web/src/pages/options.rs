//! A game's options as the fields of a form.

use std::collections::BTreeMap;

use maud::{Markup, html};
use parlour_engine::GameInfo;
use parlour_engine::setting::{Kind, Setting};
use parlour_engine::words::{DIGRAPHS, LANGUAGE, Language};
use parlour_play::policy::HouseRules;

use super::form::Mistakes;

/// The fields that the form has for every game.
const TAKEN: [&str; 9] =
    ["name", "member", "once", "mode", "level", "players", "other", "first", "anyway"];

/// The code of the warning that a host can overrule.
pub(super) const DOUBTFUL: &str = "doubtful";

/// What was sent, by the name of its field.
pub(super) type Answers = BTreeMap<String, String>;

pub(super) fn field_name(setting: &Setting) -> String {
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

pub(super) fn read(game: &GameInfo, answers: &Answers, mistakes: &mut Mistakes) -> HouseRules {
    let mut rules = HouseRules::default();
    for setting in house_rules(game) {
        let answer = answer(answers, &setting).unwrap_or_default();
        mistakes.check(&field_name(&setting), rules.choose(&setting, answer));
    }
    rules
}

/// Flags are in plain sight, and the rest folded away unless one has been changed or is wrong.
pub(super) fn fields(game: &GameInfo, answers: &Answers, mistakes: &Mistakes) -> Markup {
    let (flags, others): (Vec<_>, Vec<_>) =
        house_rules(game).partition(|setting| setting.kind == Kind::Flag && *setting != DIGRAPHS);
    let is_wrong = |setting: &Setting| mistakes.of(&field_name(setting)).is_some();
    html! {
        @for flag in &flags { (field(flag, answers, mistakes)) }
        @if !others.is_empty() {
            details.house-rules open[others.iter().any(|setting| is_wrong(setting) || is_changed(setting, answers))] {
                summary { "House rules" }
                div {
                    @for setting in others.iter().filter(|setting| is_short(setting)) { (field(setting, answers, mistakes)) }
                    @for setting in others.iter().filter(|setting| !is_short(setting)) { (field(setting, answers, mistakes)) }
                }
            }
        }
    }
}

fn is_changed(setting: &Setting, answers: &Answers) -> bool {
    answer(answers, setting).is_some_and(|text| !text.is_empty() && Some(text) != setting.default)
}

fn is_short(setting: &Setting) -> bool {
    matches!(setting.kind, Kind::Number { .. } | Kind::Choice(_))
}

fn field(setting: &Setting, answers: &Answers, mistakes: &Mistakes) -> Markup {
    let (name, value) = (field_name(setting), answer(answers, setting).or(setting.default));
    let (invalid, note) = (mistakes.invalid(&name), mistakes.id(&name));
    if setting.kind == Kind::Flag {
        return html! {
            label.check title=(setting.help) {
                input type="checkbox" name=(name) checked[is_changed(setting, answers)];
                (setting.label)
                @if *setting == DIGRAPHS { small { (setting.help) } }
                (mistakes.note(&name))
            }
        };
    }
    html! {
        label.field.short[is_short(setting)] {
            (setting.label)
            @match setting.kind {
                _ if *setting == LANGUAGE => select name=(name) aria-invalid=[invalid] aria-describedby=[note] {
                    @let chosen = value.and_then(|text| text.parse().ok());
                    option value="" { "None: the letters of the list" }
                    @for language in Language::all() {
                        option value=(language) selected[chosen == Some(language)] { (language.name()) }
                    }
                },
                Kind::Number { min, max } => {
                    input type="number" name=(name) value=[value] min=(min)
                        max=[(max < usize::MAX).then_some(max)] aria-invalid=[invalid] aria-describedby=[note];
                }
                Kind::Choice(choices) => select name=(name) aria-invalid=[invalid] aria-describedby=[note] {
                    @for choice in choices { option selected[value == Some(choice)] { (choice) } }
                },
                Kind::List | Kind::Grid => textarea name=(name) rows="3" spellcheck="false" aria-invalid=[invalid] aria-describedby=[note] {
                    (value.unwrap_or_default())
                },
                _ => {
                    input name=(name) value=[value] autocomplete="off" spellcheck="false"
                        aria-invalid=[invalid] aria-describedby=[note];
                }
            }
            (mistakes.note(&name))
            small {
                @if is_short(setting) { (setting.help) } @else { (setting.description()) }
                @if matches!(setting.kind, Kind::List | Kind::Grid) { ". The game then does not count in your statistics." }
            }
        }
    }
}

/// The field for a word that a friend is to guess.
pub(super) fn secret_field(setting: &Setting, answers: &Answers, mistakes: &Mistakes) -> Markup {
    let (name, word) = (field_name(setting), answer(answers, setting).unwrap_or_default());
    html! {
        label.field.detail {
            (setting.label)
            input name=(name) value=(word) autocomplete="off"
                autocapitalize="none" spellcheck="false"
                aria-invalid=[mistakes.invalid(&name)] aria-describedby=[mistakes.id(&name)];
            (mistakes.note(&name))
        }
        @if mistakes.of(&name).is_some_and(|failure| failure.problem.code == DOUBTFUL) {
            label.check.detail { input type="checkbox" name="anyway" value=(word); "Use it anyway" }
        }
    }
}

//! What a worker is asked, and what it answers.

use maud::html;
use parlour_spec::command::Command;
use parlour_spec::completion::{Beginning, Completion, completions};
use parlour_spec::outcome::Outcome;
use parlour_spec::read::read;
use parlour_spec::report;
use parlour_spec::shelf::Shelf;
use parlour_spec::sources::Origin;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::board::{playable, waiting};
use crate::editor::{Edit, Editor, can_go_on, computers_move};

#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    Book,
    Draft(Draft),
}

/// The text of an editor, and what to do with it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Draft {
    /// The feature file that it came from, whose phrase books it has.
    pub(crate) path: String,
    text: String,
    #[serde(flatten)]
    task: Task,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "task", rename_all = "lowercase")]
enum Task {
    Run {
        edit: Option<Edit>,
    },
    /// The text ends at the caret.
    Complete {
        game: Option<String>,
    },
}

pub(crate) fn run(command: &Command<'_>, job: Job) -> Result<Value, String> {
    let Job::Draft(Draft { path, text, task }) = job else {
        return command.book().map(|book| json!(book)).map_err(|cause| cause.to_string());
    };
    // The editor's text is plain Gherkin, also where the file is Markdown.
    let path = format!("{path}.feature");
    let (is_on_disk, added) = (command.origin == Origin::Disk, &command.harness.options.phrases);
    let shelf = Shelf::gather([&*path].into_iter(), is_on_disk, added, command.catalog)?;
    let editor = Editor { path: &path, shelf: &shelf, catalog: command.catalog };
    match task {
        Task::Run { edit } => {
            let text = edit.map_or(Ok(text.clone()), |edit| editor.edited(text, &edit))?;
            editor.run(&text, |outcomes| shown(&text, outcomes, &shelf))
        }
        Task::Complete { game } => Ok(completed(&editor, &text, game.as_deref())),
    }
}

/// Reads the word lists and compiles the patterns, so that the first answer is as quick as the rest.
pub(crate) fn warm_up(command: &Command<'_>) {
    let editor = Editor { path: "", shelf: &Shelf::default(), catalog: command.catalog };
    let scenario = |game: parlour_engine::GameInfo| {
        format!("Scenario:\n* a game of \"{}\"\n* I try 1\n* it is so\n", game.name)
    };
    let scenarios = String::from_iter(command.catalog.games().map(scenario));
    _ = editor.run(&format!("Feature:\n{scenarios}"), |_| ());
}

fn shown(text: &str, outcomes: &[Outcome<'_>], shelf: &Shelf) -> Value {
    let ending = outcomes.last().and_then(|outcome| outcome.ending.as_ref());
    let page = match (outcomes, ending) {
        ([outcome], Some(ending)) if can_go_on(outcome) && !ending.game.status().is_over() => {
            let screen = ending.view.screen.clone();
            let draw = if computers_move(&*ending.game).is_some() { waiting } else { playable };
            report::tried(outcome, Some((&screen, draw(&screen))))
        }
        ([outcome], _) => report::tried(outcome, None),
        _ => {
            html! { @for outcome in outcomes { h6 { (outcome.case.name()) } (report::tried(outcome, None)) } }
        }
    };
    let failures = || outcomes.iter().filter(|outcome| outcome.failure.is_some());
    let has_checks = |outcome: &Outcome<'_>| outcome.steps.iter().any(|step| step.seen.is_some());
    json!({
        "text": text,
        "html": page.0,
        "passes": failures().next().is_none(),
        "lacksChecks": matches!(outcomes, [own] if own.culprit().is_none() && ending.is_some() && !has_checks(own)),
        "game": ending.map(|ending| ending.game.info().name),
        "hasPhrases": !shelf.is_empty(),
    })
}

/// The ways to go on with the step on the last line. Places are counted as JavaScript does.
fn completed(editor: &Editor<'_>, text: &str, game: Option<&str>) -> Value {
    // Without a letter at the end, the reader would trim a space that has just been typed.
    let document = read(editor.path.to_owned(), format!("{text}x"));
    let last = document.cases().last().and_then(|case| case.steps().pop());
    let Some(step) = last.filter(|step| step.line == text.split('\n').count()) else {
        return json!([]);
    };
    let typed = step.text.strip_suffix('x').unwrap_or_default();
    let beginning = Beginning { text: typed, role: step.role, path: editor.path, game };
    let length = |text: &str| text.encode_utf16().count();
    let described = |Completion { sentence, example }: Completion| {
        let example = example.unwrap_or(sentence.len()..sentence.len());
        let selection = [example.start, example.end].map(|at| length(&sentence[..at]));
        json!({ "sentence": sentence, "typed": length(typed), "selection": selection })
    };
    completions(&beginning, editor.shelf, editor.catalog).into_iter().map(described).collect()
}

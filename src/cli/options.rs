//! The games' options as flags: one for each key, and `--set` for any.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use parlour_engine::setting::Kind;
use parlour_engine::wording::quoted;
use parlour_engine::words::{Reading, WORD_COLUMN};
use parlour_engine::{Catalog, GameInfo, Settings};
use parlour_play::policy::HouseRules;

use super::calendar::today;
use super::{Usage, word_file};

const HEADING: &str = "House rules";
const SET: &str = "set";
const TODAY: &str = "today";

fn id(key: &str) -> String {
    format!("option {key}")
}

/// A key that is also one of the command's own flags can be given only by `--set`.
pub(super) fn add_flags(command: Command, catalog: &Catalog) -> Command {
    let set = Arg::new(SET).long(SET).value_name("KEY=VALUE").action(ArgAction::Append);
    let set = set.value_parser(pair).help("Set any option of the game");
    let mut command = command.next_help_heading(HEADING).arg(set);
    for (key, uses) in parlour_play::options::all(catalog) {
        if key == "help" || command.get_arguments().any(|flag| flag.get_long() == Some(key)) {
            command = command.mut_arg(SET, |set| {
                let help = set.get_help().map(ToString::to_string).unwrap_or_default();
                set.help(format!("{help}. {key}, for {}", parlour_play::options::describe(&uses)))
            });
            continue;
        }
        let flag = Arg::new(id(key))
            .long(key)
            .action(ArgAction::Set)
            .help(parlour_play::options::describe(&uses));
        command = command.arg(match uses[0].1.kind {
            Kind::Flag => flag.num_args(0).default_missing_value("on"),
            Kind::Number { .. } => flag.value_name("N"),
            Kind::Word | Kind::Choice(_) => flag.value_name("WORD"),
            Kind::Date => {
                let help =
                    format!("{}; with no date, today's", parlour_play::options::describe(&uses));
                let flag =
                    flag.value_name("DATE").num_args(0..=1).default_missing_value(TODAY).help(help);
                if key == "date" { flag.visible_alias("daily") } else { flag }
            }
            Kind::List => flag.value_name("FILE").value_parser(value_parser!(PathBuf)),
            Kind::Text if key == WORD_COLUMN.key => flag.value_name("NAME"),
            Kind::Grid => flag.value_name("ROWS"),
            _ => flag.value_name("TEXT"),
        });
    }
    command
}

/// Leaves these options' flags out of the help.
pub(super) fn hide(command: Command, keys: &[&str]) -> Command {
    let is_hidden = |flag: &Arg| keys.iter().any(|key| *flag.get_id() == id(key));
    command.mut_args(|flag| if is_hidden(&flag) { flag.hide(true) } else { flag })
}

pub(super) fn pair(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.trim().to_lowercase(), value.to_owned()))
}

/// Adds the options among `flags` to `settings`, and reads the lists that they name.
pub(super) fn apply(
    flags: &ArgMatches,
    catalog: &Catalog,
    game: &GameInfo,
    settings: Settings,
) -> Result<Settings, Box<dyn std::error::Error + Send + Sync>> {
    let own_flags = parlour_play::options::all(catalog)
        .into_iter()
        .filter_map(|(key, _)| Some((key, flags.try_get_raw(&id(key)).ok()??.next()?)));
    let pairs = flags.get_many::<(String, String)>(SET).into_iter().flatten();
    let pairs = pairs.map(|(key, value)| (key.as_str(), value.as_ref()));
    apply_pairs(own_flags.chain(pairs), game, settings)
}

/// The same for keys and their values.
pub(super) fn apply_pairs<'a>(
    pairs: impl Iterator<Item = (&'a str, &'a OsStr)>,
    game: &GameInfo,
    settings: Settings,
) -> Result<Settings, Box<dyn std::error::Error + Send + Sync>> {
    let (mut rules, mut files, mut seen) = (HouseRules::default(), Vec::new(), HashSet::new());
    for (key, value) in pairs {
        if !seen.insert(key) {
            return Err(
                Usage::new(format_args!("The option {} is given twice.", quoted(key))).into()
            );
        }
        match game.settings().find(|setting| setting.key == key).map(|setting| setting.kind) {
            Some(Kind::List) => files.push((key, Path::new(value))),
            Some(Kind::Date) if value == TODAY => rules.set(key, today()?.to_string()),
            _ => rules.set(key, value.to_string_lossy()),
        }
    }
    let given = || game.settings().filter(|setting| rules.get(setting.key).is_some());
    if let Some(secret) = given().find(|setting| setting.secret)
        && given().any(|setting| setting.kind == Kind::Date)
    {
        let cause =
            format!("--{} cannot be used with --daily, which has its own word.", secret.key);
        return Err(Usage::new(cause).into());
    }
    let mut settings = rules.apply(game, settings).map_err(Usage::new)?;
    let length = game.settings().find(|setting| setting.counts_letters);
    let length = length.map(|setting| settings.read(&setting)).transpose().map_err(Usage::new)?;
    for (key, path) in files {
        let reading = Reading::of(&settings).map_err(Usage::new)?;
        settings = settings.set(key, word_file::read(path, length, &reading)?);
    }
    Ok(settings)
}

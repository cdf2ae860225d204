//! The command line of a test target, as cargo and nextest call it.

use super::command::Options;

/// Runs the feature files. Takes the usual arguments of a Rust test, too.
#[derive(Debug, Default, clap::Parser)]
pub(super) struct Harness {
    /// A feature file, a folder, FILE:LINE, or a word of a scenario's path or name
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    #[command(flatten)]
    pub(super) options: Options,
    /// Take each filter as a whole name, as --list prints it
    #[arg(long)]
    exact: bool,
    /// Leave out scenarios whose path or name holds this
    #[arg(long, value_name = "FILTER")]
    skip: Vec<String>,
    /// Run only ignored scenarios, of which there are none
    #[arg(long, hide = true)]
    ignored: bool,
    #[command(flatten)]
    _accepted: Accepted,
}

/// What the standard harness takes and a run of scenarios has no use for.
#[derive(Debug, Default, clap::Args)]
struct Accepted {
    #[arg(long, hide = true, action = clap::ArgAction::Count, short = 'q')]
    #[arg(aliases = ["no-capture", "show-output", "include-ignored", "quiet", "test", "bench"])]
    nocapture: u8,
    #[arg(long, hide = true, short = 'Z', aliases = ["color", "test-threads", "logfile"])]
    format: Vec<String>,
}

fn is_path(filter: &str) -> bool {
    filter.contains(['/', '\\']) || filter.contains(".feature")
}

impl Harness {
    /// The paths to read; none means all.
    pub(super) fn paths(&self) -> Vec<String> {
        if !self.exact {
            return self.filters.iter().filter(|filter| is_path(filter)).cloned().collect();
        }
        // Nextest starts a process for each name, so read only the file that has it.
        let file = |name: &String| Some(format!("{}.feature", name.split_once(".feature:")?.0));
        self.filters.iter().map(file).collect::<Option<_>>().unwrap_or_default()
    }

    /// Whether the case with this test name is to run.
    pub(super) fn admits(&self, name: &str) -> bool {
        let matches = |filter: &String| match self.exact {
            true => name == filter,
            false => name.to_lowercase().contains(&filter.to_lowercase()),
        };
        let mut words = self.filters.iter().filter(|it| self.exact || !is_path(it)).peekable();
        !self.ignored
            && !self.skip.iter().any(matches)
            && (words.peek().is_none() || words.any(matches))
    }
}

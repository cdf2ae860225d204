//! Finding and reading the feature files that a run is about.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use alphanumeric_sort::compare_str;

use super::document::{Document, Mistake};
use super::read::read;
use super::shelf::books_above;

/// The files of `features/` that a program carries, by their paths.
pub type BuiltIn = &'static BTreeMap<String, &'static str>;
/// Where parlour's own specification is, and where a program looks for one unless told otherwise.
pub const USUAL_FOLDER: &str = "features";
/// A folder's introduction, in any letter case.
const README: &str = "README.md";
/// The largest feature file, in MiB.
pub(super) const LARGEST_MIB: usize = 64;

/// Where paths are looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Disk,
    BuiltIn(BuiltIn),
}

/// Feature files in the order of their paths, with 2 before 10, and the READMEs of their folders.
pub struct Sources {
    pub documents: Vec<Document>,
    /// For each file of which only some lines were asked for, those lines.
    pub(super) lines: BTreeMap<String, BTreeSet<usize>>,
    pub readmes: BTreeMap<String, String>,
    /// What was passed over on the way.
    pub(super) warnings: Vec<String>,
}

impl Sources {
    pub fn built_in(files: BuiltIn) -> Self {
        Self::gather(Origin::BuiltIn(files), &[USUAL_FOLDER.to_owned()])
            .expect("features are built in")
    }

    /// Reads what `selectors` name: each is a folder, a file, or `file:line`.
    pub fn gather(origin: Origin, selectors: &[String]) -> Result<Self, String> {
        let (mut whole, mut lines) = (BTreeSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
        let mut warnings = Vec::new();
        for selector in selectors {
            let (path, numbers) = split_lines(selector);
            let place = tidy_path(path);
            let files = origin.features_under(&place, &mut warnings)?;
            match &files[..] {
                [] => return Err(format!("{path} holds no .feature file")),
                _ if numbers.is_empty() => whole.extend(files),
                [file] if *file == place => {
                    lines.entry(file.clone()).or_default().extend(numbers);
                }
                _ => return Err(format!("{path} is a folder, so it has no lines")),
            }
        }
        lines.retain(|path, _| !whole.contains(path));
        let mut paths: Vec<String> = whole.into_iter().chain(lines.keys().cloned()).collect();
        paths.sort_by(|a, b| {
            compare_str(folder_of(a), folder_of(b)).then_with(|| compare_str(a, b))
        });
        let mut seen = BTreeSet::new();
        paths.retain(|path| seen.insert(origin.identity(path)));

        let readmes = readmes_of(origin, &paths)
            .filter_map(|(folder, readme)| Some((folder, origin.read(&readme).ok()?)));
        let readmes = readmes.collect();
        let documents = paths.into_iter().map(|path| match origin.read(Path::new(&path)) {
            Ok(source) => read(path, source),
            Err(cause) => Document::mistaken(path, String::new(), Mistake::at(1, cause)),
        });
        Ok(Self { documents: documents.collect(), lines, readmes, warnings })
    }
}

/// The files that a run of `selectors` would read from the disk.
pub(super) fn files_for(selectors: &[String]) -> BTreeSet<PathBuf> {
    let under =
        |selector: &String| Origin::Disk.features_under(split_lines(selector).0, &mut vec![]);
    let paths: Vec<String> = selectors.iter().flat_map(under).flatten().collect();
    let beside = readmes_of(Origin::Disk, &paths)
        .flat_map(|(folder, readme)| books_above(Path::new(&folder)).into_iter().chain([readme]));
    beside.chain(paths.iter().map(PathBuf::from)).collect()
}

/// The folders of these files and the one that holds them all, each with where its README would be.
fn readmes_of(origin: Origin, paths: &[String]) -> impl Iterator<Item = (String, PathBuf)> {
    let mut folders: BTreeSet<String> = paths.iter().map(|path| folder_of(path)).collect();
    folders.insert(common_folder(paths.iter().map(String::as_str)));
    folders.into_iter().map(move |folder| {
        let names = std::fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten();
        let found =
            names.map(|entry| entry.file_name()).filter(|name| name.eq_ignore_ascii_case(README));
        let name = found.min().filter(|_| origin == Origin::Disk).unwrap_or(README.into());
        (folder.clone(), Path::new(&folder).join(name))
    })
}

impl Origin {
    fn features_under(self, path: &str, warnings: &mut Vec<String>) -> Result<Vec<String>, String> {
        if let Self::BuiltIn(files) = self {
            let is_wanted =
                |file: &&String| Path::new(file).starts_with(path) && is_feature(file.as_ref());
            return Ok(files.keys().filter(is_wanted).cloned().collect());
        }
        // Editors and archivers leave hidden copies, such as `._a.feature`, beside the real ones.
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut files = Vec::new();
        for entry in
            walkdir::WalkDir::new(path).follow_links(true).into_iter().filter_entry(visible)
        {
            let entry = match entry {
                Ok(entry) => entry,
                Err(cause) => match (cause.path(), cause.io_error()) {
                    (Some(link), _) if cause.depth() > 0 && link.is_symlink() && !link.exists() => {
                        warnings.push(format!("{} is a link to nothing", link.display()));
                        continue;
                    }
                    (Some(link), None) => {
                        warnings.push(format!("{} is a link to a folder above it", link.display()));
                        continue;
                    }
                    (Some(path), Some(cause)) => {
                        return Err(format!("{}: {cause}", path.display()));
                    }
                    _ => return Err(cause.to_string()),
                },
            };
            if !entry.file_type().is_dir() && (entry.depth() == 0 || is_feature(entry.path())) {
                files.push(tidy_path(&entry.path().to_string_lossy()));
            }
        }
        Ok(files)
    }

    /// The same for two paths to one file, so that no scenario counts twice.
    fn identity(self, path: &str) -> PathBuf {
        let real = std::fs::canonicalize(path).ok().filter(|_| self == Self::Disk);
        real.unwrap_or_else(|| path.into())
    }

    fn read(self, path: &Path) -> Result<String, String> {
        match self {
            Self::Disk => parlour_files::read(path, LARGEST_MIB)
                .map_err(|cause| format!("This file cannot be read: {cause}.")),
            Self::BuiltIn(files) => match files.get(&tidy_path(&path.to_string_lossy())) {
                Some(&text) => Ok(text.to_owned()),
                None => Err("This file is not built in.".to_owned()),
            },
        }
    }
}

fn is_feature(path: &Path) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    name.ends_with(".feature") || name.ends_with(".feature.md")
}

/// `a.feature:3:9` is lines 3 and 9 of `a.feature`.
pub(super) fn split_lines(mut selector: &str) -> (&str, Vec<usize>) {
    let mut numbers = Vec::new();
    while let Some((path, number)) = selector.rsplit_once(':')
        && let Ok(number) = number.parse()
    {
        numbers.push(number);
        selector = path;
    }
    (selector, numbers)
}

/// A path without `./` and without a trailing slash.
fn tidy_path(path: &str) -> String {
    let path: PathBuf =
        Path::new(path).components().filter(|component| *component != Component::CurDir).collect();
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    if path.is_empty() { ".".to_owned() } else { path }
}

/// A file or folder's name without the number that orders it.
pub(super) fn unnumbered(name: &str) -> &str {
    name.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['-', '_']).unwrap_or(name)
}

pub(super) fn folder_of(path: &str) -> String {
    Path::new(path).parent().unwrap_or(Path::new("")).to_string_lossy().into_owned()
}

/// The deepest folder that holds all of these files.
pub(super) fn common_folder<'a>(paths: impl Iterator<Item = &'a str>) -> String {
    let common = |mut common: String, folder: String| {
        while !Path::new(&folder).starts_with(&common) {
            common = folder_of(&common);
        }
        common
    };
    paths.map(folder_of).reduce(common).unwrap_or_default()
}

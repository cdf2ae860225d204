//! Holds the source to the import table of `docs/architecture.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

fn names(cell: &str) -> Vec<String> {
    cell.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

/// Each module with what it may import, in the table's order.
fn table() -> Vec<(String, Vec<String>)> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = page.lines().filter(|line| line.starts_with("| `")).map(|line| {
        let cells: Vec<&str> = line.split('|').collect();
        (names(cells[1]).remove(0), names(cells[3]))
    });
    rows.collect()
}

/// The first name of each path that starts with `root`, comments aside.
fn imports(source: &str, root: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let word =
        |text: &str| text.trim().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let heads = |rest: &str| match rest.strip_prefix('{') {
        Some(group) => group[..group.find(';').unwrap()].split(',').map(word).collect(),
        None => vec![word(rest)],
    };
    code.split(root).skip(1).flat_map(heads).filter(|name: &String| !name.is_empty()).collect()
}

#[test]
fn the_table_points_only_upwards() {
    let table = table();
    for (row, (module, allowed)) in table.iter().enumerate() {
        for import in allowed {
            assert!(table[..row].iter().any(|(above, _)| above == import), "{module}: {import}");
        }
    }
}

#[test]
fn modules_import_only_what_the_table_allows() {
    let table: BTreeMap<_, _> = table().into_iter().collect();
    let mut wrong = Vec::new();
    for path in sources(Path::new("src")) {
        let module = Path::new(path.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let allowed = table.get(module).unwrap_or_else(|| panic!("the table lacks {module}"));
        for name in imports(&fs::read_to_string(&path).unwrap(), "crate::") {
            // The crate's root re-exports the catalog and the engine.
            let import = match name.as_str() {
                "Catalog" => "catalog",
                name if table.contains_key(name) => name,
                _ => "engine",
            };
            if import != module && !allowed.iter().any(|it| it == import) {
                wrong.push(format!("{} imports {import}", path.display()));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn no_game_imports_another() {
    let games = ["tic_tac_toe", "connect_four", "wordle", "hangman"];
    for path in sources(Path::new("src/games")).iter().filter(|it| !it.ends_with("games/mod.rs")) {
        let source = fs::read_to_string(path).unwrap();
        let used = [imports(&source, "games::"), imports(&source, "super::")].concat();
        for other in games.iter().filter(|game| !path.to_str().unwrap().contains(**game)) {
            let same =
                |name: &String| name.to_lowercase().replace('_', "") == other.replace('_', "");
            assert!(!used.iter().any(same), "{} imports {other}", path.display());
        }
    }
}

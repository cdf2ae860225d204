//! A list gives its words and nothing else, in whatever form it is written, or says what is in doubt.

use parlour::words::{Word, WordList};
use parlour::{Catalog, Settings};
use proptest::prelude::*;

fn words(list: &WordList) -> String {
    list.words().iter().map(Word::as_str).collect::<Vec<_>>().join(" ")
}

fn in_column(text: &str, column: &str) -> Result<String, String> {
    let settings =
        Settings::new().set("words", text.to_owned()).set("word-column", column.to_owned());
    let game = Catalog::standard().start("wordle", &settings).map_err(|cause| cause.to_string())?;
    assert_eq!(Catalog::standard().load(&game.save()).unwrap().moves(), game.moves());
    Ok(game.moves().join(" "))
}

#[test]
fn a_list_gives_its_words_in_any_usual_form() {
    for text in [
        "lemon 12\nmelon 7\nmango 3\n",
        "1\tlemon\t0.5\n2\tmelon\t0.25\n3\tmango\t1e-3\n",
        "     12 lemon\n      7 melon\n      3 mango\n",
        "Word,Count\r\n\"lemon\",12\r\n\"melon\",7\r\n\"mango\",3\r\n",
        "Fruit of the year\n\nrank;word;kind\n1;lemon;noun\n2;melon;noun\n3;mango;noun\n",
        "Our fruit, 2027\nword,hint\nlemon,\"sour,\nyellow\"\nmelon,\nmango,sweet\n,\n",
        "Wort;Anzahl\nlemon;1,5\nmelon;2\nmango;3",
        "word, hint\nlemon, sour\nmelon, large\nmango, sweet",
        "Words\rmelon\rlemon\rmango",
        "lemon,,\nmelon,,\nmango,,",
        "3\nlemon/MS\nmelon/S\nmango\n",
        "3 # by a tool\n\tA licence\nlemon/MS po:noun\nmelon po:noun\nmango\t12\n",
        "[\"lemon\", \"m\\u0065lon\",\n \"mango\"]",
        "{\"lemon\": 12, \"melon\": 7, \"mango\": 3}",
        "{\"about\": {\"by\": \"chefs\"}, \"words\": [\"lemon\", \"melon\", \"mango\"]}",
        "[[\"lemon\", 12], [\"melon\", 7], [\"mango\", 3]]",
        "{\"word\": \"lemon\", \"hint\": \"sharp\"}\n{\"word\": \"melon\"}\n{\"word\": \"mango\"}",
        "```json\n// Fruit\n[\n\"lemon\",\n\"melon\",\n\"mango\"\n]\n```\n",
        "word,count\nlemon,12,sour\nmelon,7\nmango,3\n",
        "['lemon', 'melon', 'mango']",
        "import random\n# It's fruit\nWORDS = [\n  'lemon',  # 'sharp'\n  \"melon\", 'mango',\n]\nprint('bye')",
        "/* Don't\n edit */\nexport const WORDS: string[] = new Set([\n// 'grape',\n'lemon', 'melon', 'mango'])",
        "String[] words = {\"lemon\", \"melon\", \"mango\"};",
        "export default ['lemon', 'melon', 'mango']",
        "- lemon\n- melon\n- mango\n",
        "lemon、melon، mango",
        "lemon, melon, mango",
        "word,hint\nlemon,\nmelon\nmango,",
        r#"[["word", "hint"], ["lemon", "sharp"], ["melon", "large"], ["mango", "sweet"]]"#,
    ] {
        let list: WordList = text.parse().unwrap_or_else(|cause| panic!("{text}: {cause}"));
        assert_eq!((words(&list).as_str(), list.skipped()), ("lemon mango melon", 0), "{text}");
    }
}

#[test]
fn a_heading_is_a_word_where_it_heads_nothing() {
    for (text, expected) in [
        ("answer\nhouse\napple", "answer apple house"),
        ("word\nzebra", "word zebra"),
        ("house,9\nword,5\nanswer,2", "answer house word"),
        ("house, answer, apple\nplant", "answer apple house plant"),
        ("house, lemon, apple, mango,\nplant", "apple house lemon mango plant"),
        ("route 66\nlemon\nmango", "lemon mango"),
    ] {
        assert_eq!(words(&text.parse().unwrap()), expected, "{text}");
    }
}

#[test]
fn a_doubt_is_named_and_the_word_column_settles_it() {
    for (text, column, expected) in [
        ("name,clue\nlemon,sharp\nmango,sweet", "Name", "lemon mango"),
        ("Fruit,Notes\nlemon,\npeach,\nmelon\nmango,juicy", "fruit", "lemon mango melon peach"),
        ("Fruit\tNotes\tPlace\tMonth\nlemon\t\t\t\nmango\tjuicy", "fruit", "lemon mango"),
        ("lemon, sharp\nmango, sweet", "1", "lemon mango"),
        ("word,Word\nlemon,sharp\nmango,sweet", "2", "sharp sweet"),
        (r#"{"words": {"lemon": "sharp", "mango": "sweet"}}"#, "keys", "lemon mango"),
        (r#"{"a": {"words": ["lemon"]}, "b": {"words": ["mango"]}}"#, "words", "lemon mango"),
        (r#"[["name", "clue"], ["lemon", "sharp"]]"#, "name", "lemon"),
        (r#"[{"Word": "sharp", "word": "lemon"}]"#, "word", "lemon"),
        ("WORDS = ['lemon']\nWORDS += ['mango']", "all", "lemon mango"),
        ("sharp,lemon\nsweet,mango", "2", "lemon mango"),
        ("lemon,12,sharp\nmango,7,sweet", "1", "lemon mango"),
        ("lemon, answer, ox\nmango, 42, melon", "all", "lemon mango melon"),
        ("lemon,word,ox,fig\nmango,pear,cat,dog", "all", "lemon mango"),
        (r#"{"lemon": "sharp", "mango": "sweet"}"#, "keys", "lemon mango"),
        (r#"{"sour": ["lemon"], "sweet": ["mango"]}"#, "all", "lemon mango"),
        (r#"{"solutions": ["lemon"], "valid": ["aahed"]}"#, "solutions", "lemon"),
        (r#"[{"name": "lemon", "clue": "sharp"}]"#, "name", "lemon"),
        (
            r#"{"a": [{"word": "lemon", "x": "sharp"}], "b": [{"word": "mango"}]}"#,
            "word",
            "lemon mango",
        ),
        ("ANSWERS = ['lemon']\nGUESSES = ['aahed']", "answers", "lemon"),
    ] {
        let doubt = text.parse::<WordList>().expect_err(text).to_string();
        assert!(doubt.contains("not clear") && doubt.contains("--word-column"), "{doubt}");
        assert_eq!(in_column(text, column).as_deref(), Ok(expected), "{text}");
    }
    assert_eq!(in_column("word,clue\nlemon,sharp\nmango,sweet", "clue").unwrap(), "sharp sweet");
    assert!(
        in_column("word,clue\nlemon,sharp", "hint").unwrap_err().contains("no column \"hint\"")
    );
    assert!(in_column("word,word\nlemon,sharp", "word").unwrap_err().contains("has several"));
}

#[test]
fn a_broken_list_is_refused_by_its_line() {
    for (text, cause) in [
        ("word,hint\nlemon,sharp\n\nmango,\"sweet\nmelon,large\n", "mark on line 4 is not closed"),
        ("[\n\"lemon\",\n\"mango\"\n\"melon", "Line 4"),
        ("WORDS = ['lemon'] + ['mango']", "joined to another"),
        ("const words = ['lemon']\n  .concat(['mango'])", "joined to another"),
        (&"[".repeat(100_000), "nesting depth"),
    ] {
        let refusal = text.parse::<WordList>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[cfg(feature = "cli")]
#[test]
fn a_dictionarys_aff_file_gives_its_encoding_its_spellings_and_what_is_no_word() {
    let folder = tempfile::tempdir().unwrap();
    let read = |rules: &[u8], stems: &[u8]| {
        let path = folder.path().join("own.dic");
        std::fs::write(path.with_extension("aff"), rules).unwrap();
        std::fs::write(&path, stems).unwrap();
        let mut command = assert_cmd::cargo::cargo_bin_cmd!();
        let output = command.args(["suggest", "wordle", "--json", "--words"]).arg(path).unwrap();
        let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        (answer["candidates"].to_string(), String::from_utf8(output.stderr).unwrap())
    };
    let rules = b"SET ISO8859-2\nFLAG long\nFORBIDDENWORD Fw\nNEEDAFFIX Na\nONLYINCOMPOUND Oc\n";
    let (found, said) = read(rules, b"4\n\xb3awka/wF\nwrong/Fw\nprefi/Na\ninfix/AaOc\n");
    assert_eq!(found, r#"["ławka"]"#);
    assert!(said.contains("1 word, read as a Hunspell dictionary in ISO-8859-2"), "{said}");
    let aliased = b"FLAG num\nNEEDAFFIX 8\nAF 2\nAF 18,80\nAF 1,8\n";
    assert_eq!(read(aliased, b"2\nhouse/1\nprefi/2\n").0, r#"["house"]"#);
    let singular = b"SFX s Y 2\rNEEDAFFIX n\rSFX s 0 0 .\r\nSFX s 0 s .\n";
    assert_eq!(read(singular, b"2\nhouse/sn\nprefi/n\n").0, r#"["house"]"#);
    assert!(said.contains("skipped 3 entries: forbidden or only part of a word"), "{said}");
    assert_eq!(
        read("SET UTF-8\nICONV 1\nICONV ij ĳ\n".as_bytes(), "1\nprĳs\n".as_bytes()).0,
        r#"["prijs"]"#
    );
}

/// What is meant as a word, with a hint and a count.
type Row = (String, String, u32);

fn each(rows: &[Row], between: &str, write: impl Fn(&str, &str, u32) -> String) -> String {
    Vec::from_iter(rows.iter().map(|(word, hint, count)| write(word, hint, *count))).join(between)
}

const FORMS: [fn(&[Row]) -> String; 14] = [
    |rows| each(rows, "\n", |word, _, _| word.into()),
    |rows| each(rows, ", ", |word, _, _| word.into()),
    |rows| each(rows, "\n", |word, _, count| format!("{word} {count}")),
    |rows| each(rows, "\n", |word, _, count| format!("{count}\t{word}")),
    |rows| format!("word,hint\n{}", each(rows, "\n", |word, hint, _| format!("{word},\"{hint}\""))),
    |rows| {
        format!(
            "A title\n\nHint;Answer;Count\n{}",
            each(rows, "\n", |word, hint, count| format!("\"{hint}\";{word};{count}"))
        )
    },
    |rows| {
        format!(
            "count\tlemma\thint\n{}",
            each(rows, "\n\n", |word, hint, count| format!("{count}\t{word}\t\"{hint}\""))
        )
    },
    |rows| {
        format!(
            "9 # stems\n{}",
            each(rows, "\n", |word, _, count| format!("{word}/{count} po:noun"))
        )
    },
    |rows| format!("[{}]", each(rows, ",", |word, _, _| format!("{word:?}"))),
    |rows| format!("{{{}}}", each(rows, ",\n", |word, _, count| format!("{word:?}: {count}"))),
    |rows| {
        format!(
            "[{}]",
            each(rows, ",\n", |word, hint, _| format!(
                "{{\"hint\": {hint:?}, \"word\": {word:?}}}"
            ))
        )
    },
    |rows| {
        format!(
            "{{\"version\": \"first\", \"list\": [{}]}}",
            each(rows, ",", |word, hint, _| format!("{{\"term\": {word:?}, \"clue\": {hint:?}}}"))
        )
    },
    |rows| {
        format!(
            "import x from 'y'\nconst LIST = [\n{}\n]",
            each(rows, "\n", |word, _, _| format!("  {word:?}, // isn't 'this'"))
        )
    },
    |rows| {
        format!(
            "WORDS = [{}]",
            each(rows, ", ", |word, _, _| if word.contains('\'') {
                format!("{word:?}")
            } else {
                format!("'{word}'")
            })
        )
    },
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        cases: 128,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_entry_is_played_or_counted_and_nothing_else_is(
        first in "[a-v]{2,7}",
        others in prop::collection::vec(
            ("[a-zé]{1,8}|answer|word|term|don't|ice cream|r2d2|x&y", "[a-z]{3,6}([ ,;\n][a-z]{2,5}){0,2}", 0..9_000_u32),
            1..20,
        ),
        line_end in "\n|\r\n",
    ) {
        let rows: Vec<Row> = [(first, "hint".to_owned(), 1)].into_iter().chain(others).collect();
        let mut meant: Vec<Word> = rows.iter().flat_map(|row| row.0.parse()).collect();
        let skipped = rows.len() - meant.len();
        meant.sort();
        meant.dedup();
        for write in FORMS {
            let text = write(&rows).replace('\n', &line_end);
            let list: WordList = text.parse().map_err(|cause| TestCaseError::fail(format!("{text}: {cause}")))?;
            prop_assert_eq!((list.words(), list.skipped()), (&meant[..], skipped), "{}", text);
            let how = list.notes().next().unwrap();
            let count = format!("{} word", meant.len());
            prop_assert!(how.starts_with(&count) && how.contains("read as"), "{}", how);
        }
    }
}

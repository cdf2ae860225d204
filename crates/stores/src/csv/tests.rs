use pretty_assertions::assert_eq;
use proptest::prelude::*;

use super::*;

/// Each row as "line: name email wins", or "line: message".
fn rows(file: impl AsRef<[u8]>) -> Vec<String> {
    let show = |row: Row| match row.account {
        Ok(a) => format!("{}: {} {} {}", row.line, a.name, a.email, a.earlier_wins),
        Err(error) => format!("{}: {error}", row.line),
    };
    let roster = Roster::read(file.as_ref(), &Choices::default());
    roster.map_or_else(
        |doubt| vec![doubt.to_string()],
        |roster| roster.rows().flatten().map(show).collect(),
    )
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = "\u{feff}name\temail\twins\r\nZoë\tzoe@example.org\t3\r\nBob\tbob@example.org\r\n";
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        "name,email,wins\nZoë,zoe@example.org,3\nBob,bob@example.org,0\n",
        "Zoë,zoe@example.org,3\nBob,bob@example.org",
        "sep=;\nZoë;zoe@example.org;3\nBob;bob@example.org",
        "Player,Email,Score\nZoë,zoe@example.org,3\nBob,bob@example.org",
        "zoe@example.org,Zoë,3\nbob@example.org,Bob",
        "\u{feff}Name;E-Mail;Wins\r\nZoë;zoe@example.org;3,0\r\nBob;bob@example.org;\r\n",
        "sep=;\nname;email;wins\rZoë;zoe@example.org;3\rBob;bob@example.org\r",
        "Our club, 2024\n\nEMAIL ADDRESS,Notes,Games won,First name\nzoe@example.org,,3.0,Zoë\n,,,\nbob@example.org,\"a, b\nc\",,Bob\n",
        ",name,email,wins,\n0, \"Zoe\u{308}\", \"zoe@example.org\", \"3\",\n,name,email,wins,\n1,Bob ,bob@example.org\n",
    ];
    for file in files.map(str::as_bytes).into_iter().chain([&*utf16]) {
        let accounts = rows(file);
        let accounts: Vec<_> = accounts.iter().map(|row| &row[3..]).collect();
        let expected = ["Zoë zoe@example.org 3", "Bob bob@example.org 0"];
        assert_eq!(accounts, expected, "{}", String::from_utf8_lossy(file));
    }
}

#[test]
fn each_unusable_row_is_named_by_its_line() {
    let file = b"name,email,wins\r\nAnn,ann@example.org\r\n\r\n\r\nR2,r2@example.org\r\nBob\r\n\
        Cy,cy@example.org,1.000\r\nAnna,ANN@example.org\r\nZo\xeb,zoe@example.org\r\n\
        Di,di@example.org,1,\"note\r\nEd,ed@example.org,2\r\n";
    let expected = [
        "2: Ann ann@example.org 0",
        "5: \"R2\" has a digit",
        "6: The email is missing.",
        "7: \"1.000\" is not a number of wins.",
        "8: ANN@example.org is also on line 2.",
        "9: The text is not UTF-8.",
        "10: A quotation mark is not closed",
    ];
    let found = rows(file);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_bad_first_row_is_not_taken_for_a_header() {
    let found = rows("Ann,ann.example.org\nBob,bob@example.org\n");
    assert!(found[0].starts_with("1: \"ann.example.org\" is not an email"));
    assert!(rows("Nom,Courriel\nBob,bob@example.org\n")[0].ends_with("with --email-column."));
}

#[test]
fn a_column_is_the_right_one_or_its_doubt_is_named() {
    let ann = "Ann ann@example.org 0";
    for (file, expected) in [
        ("Last Name,First Name,Email\nLee,Ann,ann@example.org", ann),
        (
            "Name,Vorname,E-Mail\nLee,Ann,ann@example.org",
            "column 1 (Name) or 2 (Vorname) holds the name. Say which does with --name-column.",
        ),
        (
            "Nom,Email\nAnn,ann@example.org",
            "(Nom) holds the name. Say which does with --name-column.",
        ),
        ("Team name,Email,Nickname\nOwls,ann@example.org,Ann", ann),
        ("Nom;Courriel;Âge\nAnn;ann@example.org;34", "--email-column and --wins-column."),
        ("Surname,Email\nAnn,ann@example.org", ann),
        ("Name,Email,Wordle wins\nAnn,ann@example.org,7", ann),
        ("Name,Email,Twins,Games not won\nAnn,ann@example.org,7,8", ann),
        ("Name,Email,Wordle wins,Connect 4 wins\nAnn,ann@example.org,7,2", "Ann ann@example.org 2"),
        ("17,Ann,2024-01-02,ann@example.org", ann),
        (
            "Ann,Lee,ann@example.org",
            "column 1 or 2 holds the name. Say which does with --name-column.",
        ),
        (
            "active,ann@example.org,3,Ann",
            "column 1 or 4 holds the name. Say which does with --name-column.",
        ),
        (
            "Status,Email\nactive,ann@example.org",
            "column 1 (Status) holds the name. Say which does with --name-column.",
        ),
        (
            "Ann,mum@example.org,ann@example.org",
            "column 2 or 3 holds the email. Say which does with --email-column.",
        ),
        (
            "Name,Email,Wins,Games won\nAnn,ann@example.org,1,2",
            "holds the wins. Say which does with --wins-column.",
        ),
    ] {
        let found = rows(file);
        assert!(found.len() == 1 && found[0].ends_with(expected), "{file}\n{found:?}");
    }
}

#[test]
fn a_row_has_a_limit_and_empty_lines_have_none() {
    let file = format!(
        "Ann,ann@example.org{}Bob,bob@example.org\n{}",
        "\n".repeat(300_000),
        ",".repeat(300_000)
    );
    let roster = Roster::read(file.as_bytes(), &Choices::default()).unwrap();
    let lines: Vec<_> = roster
        .rows()
        .take(3)
        .map(|row| row.map(|row| row.line).map_err(|error| error.to_string()))
        .collect();
    let refusal = "The row on line 300002 is over 256 KiB. Perhaps a quotation mark is not closed.";
    assert_eq!(lines, [Ok(1), Ok(300_001), Err(refusal.to_owned())]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        cases: 64,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_export_holds_no_formula_and_reads_back(
        name in "[a-zA-Zé]{2,12}|Email",
        local in "['=+|aB-]{1,4}",
        earlier_wins: u32,
    ) {
        let email = Email::parse(&format!("{local}@example.org"))?;
        let account = Account { name: Name::parse(&name)?, email, earlier_wins };
        let mut file = Vec::new();
        write(std::slice::from_ref(&account), &mut file)?;
        let text = String::from_utf8(file)?;
        prop_assert!(!text.split([',', '\n']).any(|cell| cell.starts_with(['=', '+', '-', '@'])));
        prop_assert_eq!(rows(text), [format!("2: {name} {} {earlier_wins}", account.email)]);
    }

    #[test]
    fn no_file_panics(text in "([a@.,;\"'\r\n\t é]|email|a@b\\.org){0,40}") {
        let lines = text.split(['\r', '\n']).count();
        if let Ok(roster) = Roster::read(text.as_bytes(), &Choices::default()) {
            prop_assert!(roster.rows().flatten().all(|row| (1..=lines).contains(&row.line)));
        }
    }
}

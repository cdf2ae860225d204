//! Every language of the table, and the bundled lists.

use parlour::games::{Hangman, Wordle};
use parlour::{AnyMatch, Catalog, Level, Match, Seat, Settings, Status};

const TABLE: &str = include_str!("../crates/engine/data/languages/languages.txt");

fn answer(game: &mut dyn AnyMatch) -> String {
    game.resign(Seat::FIRST).unwrap();
    game.view().screen.answer.unwrap()
}

#[test]
fn each_language_plays_with_each_of_its_keys_and_its_saves_load() {
    let rows = TABLE.lines().map(|line| line.split('|').collect::<Vec<_>>());
    let playable: Vec<_> = rows.filter(|row| !row[3].is_empty()).collect();
    assert!(playable.len() >= 30);
    for row in playable {
        let (tag, keys) = (row[0], row[3].chars().collect::<Vec<_>>());
        // No word ends on a letter that has a final form.
        let list: String = keys
            .windows(4)
            .map(|four| format!("{}{}\n", String::from_iter(four), keys[0]))
            .collect();
        let settings =
            Settings::new().set("language", tag).set("words", list).set("chances", 50).seed(1);
        for name in ["wordle", "hangman"] {
            let mut game = Catalog::standard()
                .start(name, &settings)
                .unwrap_or_else(|cause| panic!("{tag}: {cause}"));
            let shown: String = game.view().screen.keys.into_iter().map(|key| key.text).collect();
            assert_eq!(shown, row[3], "{tag}");
            while game.play_computer(Level::Hard).is_ok() {}
            assert_eq!(game.status(), Status::Won(Seat::FIRST), "{name} in {tag}");
            assert_eq!(
                Catalog::standard().load(&game.save()).unwrap().view(),
                game.view(),
                "{tag}"
            );
        }
    }
}

#[test]
fn a_language_is_named_by_any_tag_of_its_own_or_in_english() {
    for name in ["pt", "PT-br", "pt_BR", " Portuguese "] {
        let settings = Settings::new().set("language", name).set("words", "irmão");
        let mut game = Match::<Wordle>::start(&settings).unwrap();
        game.play("IRMAO").unwrap();
        assert_eq!(game.view().screen.answer.as_deref(), Some("irmão"), "{name}");
    }
}

#[test]
fn a_letter_without_a_capital_of_its_own_is_named_as_it_is() {
    for (language, list, clue, other, letter) in [
        ("de", "größe\nmuße\nsüßes\nbären", "süßes", "bären", "ß"),
        ("tr", "iklim\nkitap\nsıcak", "kitap", "sıcak", "İ"),
    ] {
        let secret = list.lines().next().unwrap();
        let settings = Settings::new().set("language", language).set("words", list).secret(secret);
        let mut game = Match::<Wordle>::start(&settings.hard_mode(true)).unwrap();
        game.play(clue).unwrap();
        let refusal = game.play(other).unwrap_err();
        assert!(refusal.message().contains(letter), "{refusal}");
    }
}

#[test]
fn a_script_of_hundreds_of_keys_is_pointed_out_until_the_first_move() {
    let syllables = ('க'..='ஹ')
        .filter(|consonant| consonant.is_alphabetic())
        .flat_map(|consonant| "ாிீுூெே".chars().map(move |vowel| format!("{consonant}{vowel}")));
    let list: String = syllables.map(|syllable| format!("{syllable}{syllable}அ\n")).collect();
    let mut game = Match::<Hangman>::start(&Settings::new().set("words", list)).unwrap();
    assert!(game.view().screen.caption.unwrap().ends_with("keys, which is too many to play well."));
    assert_eq!(game.view().screen.move_length, None, "a letter takes two presses");
    game.play("அ").unwrap();
    assert_eq!(game.view().screen.caption, None);
}

#[test]
fn the_advice_on_a_word_without_keys_works() {
    let start = |settings: Settings| {
        Match::<Hangman>::start(&settings).map(drop).map_err(|cause| cause.to_string())
    };
    let hindi = || Settings::new().secret("हिंदी");
    for refused in [hindi(), hindi().set("language", "hi"), hindi().set("words", "भारत")] {
        assert!(
            start(refused)
                .unwrap_err()
                .contains("Name no language, and give a word list, with the secret")
        );
    }
    assert_eq!(start(hindi().set("words", "भारत\nहिंदी")), Ok(()));
    assert!(start(Settings::new().secret("привет")).unwrap_err().contains("name its language"));
    assert_eq!(start(Settings::new().secret("привет").set("language", "ru")), Ok(()));
}

#[test]
fn every_digraph_can_be_found_by_the_computer_and_typed_on_the_screen() {
    let rows = TABLE.lines().map(|line| line.split('|').collect::<Vec<_>>());
    for row in rows.filter(|row| !row[6].is_empty()) {
        let digraphs = row[6].split(' ').filter(|key| key.chars().count() > 1);
        let vowel = row[6].split(' ').next().unwrap();
        let list: String =
            digraphs.map(|key| format!("{key}{vowel}{key}{vowel}{vowel}\n")).collect();
        let settings =
            Settings::new().set("language", row[0]).set("digraphs", true).set("words", list);
        for name in ["wordle", "hangman"] {
            let mut game =
                Catalog::standard().start(name, &settings.clone().chances(20).seed(1)).unwrap();
            while game.play_computer(Level::Perfect).is_ok() {}
            let view = Catalog::standard().load(&game.save()).unwrap().view();
            assert_eq!((view.status, view.screen.rows[0].len()), (Status::Won(Seat::FIRST), 5));
            assert!(name == "hangman" || view.screen.letters(&view.history[0]).len() == 5);
        }
    }
}

#[test]
fn a_name_can_be_guessed_but_is_drawn_only_where_nouns_have_capitals() {
    let drawn = |settings: Settings| {
        let settings = settings.set("words", "Paris\nleben\n");
        let draw =
            |seed| answer(&mut Match::<Wordle>::start(&settings.clone().seed(seed)).unwrap());
        (0..20).map(draw).any(|word| word == "paris")
    };
    assert!(!drawn(Settings::new()));
    assert!(drawn(Settings::new().set("language", "de")));

    let mut game = Match::<Wordle>::start(&Settings::new().set("words", "Paris\nleben\n")).unwrap();
    game.play("paris").unwrap();
    let mut loaded = Catalog::standard().load(&game.save()).unwrap();
    for _ in 0..20 {
        loaded.restart().unwrap();
        assert_eq!(answer(&mut *loaded), "leben");
    }
}

#[test]
fn a_withdrawn_answer_leaves_its_seed_and_date_to_another_and_its_saves_load() {
    for settings in
        [Settings::new().seed(2740), Settings::new().date("2029-08-09".parse().unwrap())]
    {
        assert_eq!(answer(&mut Match::<Wordle>::start(&settings).unwrap()), "whorl");
    }
    let save = include_str!("fixtures/save-1-withdrawn-answer.txt");
    let mut game = Catalog::standard().load(save).unwrap();
    assert!(save.contains(&format!("option secret {}\n", answer(&mut *game))));
}

#[test]
fn words_may_be_guessed_without_their_accents() {
    let game = Match::<Wordle>::start(&Settings::new().seed(1)).unwrap();
    for word in ["eclat", "etude", "masse", "melee", "saute", "voila"] {
        assert_eq!(game.check(word), Ok(()));
    }
}

#[test]
fn a_hint_does_not_count_names() {
    for name in ["wordle", "hangman"] {
        let settings = Settings::new().set("words", "Lemon\nMelon\ngrape\n");
        let hint = Catalog::standard().start(name, &settings).unwrap().hint().unwrap();
        assert!(hint.remaining == Some(1) && "grape".contains(&hint.input), "{hint:?}");
    }
}

#[test]
fn a_languages_own_signs_are_shown_and_need_no_guess() {
    for (language, word, sign) in
        [("ca", "col·legi", "·"), ("he", "ג׳ירפה", "׳"), ("uk", "мʼята", "’")]
    {
        let settings =
            Settings::new().set("language", language).set("whole-word", true).secret(word);
        let mut game = Match::<Hangman>::start(&settings).unwrap();
        assert!(game.view().screen.rows[0].iter().any(|cell| cell.text == sign), "{word}");
        game.play(word).unwrap();
        assert_eq!(
            Catalog::standard().load(&game.save()).unwrap().status(),
            Status::Won(Seat::FIRST)
        );
    }
}

#[test]
fn a_whole_word_has_one_spelling_in_the_history_whoever_plays_it() {
    for (language, word) in [("fr", "œuvre"), ("de", "straße"), ("ko", "한글"), ("es", "cañón")]
    {
        let settings =
            Settings::new().set("language", language).set("words", word).set("whole-word", true);
        let mut computer = Match::<Hangman>::start(&settings).unwrap();
        let mut person = computer.clone();
        computer.play_computer(Level::Perfect).unwrap();
        person.play(word).unwrap();
        assert_eq!(computer.view().history, person.view().history, "{word}");
        for game in [computer, person] {
            assert_eq!(Match::<Hangman>::load(&game.save()).unwrap().view(), game.view(), "{word}");
        }
    }
}

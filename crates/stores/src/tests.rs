//! What holds for every store, and for [`Players`] on top of it.

use parlour_players::*;

use super::*;

pub(super) fn email(name: &str) -> Email {
    Email::parse(&format!("{}@example.org", name.to_lowercase())).unwrap()
}

pub(super) fn account(name: &str) -> Account {
    Account::new(Name::parse(name).unwrap(), email(name))
}

/// A Wordle result, finished `id` seconds into 2024.
pub(super) fn result(id: u32, name: &str, outcome: Outcome) -> GameResult {
    GameResult {
        finished: 1_704_067_200 + i64::from(id),
        ..GameResult::new(&id.to_string(), &email(name), "wordle", outcome)
    }
}

pub(super) fn join(players: &Players, name: &str) -> Account {
    let Account { name, email, .. } = account(name);
    players.sign_up(name, email).unwrap()
}

/// Makes each test run once on each of the stores that are named.
macro_rules! on {
    (@each [$($store:ident)*]) => {$(on!(@$store);)*};
    (@memory) => {
        #[test]
        fn memory() {
            check(&Memory::default().players());
        }
    };
    (@sqlite) => {
        #[test]
        fn sqlite() {
            let folder = tempfile::tempdir().unwrap();
            check(&open(&folder.path().join("players")).unwrap());
        }
    };
    (@sheets) => {
        #[cfg(feature = "sheets")]
        #[test]
        fn sheets() {
            check(&sheets::tests::players(&sheets::fake::Fake::start()));
        }
    };
    ($stores:tt $(fn $name:ident($players:ident: $kind:ty) $body:block)*) => {$(
        mod $name {
            use super::*;

            fn check($players: &$kind) $body

            on!(@each $stores);
        }
    )*};
}

on! {
    [memory sqlite sheets]

    fn a_new_store_is_empty(players: Players) {
        assert_eq!(players.accounts(), Ok(vec![]));
        assert_eq!(players.find(&email("Ann")), Ok(None));
        assert_eq!(players.remove(&email("Ann")), Err(Error::Unknown(email("Ann"))));
    }

    fn an_account_is_found_in_any_case_and_keeps_its_spelling(players: Players) {
        let typed = Email::parse("=1+1@Bücher.example").unwrap();
        players.sign_up(Name::parse("True").unwrap(), typed).unwrap();
        let found = players.account(&Email::parse("=1+1@BÜCHER.EXAMPLE").unwrap()).unwrap();
        assert_eq!((found.name.as_str(), found.email.as_str()), ("True", "=1+1@Bücher.example"));
    }

    fn an_email_is_registered_once_and_a_name_any_number_of_times(players: Players) {
        let ann = join(players, "Ann");
        let namesake = Account { email: email("Other"), earlier_wins: 7, ..ann.clone() };
        let taken = |name| Err(Error::Taken(email(name)));
        let outcomes = players.sign_up_all(&[ann.clone(), namesake.clone(), namesake.clone()]);
        assert_eq!(outcomes, Ok(vec![taken("Ann"), Ok(()), taken("Other")]));
        assert_eq!(players.accounts(), Ok(vec![ann, namesake]));
    }

    fn of_sign_ups_at_once_exactly_one_wins(players: Players) {
        let won = std::thread::scope(|scope| {
            let sign_up = || players.sign_up(account("Ann").name, email("Ann")).is_ok();
            [(); 4].map(|()| scope.spawn(sign_up)).map(|thread| thread.join().unwrap())
        });
        assert_eq!(won.iter().filter(|won| **won).count(), 1);
    }

    fn a_result_is_recorded_once_for_each_player(players: Players) {
        let (ann, bob) = (join(players, "Ann"), join(players, "Bob"));
        let won = GameResult { guesses: Some(4), ..result(1, "Ann", Outcome::Won) };
        let game = [won, result(1, "Bob", Outcome::Lost)];
        players.record(&game).unwrap();
        players.record(&game).unwrap();
        players.record(&[result(1, "Ann", Outcome::Lost)]).unwrap();
        assert_eq!(players.store().results(&ann.email).unwrap(), game[..1]);
        assert_eq!(players.store().results(&bob.email).unwrap(), game[1..]);
    }

    fn statistics_follow_the_order_of_play(players: Players) {
        use Outcome::{Drawn, Lost, Won};
        let ann = Account { earlier_wins: 7, ..account("Ann") };
        players.sign_up_all(std::slice::from_ref(&ann)).unwrap();
        let games = [(1, Won, 3), (2, Won, 4), (4, Drawn, 1), (5, Lost, 6), (6, Won, 4), (3, Won, 2)];
        for (id, outcome, guesses) in games {
            let guesses = Some(guesses);
            players.record(&[GameResult { guesses, ..result(id, "Ann", outcome) }]).unwrap();
        }
        let statistics = players.statistics(&ann).unwrap();
        let guesses = [(2, 1), (3, 1), (4, 2)].into();
        let expected =
            Tally { won: 4, drawn: 1, lost: 1, earlier_wins: 0, streak: 1, best_streak: 3, guesses };
        assert_eq!(statistics.game("wordle"), expected);
        let earlier = Tally { won: 7, earlier_wins: 7, ..Tally::default() };
        assert_eq!(statistics.game("connect-four"), earlier);
    }

    fn a_removed_player_leaves_nothing_behind(players: Players) {
        let (ann, bob) = (join(players, "Ann"), join(players, "Bob"));
        players.record(&[result(1, "Ann", Outcome::Won), result(1, "Bob", Outcome::Lost)]).unwrap();
        let emails = vec![Some(bob.email.clone()), None, None, Some(ann.email.clone())];
        let kept = KeptGame { id: "2".into(), label: String::new(), emails, save: String::new() };
        players.local().keep(&kept).unwrap();
        assert_eq!(players.local().find_kept("2"), Ok(Some(kept)));

        assert_eq!(players.remove(&ann.email).as_ref(), Ok(&ann));
        players.record(&[result(2, "Ann", Outcome::Won)]).unwrap();
        assert_eq!(players.local().kept(9), Ok(vec![]));
        assert_eq!(players.statistics(&join(players, "Ann")), Ok(Statistics::default()));
        assert_eq!(players.statistics(&bob).unwrap().game("wordle").lost, 1);
        assert_eq!(players.accounts(), Ok(vec![bob, ann]));
    }
}

on! {
    [sqlite sheets]

    fn a_password_opens_its_account_until_it_is_changed(players: Players<Database>) {
        let sign_up = |password| password::sign_up(players, account("Ann").name, email("Ann"), password);
        let opens = |password| password::verify(players, &email("Ann"), password).unwrap().is_some();
        assert!(matches!(sign_up("short"), Err(Error::Invalid(_))));
        let ann = sign_up("crème brûlée").unwrap();
        assert_eq!(sign_up("somebody else"), Err(Error::Taken(email("Ann"))));
        assert!(opens("cre\u{300}me brûlée"));

        log_in(players, &ann);
        password::set(players, &ann.email, "something new").unwrap();
        assert_eq!((opens("crème brûlée"), sessions(players)), (false, 0));

        log_in(players, &ann);
        players.remove(&ann.email).unwrap();
        assert_eq!(sessions(players), 0);
        join(players, "Ann");
        assert!(!opens("something new"));
    }
}

fn log_in(players: &Players<Database>, account: &Account) {
    let insert = "INSERT INTO web_sessions VALUES ('token', ?, 0)";
    let connection = rusqlite::Connection::open(players.local().path()).unwrap();
    connection.execute(insert, [account.email.key()]).unwrap();
}

fn sessions(players: &Players<Database>) -> u32 {
    let count = "SELECT count(*) FROM web_sessions";
    let connection = rusqlite::Connection::open(players.local().path()).unwrap();
    connection.query_one(count, [], |row| row.get(0)).unwrap()
}

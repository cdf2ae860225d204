//! Where the visitor can be, what is asked there, and where each choice leads.

use parlour_engine::bots::review::Review;
use parlour_engine::setting::{Kind, Setting};
use parlour_engine::wording::{capitalised, in_words};
use parlour_engine::{GameInfo, Level};
use parlour_players::{Email, KeptGame, Name};

use super::page::{Body, Page};
use super::{Person, Report, Room};

/// A state of the room.
#[derive(Clone, Debug)]
pub(super) enum Step {
    Lobby,
    Game,
    Rules {
        in_game: bool,
    },
    HowMany,
    /// "Have you played before?", for the next free seat.
    Who,
    LogIn,
    Unknown(Email),
    /// With the email, if it was typed already.
    NewName(Option<Email>),
    NewEmail(Name),
    GuestName,
    Opponent,
    Level,
    HouseRules,
    /// The value of one option.
    Option(Setting),
    Playing,
    /// The screen is to be passed to the person of this name.
    Pass(String),
    Result,
    Review(Review),
    Kept,
    Forget,
    WhoseStatistics,
    Statistics {
        reports: Vec<Report>,
        after_game: bool,
    },
    Closed,
}

/// What a choice does.
#[derive(Clone, Debug)]
pub(super) enum Action {
    Go(Step),
    Back,
    Quit,
    Choose(GameInfo),
    Play { daily: bool },
    Seats(usize),
    TakeScreen,
    Switch(Setting),
    Set(Setting, &'static str),
    UsualRules,
    Seat(Person),
    Computer(Level),
    Resume(KeptGame),
    Forget(KeptGame),
    Again,
    Review,
    Statistics { after_game: bool },
}

pub(super) struct Choice {
    label: String,
    /// A letter that does as well as the choice's number.
    pub(super) letter: Option<char>,
    pub(super) action: Action,
}

impl Choice {
    /// Whether tidied text is this choice's number, letter or label, or the label up to a comma.
    pub(super) fn fits(&self, number: usize, typed: &str) -> bool {
        let label = self.label.to_lowercase();
        typed == number.to_string()
            || self.letter.is_some_and(|letter| typed.chars().eq([letter]))
            || typed == label
            || label.split([',', ':']).next() == Some(typed)
    }
}

fn choice(label: impl Into<String>, action: Action) -> Choice {
    Choice { label: label.into(), letter: None, action }
}

fn go(label: impl Into<String>, step: Step) -> Choice {
    choice(label, Action::Go(step))
}

impl Room {
    /// What to show now. This asks no store, so a face can call it for every frame.
    pub fn page(&self) -> Page {
        let choices = self.choices();
        let game = capitalised(self.game.title);
        let (heading, body) = match &self.step {
            Step::Lobby => ("Main menu".to_owned(), Body::Title),
            Step::Closed => (String::new(), Body::Empty),
            Step::Kept | Step::Forget => ("Unfinished games".to_owned(), Body::Empty),
            Step::WhoseStatistics => ("Statistics".to_owned(), Body::Empty),
            Step::Statistics { reports, .. } => {
                ("Statistics".to_owned(), Body::Statistics(reports.clone()))
            }
            Step::Rules { in_game } => {
                (format!("{game}: the rules"), Body::Text(self.rules(*in_game)))
            }
            Step::HouseRules | Step::Option(_) => (format!("{game}: house rules"), Body::Empty),
            Step::Playing | Step::Result => (game, self.board()),
            Step::Review(review) => (format!("{game}: review"), Body::Review(review.clone())),
            Step::Game | Step::HowMany | Step::Opponent | Step::Level | Step::Pass(_) => {
                (game, Body::Empty)
            }
            _ if self.seats == 1 => (game, Body::Empty),
            _ => (format!("{game}: player {}", self.seated.len() + 1), Body::Empty),
        };
        let likely = |choice: &Choice| matches!(choice.action, Action::Seat(_));
        Page {
            heading,
            body,
            notices: self.notices.clone(),
            covers: matches!(self.step, Step::Pass(_)),
            question: self.question(),
            likely: choices.iter().position(likely).unwrap_or(0),
            choices: choices.into_iter().map(|choice| choice.label).collect(),
        }
    }

    fn question(&self) -> String {
        let question = match &self.step {
            Step::Lobby => "What would you like to play?",
            Step::Game => "What would you like to do?",
            Step::HowMany => "How many are to play, counting the computer's seats?",
            Step::Pass(name) => return format!("Pass the screen to {name}."),
            Step::Opponent if self.seats > 2 => {
                return format!(
                    "Who is player {}? The computer takes every seat that is left.",
                    self.seated.len() + 1
                );
            }
            Step::Who => "Have you played before?",
            Step::LogIn => "What is your email?",
            Step::NewEmail(name) => return format!("What is your email, {name}?"),
            Step::Unknown(_) | Step::Result => "What next?",
            Step::NewName(_) => "What is your name? Use 2 to 12 letters.",
            Step::GuestName => "What shall we call you? Just press Enter to be Guest.",
            Step::Opponent => "Who do you want to play against?",
            Step::Level => "How well should the computer play?",
            Step::HouseRules => "What would you like to change?",
            Step::Option(setting) => return super::house_rules::question(setting),
            Step::Kept => "Which game do you want to carry on with?",
            Step::Forget => "Which game do you want to throw away?",
            Step::WhoseStatistics => "Whose statistics? Type their email.",
            Step::Playing => return self.prompt(),
            Step::Rules { .. } | Step::Statistics { .. } | Step::Review(_) | Step::Closed => "",
        };
        question.to_owned()
    }

    /// The choices, which are numbered from 1. None where text is asked for.
    pub(super) fn choices(&self) -> Vec<Choice> {
        let back = choice("Back", Action::Back);
        let quit = choice("Quit", Action::Quit);
        let guest = go("Play as a guest", Step::GuestName);
        let kept = |action: fn(KeptGame) -> Action| {
            self.kept.iter().map(move |kept| choice(&kept.label, action(kept.clone())))
        };
        match &self.step {
            Step::Lobby => {
                let waiting = match self.kept.len() {
                    0 => String::new(),
                    count => format!(": {count} waiting"),
                };
                let more = [
                    go(format!("Carry on with a game{waiting}"), Step::Kept),
                    choice("Statistics", Action::Statistics { after_game: false }),
                    quit,
                ];
                let games = self.environment.catalog.games();
                games
                    .map(|game| choice(capitalised(game.title), Action::Choose(game)))
                    .chain(more)
                    .collect()
            }
            Step::Game => {
                let rules = Choice { letter: Some('h'), ..go("House rules", Step::HouseRules) };
                let rules = self.other_options().next().map(|_| rules);
                self.ways_to_play().into_iter().chain(rules).chain([back]).collect()
            }
            Step::HowMany => {
                let count = |count| choice(capitalised(&in_words(count)), Action::Seats(count));
                self.game.players().map(count).chain([back]).collect()
            }
            Step::Pass(name) => vec![
                choice(format!("I am {name}, and nobody else is looking"), Action::TakeScreen),
                back,
            ],
            Step::Who => {
                let yes = Choice { letter: Some('y'), ..go("Yes, log in", Step::LogIn) };
                let no = Choice { letter: Some('n'), ..go("No, sign up", Step::NewName(None)) };
                let present = self.still_standing().map(|person| {
                    choice(format!("I am {}", person.description()), Action::Seat(person.clone()))
                });
                [yes, no, guest].into_iter().chain(present).collect()
            }
            Step::Unknown(email) => {
                let new = go("Sign up as a new player", Step::NewName(Some(email.clone())));
                vec![go("Try again", Step::LogIn), new, guest]
            }
            Step::Opponent => {
                vec![go("The computer", Step::Level), go("A friend", Step::Who), back]
            }
            Step::Level => {
                let level = |&level: &Level| {
                    choice(capitalised(&level.to_string()), Action::Computer(level))
                };
                let levels = self.trial().map(|game| game.levels()).unwrap_or_default();
                // Random play is offered only where there is nothing better.
                levels.iter().skip(usize::from(levels.len() > 1)).map(level).chain([back]).collect()
            }
            Step::Option(setting @ Setting { kind: Kind::Choice(values), .. }) => {
                let value = |value: &&'static str| {
                    choice(format!("{} {value}", setting.label), Action::Set(*setting, value))
                };
                values.iter().map(value).chain([back]).collect()
            }
            Step::HouseRules => {
                let options = self.other_options().map(|setting| self.option(setting));
                options.chain([choice("The usual rules", Action::UsualRules), back]).collect()
            }
            Step::Result => {
                let mut choices = vec![choice("Play again", Action::Again)];
                if self.players.is_some() {
                    choices.push(go("Main menu", Step::Lobby));
                    choices.push(choice("Statistics", Action::Statistics { after_game: true }));
                }
                // It comes last, so that the other numbers are the same for every game.
                let review =
                    self.in_play.as_ref().filter(|in_play| Review::is_on_offer(&*in_play.game));
                choices
                    .into_iter()
                    .chain([quit])
                    .chain(review.map(|_| choice("Review", Action::Review)))
                    .collect()
            }
            Step::Kept => {
                kept(Action::Resume).chain([go("Throw one away", Step::Forget), back]).collect()
            }
            Step::Forget => kept(Action::Forget).chain([back]).collect(),
            Step::Statistics { after_game: false, .. } => {
                vec![back, go("Another player", Step::WhoseStatistics)]
            }
            Step::Rules { .. } | Step::Statistics { .. } | Step::Review(_) => vec![back],
            Step::LogIn | Step::NewName(_) | Step::NewEmail(_) | Step::GuestName => Vec::new(),
            Step::WhoseStatistics | Step::Option(_) | Step::Playing | Step::Closed => Vec::new(),
        }
    }

    fn ways_to_play(&self) -> Vec<Choice> {
        let mut choices = vec![
            choice("Play", Action::Play { daily: false }),
            go("Rules", Step::Rules { in_game: false }),
        ];
        if self.game.date_setting().is_some() {
            choices.push(choice("Play today's word", Action::Play { daily: true }));
        }
        choices.extend(self.hard_mode().map(|setting| self.option(setting)));
        choices
    }

    fn option(&self, setting: Setting) -> Choice {
        match setting.kind {
            Kind::Flag => choice(self.option_label(&setting), Action::Switch(setting)),
            _ => go(self.option_label(&setting), Step::Option(setting)),
        }
    }
}

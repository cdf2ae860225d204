//! The rules of Liar's Dice, for two to four.

use std::fmt;

use parlour::screen::{Cell, Layout, Screen, Tone};
use parlour::{
    Dice, Game, GameInfo, Level, Refusal, RefusalCode, Seat, Settings, SetupError, Status,
    Strategy, bots, input,
};

const MOST_PLAYERS: usize = 4;
const MOST_DICE: usize = 5;
const FACES: usize = 6;
/// A die that is not known: it is under somebody else's cup, or has yet to be rolled.
const UNSEEN: usize = 0;
const ADVICE: &str = "Type a bid, such as 2x5 for two fives, or liar.";

/// At least `count` of all the dice show `face`. A later bid is a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bid {
    count: usize,
    face: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Bid(Bid),
    Liar,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(Bid { count, face }) => write!(f, "{count}x{face}"),
            Self::Liar => f.write_str("liar"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Cup {
    dice: [usize; MOST_DICE],
    size: usize,
}

impl Cup {
    fn dice(&self) -> &[usize] {
        &self.dice[..self.size]
    }

    fn shake(&mut self, dice: &mut Dice) {
        self.dice = [UNSEEN; MOST_DICE];
        self.dice[..self.size].fill_with(|| dice.roll(FACES));
    }
}

/// How the round before ended, with every cup lifted.
#[derive(Clone, Copy, Debug)]
struct Showdown {
    bid: Bid,
    cups: [Cup; MOST_PLAYERS],
    loser: Seat,
}

/// A view is the same type, with `UNSEEN` for the dice that its viewer may not see.
#[derive(Clone, Copy, Debug)]
pub struct LiarsDice {
    cups: [Cup; MOST_PLAYERS],
    players: usize,
    turn: Seat,
    bid: Option<(Seat, Bid)>,
    showdown: Option<Showdown>,
    is_to_be_rolled: bool,
}

impl LiarsDice {
    /// The dice under a player's cup.
    pub fn dice(&self, seat: Seat) -> &[usize] {
        self.cups[seat.index()].dice()
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Self::INFO.seats().take(self.players)
    }

    fn all_dice(&self) -> usize {
        self.cups.iter().map(|cup| cup.size).sum()
    }

    /// The first who is still in, from this seat on.
    fn first_in(&self, from: usize) -> Seat {
        let mut seats =
            (from..from + self.players).map(|index| Seat::new((index % self.players) as u8));
        seats.find(|&seat| !self.is_out(seat)).unwrap_or(self.turn)
    }

    /// The bids that can be made now, lowest first.
    fn raises(&self) -> impl Iterator<Item = Bid> + use<> {
        let lowest = self.bid.map_or(0, |(_, bid)| (bid.count - 1) * FACES + bid.face);
        (lowest..self.all_dice() * FACES)
            .map(|rank| Bid { count: rank / FACES + 1, face: rank % FACES + 1 })
    }

    fn begin_round(&mut self, opener: Seat) {
        (self.turn, self.bid, self.is_to_be_rolled) = (self.first_in(opener.index()), None, true);
    }

    fn caption(&self) -> Option<String> {
        let mark = |seat: Seat| Self::INFO.marks[seat.index()];
        let shown = self.showdown.map(|Showdown { bid, cups, loser }| {
            let cup = |seat: Seat| {
                let dice = cups[seat.index()].dice().iter().map(|die| format!(" {die}"));
                (cups[seat.index()].size > 0)
                    .then(|| format!("{} had{}", mark(seat), String::from_iter(dice)))
            };
            let cups = Vec::from_iter(self.seats().filter_map(cup)).join("; ");
            format!("{} was called. {cups}. {} lost a die.", Move::Bid(bid), mark(loser))
        });
        let bid = self.bid.map(|(seat, bid)| format!("{} bids {}.", mark(seat), Move::Bid(bid)));
        shown.into_iter().chain(bid).reduce(|before, now| format!("{before} {now}"))
    }
}

impl Game for LiarsDice {
    const INFO: GameInfo = GameInfo::new("liars-dice", "Liar's Dice")
        .with_marks(&["A", "B", "C", "D"])
        .with_players(2..=MOST_PLAYERS)
        .with_summary("Bluff about the dice that nobody else can see.")
        .with_rules(
            "Each player rolls five dice under a cup. In turn, bid how many dice of one face there \
             are under all the cups: 2x5 is at least two fives. A bid needs more dice than the last, \
             or as many of a higher face. Or call liar: the cups are lifted, whoever was wrong loses \
             a die, and all roll again. The last player with a die wins.",
        )
        .with_undo();
    type Move = Move;
    type Effect = ();
    type View = Self;

    fn start(settings: &Settings, first: Seat, dice: &mut Dice) -> Result<Self, SetupError> {
        let (players, mut cups) = (settings.seat_count(), [Cup::default(); MOST_PLAYERS]);
        cups.iter_mut().take(players).for_each(|cup| cup.size = MOST_DICE);
        let mut game =
            Self { cups, players, turn: first, bid: None, showdown: None, is_to_be_rolled: true };
        game.chance(dice);
        Ok(game)
    }

    fn status(&self) -> Status {
        let is_alone = self.cups[self.turn.index()].size == self.all_dice();
        if is_alone { Status::Won(self.turn) } else { Status::Turn(self.turn) }
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        let text = input::text(text, ADVICE)?;
        match text.split_once(['x', '×']).or(text.split_once(' ')) {
            _ if text == "liar" => Ok(Move::Liar),
            Some((count, face)) => Ok(Move::Bid(Bid {
                count: input::number(count, 1..=MOST_PLAYERS * MOST_DICE, ADVICE)?,
                face: input::number(face, 1..=FACES, ADVICE)?,
            })),
            None => Err(Refusal::new(RefusalCode::Custom("not-a-bid"), ADVICE)),
        }
    }

    fn check(&self, mv: &Move) -> Result<(), Refusal> {
        self.status().to_move()?;
        let refuse = |code, message: String| Err(Refusal::new(RefusalCode::Custom(code), message));
        match (*mv, self.bid) {
            (Move::Liar, None) => refuse("no-bid", "Nobody has bid yet. Make a bid.".into()),
            (Move::Bid(bid), _) if bid.count > self.all_dice() => {
                refuse("too-many", format!("There are only {} dice. Bid fewer.", self.all_dice()))
            }
            (Move::Bid(bid), Some((_, last))) if bid <= last => refuse(
                "too-low",
                format!("The bid is {}. Bid higher, or call liar.", Move::Bid(last)),
            ),
            _ => Ok(()),
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check(&mv)?;
        if let Move::Bid(bid) = mv {
            (self.bid, self.turn) = (Some((self.turn, bid)), self.first_in(self.turn.index() + 1));
        } else if let Some((bidder, bid)) = self.bid {
            let found =
                self.cups.iter().flat_map(Cup::dice).filter(|die| **die == bid.face).count();
            let loser = if found >= bid.count { self.turn } else { bidder };
            self.showdown = Some(Showdown { bid, cups: self.cups, loser });
            self.cups[loser.index()].size -= 1;
            self.begin_round(loser);
        }
        Ok(())
    }

    fn chance(&mut self, dice: &mut Dice) {
        if std::mem::take(&mut self.is_to_be_rolled) && !self.status().is_over() {
            self.cups.iter_mut().for_each(|cup| cup.shake(dice));
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let (call, is_in_play) = (self.bid.map(|_| Move::Liar), !self.status().is_over());
        call.into_iter().chain(self.raises().map(Move::Bid)).take_while(move |_| is_in_play)
    }

    fn view(&self, viewer: Option<Seat>) -> Self {
        let mut view = *self;
        for seat in self.seats().filter(|&seat| Some(seat) != viewer) {
            view.cups[seat.index()].dice = [UNSEEN; MOST_DICE];
        }
        view
    }

    fn redeal(&self, viewer: Option<Seat>, dice: &mut Dice) -> Option<Self> {
        let mut other = *self;
        for seat in self.seats().filter(|&seat| Some(seat) != viewer) {
            other.cups[seat.index()].shake(dice);
        }
        Some(other)
    }

    fn reveals(&self, mv: &Move) -> bool {
        *mv == Move::Liar
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.cups[seat.index()].size == 0
    }

    /// The bids were about that player's dice too, so a new round begins.
    fn leave(&mut self, seat: Seat) -> bool {
        (self.cups[seat.index()], self.showdown) = (Cup::default(), None);
        self.begin_round(self.turn);
        true
    }

    fn screen(view: &Self) -> Screen {
        let row = |seat: Seat| {
            let die = |&die: &usize| if die == UNSEEN { "?".to_owned() } else { die.to_string() };
            let mut row =
                Vec::from_iter(view.dice(seat).iter().map(|own| Cell::new(die(own), Tone::Plain)));
            row.resize(MOST_DICE, Cell::default());
            row
        };
        let prompt =
            if view.bid.is_some() { "Bid higher, or call liar" } else { "Make a bid, such as 2x5" };
        let mut screen = Screen::new(Layout::Grid, view.seats().map(row).collect(), prompt);
        screen.row_labels =
            Self::INFO.marks[..view.players].iter().map(|&mark| mark.into()).collect();
        // The call, and the lowest bid of each face. Any other can be typed.
        for mv in view.moves().take(FACES + usize::from(view.bid.is_some())) {
            let mut key = Cell::new(mv.to_string(), Tone::Plain);
            key.input = Some(mv.to_string());
            screen.keys.push(key);
        }
        screen.caption = view.caption();
        screen
    }

    fn strongest_level(&self) -> Level {
        Level::Hard
    }
}

impl Strategy for LiarsDice {
    fn choose(view: &Self, level: Level, dice: &mut Dice) -> Option<Move> {
        // It plays to keep its dice in this round.
        bots::ismcts_until(view, level, dice, |later, seat| {
            let has_kept = later.dice(seat).len() == view.dice(seat).len();
            (later.all_dice() < view.all_dice()).then_some(f64::from(has_kept))
        })
    }
}

/// <reference lib="esnext.disposable" />

export type Level = "random" | "easy" | "medium" | "hard" | "perfect";
export type Status = "playing" | "won" | "drawn" | "lost";
export type Fields = Record<string, string | number | string[]>;

export interface Options {
  /** For each seat, a person's name or the computer. */
  players?: readonly (string | { computer: Level })[];
  /** The mark that starts, or "random". */
  first?: string;
  /** Fixes all that is left to chance, as it does in Rust and Python. Keep it from the players. */
  seed?: number | bigint;
  /** Board games: rows from the top to start from, with "." in an empty cell. */
  grid?: Iterable<string>;
  width?: number;
  height?: number;
  /** How many in a row win. */
  line?: number;
  /** A longer line does not win. */
  exact?: boolean;
  /** Word games: the word to be guessed. */
  secret?: string;
  /** Plays that day's word. A Date counts by its local day. */
  date?: string | Date;
  /** Your own list, from which the secret is drawn. */
  words?: Iterable<string>;
  /** Whose letters your words have, such as "es". */
  language?: string;
  /** A letter of two or three characters, such as Welsh ll, is one tile and one key. */
  digraphs?: boolean;
  /** The column or JSON key of your list that holds the words. */
  wordColumn?: string;
  /** Guesses at Wordle; misses that lose at hangman. */
  chances?: number;
  /** Wordle: words to accept besides the possible secrets. */
  guesses?: Iterable<string>;
  length?: number;
  hard?: boolean;
  /** Hangman: the word may be guessed at once. */
  wholeWord?: boolean;
}

export interface Cell {
  /** The mark or letter; empty if there is none. */
  text: string;
  tone: "empty" | "plain" | "first" | "second" | "green" | "yellow" | "gray";
  /** What choosing it types, if it can be chosen now. */
  input?: string;
  changed?: true;
  winning?: true;
}

export interface Screen {
  layout: "grid" | "discs" | "tiles" | "blanks";
  /** The board, top row first. */
  rows: Cell[][];
  prompt: string;
  keys: Cell[];
  misses: string[];
  chances: number | null;
  /** The secret, once the game is over. */
  answer: string | null;
  share: string | null;
  row_labels?: string[];
  column_labels?: string[];
  caption?: string;
  /** How many characters every move has, if that is fixed. */
  move_length?: number;
}

/** The same JSON as `parlour engine` gives. */
export interface View {
  game: string;
  status: Status;
  /** Who is to move, or has won. */
  seat?: number;
  headline: string;
  players: { name: string; level: Level | null }[];
  history: string[];
  seconds: number;
  screen: Screen;
  resigned?: number;
  /** Who has left a game that went on. */
  out?: number[];
}

export type Event =
  | { event: "shown"; screen: Screen }
  | { event: "turn" | "resigned"; seat: number }
  | { event: "input" | "played" | "revealed"; seat: number; text: string }
  | { event: "refused"; seat: number; code: string; message: string; fields?: Fields }
  | { event: "undone"; moves: number }
  | { event: "ended"; status: Status; seat?: number };

export interface Hint {
  /** The move to play. */
  input: string;
  message: string;
  /** In a word game, how many words are still possible. */
  remaining: number | null;
  reason?: string;
}

export interface GameInfo {
  name: string;
  title: string;
  /** Each seat's mark. Empty for a lone player. */
  marks: string[];
  rules: string;
  summary: string;
  authors: string[];
  options: string[];
  /** The most is one for each mark. */
  fewest_players: number;
  undo: boolean;
}

export function games(): GameInfo[];

/** A move that the rules do not allow. Nothing has changed. */
export class Refusal extends Error {
  private constructor();
  /** Such as "column-full". Codes stay the same in every release. */
  code: string;
  /** The facts that the message states, such as the `legal` moves. */
  fields: Fields;
}

/** One game. An argument of the wrong type throws TypeError, and one that cannot be used RangeError. */
export class Match {
  constructor(game: string, options?: Options);
  /** Opens a save from JavaScript, Rust or Python. */
  static load(save: string): Match;

  readonly game: string;
  readonly status: Status;
  /** The seat to move, from 0, or null once the game is over. */
  readonly turn: number | null;
  readonly winner: number | null;

  /** Plays for the person in `seat`, or for the one who is next. Throws Refusal. */
  play(move: string | number, seat?: number | null): void;
  /** Throws the Refusal that `play` would, and plays nothing. */
  check(move: string | number, seat?: number | null): void;
  /** The legal moves, as they would be typed. */
  moves(): string[];
  /** The match as a spectator or one seat sees it. It holds no secret until the game ends. */
  view(seat?: number | null): View;
  /** Everything that has happened since the last call, oldest first, up to the latest 4,096, as a spectator or one seat is told it. */
  takeEvents(seat?: number | null): Event[];
  /** Plays the computer's turns until a person is to move or the game ends. */
  advance(): void;
  /** Has the computer play one move, for whoever is next. */
  playComputer(level?: Level): void;
  /** Advice for whoever is next, or null once the game is over. */
  hint(): Hint | null;
  /** Takes back a person's last move in a board game, and the computer's replies to it. */
  undo(): void;
  resign(seat?: number | null): void;
  /** Starts another game with the same players and options, and another secret. */
  restart(): void;
  /** The match as text that loads in every later release. It holds the secret. */
  save(): string;
  clone(): Match;
  /** The board and the headline, as plain text. */
  toString(): string;
  /** Always throws, so that no store takes a match for `{}`. Keep `save()`, and send `view()`. */
  toJSON(): never;
  /** Gives its memory back now. Otherwise that waits for garbage collection and the event loop. */
  free(): void;
  [Symbol.dispose](): void;
}

// Wordle as anybody might write it, for `parlour verify` to check.

export class Wordle {
  /** @type {string[]} */
  rows = [];
  status = "playing";

  /**
   * @param {string} secret
   * @param {string[]} words
   */
  constructor(secret, words) {
    this.secret = secret;
    this.words = words;
  }

  /**
   * Plays a guess, and says whether it was allowed.
   * @param {string} word
   */
  guess(word) {
    if (this.status !== "playing" || !this.words.includes(word)) return false;
    const [guess, secret] = [[...word], [...this.secret]];
    const spare = secret.filter((letter, place) => letter !== guess[place]);
    const marks = guess.map((letter, place) => {
      if (letter === secret[place]) return "G";
      if (!spare.includes(letter)) return "-";
      spare.splice(spare.indexOf(letter), 1);
      return "Y";
    });
    this.rows.push(marks.join(""));
    if (word === this.secret) this.status = "won";
    else if (this.rows.length === 6) this.status = "lost";
    return true;
  }
}

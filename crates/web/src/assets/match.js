// @ts-check
// Adds typing, live updates and a ticking clock to a match's page, which works without it.
/* global byId, parse, warn, ask, patch */

const POLL_MS = 3000;
const RESEND_MS = 1000;
/** A move that has had no answer for this long holds up the next, and later it is sent again. */
const SLOW_MS = 3000;
const LOST_MS = 15000;
/** For this long after a game ends, a click is taken for one that was meant for the board. */
const RECOIL_MS = 600;
const UNREACHABLE = "The server cannot be reached. Trying again…";

const guessField = () => /** @type {HTMLInputElement | null} */ (byId("guess"));

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Splits a guess into its letters. Where a key has several characters, such as Welsh ll, they are one.
 * @param {string} typed
 */
function lettersOf(typed) {
  const keys = [...document.querySelectorAll('[name="key"]')].map((key) => key.textContent ?? "");
  const letters = [];
  for (let rest = typed; rest; rest = rest.slice(letters.at(-1)?.length)) {
    const fitting = keys.filter((key) => rest.toLowerCase().startsWith(key));
    letters.push(rest.slice(0, Math.max([...rest][0].length, ...fitting.map((key) => key.length))));
  }
  return letters;
}

/**
 * Changes the guess being typed, and shows it in the board's next row.
 * @param {(typed: string) => string} edit
 */
function editDraft(edit = (typed) => typed) {
  const [field, tiles] = [guessField(), byId("draft")?.querySelectorAll("i")];
  const letters = lettersOf(edit(field?.value ?? "")).slice(0, tiles?.length);
  if (field && field.value !== letters.join("")) field.value = letters.join("");
  tiles?.forEach((tile, at) => {
    const letter = letters[at] ?? "";
    tile.textContent = letter;
    tile.classList.toggle("s", letter.toUpperCase().length > letter.length);
    tile.classList.toggle("d", [...letter].length > 1);
  });
}

/** @param {string} message */
function complain(message) {
  byId("notice")?.setAttribute("class", "refusal");
  byId("notice")?.replaceChildren(message);
}

/** Counts on from the server's seconds. */
class Clock {
  startedAt = NaN;

  /** The server counts whole seconds, so a small difference is no reason to jump. */
  set() {
    const seconds = Number(byId("clock")?.dataset.seconds);
    const startedAt = Date.now() - seconds * 1000;
    if (seconds === 0 || !(Math.abs(startedAt - this.startedAt) < 1500)) this.startedAt = startedAt;
    this.tick();
  }

  tick() {
    const face = document.querySelector("#clock[data-running]");
    const seconds = Math.floor((Date.now() - this.startedAt) / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (face && face.textContent !== time) face.textContent = time;
  }
}

/** A match's page. */
class MatchPage {
  clock = new Clock();
  /** Requests go one at a time, so that quick typing loses nothing. */
  queue = Promise.resolve();
  /** @type {Set<string>} */
  unanswered = new Set();
  /** Whether a move is stuck on its way. What is pressed meanwhile would be played blind. */
  stalled = false;
  endedAt = -Infinity;
  /** @type {MouseEvent | undefined} */
  lastClick;
  /** @type {EventSource | undefined} */
  stream;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.path = element.dataset.path ?? "";
    this.title = document.title;
    element.addEventListener("submit", (event) => this.submitted(event));
    element.addEventListener("input", () => editDraft());
    // A clicked button must not keep the focus, or Enter would press it again.
    element.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("#play button, #actions button")) {
        event.preventDefault();
      }
    });
    element.addEventListener("click", (event) => this.isRecoil(event) && event.preventDefault());
    document.addEventListener("keydown", (event) => this.pressed(event));
    document.addEventListener("visibilitychange", () => this.listen());
    setInterval(() => this.stream?.readyState === EventSource.OPEN || this.poll(), POLL_MS);
    setInterval(() => this.clock.tick(), 100);
    this.clock.set();
    this.listen();
  }

  /** @param {string} state */
  is(state) {
    return this.element.hasAttribute(`data-${state}`);
  }

  /**
   * The last move's button gives way to others, and a second tap can land on one of them.
   * @param {MouseEvent} click
   */
  isRecoil(click) {
    const moved = this.lastClick;
    if (!this.is("over")) this.lastClick = click;
    if (!moved || !this.is("over") || performance.now() - this.endedAt > RECOIL_MS) return false;
    return click.detail > 0 && Math.hypot(click.x - moved.x, click.y - moved.y) < 30;
  }

  /** A browser allows a server six connections, so a hidden tab gives its stream up. */
  listen() {
    this.stream?.close();
    if (document.hidden) return;
    this.stream = new EventSource(`${this.path}/events`);
    this.stream.onmessage = (event) => this.show(parse(event.data), false);
  }

  /** Stands in for a stream that is closed, broken or refused. */
  async poll() {
    if (this.is("gone")) return;
    try {
      this.show((await this.request()).page, false);
      // A browser gives up for good on a stream that got an error page.
      if (this.stream?.readyState === EventSource.CLOSED && !this.is("gone")) this.listen();
    } catch {
      if (this.stream?.readyState !== EventSource.OPEN) warn(UNREACHABLE);
    }
  }

  /** @param {URLSearchParams} [body] */
  async request(body) {
    const signal = body?.get("op") === "hint" ? null : AbortSignal.timeout(LOST_MS);
    const headers = { "Parlour-Fragment": "1" };
    const answer = await ask(this.path, { method: body ? "POST" : "GET", headers, body, signal });
    this.element.toggleAttribute("data-gone", answer.response.status === 404);
    return answer;
  }

  /**
   * Sends a move until it is answered. Every copy names the same version, so only one is played.
   * @param {Record<string, string>} fields
   */
  async deliver(fields) {
    const body = new URLSearchParams({ ...fields, version: this.element.dataset.version ?? "" });
    if (this.element.querySelector('[name="member"]')) body.set("member", "");
    const stall = (/** @type {string} */ trouble) => {
      this.stalled = true;
      warn(trouble);
    };
    const slow = setTimeout(() => this.stalled || stall("Waiting for the server…"), SLOW_MS);
    for (let isCopy = false; ; isCopy = true) {
      try {
        const answer = await this.request(body);
        clearTimeout(slow);
        this.stalled = false;
        const isPlayed = isCopy && answer.page.querySelector('[data-refused="stale"]');
        return isPlayed ? await this.request() : answer;
      } catch {
        stall(UNREACHABLE);
        await pause(RESEND_MS);
      }
    }
  }

  /**
   * @param {Document} page
   * @param {boolean} isAnswer An answer can add a refusal or a hint to the version on show.
   */
  show(page, isAnswer) {
    if (!this.stalled) warn("");
    const fresh = page.getElementById("table");
    if (!fresh) return complain(page.querySelector("main p")?.textContent ?? "");
    const isOtherPerson = fresh.hasAttribute("data-involved") !== this.is("involved");
    // Somebody has logged in or out in another tab, or the session has ended.
    if (isOtherPerson && !isAnswer && this.is("involved")) return location.reload();
    const newer = Number(fresh.dataset.version) - Number(this.element.dataset.version);
    if (newer < (isAnswer || isOtherPerson ? 0 : 1)) return;
    const focused = document.activeElement;
    const [hadFocus, wasOver] = [this.element.contains(focused), this.is("over")];
    patch(this.element, fresh);
    editDraft();
    this.clock.set();
    document.title = document.hidden && this.is("turn") ? `Your turn · ${this.title}` : this.title;
    if (isOtherPerson) this.listen();
    const ends = this.is("over") && !wasOver;
    if (ends) this.endedAt = performance.now();
    // Firefox would leave the focus on a disabled button, where it hears no key.
    if (ends || (hadFocus && (!focused?.isConnected || focused.matches("#actions :disabled")))) rest();
    else if (focused?.matches("[data-keys] :disabled")) step(focused, "ArrowRight");
  }

  /** @param {Record<string, string>} fields */
  send(fields) {
    const key = JSON.stringify(fields);
    this.unanswered.add(key);
    const wasOver = this.is("over");
    const answered = this.queue.then(async () => {
      // What was meant for a game in play, such as Clear, must not take away its result.
      if (wasOver || !this.is("over") || fields.op === "undo") await this.carryOut(fields);
      this.unanswered.delete(key);
    });
    // A hint can take seconds, and a move need not wait for it.
    if (fields.op !== "hint") this.queue = answered;
  }

  /** @param {Record<string, string>} fields */
  async carryOut(fields) {
    this.element.setAttribute("aria-busy", "true");
    this.element.removeAttribute("data-refused");
    this.element.querySelector(".confirm")?.removeAttribute("open");
    const hint = () => this.request(new URLSearchParams({ ...fields, version: "0" })).catch(() => null);
    const answer = await (fields.op === "hint" ? hint() : this.deliver(fields));
    this.element.removeAttribute("aria-busy");
    if (!answer) return complain("The hint did not arrive. Ask again.");
    if (answer.response.redirected) return location.assign(answer.response.url);
    const refusal = answer.page.getElementById("table")?.dataset.refused;
    const isUnplayed = refusal ? refusal !== "stale" : !answer.response.ok;
    this.show(answer.page, true);
    if (isUnplayed && byId("draft")) editDraft((typed) => typed || (fields.input ?? ""));
    if (fields.op === "restart" && !refusal) {
      editDraft(() => "");
      rest();
    }
  }

  guess() {
    const input = guessField()?.value ?? "";
    // An empty row while an answer is on its way is Enter pressed twice.
    if (this.stalled || (!input && this.unanswered.size > 0)) return;
    this.send({ input });
    editDraft(() => "");
  }

  /** @param {SubmitEvent} event */
  submitted(event) {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement) || button.form?.id === "join") return;
    event.preventDefault();
    const { name, value } = button;
    const isOnItsWay = this.unanswered.has(JSON.stringify({ [name]: value }));
    if (name === "key") editDraft((typed) => typed + value);
    else if (value === "erase") editDraft((typed) => lettersOf(typed).slice(0, -1).join(""));
    else if (!name) this.guess();
    else if (!isOnItsWay && !this.stalled) this.send({ [name]: value });
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (key === "Enter" && event.repeat) return event.preventDefault();
    if (target.matches("input:read-write") || !this.element.querySelector("[data-keys] :enabled")) return;
    const [field, printable] = [guessField(), [...key].length === 1 && key !== " "];
    if (key.startsWith("Arrow") && target.matches("[data-keys] button")) {
      event.preventDefault();
      step(target, key);
    } else if (field && (printable || key === "Backspace")) {
      // The key then lands in the field, as do accents and whatever else a keyboard can do.
      field.focus({ preventScroll: true });
    } else if (field && key === "Enter" && target.matches("body, #headline")) {
      this.guess();
    } else if (printable && !event.repeat) {
      event.preventDefault();
      if (!this.stalled) this.send({ input: key });
    }
  }
}

/** Leaves the focus where no key does anything, one Tab away from what comes next. */
function rest() {
  byId("headline")?.focus({ preventScroll: true });
}

/**
 * Moves the focus to the next button that can be pressed in an arrow's direction.
 * @param {Element} from
 * @param {string} arrow
 */
function step(from, arrow) {
  const buttons = [...(from.closest("[data-keys]")?.querySelectorAll("button") ?? [])];
  const backwards = from.closest("[dir=rtl]") ? "ArrowRight" : "ArrowLeft";
  if (arrow === backwards || arrow === "ArrowUp") buttons.reverse();
  const at = buttons.findIndex((button) => button === from);
  const origin = from.getBoundingClientRect();
  const sideways = arrow === "ArrowLeft" || arrow === "ArrowRight";
  const inLine = (/** @type {Element} */ button) =>
    sideways || Math.abs(button.getBoundingClientRect().left - origin.left) < origin.width * 0.7;
  const onward = [...buttons.slice(at + 1), ...buttons.slice(0, at)];
  onward.find((button) => !button.disabled && inLine(button))?.focus();
}

const match = byId("table");
if (match) new MatchPage(match);

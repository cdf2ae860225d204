// @ts-check
// Adds typing, live updates and a ticking clock to pages that work without it. It knows no rule:
// it posts the pages' own forms, and shows what the server draws.

const POLL_MS = 3000;
const UNREACHABLE = "The server cannot be reached. Try again in a moment.";

document.documentElement.classList.add("live");

/** @param {string} id */
const byId = (id) => document.getElementById(id);
const guessField = () => /** @type {HTMLInputElement | null} */ (byId("guess"));

/** @param {string} html */
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * Makes `old` like `fresh` by changing only what differs, so that focus, typing and animations
 * carry on, and a screen reader hears just the news.
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const alike = old instanceof Element && fresh instanceof Element && old.tagName === fresh.tagName;
  if (!alike) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, at) => (olds[at] ? patch(olds[at], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

/** Shows the guess being typed in the board's next row. */
function showDraft() {
  const letters = [...(guessField()?.value ?? "")];
  byId("draft")?.querySelectorAll("i").forEach((tile, at) => (tile.textContent = letters[at] ?? ""));
}

/** @param {(typed: string) => string} edit */
function editDraft(edit) {
  const field = guessField();
  if (field) field.value = [...edit(field.value)].slice(0, field.maxLength).join("");
  showDraft();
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
    const face = document.querySelector("#table:not([data-over]) #clock");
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
  /** @type {EventSource | undefined} */
  stream;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.path = element.dataset.path ?? "";
    this.title = document.title;
    element.addEventListener("submit", (event) => this.submitted(event));
    element.addEventListener("input", showDraft);
    // A clicked key must not keep the focus, or Enter would press it again.
    element.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("#play button")) {
        event.preventDefault();
      }
    });
    document.addEventListener("keydown", (event) => this.pressed(event));
    document.addEventListener("visibilitychange", () => this.listen());
    setInterval(() => this.stream?.readyState === EventSource.OPEN || this.poll(), POLL_MS);
    setInterval(() => this.clock.tick(), 100);
    this.clock.set();
    this.listen();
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
    if (this.element.hasAttribute("data-gone")) return;
    try {
      const page = await this.request();
      if (byId("notice")?.textContent === UNREACHABLE) complain("");
      this.show(page, false);
    } catch {
      if (!document.hidden) complain(UNREACHABLE);
    }
  }

  /** @param {URLSearchParams} [body] */
  async request(body) {
    const options = { method: body ? "POST" : "GET", headers: { "Parlour-Fragment": "1" }, body };
    const response = await fetch(this.path, options);
    this.element.toggleAttribute("data-gone", response.status === 404);
    return parse(await response.text());
  }

  /**
   * @param {Document} page
   * @param {boolean} isAnswer An answer can add a refusal or a hint to the version on show.
   */
  show(page, isAnswer) {
    const fresh = page.getElementById("table");
    if (!fresh) return complain(page.querySelector("main p")?.textContent ?? UNREACHABLE);
    const newer = Number(fresh.dataset.version) - Number(this.element.dataset.version);
    if (newer < (isAnswer ? 0 : 1)) return;
    const focused = document.activeElement;
    const ends = fresh.hasAttribute("data-over") && !this.element.hasAttribute("data-over");
    patch(this.element, fresh);
    showDraft();
    this.clock.set();
    const waiting = document.hidden && this.element.hasAttribute("data-turn");
    document.title = waiting ? `Your turn · ${this.title}` : this.title;
    if (ends) byId("again")?.focus({ preventScroll: true });
    else if (focused?.matches("[data-keys] :disabled")) step(focused, "ArrowRight");
  }

  /** @param {Record<string, string>} fields */
  send(fields) {
    const key = JSON.stringify(fields);
    this.unanswered.add(key);
    const answered = this.queue.then(async () => {
      this.element.setAttribute("aria-busy", "true");
      this.element.removeAttribute("data-refused");
      let refused = true;
      try {
        const version = this.element.dataset.version ?? "";
        const page = await this.request(new URLSearchParams({ ...fields, version }));
        refused = page.querySelector("#table:not([data-refused])") === null;
        this.show(page, true);
      } catch {
        complain(UNREACHABLE);
      }
      if (refused && byId("draft")) editDraft((typed) => typed || (fields.input ?? ""));
      else if (fields.op === "restart") editDraft(() => "");
      this.element.removeAttribute("aria-busy");
      this.unanswered.delete(key);
    });
    // A hint can take seconds, and a move need not wait for it.
    if (fields.op !== "hint") this.queue = answered;
  }

  guess() {
    const input = guessField()?.value ?? "";
    // An empty row while an answer is on its way is Enter pressed twice.
    if (input || this.unanswered.size === 0) this.send({ input });
    editDraft(() => "");
  }

  /** @param {SubmitEvent} event */
  submitted(event) {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement) || button.form?.id === "join") return;
    event.preventDefault();
    const { name, value } = button;
    if (name === "key") editDraft((typed) => typed + value);
    else if (value === "erase") editDraft((typed) => [...typed].slice(0, -1).join(""));
    else if (!name) this.guess();
    else if (!this.unanswered.has(JSON.stringify({ [name]: value }))) this.send({ [name]: value });
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (target.matches("input:read-write") || !this.element.querySelector("[data-keys] :enabled")) return;
    const [field, printable] = [guessField(), [...key].length === 1 && key !== " "];
    if (key.startsWith("Arrow") && target.matches("[data-keys] button")) {
      event.preventDefault();
      step(target, key);
    } else if (field && (printable || key === "Backspace")) {
      // The key then lands in the field, as do accents and whatever else a keyboard can do.
      field.focus({ preventScroll: true });
    } else if (field && key === "Enter" && target === document.body) {
      this.guess();
    } else if (printable && !event.repeat) {
      event.preventDefault();
      this.send({ input: key });
    }
  }
}

/**
 * Moves the focus to the next button that can be pressed in an arrow's direction.
 * @param {Element} from
 * @param {string} arrow
 */
function step(from, arrow) {
  const buttons = [...(from.closest("[data-keys]")?.querySelectorAll("button") ?? [])];
  if (arrow === "ArrowLeft" || arrow === "ArrowUp") buttons.reverse();
  const at = buttons.findIndex((button) => button === from);
  const origin = from.getBoundingClientRect();
  const sideways = arrow === "ArrowLeft" || arrow === "ArrowRight";
  const inLine = (/** @type {Element} */ button) =>
    sideways || Math.abs(button.getBoundingClientRect().left - origin.left) < origin.width * 0.7;
  const onward = [...buttons.slice(at + 1), ...buttons.slice(0, at)];
  onward.find((button) => !button.disabled && inLine(button))?.focus();
}

/**
 * @param {HTMLElement} button
 * @param {HTMLElement | null} source
 */
async function copy(button, source) {
  const isField = source instanceof HTMLInputElement;
  if (isField) source.select();
  else if (source) getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(isField ? source.value : (source?.textContent ?? ""));
    button.textContent = "Copied";
  } catch {
    // There is no clipboard over plain HTTP; the text is selected, ready to be copied by hand.
    button.textContent = "Selected";
  }
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.dataset.copy) copy(button, byId(button.dataset.copy));
  // The server can answer between the two halves of a double click, which is still one request.
  const types = button?.name === "key" || button?.value === "erase";
  if (button?.type === "submit" && event.detail > 1 && !types) event.preventDefault();
});

// The daily word goes by the player's own date, as it is when the game starts.
document.addEventListener("formdata", ({ formData }) => {
  const now = new Date();
  if (formData.has("date")) {
    formData.set("date", `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`);
  }
});

const match = byId("table");
if (match) new MatchPage(match);

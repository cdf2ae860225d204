// @ts-check
// "Try it": a scenario's text beside its boards. The server runs it, and no rule is known here.
/* global make, completer */

(() => {
  /** How long a pause in typing is, in milliseconds. */
  const PAUSE = 40;
  /** Where drafts are stored, and with how many steps of Undo. */
  const [KEY, KEPT] = ["drafts", 20];
  /** @typedef {{text: string, html: string, passes: boolean, lacksChecks: boolean, game: string | null, hasPhrases: boolean}} Result */
  /** @typedef {{path: string, text: string, earlier: string[], isOpen: boolean, caret: number | null}} Draft */
  /** @type {Record<string, Draft>} By scenario. They outlast a new run of the book. */
  const drafts = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  let editors = 0;

  /** @type {(request: object) => Promise<any>} */
  function post(request) {
    const sent = fetch("draft", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) });
    return sent.then((reply) => reply.json()).catch(() => ({ message: "The server does not answer. Start it again." }));
  }

  /**
   * @param {HTMLElement} card
   * @returns {HTMLElement}
   */
  function editor(card) {
    const [path, original] = [card.closest("[data-path]")?.getAttribute("data-path") ?? "", card.dataset.gherkin ?? ""];
    const box = make("textarea", { id: `editor-${++editors}`, ariaLabel: "Scenario", spellcheck: false, autocapitalize: "none", wrap: "off" });
    const [boards, status] = [make("div", { className: "boards" }), make("p", { role: "status" })];
    /** @type {Result | undefined} */
    let result;
    /** @type {string[][]} The text before each change that a click or a button made, and before each Undo. */
    const [earlier, later] = [drafts[card.id]?.earlier ?? [], []];
    let [timer, turn, edits] = [0, 0, Promise.resolve()];

    /** @type {(text: string) => void} */
    function write(text) {
      if (box.value !== text) box.value = text;
      box.rows = Math.min(text.split("\n").length + 1, 500);
      [undo.disabled, redo.disabled] = [earlier.length === 0, later.length === 0];
    }

    /** @type {(text: string, verdict?: string) => void} */
    function say(text, verdict = "") {
      Object.assign(status, { textContent: text, className: verdict });
    }

    /** @type {(html: string) => void} */
    function draw(html) {
      const playable = () => boards.querySelector(".playable");
      const [focus, before] = [document.activeElement, playable()?.getBoundingClientRect().top];
      const hadFocus = boards.contains(focus);
      boards.innerHTML = html;
      if (!hadFocus) return;
      // The board stays under the pointer, and the keyboard stays on the board.
      const after = playable()?.getBoundingClientRect().top;
      if (before !== undefined && after !== undefined) scrollBy(0, after - before);
      const controls = [...boards.querySelectorAll(focus instanceof HTMLInputElement ? "input" : ".playable button:not([tabindex])")];
      const next = controls.find((it) => it.getAttribute("value") === focus?.getAttribute("value")) ?? controls[0] ?? check;
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    }

    /** @type {(edit?: string | object) => Promise<void>} */
    async function run(edit) {
      clearTimeout(timer);
      const [text, own] = [box.value, ++turn];
      const slow = setTimeout(() => own === turn && say("Running…"), 300);
      const reply = await post({ task: "run", path, text, edit });
      clearTimeout(slow);
      if (own !== turn || text !== box.value) return;
      if (reply.message) {
        // After a refused edit, the boards are still those of the text.
        if (!edit) draw("");
        if (!edit) result = undefined;
        return say(reply.message, "failed");
      }
      if (reply.text !== text) earlier.push(text);
      result = reply;
      write(reply.text);
      draw(reply.html);
      if (reply.passes) say(edit && reply.text === text ? "It passes, and has those checks already." : "It passes.", "passed");
      else say(reply.lacksChecks ? "It checks nothing yet." : "It fails.", "failed");
    }

    /**
     * Quick clicks wait for each other, so that none is lost.
     * @param {string | object} edit
     * @returns {Promise<void>}
     */
    const change = (edit) => (edits = edits.then(() => run(edit)));

    /** @returns {Promise<void>} */
    async function copy() {
      await edits;
      if (result?.text !== box.value) await run();
      if (result?.lacksChecks) await change("check");
      if (!result) return say(`Not copied. ${status.textContent}`, "failed");
      if (!result.passes) return say("Not copied, since it fails.", "failed");
      const copied = `Copied. Save it as a .feature file${result.hasPhrases ? ` beside ${path}, whose phrases it may use` : ""}.`;
      await navigator.clipboard.writeText(box.value).then(() => say(copied, "passed"), () => say("The browser would not copy. Select the text, and copy that.", "failed"));
    }

    /** @type {(text: string) => void} */
    function restore(text) {
      write(text);
      run();
    }

    /** @type {(textContent: string, title: string, onclick: () => unknown) => HTMLButtonElement} */
    const button = (textContent, title, onclick) => make("button", { type: "button", className: "action", textContent, title, onclick });
    const check = button("Add checks", "Adds checks of what is now true. One that fails becomes a comment.", () => change("check"));
    const undo = button("Undo", "Goes back to before the last click or button.", () => later.push(box.value) && restore(earlier.pop() ?? ""));
    const redo = button("Redo", "Brings back the text that Undo took.", () => earlier.push(box.value) && restore(later.pop() ?? ""));
    const reset = button("Reset", "Goes back to the book's text.", () => earlier.push(box.value) && restore(original));
    const buttons = make("p", { className: "actions" }, check, button("Copy", "Copies it as a feature file that passes.", copy), undo, redo, reset);
    const list = completer(box, async (text) => [await post({ task: "complete", path, text, game: result?.game })].flat().filter((it) => it.sentence));

    box.addEventListener("input", () => {
      write(box.value);
      clearTimeout(timer);
      timer = setTimeout(run, PAUSE);
    });
    boards.addEventListener("click", ({ target }) => {
      const input = target instanceof HTMLButtonElement && target.value;
      const [field, keys] = [boards.querySelector("input"), target instanceof Element && target.closest(".keys")];
      if (!input) return;
      if (!field) return change({ play: input });
      // Where a move has several letters, the keys spell it.
      field.value = keys ? field.value + input : input;
      if (keys && [...field.value].length < Number(keys.getAttribute("data-length") ?? Infinity)) return;
      field.form?.requestSubmit();
    });
    boards.addEventListener("submit", (event) => {
      event.preventDefault();
      const field = boards.querySelector("input");
      if (field?.value) change({ play: field.value });
      field?.form?.reset();
    });
    const panel = make("div", { className: "try" }, make("div", { className: "text" }, make("div", {}, box, list), buttons, status), boards);
    addEventListener("pagehide", () => {
      const caret = document.activeElement === box ? box.selectionStart : null;
      // Text that is still the book's follows the book.
      drafts[card.id] = { path, text: box.value === original ? "" : box.value, earlier: earlier.slice(-KEPT), isOpen: card.matches(".trying"), caret };
      sessionStorage.setItem(KEY, JSON.stringify(drafts));
    });
    addEventListener("problem", () => run());
    restore(drafts[card.id]?.text || original);
    return panel;
  }

  /** @type {(card: HTMLElement, opener: HTMLElement) => HTMLTextAreaElement | null} */
  function toggle(card, opener) {
    const isOpen = card.classList.toggle("trying");
    Object.assign(opener, { textContent: isOpen ? "Close" : "Try it", ariaExpanded: String(isOpen) });
    if (!opener.nextElementSibling?.matches(".try")) opener.after(editor(card));
    return isOpen ? card.querySelector(":scope > .try textarea") : null;
  }

  // A draft whose scenario has left the book gets a card of its own, until it is closed.
  for (const [id, { path, text, isOpen }] of Object.entries(drafts).filter(([id]) => !document.getElementById(id))) {
    const card = make("article", { id }, make("h5", {}, `Your draft of a scenario that is no longer in ${path}`));
    Object.assign(card.dataset, { path, gherkin: "" });
    const feature = document.querySelector(`[data-path="${CSS.escape(path)}"]`);
    if (!text || !isOpen) continue;
    (feature ?? document.querySelector("main > section"))?.before(card);
    document.getElementById("notice")?.replaceChildren("A scenario that you were trying has been renamed or removed. ", make("a", { href: `#${id}` }, "Your draft is here."));
  }
  for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-gherkin]"))) {
    const opener = make("button", { type: "button", className: "action opener", textContent: "Try it", ariaExpanded: "false" });
    opener.onclick = () => toggle(card, opener)?.focus({ preventScroll: true });
    card.firstElementChild?.after(opener);
    const { isOpen, caret } = drafts[card.id] ?? {};
    const box = isOpen ? toggle(card, opener) : null;
    if (box && typeof caret === "number") {
      box.setSelectionRange(caret, caret);
      setTimeout(() => box.focus({ preventScroll: true }));
    }
  }
})();

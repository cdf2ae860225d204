// @ts-check
// The list that completes a step, under the caret of an editor.
/* exported make, completer */

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Name]}
 */
function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** @typedef {{sentence: string, typed: number, selection: [number, number]}} Completion */

/**
 * @param {HTMLTextAreaElement} box
 * @param {(before: string) => Promise<Completion[]>} complete Is given the text before the caret.
 * @returns {HTMLElement}
 */
function completer(box, complete) {
  const list = make("ul", { id: `${box.id}-list`, role: "listbox", ariaLabel: "Steps", className: "completions" });
  box.setAttribute("aria-autocomplete", "list");
  box.setAttribute("aria-controls", list.id);
  /** @type {Completion[]} */
  let offered = [];
  let [chosen, isAsking, isAccepting] = [-1, false, false];
  /** The text before the caret, while that is at the end of a line. */
  const before = () => (/^(?:\n|$)/.test(box.value.slice(box.selectionStart)) ? box.value.slice(0, box.selectionStart) : "");

  /** @type {(found: Completion[], place?: number) => void} */
  function show(found, place = -1) {
    [offered, chosen] = [found, place];
    list.replaceChildren(...found.map(({ sentence }, at) =>
      make("li", { id: `${list.id}-${at}`, role: "option", ariaSelected: String(at === chosen), onclick: () => accept(at) }, sentence)));
    list.style.setProperty("--row", String(before().split("\n").length));
    box.setAttribute("aria-activedescendant", list.children[chosen]?.id ?? "");
  }

  /**
   * Types as a person would, so that the browser's own undo takes it back.
   * @param {string} text
   * @returns {void}
   */
  function type(text) {
    isAccepting = true;
    document.execCommand("insertText", false, text);
    isAccepting = false;
  }

  /** @type {(at: number) => void} */
  function accept(at) {
    const { sentence, typed, selection } = offered[at];
    const start = box.selectionStart - typed;
    box.setSelectionRange(start, box.selectionStart);
    type(sentence);
    box.setSelectionRange(start + selection[0], start + selection[1]);
  }

  /** @returns {Promise<void>} */
  async function ask() {
    const asked = before();
    if (isAsking || !asked) return;
    isAsking = true;
    const found = await complete(asked);
    isAsking = false;
    if (document.activeElement !== box) return;
    return asked === before() ? show(found) : ask();
  }

  box.addEventListener("input", () => {
    show([]);
    if (!isAccepting) ask();
  });
  box.addEventListener("keydown", (event) => {
    const { key } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (event.isComposing || event.shiftKey) return;
    if (offered.length > 0 && step) {
      show(offered, (Math.max(chosen, step < 0 ? 0 : -1) + step + offered.length) % offered.length);
    } else if (offered.length > 0 && (key === "Tab" || (key === "Enter" && chosen >= 0))) {
      accept(Math.max(chosen, 0));
    } else if (key === "Enter") {
      type(`\n${/^ */.exec(box.value.slice(0, box.selectionStart).split("\n").pop() ?? "")?.[0]}`);
    } else {
      return show([]);
    }
    event.preventDefault();
  });
  // A click on the list must leave the caret where it is.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  ["blur", "click"].forEach((name) => box.addEventListener(name, () => show([])));
  return list;
}

// @ts-check
// Search and filters, which the address remembers. The page reads the same without them.
"use strict";

(() => {
  /** The most words that a search highlights. */
  const HIGHLIGHTED = 3000;
  const CASES = ".example, article:not(:has(.example))";
  const PASSAGES = ".background, :is(.cover, :is(.chapter, .feature, .rule, .fine) > header, #steps, #steps > .fine) > .prose";
  const ENTRIES = "#steps dl > div";
  /** What is shown only for the sake of something in it. */
  const HOLDERS = ".chapter, .feature, .rule, .fine, article, .examples, #steps";

  /** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].map((it) => /** @type {HTMLElement} */ (it));
  /** @type {(id: string) => HTMLInputElement} */
  const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
  /** @type {(element: Element) => number} */
  const top = (element) => element.getBoundingClientRect().top;
  const form = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
  const [search, status, tag, unfold, found, book] = ["search", "status", "tag", "unfold", "found", "book"].map(control);
  const [cases, passages, entries, holders] = [CASES, PASSAGES, ENTRIES, HOLDERS].map((it) => all(it));

  /** @type {Map<Element, string>} */
  const texts = new Map();
  /** @type {HTMLElement[]} Folds that the filter has opened, and will close again. */
  let opened = [];
  /** The query string that the page shows. */
  let shown = "";
  /** Whether the address was last changed by typing, so that a word is one step back and not five. */
  let isTyping = false;

  /**
   * The element and those around it.
   * @param {HTMLElement | null} element
   * @returns {HTMLElement[]}
   */
  function lineage(element) {
    return element ? [element, ...lineage(element.parentElement)] : [];
  }

  /**
   * Its pieces of text, without the letters on boards.
   * @param {Element} element
   * @returns {Text[]}
   */
  function textNodes(element) {
    return [...element.childNodes].flatMap((node) =>
      node instanceof Text ? [node] : node instanceof Element && !node.matches(".board") ? textNodes(node) : []);
  }

  /** @type {(element: Element) => string} */
  function textOf(element) {
    if (!texts.has(element)) {
      texts.set(element, textNodes(element).map((node) => node.data).join(" "));
    }
    return texts.get(element) ?? "";
  }

  /**
   * What a case or a passage is found by: its own words, its outline's and its rule's, and the headings above it.
   * @param {HTMLElement} element
   * @returns {string}
   */
  function wordsOf(element) {
    const headings = ":scope > :is(h5, .prose, .template), :scope > :is(header, summary) > :is(h2, h3, h4, h6)";
    const around = lineage(element.parentElement).filter((it) => it.matches(HOLDERS));
    const near = element.matches(PASSAGES) ? [] : around.filter((it) => it.matches(".examples, .rule, .rule > .fine"));
    const prose = near.flatMap((it) => all(":scope > header > .prose", it));
    return [element, ...prose, ...around.flatMap((it) => all(headings, it))].map(textOf).join(" ");
  }

  /**
   * A pattern for each word. It finds the word's other endings and spellings too, and a short word only whole.
   * @param {string} text
   * @returns {RegExp[]}
   */
  function patterns(text) {
    return text.toLowerCase().split(/[\s"“”]+/).filter(Boolean).map((typed) => {
      const word = typed.replace(/(?<=\p{L})[.,:;?!]+$/u, "");
      const stem = word.replace(/(?<=[a-z]{4})(?:ing|ed|es|s)$/, "").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
      const spelt = stem.replace(/['’]/g, "['’]").replace(/gr[ae]y/, "gr[ae]y").replace(/colou?r/, "colou?r");
      const [letter, start] = ["[\\p{L}\\p{N}]", /^[a-z0-9]/.test(word)];
      const end = /^[a-z0-9]{1,2}$/.test(word) ? `(?!${letter})` : /[a-z]$/.test(word) ? `${letter}*` : "";
      return new RegExp(`${start ? `(?<!${letter})` : ""}${spelt}${end}`, "iu");
    });
  }

  /**
   * A whole step without its values, for which the glossary has others.
   * @param {string} text
   * @returns {string}
   */
  function withoutValues(text) {
    const rest = text.replace(/"[^"]*"|(?<=\s)[A-Z\d]\S*/g, "");
    return rest.trim().split(/\s+/).length >= 3 ? rest : text;
  }

  /** @type {(words: RegExp[]) => void} */
  function highlight(words) {
    const pattern = new RegExp(`(${words.map((it) => it.source).join("|")})`, "iu");
    let left = HIGHLIGHTED;
    /** @type {(element: Element) => void} */
    const visit = (element) => {
      for (const node of [...element.childNodes]) {
        if (node instanceof Text && left > 0 && pattern.test(node.data)) {
          const pieces = node.data.split(pattern);
          left -= (pieces.length - 1) / 2;
          node.replaceWith(...pieces.map((piece, index) =>
            index % 2 ? Object.assign(document.createElement("mark"), { className: "found", textContent: piece }) : piece));
        } else if (node instanceof Element && left > 0 && !node.matches("[hidden], form, .board, .back")) {
          visit(node);
        }
      }
    };
    all(".cover > .prose:not([hidden]), main").forEach(visit);
  }

  /** @returns {void} */
  function clear() {
    for (const mark of all("mark.found")) {
      const parent = mark.parentElement;
      mark.replaceWith(...mark.childNodes);
      parent?.normalize();
    }
    opened.forEach((fold) => fold.removeAttribute("open"));
    opened = [];
  }

  /** @type {(folds: HTMLElement[]) => void} */
  function open(folds) {
    for (const fold of folds.filter((it) => !it.hasAttribute("open"))) {
      fold.setAttribute("open", "");
      opened.push(fold);
    }
  }

  /** @type {(count: number, one: string, many?: string) => string} */
  const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

  /** @returns {void} */
  function filter() {
    clear();
    const [words, phrase] = [patterns(search.value), patterns(withoutValues(search.value))];
    const byCase = status.value !== "" || tag.value !== "";
    const filtering = byCase || words.length > 0;
    /** @type {(text: string) => boolean} */
    const says = (text) => words.every((word) => word.test(text));
    const fitting = cases.filter((it) =>
      (!status.value || it.classList.contains(status.value)) &&
      (!tag.value || lineage(it).some((above) => above.dataset.tags?.split(" ").includes(tag.value))) &&
      (words.length === 0 || says(wordsOf(it))));
    const prose = passages.filter((it) => !byCase && words.some((word) => word.test(textOf(it))) && says(wordsOf(it)));
    const steps = entries.filter((it) => !byCase && phrase.every((word) => word.test(textOf(it))));
    const kept = new Set([...fitting, ...prose, ...steps].flatMap(lineage));
    for (const element of [...cases, ...passages, ...entries, ...holders]) {
      element.hidden = filtering && !kept.has(element);
    }
    for (const link of all("nav a")) {
      const entry = /** @type {HTMLElement} */ (link.parentElement);
      entry.hidden = Boolean(document.getElementById(link.getAttribute("href")?.slice(1) ?? "")?.closest("[hidden]"));
    }
    open(holders.filter((it) => it.matches(".fine") && (filtering ? kept.has(it) : unfold.checked)));
    if (words.length > 0) {
      // An example that is found by its steps alone must show them.
      /** @type {(example: HTMLElement) => boolean} */
      const isUnexplained = (example) => !words.some((word) => word.test(wordsOf(all("summary", example)[0])));
      open(fitting.filter((it) => it.matches(".example") && isUnexplained(it)));
      highlight(words);
    }
    document.body.classList.toggle("filtering", filtering);
    const others = [prose.length && counted(prose.length, "passage"), steps.length && counted(steps.length, "glossary entry", "glossary entries")];
    found.value = filtering ? [counted(fitting.length, "scenario"), ...others].filter(Boolean).join(", ") : "";
  }

  /** @returns {string} */
  function query() {
    const given = [search, status, tag, unfold].filter((it) => (it === unfold ? it.checked : it.value));
    const text = new URLSearchParams(given.map((it) => [it.name, it.value])).toString();
    return text && `?${text}`;
  }

  /** @type {(event: Event) => void} */
  function changed(event) {
    if (query() === shown) {
      return;
    }
    shown = query();
    const typed = event.target === search;
    history.replaceState({ top: scrollY }, "");
    history[typed && isTyping ? "replaceState" : "pushState"](null, "", location.pathname + shown);
    isTyping = typed;
    const heading = all("main :is(h2, h3)").find((it) => top(it) >= form.getBoundingClientRect().bottom);
    const before = heading && top(heading);
    filter();
    if (event.target === unfold && heading && before) {
      scrollBy(0, top(heading) - before);
    } else if (top(book) < 0) {
      book.scrollIntoView();
    }
  }

  /**
   * Sets the filter that the address names.
   * @returns {void}
   */
  function recall() {
    const given = new URLSearchParams(location.search);
    for (const it of [search, status, tag]) {
      it.value = given.get(it.name) ?? "";
    }
    // A choice that this run lacks would leave its list blank.
    [status, tag].filter((it) => !it.value).forEach((it) => (it.value = ""));
    unfold.checked = given.has(unfold.name);
    isTyping = false;
    if (query() !== shown) {
      shown = query();
      filter();
    }
  }

  /**
   * Shows what the address points at, even if a filter or a fold had hidden it.
   * @returns {void}
   */
  function reveal() {
    const target = document.getElementById(new URLSearchParams(`id=${location.hash.slice(1)}`).get("id") ?? "");
    if (target?.closest("[hidden]")) {
      history.replaceState(null, "", location.pathname + location.hash);
      recall();
    }
    const folds = target ? [...lineage(target), ...all(":scope:is(.feature, .rule):not(:has(> header)) > .fine", target)] : [];
    folds.filter((it) => it.matches("details")).forEach((it) => it.setAttribute("open", ""));
    target?.scrollIntoView();
  }

  form.hidden = false;
  form.addEventListener("input", changed);
  form.addEventListener("change", changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  search.addEventListener("blur", () => (isTyping = false));
  addEventListener("popstate", recall);
  // Back from a search leads to where the reader was, and not to the last link that they followed.
  addEventListener("hashchange", () => (history.state ? scrollTo(history.state) : reveal()));
  // The way back would cover the filters until they have reached the top.
  const offerWayBack = () => all(".back")[0].toggleAttribute("hidden", top(book) > innerHeight / 4);
  addEventListener("scroll", offerWayBack);
  // A second click on a link changes no address.
  addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && target.href === location.href && reveal());
  if (matchMedia("(max-width: 60rem)").matches) {
    control("contents").removeAttribute("open");
  }
  recall();
  reveal();
  offerWayBack();
})();

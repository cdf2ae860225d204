// @ts-check
// The address holds the filters and the place, and the reader keeps theirs as the page changes.
/* global all, byId, lineage, index, isSentenceOf, search, verdict, tag, unfold, filter, tell */

(() => {
  const [form, book] = [byId("filters"), byId("book")];
  /** @type {(element: Element) => number} */
  const top = (element) => element.getBoundingClientRect().top;
  /** The query string that the page shows. */
  let shown = "";
  /** Whether the address was last changed by typing, so that a word is one step back and not five. */
  let isTyping = false;
  /** The address that typing has led to, until it is written. */
  let unwritten = "";
  /** Where the reader is, as of the latest scroll. */
  let scrolled = { top: 0, isInBook: false };
  /** @type {{element: HTMLElement, search: string} | undefined} The hit that was clicked last. */
  let chosen;

  /** @returns {string} */
  function query() {
    const given = [search, verdict, tag, unfold].filter((it) => (it === unfold ? it.checked : it.value));
    const text = new URLSearchParams(given.map((it) => [it.name, it.value])).toString();
    return text && `?${text}`;
  }

  /** @type {(element: HTMLElement) => void} */
  function unfoldAround(element) {
    const folds = [...lineage(element), ...all(":scope:is(.feature, .rule):not(:has(> header)) > .fine", element)];
    folds.filter((it) => it.matches("details")).forEach((it) => it.setAttribute("open", ""));
  }

  /**
   * The cover's list follows the status and the tag. It stays as it is under typing, or the box would move.
   * @returns {void}
   */
  function listFailures() {
    for (const link of all(".failures > li > a")) {
      const above = lineage(byId(link.getAttribute("href")?.slice(1) ?? ""));
      const hasTag = !tag.value || above.some((it) => it.dataset.tags?.split(" ").includes(tag.value));
      link.parentElement?.toggleAttribute("hidden", !hasTag || !["", "failed"].includes(verdict.value));
    }
  }

  /** @returns {void} */
  function writeAddress() {
    if (unwritten) history.replaceState(null, "", unwritten);
    unwritten = "";
  }

  /** @type {(event: Event) => void} */
  function changed({ target }) {
    if (query() === shown) return;
    shown = query();
    if (!chosen?.search.startsWith(search.value)) chosen = undefined;
    const isCleared = !search.value.trim() && !verdict.value && !tag.value;
    const hit = isCleared && target !== unfold ? chosen?.element : undefined;
    const address = location.pathname + shown + (hit?.id ? `#${hit.id}` : "");
    if (target === search && isTyping) {
      // Once for a run of keys, since browsers are slow at this and limit how often it is done.
      if (!unwritten) setTimeout(writeAddress, 200);
      unwritten = address;
    } else {
      writeAddress();
      history.replaceState({ top: scrolled.top }, "");
      history.pushState(null, "", address);
    }
    isTyping = target === search;
    const heading = target === unfold && all("main :is(h2, h3)").find((it) => top(it) >= form.getBoundingClientRect().bottom);
    const before = heading ? top(heading) : 0;
    if (target !== search) listFailures();
    // Before the page changes, this needs no layout.
    if (scrolled.isInBook && !heading) book.scrollIntoView();
    filter();
    if (heading) scrollBy(0, top(heading) - before);
    if (hit) {
      unfoldAround(hit);
      hit.scrollIntoView();
      chosen = undefined;
    }
  }

  /**
   * Sets the filter that the address names.
   * @returns {void}
   */
  function recall() {
    unwritten = "";
    const given = new URLSearchParams(location.search);
    for (const it of [search, verdict, tag]) {
      it.value = given.get(it.name) ?? "";
    }
    // A choice that this run lacks would leave its list blank.
    const blank = [verdict, tag].filter((it) => !it.value);
    blank.forEach((it) => (it.value = ""));
    unfold.checked = given.has(unfold.name);
    isTyping = false;
    if (query() !== shown) {
      shown = query();
      listFailures();
      filter();
    }
    const unknown = blank.find((it) => given.get(it.name));
    if (unknown) tell(`This book has no ${unknown.name} “${given.get(unknown.name)}”, so that filter is off.`);
  }

  /**
   * Shows what the address points at, even if a filter or a fold had hidden it; or else the nearest part around it.
   * @returns {void}
   */
  function reveal() {
    const id = new URLSearchParams(`id=${location.hash.slice(1)}`).get("id") ?? "";
    const names = id.split("/");
    const target = names.map((_, cut) => names.slice(0, names.length - cut).join("/")).filter(Boolean).map(byId).find(Boolean);
    if (target?.closest("[hidden]")) {
      history.replaceState(null, "", location.pathname + location.hash);
      recall();
    }
    if (id && target?.id !== id) {
      const close = Object.assign(document.createElement("button"), { type: "button", textContent: "Close", onclick: () => tell() });
      const name = names[names.length - 1].replaceAll("-", " ");
      tell(`This book has ${names.includes("row") || names.includes("line") ? "no row" : "nothing named"} “${name}”. It may have been renamed or removed.${target ? " This is the part that held it." : ""} `, close);
    } else if (id && !search.value) {
      tell();
    }
    if (target) unfoldAround(target);
    target?.scrollIntoView();
  }

  /** @returns {void} */
  function noteScroll() {
    scrolled = { top: scrollY, isInBook: top(book) < -1 };
    // The way back would cover the filters until they have reached the top.
    all(".back")[0].toggleAttribute("hidden", top(book) > innerHeight / 4);
  }

  /** @type {(event: Event) => void} */
  function clicked({ target }) {
    const element = target instanceof Element && target.closest("main :is(.example, article, dl > div, .rule, .feature, .chapter > header)");
    if (element instanceof HTMLElement && document.body.matches(".filtering")) chosen = { element, search: search.value };
    // A second click on a link changes no address.
    if (target instanceof Element && target.closest("a")?.href === location.href) reveal();
  }

  form.hidden = false;
  form.addEventListener("input", changed);
  form.addEventListener("change", changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  search.addEventListener("blur", () => {
    writeAddress();
    isTyping = false;
  });
  addEventListener("popstate", recall);
  // Back from a search leads to where the reader was, and not to the last link that they followed.
  addEventListener("hashchange", () => (history.state ? scrollTo(history.state) : reveal()));
  addEventListener("scroll", noteScroll);
  addEventListener("click", clicked);
  if (matchMedia("(max-width: 60rem)").matches) {
    byId("contents").removeAttribute("open");
  }
  recall();
  reveal();
  noteScroll();
  // Reads the page and compiles the steps' patterns, so that the first keys need not.
  setTimeout(() => ["a b", "a c"].forEach((words) => index()[2].forEach((it) => isSentenceOf(it.element, words))));
})();

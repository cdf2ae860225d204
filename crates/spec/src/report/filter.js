// @ts-check
// Shows only what the search and the filters find. Nothing here measures the page, which would lay it out at every key.
/* global all, byId, lineage, parts, places, index, wordsOf, says, hasAny, isSentenceOf, bestOf */
/* exported search, verdict, tag, unfold, filter, tell */

/** So many hits are highlighted at once, and the rest as they come into view. */
const EAGER = 6;
const [search, verdict, tag, unfold, found, notice] = ["search", "status", "tag", "unfold", "found", "notice"].map(byId);

const contents = all("nav a");

/** @type {(() => void)[]} What takes back the changes that the filter has made, latest last. */
const undoing = [];

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(...parts: (string | Node)[]) => void} */
const tell = (...parts) => notice.replaceChildren(...parts);

/** @type {(element: Element, name: string, value: string | null) => void} */
function set(element, name, value) {
  const before = element.getAttribute(name);
  /** @type {(it: string | null) => void} */
  const put = (it) => (it === null ? element.removeAttribute(name) : element.setAttribute(name, it));
  if (before !== value) {
    put(value);
    undoing.push(() => put(before));
  }
}

/** @type {(node: ChildNode, pieces: Node[]) => void} */
function replace(node, pieces) {
  node.replaceWith(...pieces);
  undoing.push(() => {
    pieces[0].parentNode?.insertBefore(node, pieces[0]);
    pieces.forEach((piece) => piece.parentNode?.removeChild(piece));
  });
}

/** @type {(hits: Item[], words: Word[]) => void} */
function highlight(hits, words) {
  const pattern = new RegExp(`(${words.map((word) => word.pattern.source).join("|")})`, "iu");
  /** @type {(piece: string, at: number) => Node} */
  const marked = (piece, at) => (at % 2 ? Object.assign(document.createElement("mark"), { className: "found", textContent: piece }) : new Text(piece));
  const visited = new Set();
  /** @type {(node: ChildNode) => void} */
  const visit = (node) => {
    if (node instanceof Text && pattern.test(node.data)) {
      replace(node, node.data.split(pattern).map(marked));
    } else if (node instanceof Element && !visited.has(node) && !node.matches(".board, .try, .size, button, mark.found")) {
      visited.add(node);
      [...node.childNodes].forEach(visit);
    }
  };
  /** @type {(hit: Element) => void} */
  const mark = (hit) => [hit, ...lineage(hit.parentElement).flatMap((it) => places.get(it)?.headings ?? [])].forEach(visit);
  const observer = new IntersectionObserver((seen) => seen.filter((it) => it.isIntersecting).forEach((it) => mark(it.target)), { rootMargin: "30%" });
  hits.forEach((hit, at) => (at < EAGER ? mark(hit.element) : observer.observe(hit.element)));
  undoing.push(() => {
    observer.takeRecords();
    observer.disconnect();
  });
}

/** @type {{part?: HTMLElement, moves: (() => void)[]}} */
const lifted = { moves: [] };

/**
 * Moves one part, and each part around it, in front of the others. Any that was there goes back.
 * @param {HTMLElement | undefined} part
 * @returns {void}
 */
function lift(part) {
  if (part === lifted.part) return;
  lifted.moves.splice(0).reverse().forEach((back) => back());
  lifted.part = part;
  for (const own of lineage(part ?? null).filter((it) => it.matches("section"))) {
    const [parent, next] = [own.parentElement, own.nextSibling];
    const first = [...(parent?.children ?? [])].find((it) => it.matches("section"));
    if (first !== own) {
      first?.before(own);
      lifted.moves.push(() => parent?.insertBefore(own, next));
    }
  }
}

/**
 * Has the numbers and marks of the folds, the outlines and the contents speak of these cases only.
 * @param {Item[]} shown
 * @returns {void}
 */
function recount(shown) {
  /** @type {Map<Element, HTMLElement[]>} */
  const within = new Map();
  for (const { element, place } of shown) {
    place.chain.forEach((holder) => within.get(holder)?.push(element) ?? within.set(holder, [element]));
  }
  /** @type {(holder: Element | null, name: string) => number} */
  const count = (holder, name) => ((holder && within.get(holder)) ?? []).filter((it) => it.classList.contains(name)).length;
  for (const [holder, own] of within) {
    const size = holder.matches(".fine") && holder.firstElementChild?.querySelector(".size")?.firstChild;
    if (size) replace(size, [new Text(`Fine print: ${counted(own.length, "scenario")}`)]);
    if (holder.matches("article")) {
      const name = ["failed", "passed"].find((it) => count(holder, it) > 0) ?? "skipped";
      set(holder, "data-shown", name);
      set(holder.querySelector(".mark") ?? holder, "aria-label", name);
    }
  }
  for (const link of contents) {
    const [target, mark] = [byId(link.getAttribute("href")?.slice(1) ?? ""), link.nextElementSibling?.firstChild];
    if (target?.closest("[hidden]")) set(link.parentElement ?? link, "hidden", "");
    if (mark) replace(mark, [new Text(count(target, "failed") > 0 ? `✗ ${count(target, "failed")}` : "")]);
  }
}

/** @type {(words: Word[], isNarrowed: boolean) => void} */
function advise(words, isNarrowed) {
  const alone = words.filter((word) => words.length > 1 && index().flat().some((it) => says(it, [word])));
  const links = alone.flatMap(({ typed }) => [" ", Object.assign(document.createElement("a"), { href: `?${new URLSearchParams({ q: typed })}`, textContent: typed })]);
  const advice = isNarrowed ? "Try any status and any tag." : links.length > 0 ? "Try one word:" : "Try another word, or the start of one.";
  tell(`Nothing is found. ${advice}`, ...(isNarrowed ? [] : links));
}

/** @returns {void} */
function filter() {
  undoing.splice(0).reverse().forEach((undo) => undo());
  const [words, isNarrowed] = [wordsOf(search.value), verdict.value !== "" || tag.value !== ""];
  const isFiltering = isNarrowed || words.length > 0;
  document.body.classList.toggle("filtering", isFiltering);
  found.value = "";
  tell();
  if (unfold.checked) all("main details").forEach((fold) => set(fold, "open", ""));
  if (!isFiltering) {
    parts.forEach((it) => it.removeAttribute("hidden"));
    return lift(undefined);
  }

  const [cases, passages, entries] = index();
  const fitting = cases.filter((it) =>
    (!verdict.value || it.element.classList.contains(verdict.value)) &&
    (!tag.value || [it.element, ...it.place.chain].some((above) => above.dataset.tags?.split(" ").includes(tag.value))) &&
    says(it, words));
  const prose = passages.filter((it) => !isNarrowed && hasAny(it.text, words) && says(it, words));
  // A step has no status and no tag, so the glossary is searched whatever the filters say.
  const taking = entries.filter((it) => isSentenceOf(it.element, search.value));
  const steps = taking.length > 0 ? taking : entries.filter((it) => hasAny(it.text, words) && says(it, words));
  const hits = [...steps.slice(0, taking.length), ...prose, ...fitting, ...steps.slice(taking.length)];
  const kept = new Set(hits.flatMap((it) => [it.element, ...it.place.chain]));
  for (const element of parts) {
    if (element.hidden === kept.has(element)) element.hidden = !element.hidden;
  }
  [...kept].filter((it) => it.matches(".fine")).forEach((fold) => set(fold, "open", ""));
  recount(fitting);
  // Moving a chapter costs more than all the rest, so it waits for a word that says something.
  lift(taking.length > 0 ? byId("steps") : words.some((word) => word.stem.length > 3) ? bestOf(words) : undefined);
  if (words.length > 0) {
    // An example that is found by its steps alone must show them.
    /** @type {(it: Item) => boolean} */
    const isUnexplained = (it) => it.element.matches(".example") && !hasAny(it.place.text + it.element.firstElementChild?.textContent?.toLowerCase(), words);
    fitting.filter(isUnexplained).forEach((it) => set(it.element, "open", ""));
    highlight(hits, words);
  }
  const others = [prose.length && counted(prose.length, "passage"), steps.length && counted(steps.length, "glossary entry", "glossary entries")];
  found.value = [counted(fitting.length, "scenario"), ...others].filter(Boolean).join(", ");
  if (hits.length === 0) advise(words, isNarrowed);
}

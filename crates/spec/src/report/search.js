// @ts-check
// What the words of a search find. The scripts beside it are joined after it; the page reads the same without them.
/* exported all, byId, lineage, parts, places, index, wordsOf, says, hasAny, isSentenceOf, bestOf */
"use strict";

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
const all = (selector, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
/** @type {(id: string) => HTMLInputElement} */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** What is shown only for the sake of something in it. */
const HOLDERS = ".chapter, .feature, .rule, .fine, article, .examples, #steps";
const PASSAGES = ".background, :is(:is(.chapter, .feature, .rule, .fine) > header, #steps, #steps > .fine) > .prose";
/** Letters on boards, and controls, are not searched. */
const UNREAD = ".board, .try, .size, button";
const [cases, passages, entries] = [".example, article:not(:has(.example))", PASSAGES, "#steps dl > div"].map((it) => all(it));
/** All that a filter can hide. */
const parts = [...new Set([...cases, ...passages, ...entries, ...all(HOLDERS)])];

/**
 * @typedef {object} Place A holder, with what it says of everything in it.
 * @property {HTMLElement[]} chain Itself and the holders around it.
 * @property {HTMLElement[]} headings
 * @property {string} title
 * @property {string} own Its headings, and for a rule or an outline its prose too.
 * @property {string} text The same, with that of the holders around it.
 *
 * @typedef {object} Item A case, a passage or an entry of the glossary.
 * @property {HTMLElement} element
 * @property {string} text
 * @property {Place} place
 *
 * @typedef {{typed: string, stem: string, pattern: RegExp}} Word
 */

/** @type {Map<Element, Place>} */
const places = new Map();
/** @type {Item[][] | undefined} */
let items;

/**
 * The element and those around it.
 * @param {HTMLElement | null} element
 * @returns {HTMLElement[]}
 */
function lineage(element) {
  return element ? [element, ...lineage(element.parentElement)] : [];
}

/** @type {(text: string) => string} */
const normal = (text) => text.toLowerCase().replaceAll("’", "'").replaceAll("grey", "gray").replaceAll("color", "colour");

/** @type {(node: Node) => string} */
function textOf(node) {
  if (!(node instanceof Element)) return node.nodeValue ?? "";
  let text = "";
  for (let child = node.matches(UNREAD) ? null : node.firstChild; child; child = child.nextSibling) text += ` ${textOf(child)}`;
  return text;
}

/** @type {(element: HTMLElement) => Place} */
function placeOf(element) {
  const holder = /** @type {HTMLElement | null} */ (element.parentElement?.closest(HOLDERS));
  if (!holder) return { chain: [], headings: [], title: "", own: "", text: "" };
  let place = places.get(holder);
  if (!place) {
    // Only its first few children are looked at, since it may hold thousands of scenarios.
    const top = [0, 1, 2, 3, 4].flatMap((at) => holder.children[at] ?? []).flatMap((it) => (it.matches("header, summary") ? [...it.children] : [it]));
    const isNear = holder.matches("article, .examples, .rule, .rule > .fine");
    const headings = /** @type {HTMLElement[]} */ (top.filter((it) => it.matches(`h2, h3, h4, h5, h6, .template${isNear ? ", .prose" : ""}`)));
    const [around, texts] = [placeOf(holder), headings.map((it) => normal(textOf(it)))];
    const own = texts.join(" ");
    place = { chain: [holder, ...around.chain], headings, title: texts[0] ?? "", own, text: `${own} ${around.text}` };
    places.set(holder, place);
  }
  return place;
}

/**
 * The cases, the passages and the entries. The page is read for this once, so that a key costs little.
 * @returns {Item[][]}
 */
function index() {
  return (items ??= [cases, passages, entries].map((elements) =>
    elements.map((element) => ({ element, text: normal(textOf(element)), place: placeOf(element) }))));
}

/**
 * A word is found with its other endings and spellings too, and a short one only whole.
 * @param {string} text
 * @returns {Word[]}
 */
function wordsOf(text) {
  return text.split(/[\s"“”]+/).filter(Boolean).map((typed) => {
    const word = normal(typed).replace(/(?<=\p{L})[.,:;?!]+$/u, "");
    const stem = word.replace(/(?<=[a-z]{4})(?:ing|ed|es|s|ly)$/, "");
    const spelt = stem.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/'/g, "['’]").replace("gray", "gr[ae]y").replace("colour", "colou?r");
    const [letter, start] = ["[\\p{L}\\p{N}]", /^[a-z0-9]/.test(word)];
    const end = /^[a-z0-9]{1,2}$/.test(word) ? `(?!${letter})` : /[a-z]$/.test(word) ? `${letter}*` : "";
    return { typed, stem, pattern: new RegExp(`${start ? `(?<!${letter})` : ""}${spelt}${end}`, "iu") };
  });
}

/** @type {(text: string, word: Word) => boolean} */
const has = (text, word) => text.includes(word.stem) && word.pattern.test(text);
/** @type {(text: string, words: Word[]) => boolean} */
const hasAny = (text, words) => words.some((word) => has(text, word));
/** @type {(item: Item, words: Word[]) => boolean} */
const says = (item, words) => words.every((word) => has(item.place.text, word) || has(item.text, word));

/** @type {Map<HTMLElement, RegExp>} */
const wordings = new Map();

/**
 * Whether the search is a whole sentence that this entry's step, or another wording of it, takes.
 * @param {HTMLElement} entry
 * @param {string} search
 * @returns {boolean}
 */
function isSentenceOf(entry, search) {
  const sentence = search.trim().replace(/\s+/g, " ").replace(/^(?:given|when|then|and|but|\*) /i, "");
  if (!entry.dataset.pattern || !sentence.includes(" ") || sentence.length > 120) return false;
  if (!wordings.has(entry)) wordings.set(entry, new RegExp(`^(?:${entry.dataset.pattern})$`));
  return [sentence, sentence.replace(/^./, (first) => first.toLowerCase())].some((it) => wordings.get(entry)?.test(it));
}

/**
 * The rule, or else the feature, that is most about these words: with them side by side in the title, else
 * side by side in its prose, else anywhere in the title.
 * @param {Word[]} words
 * @returns {HTMLElement | undefined}
 */
function bestOf(words) {
  const phrase = new RegExp(words.map((word) => word.pattern.source).join("\\s+"), "iu");
  const found = [...places.values()].filter((it) => words.every((word) => has(it.own, word)));
  const ranks = [".rule, .rule > .fine", ".feature, .feature > .fine"].flatMap((kind) => {
    const own = found.filter((it) => it.chain[0].matches(kind) && !it.chain[0].hidden);
    return [own.filter((it) => phrase.test(it.title)), own.filter((it) => phrase.test(it.own)), own.filter((it) => words.every((word) => has(it.title, word)))];
  });
  return ranks.flat()[0]?.chain[0];
}

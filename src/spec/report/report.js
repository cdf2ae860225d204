// @ts-check
// Search and filters. The page reads the same without them.
"use strict";

(() => {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
  const found = /** @type {HTMLOutputElement} */ (document.getElementById("found"));
  /** @type {(id: string) => string} */
  const value = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id)).value;
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...document.querySelectorAll(selector)].map((it) => /** @type {HTMLElement} */ (it));

  /** @type {Map<HTMLElement, string>} */
  const texts = new Map();

  /**
   * A scenario's words, with those of the headings above it.
   * @param {HTMLElement} article
   * @returns {string}
   */
  function textOf(article) {
    if (!texts.has(article)) {
      const headings = [".rule > header", ".feature > header h3", ".chapter > header h2"].map((selector) =>
        article.closest(selector.split(" ")[0])?.querySelector(selector));
      const words = [article, ...headings].map((element) => element?.textContent ?? "");
      texts.set(article, words.join(" ").toLowerCase());
    }
    return texts.get(article) ?? "";
  }

  /** @returns {void} */
  function filter() {
    const words = value("search").toLowerCase().split(/[\s"]+/).filter(Boolean);
    const [status, tag] = [value("status"), value("tag")];
    const filtering = words.length > 0 || status !== "" || tag !== "";
    let count = 0;
    for (const article of all("article")) {
      const cases = [...article.querySelectorAll(".example")];
      const fitting = (cases.length ? cases : [article]).filter((it) => !status || it.classList.contains(status));
      article.hidden = !(
        fitting.length > 0 &&
        (!tag || (article.dataset.tags ?? "").split(" ").includes(tag)) &&
        words.every((word) => textOf(article).includes(word))
      );
      count += article.hidden ? 0 : fitting.length;
    }
    for (const section of all(".rule, .feature, .chapter")) {
      section.hidden = !section.querySelector("article:not([hidden])");
    }
    document.body.classList.toggle("filtering", filtering);
    found.value = filtering ? `${count} ${count === 1 ? "scenario" : "scenarios"}` : "";
  }

  /**
   * Shows what the address points at, even if a filter had hidden it.
   * @returns {void}
   */
  function reveal() {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (target && !target.offsetParent) {
      form.reset();
      filter();
    }
    target?.scrollIntoView();
  }

  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("change", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("hashchange", reveal);
  if (matchMedia("(max-width: 60rem)").matches) {
    document.querySelector("nav details")?.removeAttribute("open");
  }
  reveal();
})();

// @ts-check
// Loads the page again after each run of the book, and keeps the reader's place and folds.

(() => {
  /** How often it looks, and how long a place is held, in milliseconds. */
  const [EVERY, HOLD, KEY] = [300, 2000, "place"];
  /** @type {(selector: string) => HTMLElement[]} */
  const each = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const problem = each("#problem")[0] ?? document.body.appendChild(Object.assign(document.createElement("pre"), { id: "problem", role: "alert" }));

  /**
   * Each fold, by a name that edits elsewhere leave as it is.
   * @returns {[string, HTMLElement][]}
   */
  function folds() {
    /** @type {Map<string, number>} */
    const counts = new Map();
    return each("details:not(.try *)").map((fold) => {
      const id = fold.closest("[id]")?.id ?? "";
      counts.set(id, (counts.get(id) ?? 0) + 1);
      return [`${id} ${counts.get(id)}`, fold];
    });
  }

  /** @returns {void} */
  function leave() {
    // If the part at the top of the window has gone, the nearest that is left takes its place.
    const parts = each("main :is(article, section, header)[id]").filter((it) => it.checkVisibility());
    const tops = parts.map((it) => ({ id: it.id, top: it.getBoundingClientRect().top }));
    const near = tops.sort((a, b) => Math.abs(a.top) - Math.abs(b.top)).slice(0, 50);
    const open = folds().filter(([, fold]) => fold.hasAttribute("open")).map(([name]) => name);
    sessionStorage.setItem(KEY, JSON.stringify({ near: (near[0]?.top ?? 0) < innerHeight ? near : [], top: scrollY, open }));
    history.scrollRestoration = "manual";
    location.reload();
  }

  /** @returns {void} */
  function arrive() {
    /** @type {{near: {id: string, top: number}[], top: number, open: string[]} | null} */
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    if (!kept) return;
    const open = new Set(kept.open);
    folds().filter(([name]) => open.has(name)).forEach(([, fold]) => fold.setAttribute("open", ""));
    const mark = kept.near.find(({ id }) => document.getElementById(id)?.checkVisibility());
    const place = () => scrollTo(0, mark ? scrollY + (document.getElementById(mark.id)?.getBoundingClientRect().top ?? 0) - mark.top : kept.top);
    place();
    // Editors get their boards later, and the browser goes to the address's own place once more. So
    // the place is held until the reader does something.
    const [sizes, holding] = [new ResizeObserver(place), new AbortController()];
    sizes.observe(document.body);
    addEventListener("load", () => setTimeout(place), { signal: holding.signal });
    const release = () => {
      sizes.disconnect();
      holding.abort();
      history.scrollRestoration = "auto";
    };
    ["wheel", "pointerdown", "keydown"].forEach((name) => addEventListener(name, release, { signal: holding.signal }));
    setTimeout(release, HOLD);
  }

  /** @returns {Promise<void>} */
  async function look() {
    /** @type {{run: string | null, problem: string | null}} */
    const latest = await fetch("latest").then((reply) => reply.json()).catch(() => ({ run: null, problem: "The server does not answer. Start it again." }));
    if (latest.run && latest.run !== document.body.dataset.run) return leave();
    const text = latest.problem ? `${document.body.dataset.run ? "This page is out of date: " : ""}${latest.problem}` : "";
    if (problem.textContent !== text) {
      problem.textContent = text;
      dispatchEvent(new Event("problem"));
    }
    setTimeout(look, EVERY);
  }

  arrive();
  look();
})();

// @ts-check
// On a board of small cells, a tap only aims, so that a miss can be seen and corrected.
/* global byId */

/** In pixels: the narrowest cell that a finger, or a mouse, is trusted to hit. */
const SURE_BY_FINGER = 32;
const SURE_BY_MOUSE = 24;

let sureWidth = SURE_BY_MOUSE;

document.addEventListener("pointerdown", ({ pointerType }) => {
  sureWidth = pointerType === "touch" ? SURE_BY_FINGER : SURE_BY_MOUSE;
});

/** @param {string} move */
function setTyped(move) {
  const field = byId("guess");
  if (field instanceof HTMLInputElement) field.value = move;
}

/** @param {HTMLButtonElement} cell */
function aimAt(cell) {
  document.querySelector("[data-aimed]")?.removeAttribute("data-aimed");
  cell.setAttribute("data-aimed", "");
  setTyped(cell.value);
  const [name] = (cell.getAttribute("aria-label") ?? "").split(/[:,]/);
  byId("notice")?.setAttribute("class", "hint");
  byId("notice")?.replaceChildren(`${name}: tap it again${byId("guess") ? ", or press Play" : ""}.`);
}

document.addEventListener("click", (event) => {
  const cell = event.target instanceof Element ? event.target.closest("button") : null;
  // A key press is a click too, with no count.
  if (!cell?.matches("[data-turn] :is(.grid, .columns) button") || event.detail === 0) return;
  if (cell.getBoundingClientRect().width >= sureWidth) return;
  event.preventDefault();
  if (!cell.hasAttribute("data-aimed")) return aimAt(cell);
  setTyped("");
  cell.form?.requestSubmit(cell);
});

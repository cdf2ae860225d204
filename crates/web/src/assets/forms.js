// @ts-check
// The forms and buttons of every page, which also work without it.
/* global byId, warn, ask, patch */

/**
 * @param {HTMLElement} button
 * @param {HTMLElement | null} source
 */
async function copy(button, source) {
  const isField = source instanceof HTMLInputElement;
  if (isField) source.select();
  else if (source) getSelection()?.selectAllChildren(source);
  const text = isField ? source.value : (source?.textContent ?? "");
  // Over plain HTTP there is no `navigator.clipboard`, and only the older way can copy.
  const written = isSecureContext && navigator.clipboard.writeText(text).then(() => true, () => false);
  const isCopied = (written && (await written)) || document.execCommand("copy");
  button.textContent = isCopied ? "Copied" : "Selected: now copy it";
}

/**
 * Sends a form without leaving its page, so that neither a mistake nor a bad connection empties it.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function sendInPlace(form, button) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  const body = new URLSearchParams([...new FormData(form, button)].map(([name, text]) => [name, `${text}`]));
  const answer = await ask(form.action, { method: "POST", body }).catch(() => null);
  form.removeAttribute("aria-busy");
  // A list that is loaded again keeps its place.
  if (answer?.response.redirected && form.closest("li")) return location.reload();
  if (answer?.response.redirected) return location.assign(answer.response.url);
  const fresh = form.id === "join" ? null : answer?.page.getElementById(form.id);
  const other = (answer?.page.getElementById("notice") ?? answer?.page.querySelector("main p"))?.textContent;
  if (answer?.page.querySelector('[data-refused="logged-out"]')) return location.reload();
  warn(fresh ? "" : (other ?? "The server cannot be reached. Try again in a moment."));
  if (fresh) patch(form, fresh);
  focusMistake();
}

function focusMistake() {
  const field = document.querySelector("[aria-invalid]");
  if (field instanceof HTMLElement) field.focus();
}

document.addEventListener("submit", (event) => {
  if (event.target instanceof HTMLFormElement && event.target.hasAttribute("data-in-place")) {
    event.preventDefault();
    sendInPlace(event.target, event.submitter);
  }
});

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.dataset.copy) copy(button, byId(button.dataset.copy));
  // The server can answer between the two halves of a double click, which is still one request.
  const types = button?.name === "key" || button?.value === "erase";
  if (button?.type === "submit" && event.detail > 1 && !types) event.preventDefault();
});

// However often one showing of a form is sent, it starts one match.
let showing = String(Math.random());
addEventListener("pageshow", () => (showing = String(Math.random())));

// A page that the browser has kept for Back can be of somebody who has since logged out.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && document.querySelector("#account, .who")) location.reload();
});

// The daily word goes by the player's own date, as it is when the game starts.
document.addEventListener("formdata", ({ formData }) => {
  const now = new Date();
  if (formData.has("once")) formData.set("once", showing);
  if (formData.has("date")) {
    formData.set("date", `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`);
  }
});

focusMistake();

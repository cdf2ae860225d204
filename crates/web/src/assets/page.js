// @ts-check
// Fetches pages and patches them into the one on show. The scripts beside it are joined after it,
// and served as one. None knows a rule: they post the pages' own forms, and show what the server draws.
/* exported byId, parse, warn, ask, patch */

document.documentElement.classList.add("live");

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/** @param {string} html */
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** @param {string} trouble */
function warn(trouble) {
  const warning = byId("connection");
  if (warning && warning.textContent !== trouble) warning.textContent = trouble;
}

/**
 * Fetches a page. One that a proxy wrote, for a server that is down, is no answer.
 * @param {string} path
 * @param {RequestInit} options
 */
async function ask(path, options) {
  const response = await fetch(path, options);
  const page = parse(await response.text());
  if (!page.querySelector("#table, #connection")) throw new Error(response.statusText);
  return { response, page };
}

/**
 * What a control does. One that comes to do something else must not keep the focus.
 * @param {Element} element
 */
const purpose = (element) =>
  element.matches("#actions button") ? `${element.id} ${element.getAttribute("value")}` : element.tagName;

/**
 * Makes `old` like `fresh` by changing only what differs, so that focus, typing and animations
 * carry on, and a screen reader hears just the news.
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const alike = old instanceof Element && fresh instanceof Element && purpose(old) === purpose(fresh);
  if (!alike) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) {
    // What the player has unfolded is not the server's to fold.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, at) => (olds[at] ? patch(olds[at], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

// The parts of a snapshot as elements. Each is changed in place, so that focus and a reader's place survive.

import { paint } from "./pictures.js";

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function make(tag, className = "", ...children) {
  const element = Object.assign(document.createElement(tag), className && { className });
  element.append(...children);
  return element;
}

const identities = new WeakMap();
const shown = new WeakMap();

/** Give the parent one child for each item, and keep those that it has for the same item. */
function reconcile(parent, items, identify, create, update) {
  const wanted = new Set(items.map(identify));
  const old = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(identities.get(child)) && !old.has(identities.get(child)))
      old.set(identities.get(child), child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  items.forEach((item, index) => {
    const identity = identify(item, index);
    const child = old.get(identity) ?? create(item);
    old.delete(identity);
    identities.set(child, identity);
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
    if (shown.get(child) !== item) update(child, item);
    shown.set(child, item);
  });
  for (const child of old.values()) child.remove();
}

const units = (length) => `calc(${length} * var(--unit))`;

export function showButtons(parent, buttons) {
  const update = (element, button) => {
    element.dataset.key = button.key;
    for (const flag of ["primary", "offered", "hinted", "repeats"])
      element.classList.toggle(flag, !!button[flag]);
    setAttribute(element, "title", button.pointer_only ? "" : (button.tip ?? (button.rect && button.name)));
    setAttribute(element, "aria-disabled", button.refused && "true");
    setAttribute(element, "aria-hidden", button.pointer_only && "true");
    setAttribute(element, "tabindex", button.pointer_only && "-1");
    const marks = [button.hinted && "The hint.", button.offered && button.rect && "Can be chosen."].filter(
      Boolean,
    );
    setAttribute(element, "aria-description", marks.length && [...marks, button.tip ?? ""].join(" "));
    if (button.rect) {
      const [left, top, width, height] = button.rect.map(units);
      Object.assign(element.style, { left, top, width, height });
      setAttribute(element, "aria-label", button.name);
    } else setText(element, button.name);
  };
  const create = () => Object.assign(make("button"), { type: "button" });
  reconcile(parent, buttons, (button) => button.key, create, update);
}

export function showPanels(parent, panels, scale) {
  const create = () => {
    const canvas = make("canvas");
    canvas.setAttribute("aria-hidden", "true");
    const face = make("div", "face", canvas, make("div", "controls"));
    return make("section", "panel", make("h2"), make("p", "unseen"), make("div", "slide", face));
  };
  const update = (element, panel) => {
    const [heading, words, slide] = element.children;
    const [canvas, controls] = slide.firstChild.children;
    setText(heading, panel.title);
    heading.classList.toggle("unseen", !panel.titled);
    heading.hidden = !panel.title;
    setText(words, panel.words ?? "");
    words.hidden = !panel.words;
    // A picture with nothing to press or read would be an empty heading. Its words are under the log.
    setAttribute(
      heading,
      "aria-hidden",
      !panel.words && panel.buttons.every((each) => each.pointer_only) && "true",
    );
    Object.assign(slide.firstChild.style, { width: units(panel.width), height: units(panel.height) });
    paint(canvas, panel.drawing, Math.round(panel.width * scale), Math.round(panel.height * scale));
    showButtons(controls, panel.buttons);
    // With no button in it to go to, a keyboard could not slide it.
    setAttribute(slide, "tabindex", !panel.buttons.length && panel.width > UPRIGHT_WIDTH && "0");
    if (panel.focus && slide.dataset.focus !== `${panel.focus}`) {
      slide.dataset.focus = panel.focus;
      slide.scrollLeft = (panel.focus[0] / panel.width) * slide.scrollWidth - slide.clientWidth / 2;
    }
  };
  reconcile(parent, panels, (panel) => panel.title, create, update);
}

/** The units that a phone's width stands for, as in game/tables/upright.py. */
export const UPRIGHT_WIDTH = 560;

export function showLines(parent, lines) {
  const create = () => make("p");
  reconcile(parent, lines, (_, index) => index, create, setText);
}

export function showSections(parent, sections, level) {
  const update = (element, { heading, lines }) => {
    setText(element.firstChild, heading);
    element.firstChild.hidden = !heading;
    showLines(element.lastChild, lines);
  };
  const create = () => make("section", "", make(level), make("div"));
  reconcile(parent, sections, (section) => section.heading, create, update);
}

// Shows the snapshots that the host sends, and sends back presses, keys and text. It knows no game.

import { connect } from "./connection.js";
import { focusOn, keyName, steer } from "./keyboard.js";
import { setText, showButtons, showLines, showPanels, showSections, UPRIGHT_WIDTH } from "./parts.js";
import { decode, keep } from "./pictures.js";

const WIDE = { width: 1920, height: 1080, strip: 56 };
const WIDEST_PHONE = 480;
const POINTING_DELAY = 50;

const $ = (id) => document.getElementById(id);
const light = matchMedia("(prefers-color-scheme: light)");
const roomy = matchMedia("(min-width: 900px) and (orientation: landscape)");

let page = {};
let shape = measure();
let showing = Promise.resolve();
let bytes = null;
let refusal = "";
let trouble = "";
let byKeyboard = false;
let unanswered = 0;
let pointing = null;
let hinted = null;
let openedFrom = null;

function measure() {
  const { clientWidth, clientHeight } = document.documentElement;
  const wide = roomy.matches;
  const unit = wide
    ? Math.min(clientWidth / WIDE.width, (clientHeight - WIDE.strip) / WIDE.height)
    : Math.min(clientWidth, WIDEST_PHONE) / UPRIGHT_WIDTH;
  document.documentElement.style.setProperty("--unit", `${unit}px`);
  return { wide, light: light.matches, scale: Math.ceil(8 * unit * devicePixelRatio) / 8 };
}

const link = connect({
  about: () => shape,
  onOpen({ seat }) {
    $("typing").hidden = !seat;
  },
  onMessage(message) {
    if (message instanceof ArrayBuffer) bytes = message;
    else {
      keep(bytes, message.pictures);
      const { wide } = shape;
      showing = showing.then(() => show(message, wide)).catch(reportError);
    }
  },
  onStatus(state, words) {
    trouble = state === "open" ? "" : words;
    document.body.dataset.link = state;
    if (state === "ended") showing = showing.then(clear);
    showNotices();
  },
});

/** A seat that is no longer this browser's leaves no secret behind. */
function clear() {
  showDialog(null);
  for (const id of [
    "tools",
    "clocks",
    "absent",
    "panels",
    "choices",
    "described",
    "log",
    "prompt",
    "status",
    "latest",
  ]) {
    $(id).replaceChildren();
  }
  $("typing").hidden = true;
  page = {};
  document.body.classList.remove("yours");
  document.title = "Zero Day";
  showNotices();
}

function changed(before, changes) {
  const next = { ...before, ...changes };
  if (changes.log) next.log = [...(before.log ?? []).slice(0, changes.log.kept), ...changes.log.added];
  next.panels = next.panels.map((panel) => (typeof panel === "number" ? before.panels[panel] : panel));
  return next;
}

async function show({ scale, changes }, wide) {
  const [before, next] = [page, { ...changed(page, changes), wide }];
  const panels = [next.tools, ...next.panels, next.dialog?.panel].filter(Boolean);
  await decode(panels.map((panel) => panel.drawing));
  page = next;
  const focused = document.activeElement;
  document.body.classList.toggle("wide", wide);
  document.body.classList.toggle("yours", page.yours);
  document.body.classList.toggle("over", page.over);
  document.title = `${page.yours ? "● " : ""}${page.status} · Zero Day`;
  for (const id of ["who", "status", "absent", "prompt"]) setText($(id), page[id]);
  setText($("latest"), page.log.at(-1) ?? "");
  showLines($("clocks"), page.clocks);
  if ("tools" in changes) showPanels($("tools"), page.tools ? [page.tools] : [], scale);
  if (changes.panels) showPanels($("panels"), page.panels, scale);
  if (changes.choices) showButtons($("choices"), page.choices);
  if (changes.described) showSections($("described"), page.described, "h2");
  if (changes.log) showLog();
  if ("dialog" in changes) showDialog(page.dialog, scale, focused);
  if (page.revision !== before.revision) refusal = "";
  showNotices();
  if (page.yours && !before.yours && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  scrollToNews(before);
  keepFocus(focused, before);
  document.body.dataset.revision = page.revision;
}

function showLog() {
  showLines($("log"), page.log);
  requestAnimationFrame(() => {
    $("log").scrollTop = $("log").scrollHeight;
  });
}

function showDialog(dialog, scale, focused) {
  if (!dialog) {
    $("dialog").close();
    for (const id of ["words", "panel", "buttons"]) $(`dialog-${id}`).replaceChildren();
    return;
  }
  const isNew = !$("dialog").open || $("dialog-title").textContent !== dialog.title;
  setText($("dialog-title"), dialog.title);
  $("close").hidden = !dialog.closable;
  showSections($("dialog-words"), dialog.sections, "h3");
  showButtons($("dialog-buttons"), dialog.buttons);
  if (!$("dialog").open) {
    openedFrom = focused.dataset.key;
    $("dialog").showModal();
  }
  showPanels($("dialog-panel"), dialog.panel ? [dialog.panel] : [], scale);
  if (isNew) {
    // A key that was meant for something else must not answer a question.
    $("dialog").scrollTop = 0;
    $("dialog-title").focus();
  }
}

function showNotices() {
  setText($("trouble"), trouble);
  setText($("notice"), page.dialog ? "" : refusal || page.notice || "");
  setText($("dialog-notice"), page.dialog ? trouble || refusal : "");
}

/** What a decision needs comes first, so each new one starts at the top. A hint is brought into sight. */
function scrollToNews(before) {
  const head = ({ panels = [] }) => `${panels.slice(0, 2).map((panel) => panel.title)}`;
  const reordered = (page.yours || unanswered > 0) && head(page) !== head(before);
  const begun = (page.yours && !before.yours) || (page.over && !before.over);
  if (reordered || begun || page.wide !== before.wide) scrollTo(0, 0);
  const hint = document.querySelector(".hinted");
  if (hint && hint !== hinted) {
    measureBar(); // The hint's words have just made it taller.
    hint.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  hinted = hint;
}

/** If what had the focus has gone, it goes to where the player was, or else to the prompt. */
function keepFocus(focused, before) {
  if (page.over && !before.over && !page.dialog) $("prompt").focus({ preventScroll: true });
  const root = page.dialog ? $("dialog") : document.body;
  const now = document.activeElement;
  if (focused === document.body || (now !== document.body && root.contains(now) && now.offsetParent)) return;
  const keys = [focused.dataset.key, before.dialog && openedFrom];
  focusOn(root, keys, $(page.dialog ? "dialog-title" : "prompt"), !byKeyboard);
}

/** Resolves to whether the host took it, once what came of it is in sight. */
async function send(gesture) {
  if (trouble && gesture.press === "close") {
    // With the host gone, the last table can still be looked at.
    page.dialog = null;
    showDialog(null);
    return false;
  }
  refusal = "";
  showNotices();
  $("panels").setAttribute("aria-busy", ++unanswered > 0);
  const { outcome, words } = await link.send({ ...gesture, wide: page.wide }, page.revision);
  await showing;
  refusal = outcome === "done" ? "" : words;
  showNotices();
  if (byKeyboard && !gesture.type && page.focus && !page.dialog) focusOn(document.body, [page.focus]);
  $("panels").setAttribute("aria-busy", --unanswered > 0);
  return outcome === "done";
}

/** On a wide screen the table shows what a press would do. */
function point(event) {
  if (!page.wide || $("typing").hidden || event.pointerType === "touch") return;
  const key = event.target.closest(".controls button")?.dataset.key ?? "";
  clearTimeout(pointing);
  pointing = setTimeout(() => trouble || link.send({ point: key }, null), POINTING_DELAY);
}

addEventListener("click", (event) => {
  const button = event.target.closest("button[data-key]");
  byKeyboard = event.detail === 0;
  // The second half of a double tap would land on whatever the first has brought.
  if (button && (event.detail < 2 || button.matches(".repeats"))) send({ press: button.dataset.key });
});
addEventListener("pointerover", point);
addEventListener("focusin", point);
addEventListener("keydown", (event) => {
  if (event.target === $("action") || event.repeat) return;
  if (steer(event)) event.preventDefault();
  else if (page.dialog && event.key === "Escape") {
    event.preventDefault();
    if (page.dialog.closable) send({ press: "close" });
  } else if (page.keys?.includes(keyName(event))) {
    event.preventDefault();
    byKeyboard = true;
    send({ key: keyName(event) });
  }
});

// A phone's Back closes a dialog without asking.
$("dialog").addEventListener("close", () => {
  if (!page.dialog || $("dialog").open) return;
  $("dialog").showModal();
  if (page.dialog.closable) send({ press: "close" });
});

$("typing").addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = $("action").value;
  if (!typed.trim()) return;
  $("action").value = "";
  if (!(await send({ type: typed })) && !$("action").value) {
    $("action").value = typed;
    $("action").select();
  }
});

function reshape() {
  const old = shape;
  shape = measure();
  if (shape.wide !== old.wide || shape.light !== old.light || shape.scale > old.scale) link.reconnect();
  else shape = old;
}
addEventListener("resize", reshape);
light.addEventListener("change", reshape);

/** The page ends above the bar, however tall that is. */
function measureBar() {
  document.documentElement.style.setProperty("--bar", `${$("bar").offsetHeight}px`);
}
new ResizeObserver(measureBar).observe($("bar"));

// Keys, named as the window names them, and the focus.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function keyName(event) {
  const held = [(event.ctrlKey || event.metaKey) && "ctrl", event.altKey && "alt", event.shiftKey && "shift"];
  return [...held.filter(Boolean), event.key.toLowerCase()].join("+");
}

const stops = (root) => [...root.querySelectorAll("button[data-key]:not([tabindex], [hidden])")];

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** For an arrow on a button, go to the nearest that lies that way. Returns whether there is one. */
export function steer(event) {
  if (!(event.key in ARROWS && event.target.matches("button"))) return false;
  const [[dx, dy], [x, y]] = [ARROWS[event.key], centre(event.target)];
  let [nearest, least] = [null, Infinity];
  for (const stop of stops(event.target.closest("dialog, body"))) {
    const [across, down] = [centre(stop)[0] - x, centre(stop)[1] - y];
    const forwards = across * dx + down * dy;
    const cost = forwards + 2.5 * Math.abs(across * dy + down * dx);
    if (forwards > 2 && cost < least) [nearest, least] = [stop, cost];
  }
  nearest?.focus();
  return nearest !== null;
}

/** Focus the first of these keys' buttons that is there, or else the fallback. */
export function focusOn(root, keys, fallback, preventScroll) {
  const buttons = stops(root);
  const found = keys.map((key) => buttons.find((button) => button.dataset.key === key)).find(Boolean);
  (found ?? fallback)?.focus({ preventScroll });
}

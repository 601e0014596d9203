// The socket to the host, whose messages are in protocol.py. A phone on plain http cannot be kept awake,
// so losing the connection is the usual case: it comes back by itself, and an input happens once.

const BEAT = 8000;
const PATIENCE = 8000;
const PATIENCE_ON_WAKING = 1500;
const LONGEST_WAIT = 3000;
const LARGEST_MESSAGE = 4096;
const LOST = "The connection is lost. Trying again…";

function token() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// What proves that this browser was first. Where storage is blocked, the tab's history keeps it.
function browserKey() {
  try {
    if (!localStorage.getItem("key")) localStorage.setItem("key", token());
    return localStorage.getItem("key");
  } catch {
    if (!history.state?.key) history.replaceState({ key: token() }, "");
    return history.state.key;
  }
}

// So that the bare address can lead back to the seat, after its tab has been closed.
function rememberSeat() {
  try {
    localStorage.setItem("seat", location.pathname);
  } catch {
    // The link still does.
  }
}

// Half of a surrogate pair is no text, and the host would hang up on it each time that it was sent.
function wellFormed(_, value) {
  return typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : value;
}

class Connection {
  #page;
  #tab = token();
  #socket = null;
  #state = "connecting";
  #retry = "soon";
  #run = null;
  #count = 0;
  #unanswered = [];
  #failures = 0;
  #nextStep;
  #deadline;

  constructor(page) {
    this.#page = page;
    for (const event of ["visibilitychange", "prerenderingchange"]) {
      document.addEventListener(event, () => this.#wake());
    }
    for (const event of ["online", "offline", "pageshow", "focus"]) {
      addEventListener(event, () => this.#wake());
    }
    queueMicrotask(() => {
      this.#report("connecting", "Connecting…");
      this.#wake();
    });
  }

  // Resolves to {outcome, words}. Nothing is taken while there is no connection, to happen who knows when.
  send(body, revision = null) {
    const input = { door: "input", number: this.#count + 1, run: this.#run, revision, body };
    const text = JSON.stringify(input, wellFormed);
    if (this.#state !== "open") {
      return Promise.resolve({ outcome: "refused", words: "There is no connection, so nothing was done." });
    }
    if (new Blob([text]).size > LARGEST_MESSAGE) {
      return Promise.resolve({ outcome: "refused", words: "That is too long." });
    }
    return new Promise((resolve) => {
      this.#unanswered.push({ number: ++this.#count, text, resolve });
      if (this.#unanswered.length === 1) this.#sendFirst();
    });
  }

  reconnect() {
    if (this.#socket) this.#open();
  }

  // A preview or a page loaded ahead of time is never looked at, and so spends no link.
  #wake() {
    if (document.hidden || document.prerendering || this.#retry === "never") return;
    if (!this.#socket) this.#open();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#beat(PATIENCE_ON_WAKING);
  }

  #open() {
    this.#hangUp();
    this.#retry = "soon";
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      const link = location.pathname.split("/").pop();
      const about = this.#page.about?.() ?? {};
      socket.send(JSON.stringify({ door: "hello", link, key: browserKey(), tab: this.#tab, about }));
      this.#heard();
    };
    socket.onmessage = ({ data }) => {
      this.#heard();
      const message = typeof data === "string" ? JSON.parse(data) : data;
      if (message.door) this.#hear(message);
      else this.#page.onMessage(message);
    };
    socket.onclose = () => this.#lose(LOST);
    this.#expectWithin(PATIENCE);
  }

  #hear(message) {
    if (message.door === "welcome") {
      [this.#run, this.#failures] = [message.run, 0];
      if (message.seat) rememberSeat();
      this.#page.onOpen?.({ seat: message.seat });
      this.#sendFirst();
      this.#report("open", "");
    } else if (message.door === "answer" && message.number === this.#unanswered[0]?.number) {
      this.#unanswered.shift().resolve({ outcome: message.outcome, words: message.words });
      this.#sendFirst();
    } else if (message.door === "wait") {
      this.#report("connecting", message.words);
    } else if (message.door === "farewell") {
      this.#retry = message.retry;
      this.#lose(message.words);
    }
  }

  #sendFirst() {
    if (this.#unanswered.length && this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(this.#unanswered[0].text);
      this.#beatSoon(PATIENCE_ON_WAKING);
    }
  }

  // A socket whose network has gone stays open and silent, so silence is all that there is to go by.
  #heard() {
    clearTimeout(this.#deadline);
    this.#beatSoon(BEAT);
  }

  #beatSoon(delay) {
    clearTimeout(this.#nextStep);
    this.#nextStep = setTimeout(() => document.hidden || this.#beat(PATIENCE), delay);
  }

  #beat(patience) {
    this.#socket.send(JSON.stringify({ door: "beat" }));
    this.#expectWithin(patience);
  }

  #expectWithin(patience) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lose(LOST), patience);
  }

  #lose(words) {
    this.#hangUp();
    if (this.#retry === "soon") {
      // The first words say most: that the host has stopped, for one.
      if (this.#state !== "lost") this.#report("lost", words);
      this.#nextStep = setTimeout(() => this.#wake(), Math.min(LONGEST_WAIT, 100 * 2 ** this.#failures++));
    } else {
      this.#report("ended", words);
      for (const { resolve } of this.#unanswered.splice(0)) resolve({ outcome: "refused", words });
    }
  }

  #hangUp() {
    clearTimeout(this.#nextStep);
    clearTimeout(this.#deadline);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #report(state, words) {
    this.#state = state;
    this.#page.onStatus?.(state, words);
  }
}

// `page` has about(), onOpen({seat}), onMessage(message) and onStatus(state, words).
export function connect(page) {
  return new Connection(page);
}

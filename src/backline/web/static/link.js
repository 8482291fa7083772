// The WebSocket to the table, which reconnects by itself.

/** @typedef {{fragments?: import("./fragments.js").Changes, news?: string[], cheers?: import("./cheers.js").Cheer[]}} Message */
/** @typedef {{message: (message: Message, first: boolean) => void, status: (up: boolean, full?: boolean) => void}} Listener */

// The server sends something every three seconds. A phone that has slept may never see its socket close.
const SILENCE_MS = 8000;
const RETRY_MS = 1000;
const NO_SUCH_TABLE = 4404;
const TOO_MANY_PAGES = 4429;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #path;
  #listener;

  /**
   * @param {() => string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.reconnect();
    addEventListener("online", () => this.reconnect());
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect());
  }

  reconnect() {
    this.#drop();
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.#path()}`);
    let first = true;
    this.#socket.onmessage = ({ data }) => {
      this.#expectAMessage();
      this.#listener.status(true);
      this.#listener.message(JSON.parse(data), first);
      first = false;
    };
    this.#socket.onclose = ({ code }) =>
      code === NO_SUCH_TABLE ? location.reload() : this.#lost(code === TOO_MANY_PAGES);
    this.#expectAMessage();
  }

  #expectAMessage() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), SILENCE_MS);
  }

  #lost(full = false) {
    this.#drop();
    this.#listener.status(false, full);
    this.#timer = setTimeout(() => this.reconnect(), full ? SILENCE_MS : RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }
}

// A WebSocket to the host that opens again by itself, and that notices when it has silently died.

const PING_MS = 2000;
const UNANSWERED_PINGS = 3; // The first is not sent if the host has just been heard.
const CONNECT_MS = 6000;
const RETRY_MS = 700;
const FAILURES_WHEN_BLOCKED = 3;
const GOING_AWAY = 1001;

/** @typedef {"lost" | "stopped" | "blocked"} Outage */

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(message: import("../messages.js").HostMessage) => void} received
 * @property {(outage: Outage) => void} dropped
 */

export class Socket {
  /** @param {SocketListener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.current = null;
    this.isWanted = false;
    this.timer = 0;
    this.unanswered = 0;
    this.failures = 0;
    // iOS kills a socket in the background without a word, and a new network leaves one half open.
    const renew = () => this.isWanted && !document.hidden && this.open();
    document.addEventListener("visibilitychange", renew);
    addEventListener("online", renew);
    addEventListener("pageshow", (event) => event.persisted && renew());
  }

  open() {
    this.close();
    this.isWanted = true;
    const socket = new WebSocket(
      `${location.protocol.replace("http", "ws")}//${location.host}${location.pathname}`,
    );
    this.current = socket;
    this.timer = setTimeout(() => this.drop("lost"), CONNECT_MS);
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.unanswered = 0;
      this.timer = setInterval(() => this.ping(), PING_MS);
      this.listener.opened();
    };
    socket.onmessage = (event) => {
      this.unanswered = this.failures = 0;
      this.listener.received(JSON.parse(event.data));
    };
    socket.onclose = (event) => this.drop(event.code === GOING_AWAY ? "stopped" : "lost");
  }

  close() {
    this.isWanted = false;
    clearTimeout(this.timer);
    if (!this.current) return;
    this.current.onopen = this.current.onmessage = this.current.onclose = null;
    this.current.close();
    this.current = null;
  }

  /** @param {object} message */
  send(message) {
    if (this.current?.readyState === WebSocket.OPEN) this.current.send(JSON.stringify(message));
  }

  // A script cannot see the protocol's own pings.
  ping() {
    if (this.unanswered >= UNANSWERED_PINGS) this.drop("lost");
    else if (this.unanswered++ > 0) this.send({ type: "ping" });
  }

  /** @param {Outage} outage */
  drop(outage) {
    this.close();
    this.isWanted = true;
    this.listener.dropped(++this.failures > FAILURES_WHEN_BLOCKED ? "blocked" : outage);
    if (this.failures === 1) void this.probe();
    this.timer = setInterval(() => this.probe(), RETRY_MS * Math.min(this.failures, FAILURES_WHEN_BLOCKED));
  }

  /**
   * Opens a socket once the page itself can be fetched. Browsers delay sockets after a run of failures, and
   * try only one at a time, so asking by HTTP gets a phone back sooner.
   */
  async probe() {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), CONNECT_MS);
    const answer = await fetch(location.pathname, { cache: "no-store", signal: giveUp.signal }).catch(
      () => null,
    );
    if (answer?.ok && this.isWanted && !this.current) this.open();
  }
}

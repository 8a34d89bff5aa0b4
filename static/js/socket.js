// A WebSocket that comes back by itself, and notices when the Wi-Fi has gone quiet.
const REFUSED = 4403;
const PING_MS = 15000;
// After waking or a move, somebody is waiting: ask soon, and give up soon.
const ANSWER_MS = 1000;
const URGENT_PING_MS = 2500;
const LONGEST_WAIT_MS = 5000;

export function connect(path, onMessage, onRefused = () => location.reload()) {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.searchParams.set("language", document.documentElement.lang);
  let socket, timer, answered;
  let wait = 250;
  let number = 0;
  let isLost = false;

  function open() {
    drop();
    answered = false;
    number += 1;
    socket = new WebSocket(url);
    socket.onmessage = ({ data }) => {
      answered = true;
      wait = 250;
      setLost(false);
      if (data !== "pong") onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => (code === REFUSED ? (drop(), onRefused()) : retry());
    timer = setTimeout(check, PING_MS);
  }

  function check() {
    if (answered) ping(PING_MS);
    else retry();
  }

  function ping(patience) {
    socket.send("ping");
    unlessAnswered(patience, retry);
  }

  function unlessAnswered(patience, then) {
    clearTimeout(timer);
    answered = false;
    timer = setTimeout(() => (answered ? (timer = setTimeout(check, PING_MS - patience)) : then()), patience);
  }

  /** A socket that died while the phone slept still looks open. */
  function wake() {
    if (document.hidden) return;
    if (socket.readyState === WebSocket.OPEN) ping(URGENT_PING_MS);
    else open();
  }

  function retry() {
    drop();
    if (wait > 500) setLost(true);
    // Spread out, so that a whole hall does not knock at once after a restart.
    timer = setTimeout(open, wait * (0.5 + Math.random()));
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  }

  function setLost(lost) {
    isLost = lost;
    for (const notice of document.querySelectorAll("#offline, [data-offline]")) notice.toggleAttribute("hidden", !lost);
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  addEventListener("online", open);
  document.addEventListener("visibilitychange", wake);
  open();
  return {
    send(message) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(message));
      return true;
    },
    expectAnswer: () => unlessAnswered(ANSWER_MS, () => ping(URGENT_PING_MS)),
    /** Changes with each new connection. */
    get number() {
      return number;
    },
    get isLost() {
      return isLost;
    },
  };
}

/** @import { Table, Wish } from "../types" */

const REFUSED = 4000;
const RETRY_MS = [200, 500, 1000, 2000];

/** A seat's socket, which reconnects by itself until it is closed or the server refuses it.
 * @param {string} path
 * @param {{ table(table: Table): void, problem(message: string): void,
 *   online(online: boolean): void, refused(message: string): void }} on */
export function connect(path, on) {
  /** @type {WebSocket} */
  let socket;
  let failures = 0;
  let timer = 0;
  let lastProblem = "";

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.onmessage = (event) => {
      const { table, seconds_left, message } = JSON.parse(event.data);
      failures = 0;
      on.online(true);
      if (table)
        return on.table({
          ...table,
          deadline: seconds_left && performance.now() + 1000 * seconds_left,
        });
      lastProblem = message;
      on.problem(message);
    };
    socket.onclose = (event) => {
      if (event.code === REFUSED) return on.refused(lastProblem);
      on.online(false);
      timer = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    };
  }
  open();

  return {
    /** Returns whether it went.
     * @param {Wish} wish */
    send(wish) {
      if (socket.readyState !== WebSocket.OPEN) return false;
      socket.send(JSON.stringify(wish));
      return true;
    },
    close() {
      clearTimeout(timer);
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

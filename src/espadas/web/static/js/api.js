import { useEffect, useRef, useState } from "preact/hooks";
import { away, contactRestored, exchange, sleep } from "./contact.js";
import { go } from "./router.js";
import { wording } from "./settings.js";
import { t } from "./text.js";

const AGAIN_MS = 1000;
const PASSING = ["coach-warming", "coach-busy", "server-busy", "storage-failed", "server-away"];

/** @param {{ message: string, problem: string }} answer */
export const refusal = ({ message, problem }) => new Error(message, { cause: problem });

/** Rejects with an error whose message is a sentence for the player, and whose cause is its code.
 * @template T @param {(response: Response) => Promise<T>} read
 * @param {string} method @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a file. @param {AbortSignal} [signal] */
export function request(read, method, path, body, signal) {
  const headers = { "accept-language": wording(), "content-type": "application/json" };
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return exchange(`/api${path}`, { method, headers, body: sent, signal }, async (response) => {
    if (response.ok) return read(response);
    const answer = await response.json().catch(() => null);
    if (answer?.problem) throw refusal(answer);
    // A proxy answers for a server that is down.
    if (response.status > 500) throw away();
    throw refusal({ message: t("worker-failed"), problem: "worker-failed" });
  });
}

/** The same, for an answer in JSON.
 * @param {[method: string, path: string, body?: unknown, signal?: AbortSignal]} wish
 * @returns {Promise<any>} */
export const call = (...wish) =>
  request(async (response) => JSON.parse((await response.text()) || "null"), ...wish);

/** Asks again for as long as what went wrong may pass, and tells `onWait` why.
 * @template T @param {() => Promise<T>} ask @param {(message: string) => void} onWait
 * @param {AbortSignal} [signal] @returns {Promise<T>} */
export async function patiently(ask, onWait, signal) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      const { cause, message } = /** @type {Error} */ (error);
      if (!PASSING.includes(`${cause}`)) throw error;
      const busy = cause === "coach-busy" || cause === "server-busy";
      onWait(
        cause === "coach-warming" ? t("coach-warming.waiting") : busy ? t("queueing") : message,
      );
    }
    await Promise.all([contactRestored(), sleep(AGAIN_MS)]);
    signal?.throwIfAborted();
  }
}

/** What `load` gives, loaded again when the language or any of `inputs` changes.
 * @template T @param {(signal: AbortSignal) => Promise<T>} load @param {unknown[]} inputs
 * @returns {{ data?: T, waiting?: string, error?: string }} */
export function useLoaded(load, inputs) {
  const key = [wording(), ...inputs];
  const [state, setState] = useState({ key, known: {} });
  useEffect(() => {
    const stop = new AbortController();
    /** @param {object} known */
    const show = (known) => stop.signal.aborted || setState({ key, known });
    patiently(
      () => load(stop.signal),
      (waiting) => show({ waiting }),
      stop.signal,
    ).then(
      (data) => show({ data }),
      (error) => show({ error: error.message }),
    );
    return () => stop.abort();
  }, key);
  return state.key.every((input, i) => input === key[i]) ? state.known : {};
}

/** @param {string} path */
export const useGet = (path) => useLoaded((signal) => call("GET", path, undefined, signal), [path]);

/** What a button does: one request at a time, with what went wrong with the last. */
export function useAction() {
  const busy = useRef(false);
  const [error, setError] = useState("");
  useEffect(() => setError(""), [wording()]);
  /** @param {() => Promise<unknown>} action */
  async function act(action) {
    if (busy.current) return;
    busy.current = true;
    setError("");
    await action().catch((failure) => setError(failure.message));
    busy.current = false;
  }
  return { act, error };
}

/** A button's action that starts a game and goes to it. */
export function useNewGame(page = "table") {
  const { act, error } = useAction();
  /** @param {string} path @param {unknown} body */
  const startAt = (path, body) =>
    act(async () => go(`/${page}/${(await call("POST", path, body)).id}`));
  /** @param {{ levels: Record<string, string>, rules?: unknown }} wish */
  const start = (wish) => startAt("/tables", wish);
  return { start, startAt, error };
}

/** The game's record as a file, with just what this seat may see.
 * @param {string} id @param {AbortSignal} [signal] */
export const recordOf = (id, signal) =>
  request((response) => response.blob(), "GET", `/tables/${id}/record`, undefined, signal);

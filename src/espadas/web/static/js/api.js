import { useEffect, useState } from "preact/hooks";
import { go } from "./router.js";
import { settings } from "./settings.js";
import { t } from "./text.js";

const WARMING_MS = 1000;

/** Rejects with an error whose message is a sentence for the player, and whose cause is its code.
 * @param {string} method @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a file. @param {AbortSignal} [signal] */
export async function request(method, path, body, signal) {
  const response = await fetch(`/api${path}`, {
    method,
    headers: { "accept-language": settings.language, "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.message ?? t("server-away"), { cause: refusal?.problem });
}

/** The same, for an answer in JSON.
 * @param {Parameters<typeof request>} wish @returns {Promise<any>} */
export const call = async (...wish) => (await request(...wish)).json().catch(() => null);

/** Asks again for as long as the coach is warming up, and tells `onWait` so.
 * @template T @param {() => Promise<T>} ask @param {(message: string) => void} [onWait]
 * @returns {Promise<T>} */
export async function onceWarm(ask, onWait) {
  try {
    return await ask();
  } catch (error) {
    if (/** @type {Error} */ (error).cause !== "coach-warming") throw error;
    onWait?.(t("coach-warming.waiting"));
    await new Promise((resolve) => setTimeout(resolve, WARMING_MS));
    return onceWarm(ask, onWait);
  }
}

/** What `load` gives, loaded again when the language or any of `inputs` changes.
 * @template T @param {(signal: AbortSignal) => Promise<T>} load @param {unknown[]} inputs
 * @returns {{ data?: T, waiting?: string, error?: string }} */
export function useLoaded(load, inputs) {
  const [state, setState] = useState({});
  useEffect(() => {
    const stop = new AbortController();
    /** @param {object} next */
    const show = (next) => stop.signal.aborted || setState(next);
    setState({});
    onceWarm(
      () => load(stop.signal),
      (waiting) => show({ waiting }),
    ).then(
      (data) => show({ data }),
      (error) => show({ error: error.message }),
    );
    return () => stop.abort();
  }, [settings.language, ...inputs]);
  return state;
}

/** @param {string} path */
export const useGet = (path) => useLoaded((signal) => call("GET", path, undefined, signal), [path]);

/** A button's action that starts a game and goes to it, with what went wrong if it didn't. */
export function useNewGame(page = "table") {
  const [state, setState] = useState({ busy: false, error: "" });
  /** @param {string} path @param {unknown} body */
  async function startAt(path, body) {
    if (state.busy) return;
    setState({ busy: true, error: "" });
    try {
      go(`/${page}/${(await call("POST", path, body)).id}`);
    } catch (error) {
      setState({ busy: false, error: /** @type {Error} */ (error).message });
    }
  }
  /** @param {{ levels: Record<string, string>, rules?: unknown }} wish */
  const start = (wish) => startAt("/tables", wish);
  return { start, startAt, error: state.error };
}

/** The game's record as a file, with just what this seat may see.
 * @param {string} id @param {AbortSignal} [signal] */
export const recordOf = async (id, signal) =>
  (await request("GET", `/tables/${id}/record`, undefined, signal)).blob();

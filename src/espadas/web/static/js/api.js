import { useEffect, useState } from "preact/hooks";
import { go } from "./router.js";
import { settings } from "./settings.js";
import { t } from "./text.js";

/** Rejects with an error whose message is a sentence for the player.
 * @param {string} method @param {string} path @param {unknown} [body] */
export async function call(method, path, body) {
  const headers = { "accept-language": settings.language, "content-type": "application/json" };
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  }).catch(() => null);
  const data = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(data?.message ?? t("server-away"));
  return data;
}

/** What a GET of `path` gives, or undefined until then, for parts that a page can do without.
 * @param {string} path */
export function useOptional(path) {
  const [data, setData] = useState(/** @type {any} */ (undefined));
  useEffect(() => void call("GET", path).then(setData, () => {}), [path]);
  return data;
}

/** A button's action that starts a game and goes to it, with what went wrong if it didn't. */
export function useNewGame() {
  const [state, setState] = useState({ busy: false, error: "" });
  /** @param {{ levels: Record<string, string>, rules?: unknown }} wish */
  async function start(wish) {
    if (state.busy) return;
    setState({ busy: true, error: "" });
    try {
      const { id } = await call("POST", "/tables", { ...wish, offer_blind: settings.offerBlind });
      go(`/table/${id}`);
    } catch (error) {
      setState({ busy: false, error: /** @type {Error} */ (error).message });
    }
  }
  return { start, error: state.error };
}

// Whether the server can be reached. The page is drawn again whenever that changes.
import { html } from "./html.js";
import { t } from "./text.js";

const PROBE_EVERY_MS = 1000;
const PROBE_WAIT_MS = 3000;
const REQUESTS = "requests";

/** Each socket that is down, and `REQUESTS` if those are. */
const failing = new Set();
/** @type {Set<AbortController>} */
const pending = new Set();
let watching = false;
/** A key for pictures, so that any that failed to load meanwhile are asked for again. */
export let recoveries = 0;

export const isAway = () => failing.size > 0;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {unknown} channel @param {boolean} works */
export function report(channel, works) {
  if (failing.has(channel) !== works) return;
  if (works) failing.delete(channel);
  else failing.add(channel);
  if (!isAway()) recoveries++;
  dispatchEvent(new Event("contact"));
}

/** A slow answer and a frozen server look alike, so a quick request tells them apart. */
async function watch() {
  if (watching) return;
  watching = true;
  await sleep(PROBE_EVERY_MS);
  while (pending.size || failing.has(REQUESTS)) {
    const signal = AbortSignal.timeout(PROBE_WAIT_MS);
    const answer = await fetch("/", { method: "HEAD", signal }).catch(() => null);
    if (!answer?.ok) for (const request of pending) request.abort();
    report(REQUESTS, !!answer?.ok);
    await sleep(PROBE_EVERY_MS);
  }
  watching = false;
}

/** Resolves once requests go through again. */
export async function contactRestored() {
  while (failing.has(REQUESTS))
    await new Promise((resolve) => addEventListener("contact", resolve, { once: true }));
}

/** An error with no message, since the notice says it all. */
export const away = () => new Error("", { cause: "server-away" });

/** Fetches and reads an answer. Unless `read` rejects with a cause, a failure means `away()`.
 * @template T @param {string} url @param {RequestInit} options
 * @param {(response: Response) => Promise<T>} read */
export async function exchange(url, options, read) {
  const stop = new AbortController();
  options.signal?.addEventListener("abort", () => stop.abort());
  pending.add(stop);
  watch();
  try {
    return await read(await fetch(url, { ...options, signal: stop.signal }));
  } catch (error) {
    const { cause } = /** @type {Error} */ (error);
    if (options.signal?.aborted || (cause && cause !== "server-away")) throw error;
    report(REQUESTS, false);
    throw away();
  } finally {
    pending.delete(stop);
  }
}

export const Connection = () =>
  isAway() && html`<div class="connection" role="alert"><p>${t("server-away")}</p></div>`;

/** @import { Hint, Table } from "../types" */
import { useState } from "preact/hooks";
import { call } from "../api.js";
import { classes, html } from "../html.js";
import { t } from "../text.js";

const MOST_OPTIONS = 6;

/** The hint for the table as it stands, once asked for.
 * @param {string} id @param {Table} table @param {(sentence: string) => void} tell */
export function useHint(id, { version }, tell) {
  const [known, setKnown] = useState({ version: -1, hint: /** @type {Hint | null} */ (null) });
  const current = known.version === version;
  /** Resolves to the hint, or to nothing after saying what went wrong. */
  async function ask() {
    setKnown({ version, hint: null });
    tell("");
    /** @type {Hint | null} */
    const hint = await call("GET", `/tables/${id}/hint`).catch(
      (error) => tell(error.message) ?? null,
    );
    setKnown({ version: hint ? version : -1, hint });
    return hint;
  }
  return { hint: current ? known.hint : null, thinking: current && !known.hint, ask };
}

/** @param {{ hint: Hint, onMore(): void }} props */
export const HintNote = ({ hint, onMore }) => html`
  <div class="hint">
    <h2>${hint.advice}</h2>
    <button class="link" onClick=${onMore}>${t("hint-options")}</button>
    <p>${hint.reason}</p>
  </div>`;

/** @param {number} value @param {Intl.NumberFormatOptions} format */
const figure = (value, format) => value.toLocaleString(document.documentElement.lang, format);

/** @param {{ hint: Hint }} props */
export const HintDetails = ({ hint }) => html`
  <p class="hint-reason">${hint.reason}</p>
  <table class="odds">
    <thead>
      <tr>${["move", "win", "contract", "bags"].map((column) => html`<th scope="col">${t(`hint-${column}`)}</th>`)}</tr>
    </thead>
    <tbody>
      ${hint.options.slice(0, MOST_OPTIONS).map(
        (option) => html`
          <tr class=${classes({ advised: option.move === hint.move })}>
            <th scope="row">${option.label}</th>
            <td>${figure(option.win_chance, { style: "percent" })}</td>
            <td>${figure(option.contract, { style: "percent" })}</td>
            <td>${figure(option.bags, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}</td>
          </tr>`,
      )}
    </tbody>
  </table>
  <p class="quiet odds-basis">${t("hint-basis")}</p>`;

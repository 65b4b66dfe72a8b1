/** @import { Hint, Move, Seat } from "messages" */
import { classes, html, ui, useState } from "base/html.js";
import { decimal, percent, t } from "base/text.js";
import { Ideas } from "./glossary-entry.js";

/** The few moves that matter, and the one `played`. When `brief`, without the reason.
 * @param {{ hint: Hint, played?: Move, brief?: boolean }} props */
export const HintDetails = ({ hint, played, brief }) => html`
  ${!brief && html`${ui(Ideas, { ideas: hint.ideas })}<div class="hint-reason">${hint.paragraphs.map((text) => html`<p>${text}</p>`)}</div>`}
  ${!brief && hint.plan && html`<p class="quiet"><b>${t("plan")}.</b> ${hint.plan}</p>`}
  ${hint.options.length > 0 && ui(Odds, { hint, played })}
  <p class="quiet odds-basis">${t(hint.options.length ? "hint-basis" : "quick-basis")}</p>`;

/** @param {{ hint: Hint, played?: Move }} props */
function Odds({ hint, played }) {
  const [all, setAll] = useState(false);
  const nils = /** @type {Seat[]} */ (Object.keys(hint.nils));
  const shown = hint.options.filter(({ move, matters }) => all || matters || move === played);
  return html`
    <table class="odds">
      <thead>
        <tr>${[t("hint-move"), t("hint-win"), t("hint-contract"), ...(hint.set ? [hint.set] : []), ...Object.values(hint.nils), hint.bags].map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
      </thead>
      <tbody>
        ${shown.map(
          (option) => html`
            <tr class=${classes({ advised: option.move === hint.move })}>
              <th scope="row">${option.label}${option.move === played && html` <small>${t("hint-played")}</small>`}</th>
              <td>${decimal(100 * option.win_chance)}%</td>
              <td>${percent(option.contract)}</td>
              ${hint.set && html`<td>${percent(1 - option.their_contract)}</td>`}
              ${nils.map((seat) => html`<td>${seat in option.nils ? percent(option.nils[seat]) : "–"}</td>`)}
              <td>${decimal(option.bags)}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${shown.length < hint.options.length && html`<button class="link" onClick=${() => setAll(true)}>${t("hint-all")}</button>`}`;
}

/** @param {{ grade: string | null }} props */
export const Grade = ({ grade }) =>
  grade && html`<span class="grade ${grade}">${t(`grade-${grade}`)}</span>`;

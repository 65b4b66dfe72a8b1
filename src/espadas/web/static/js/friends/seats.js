// Who sits where, by partnership, with what this visitor may do about each seat.
/** @import { Company, Seat, Waiting, Wish } from "../types" */
import { html } from "../html.js";
import { IconButton } from "../icons.js";
import { seatsFrom } from "../seats.js";
import { t } from "../text.js";

/** @type {[string, Seat[]][]} */
const PAIRS = [
  ["us", ["S", "N"]],
  ["them", ["W", "E"]],
];

/** @param {{ table: Waiting, company: Company, send(wish: Wish): void, onSit?(seat: Seat): void,
 *   levelOf?(seat: Seat): unknown }} props */
export function Seats({ table: { seats, you }, company, send, onSit, levelOf }) {
  const hosting = you && you === company.host;
  /** @param {Seat} seat */
  function row(seat) {
    const { name, level } = seats[seat];
    const notes = [
      seat === you && t("seat-note.you"),
      seat === company.host && t("seat-note.host"),
      company.away.includes(seat) && t("seat-note.away"),
      level && t("seat-note.bot"),
      level && !levelOf && t(`level-${level}`),
    ];
    return html`
      <li data-seat=${seat}>
        <span><b>${name}</b><small>${notes.filter(Boolean).join(" · ")}</small></span>
        ${level && levelOf?.(seat)}
        ${level && onSit && html`<button class="button ${you ? "" : "primary"}" aria-label=${t("sit.for", { name: `${name}` })} onClick=${() => onSit(seat)}>${t("sit")}</button>`}
        ${
          hosting &&
          !level &&
          seat !== you &&
          !company.started &&
          html`<${IconButton} name="swap" label=${t("move-player", { name: `${name}` })} onClick=${() =>
            send({
              do: "swap",
              seats: [
                seat,
                seatsFrom(seat)
                  .slice(1)
                  .find((other) => other !== you) ?? seat,
              ],
            })} />`
        }
        ${hosting && !level && seat !== you && html`<${IconButton} name="close" label=${t("remove-player", { name: `${name}` })} onClick=${() => send({ do: "remove", seat })} />`}
      </li>`;
  }
  return html`
    <div class="pairs">
      ${PAIRS.map(([team, pair], i) => html`<ul class=${team} aria-label=${t("pair", { number: i + 1 })}>${pair.map(row)}</ul>`)}
    </div>`;
}

// The review of a stored game, or of a record from a file.
/** @import { Deal, FinishedRounds, Outline, Seat } from "messages" */

import { html, ui, useElement, useMemo, useState, wrap } from "base/html.js";
import { inPocket } from "base/pocket.js";
import { rename } from "base/router.js";
import { OPENER, seatsFrom, upTo } from "base/seating.js";
import { t } from "base/text.js";
import { FileButton, select, trouble } from "parts/controls.js";
import { Lost, Page } from "parts/page.js";
import { needsServer } from "parts/pocket.js";
import { fileFrom } from "server/api.js";
import { useAction, useAnswer } from "server/hooks.js";
import { Swing, WholeGame } from "./graph.js";
import { Stepper } from "./stepper.js";
import { Notes, Story, Verdict } from "./telling.js";
import { useReview } from "./use-review.js";

/** The moves on the board, and the one to tell of if that isn't the last.
 * @typedef {{ step: number, about?: number }} Place */

/** The server reads only so many deals in one record. */
const NEAR_ROUNDS = 25;

/** @param {Blob} record @param {Outline} outline */
async function savePage(record, { round, seat }) {
  const page = await fileFrom(`POST /record/page?round=${round}&seat=${seat}`, record);
  const link = { href: URL.createObjectURL(page), download: `espadas-${round}.html` };
  Object.assign(document.createElement("a"), link).click();
}

/** @param {{ recordFor(round?: number): Blob, round?: number, seat?: Seat, from?: number, levels?: string[], onRound?(round: number): void, children?: Children }} props */
function Review({ recordFor, round, seat, from = 0, levels = [], onRound, children }) {
  const [choice, setChoice] = useState({ round, seat });
  const [{ step, about }, setPlace] = useState(/** @type {Place} */ ({ step: from }));
  const { act, error: unsaved } = useAction();
  const board = useElement();
  const record = useMemo(() => recordFor(choice.round), [choice.round]);
  const { review, waiting, error } = useReview(record, choice);
  if (!review)
    return html`<p role=${error ? "alert" : "status"}>${error || waiting || t("reviewing")}</p>${children}`;
  const { outline, summary } = review;

  /** @param {number} round */
  function pickRound(round) {
    setChoice({ round, seat: outline.seat });
    setPlace({ step: 0 });
    onRound?.(round);
  }
  /** @param {number} step @param {number} [about] */
  function jump(step, about) {
    setPlace({ step, about });
    board.current?.scrollIntoView({ behavior: "smooth", block: "nearest" });
  }
  const seats = seatsFrom(outline.seating, OPENER).filter(
    (one) => outline.hands[one] || one === outline.seat,
  );
  const save = () => act(() => savePage(record, outline));

  return html`
    ${trouble(error || unsaved)}
    <div class="review">
      <div class="review-tools">
        ${select(outline.round, upTo(outline.rounds), (number) => t("round-number", { number }), pickRound, t("sheet-round.label"))}
        ${children}
      </div>
      <div class="overview">${ui(Verdict, { review })}${needsServer("grades")}</div>
      <div class="stepper" ref=${board}>
        ${ui(Stepper, { record, review, levels: outline.seat === seat ? levels : [], step: Math.min(step, outline.moves.length), about, onStep: (step) => setPlace({ step }) })}
      </div>
      <div class="story">
        ${ui(Story, { review, onStep: jump })}
        ${ui(Swing, { review, step })}
        ${ui(WholeGame, { review, record })}
        ${summary && ui(Notes, { review, onStep: jump })}
        <div class="review-tools">
          ${select(
            outline.seat,
            seats,
            (seat) => t("review-seat.of", { name: outline.names[seat] }),
            (seat) => {
              setChoice({ round: outline.round, seat });
              setPlace({ step });
            },
            t("review-seat"),
          )}
          ${!inPocket && html`<button class="button" disabled=${!summary} onClick=${save}>${t("review-save")}</button>`}
        </div>
      </div>
    </div>`;
}

/** With the names of those who were dealt that round, and the cards of the rounds near it.
 * @param {FinishedRounds} game */
function recordAround({ record, counted, names }, number = names.length) {
  const rounds = /** @type {unknown[]} */ (record.rounds).map((whole, i) =>
    Math.abs(i + 1 - number) <= NEAR_ROUNDS ? whole : counted[i],
  );
  return new Blob([JSON.stringify({ ...record, rounds, players: names[number - 1] })]);
}

/** @param {{ id: string, round?: number }} props */
export function GameReview({ id, round }) {
  const { data, error } = useAnswer(`GET /tables/${id}/finished`);
  /** @param {number} number */
  const onRound = (number) => rename(`/review/${id}/${number}`);
  const back = html`<a class="button primary" href="/table/${id}">${t("back-to-table")}</a>`;
  if (error) return ui(Lost, { message: error });
  return wrap(Page, { title: t("review"), wide: true })`
    ${data && ui(Review, { recordFor: (number) => recordAround(data, number), round, from: +location.hash.slice(1) || 0, seat: data.seat, levels: data.levels, onRound }, back)}`;
}

/** @param {{ deal: Deal }} props */
export function LinkedReview({ deal: { record, step, entry } }) {
  const recordFor = () => new Blob([JSON.stringify(record)]);
  return ui(
    Page,
    { title: t("review"), wide: true },
    ui(Review, { recordFor, seat: entry.seat, from: step ?? 0 }),
  );
}

export function FileReview() {
  const [file, onPick] = useState(/** @type {File | null} */ (null));
  const label = t(file ? "review-file.another" : "review-file.choose");
  const picker = ui(FileButton, {
    label,
    accept: ".json,application/json",
    primary: !file,
    onPick,
  });
  return wrap(Page, { title: t("review"), wide: !!file })`
    ${file ? ui(Review, { key: file, recordFor: () => file }, picker) : html`<p>${t("review-file.note")}</p>${picker}`}`;
}

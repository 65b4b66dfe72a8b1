// The review's words: the verdict, the story with its tricks, one move, and every move.
/** @import { ReviewedMove, Seat } from "messages" */
/** @import { Review } from "./use-review.js" */
import { classes, html, ui } from "base/html.js";
import { t } from "base/text.js";
import { Ideas } from "game/glossary-entry.js";
import { Grade, HintDetails } from "game/odds.js";
import { CardFace } from "parts/card.js";
import { cardsBy, endOf, startOf } from "./moves.js";

/** @param {{ move: ReviewedMove }} props */
export const MoveTold = ({ move: { trick, grade, reason, ideas, hint, move } }) => html`
  <h2>${t("review-where", { trick })} ${ui(Grade, { grade })}</h2>
  <p>${reason}</p>
  ${ui(Ideas, { ideas })}
  ${
    hint &&
    hint.options.length > 1 &&
    html`
    <details>
      <summary>${t("hint-options")}</summary>
      ${ui(HintDetails, { hint, played: move, brief: true })}
    </details>`
  }`;

/** How the round ended is known at once. The rest comes when every move has been judged.
 * @param {{ review: Review }} props */
export const Verdict = ({ review: { outline, moves, summary } }) => html`
  <p class="verdict">${summary?.verdict ?? outline.verdict}</p>
  ${!summary && html`<label class="working">${t("reviewing")}<progress max=${outline.moves.length} value=${moves.length} /></label>`}
  ${
    summary?.takeaway &&
    html`
    <div class="takeaway">
      <p><b>${t("heading-lesson")}</b> ${summary.takeaway.rule}</p>
      ${ui(Ideas, { ideas: [summary.takeaway] })}
    </div>`
  }`;

/** @param {{ review: Review, number: number, onStep(step: number, about: number): void }} props */
function TrickCards({ review: { outline }, number, onStep }) {
  /** @param {Seat} seat */
  const name = (seat) => (seat === outline.seat ? t("you") : outline.names[seat]);
  const plays = cardsBy(outline).filter(({ trick }) => trick === number);
  const own = startOf(outline, number) + plays.findIndex(({ seat }) => seat === outline.seat);
  return html`
    <button class=${classes({ "beat-cards felt": true, promoted: outline.trumps.includes("2D") })}
      title=${t("review-show-trick")} onClick=${() => onStep(endOf(outline, number), own)}>
      ${plays.map(({ seat, card }) => html`<span class=${classes({ winning: seat === outline.winners[number - 1] })}>${ui(CardFace, { card, labelled: true })}<small>${name(seat)}</small></span>`)}
    </button>`;
}

/** The takeaway, which ends the story, already stands at the top of the page.
 * @param {{ review: Review, onStep(step: number, about: number): void }} props */
export function Story({ review, review: { summary, moves }, onStep }) {
  return summary?.story.slice(0, summary.takeaway ? -1 : undefined).map(
    ([{ text: heading, trick }, ...sentences]) => html`
      <section class=${classes({ beat: trick, turning: trick && trick === summary.turning_point })}>
        <p>
          <b>${heading}</b>
          ${sentences.map(({ text, move }) => [" ", html`<span class=${move === undefined ? "" : `judged ${moves[move].grade ?? ""}`}>${text}</span>`])}
        </p>
        ${trick && ui(TrickCards, { review, number: trick, onStep })}
      </section>`,
  );
}

/** @param {{ review: Review, onStep(step: number): void }} props */
export const Notes = ({ review: { moves }, onStep }) => html`
  <details class="fold">
    <summary>${t("review-every-move")}</summary>
    <ol class="notes">
      ${moves.map(
        ({ trick, grade, reason }, place) => html`
          <li>
            ${trick !== moves[place - 1]?.trick && html`<h3>${t("review-where", { trick })}</h3>`}
            <button class="told" onClick=${() => onStep(place + 1)}>${grade !== "forced" && ui(Grade, { grade })} ${reason}</button>
          </li>`,
      )}
    </ol>
  </details>`;

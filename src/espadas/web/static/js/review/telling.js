// The review's words: one move, the moments that mattered, and the story.
/** @import { Review, ReviewedMove } from "../types" */
import { classes, html } from "../html.js";
import { HintDetails } from "../table/hint.js";
import { t } from "../text.js";

/** @param {{ grade: string | null }} props */
export const Grade = ({ grade }) =>
  grade && html`<span class="grade ${grade}">${t(`grade-${grade}`)}</span>`;

/** @param {{ move: ReviewedMove }} props */
export const MoveTold = ({ move: { trick, grade, reason, hint, move } }) => html`
  <h2>${t("review-where", { trick })} <${Grade} grade=${grade} /></h2>
  <p>${reason}</p>
  ${
    hint &&
    hint.options.length > 1 &&
    html`
    <details>
      <summary>${t("review-options")}</summary>
      ${grade && html`<h3>${hint.advice}</h3>`}
      <${HintDetails} hint=${hint} played=${move} brief=${!grade} />
    </details>`
  }`;

/** @param {{ review: Review, onStep(step: number): void }} props */
export const Moments = ({ review: { summary, moves }, onStep }) => html`
  <h2>${t("review-moments")}</h2>
  ${!summary?.moments.length && html`<p class="quiet">${t("review-moments.none")}</p>`}
  <ol class="moments">
    ${summary?.moments.map(
      (place) => html`
        <li>
          <button onClick=${() => onStep(place + 1)}>
            <b>${t("review-where", { trick: moves[place].trick })} <${Grade} grade=${moves[place].grade} /></b>
            ${moves[place].reason}
          </button>
        </li>`,
    )}
  </ol>`;

/** A click on a sentence is a short cut: the buttons under the board reach every move too.
 * @param {{ review: Review, step: number, onStep(step: number): void }} props */
export const Story = ({ review: { summary, moves }, step, onStep }) => html`
  <h2>${t("review-story")}</h2>
  ${summary?.story.map(
    (paragraph) => html`
      <p>
        ${paragraph.map(({ text, move, heading }) => [
          move === undefined
            ? html`<span class=${classes({ heading })}>${text}</span>`
            : html`<span class=${classes({ told: true, [moves[move].grade ?? ""]: true, current: move + 1 === step })} onClick=${() => onStep(move + 1)}>${text}</span>`,
          " ",
        ])}
      </p>`,
  )}`;

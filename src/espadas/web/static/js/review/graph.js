// Winning chances over the game. The round under review is stretched, to show each of your moves.
/** @import { Review } from "../types" */
import { classes, html } from "../html.js";
import { percent, t } from "../text.js";

const MOST_TABS = 24;

/** @param {{ review: Review, step: number, onRound(round: number): void }} props */
export function Graph({ review: { outline, moves }, step, onRound }) {
  const first = Math.max(Math.min(outline.round - MOST_TABS / 2, outline.rounds - MOST_TABS), 0);
  const rounds = Array.from(
    { length: Math.min(outline.rounds, MOST_TABS) },
    (_, i) => first + i + 1,
  );
  const stretch = Math.max(rounds.length / 2, 1);
  /** From rounds played to a share of the width. @param {number} at */
  const x = (at) =>
    (100 * (at - first + (stretch - 1) * Math.min(Math.max(at - outline.round + 1, 0), 1))) /
    (rounds.length - 1 + stretch);
  /** @param {number} moves */
  const within = (moves) => outline.round - 1 + moves / 57;
  const own = moves.flatMap(({ seat, win_chance, grade }, place) =>
    seat === outline.seat && win_chance !== null
      ? [{ at: within(place + 1), chance: win_chance, grade }]
      : [],
  );
  const line = [...outline.chances.map((chance, at) => ({ at, chance })), ...own]
    .filter(({ at }) => at >= first && at <= first + rounds.length)
    .sort((a, b) => a.at - b.at);
  const points = line.map(({ at, chance }) => `${x(at)},${100 - 100 * chance}`).join(" ");
  const shown = outline.chances
    .slice(first, first + rounds.length + 1)
    .map(percent)
    .join(", ");
  return html`
    <figure class="graph">
      <figcaption>${t("review-graph")}</figcaption>
      <div class="plot" role="img" aria-label=${shown}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <rect x=${x(outline.round - 1)} width=${x(outline.round) - x(outline.round - 1)} height="100" />
          <path class="grid" d="M0 50H100" />
          <path class="cursor" d="M${x(within(step))} 0V100" />
          <polyline class="us" points=${points} />
        </svg>
        ${[1, 0.5, 0].map((chance) => html`<small style=${{ top: `${100 - 100 * chance}%` }}>${percent(chance)}</small>`)}
        ${own.map(({ at, chance, grade }) => html`<i class=${grade} style=${{ left: `${x(at)}%`, top: `${100 - 100 * chance}%` }} />`)}
      </div>
      <div class="round-tabs" aria-hidden="true">
        ${rounds.map(
          (round) => html`
            <span class=${classes({ current: round === outline.round })} onClick=${() => onRound(round)}
              style=${{ flexGrow: round === outline.round ? stretch : 1 }}>${round}</span>`,
        )}
      </div>
    </figure>`;
}

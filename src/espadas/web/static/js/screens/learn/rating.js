// Points a round against Master, on a scale with the bots' levels.
/** @import { Rating } from "messages" */
import { html, ui } from "base/html.js";
import { levelName, signed, t } from "base/text.js";
import { Plot } from "parts/plot.js";

const MARGIN = 9;

/** @param {number} points */
const whole = (points) => signed(Math.round(points));

/** @param {{ rating: Rating }} props */
function Scale({ rating: { rating, error, levels } }) {
  const marks = Object.values(levels);
  const [low, high] = [Math.min(rating, ...marks) - MARGIN, Math.max(rating, ...marks) + MARGIN];
  /** @param {number} points */
  const at = (points) => 100 * Math.min(Math.max((points - low) / (high - low), 0), 1);
  const label = Object.entries(levels).map(([level, mark]) => `${levelName(level)} ${whole(mark)}`);
  return html`
    <div class="scale" role="img" aria-label=${label.join(", ")}>
      <span class="doubt" style=${{ left: `${at(rating - error)}%`, right: `${100 - at(rating + error)}%` }} />
      ${Object.entries(levels).map(([level, mark]) => html`<small style=${{ left: `${at(mark)}%` }}>${levelName(level)}</small>`)}
      <i style=${{ left: `${at(rating)}%` }} />
    </div>`;
}

/** @param {{ trend: number[] }} props */
function Trend({ trend }) {
  const [low, high] = [Math.min(-10, ...trend), Math.max(0, ...trend)];
  const label = t("statistics.trend", {
    from: whole(trend[0]),
    to: whole(trend[trend.length - 1]),
  });
  return ui(Plot, {
    label,
    lines: [{ team: "us", values: trend }],
    low,
    high,
    scale: [high, low],
    write: whole,
  });
}

/** @param {{ rating: Rating | null }} props */
export function YourRating({ rating }) {
  if (!rating)
    return html`<section class="measure rating"><div><h2>${t("rating")}</h2><p>${t("rating.none")}</p></div></section>`;
  const { more_rounds, left_out, costliest, trend } = rating;
  const [below, above] = rating.between.map((level) => (level ? levelName(level) : ""));
  const near = below === above ? "like" : below ? "between" : "under";
  const place = rating.error > -rating.levels.beginner / 2 ? "too-soon" : near;
  return html`
    <section class="measure rating">
      <div>
        <h2>${t(`rating-${place}`, { below, above })}</h2>
        <p class="figures"><b>${whole(rating.rating)}</b>± ${Math.round(rating.error)} ${t("rating.unit", { count: rating.rounds })}</p>
        ${ui(Scale, { rating })}
        ${more_rounds > 0 && html`<p><b>${t("rating-needs", { count: more_rounds })}</b></p>`}
        <p class="quiet">${t("rating.how")} ${left_out > 0 && t("rating-left-out", { count: left_out })}</p>
      </div>
      <div>
        <table class="figures-table"><tbody>
          ${Object.entries(rating.parts).map(([part, points]) => html`<tr><th scope="row">${t(`rating-part.${part}`)}</th><td>${whole(points)}</td></tr>`)}
        </tbody></table>
        ${
          costliest &&
          html`
            <p>${t("rating-costliest", { idea: t(`drill-${costliest}`) })}</p>
            <a class="button primary" href="/drill/${costliest}">${t("rating-costliest.drill")}</a>`
        }
      </div>
      ${trend.length > 1 && html`<div><p class="quiet">${t("rating.trend")}</p>${ui(Trend, { trend })}</div>`}
    </section>`;
}

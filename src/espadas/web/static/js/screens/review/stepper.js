// The board, the buttons that step through the round, and the ways to play it again.
/** @import { Review } from "./use-review.js" */
import { html, ui, useState } from "base/html.js";
import { useTableKeys } from "base/keyboard.js";
import { t } from "base/text.js";
import { ShareDialog } from "game/share.js";
import { button, trouble } from "parts/controls.js";
import { iconButton } from "parts/icons.js";
import { useAnswer, useNewGame } from "server/hooks.js";
import { Board } from "./board.js";
import { endOf, startOf } from "./moves.js";
import { MoveTold } from "./telling.js";

/** @param {{ record: Blob, query: string, step: number, here: number, onClose(): void }} props */
function Share({ record, query, step, here, onClose }) {
  const question = useAnswer(`POST /record/link?${query}&step=${here}&whole=false`, [], record);
  const whole = useAnswer(`POST /record/link?${query}&step=${step}&whole=true`, [], record);
  return ui(ShareDialog, {
    question: question.data?.link,
    whole: whole.data?.link,
    error: whole.error,
    onClose,
  });
}

/** @param {{ record: Blob, review: Review, levels: string[], step: number, about?: number, onStep(step: number): void }} props */
export function Stepper({ record, review: { outline, moves }, levels, step, about, onStep }) {
  const [open, setOpen] = useState(true);
  const [sharing, setSharing] = useState(false);
  const { start, error } = useNewGame();
  const move = moves[about ?? step - 1];
  const { seating, tricks_of } = outline;
  const last = outline.moves.length;
  /** @param {number} to */
  const stepTo = (to) => onStep(Math.min(Math.max(to, 0), last));
  useTableKeys((event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !(event.target instanceof HTMLSelectElement)) stepTo(step + by);
  });

  const query = `round=${outline.round}&seat=${outline.seat}${levels.map((level) => `&level=${level}`).join("")}`;
  /** @param {number} kept */
  const retry = (kept) => start(`POST /record/retry?${query}&moves=${kept}`, record);
  // After a move of one's own, or the last card of all, "from here" means choosing again.
  const spent = step === last && outline.winners.length === seating.hand_size;
  const here = about ?? (spent || outline.moves[step - 1]?.[0] === outline.seat ? step - 1 : step);
  const whole = seating.seats.every((seat) => outline.hands[seat]);
  const faulty = ["inaccuracy", "mistake", "blunder"].includes(move?.grade ?? "");

  return html`
    ${ui(Board, { outline, step, open, better: faulty ? move.hint?.move : undefined })}
    <div class="steps">
      ${iconButton("backward", t("review-trick-back"), () => stepTo(startOf(outline, tricks_of[step - 1])), !step)}
      ${iconButton("previous", t("review-back"), () => stepTo(step - 1), !step)}
      ${button(t(open ? "review-hide" : "review-show"), () => setOpen(!open))}
      ${iconButton("next", t("review-on"), () => stepTo(step + 1), step === last)}
      ${iconButton("forward", t("review-trick-on"), () => stepTo(endOf(outline, tricks_of[step])), step === last)}
    </div>
    <div class="move-told" aria-live="polite">
      ${move ? ui(MoveTold, { move }) : html`<p class="quiet">${t(step ? "hint-thinking" : "review-start")}</p>`}
    </div>
    ${trouble(error)}
    <div class="row">
      ${whole && here > 0 && button(t("retry-from-here"), () => retry(here))}
      ${whole && button(t("retry-deal"), () => retry(0))}
      ${outline.winners.length === seating.hand_size && button(t("share"), () => setSharing(true))}
    </div>
    ${!whole && html`<p class="quiet">${t("retry-needs-hands")}</p>`}
    ${sharing && ui(Share, { record, query, step, here, onClose: () => setSharing(false) })}`;
}

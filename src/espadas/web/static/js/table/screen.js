// The table. It knows no rules: what is legal, who wins and what it scores all arrive as data.
/** @import { Card, Scene } from "../types" */
import { useState } from "preact/hooks";
import { SuitIcon } from "../card.js";
import { classes, html } from "../html.js";
import { IconButton } from "../icons.js";
import { Brand, Lost, useTitle } from "../pages/page.js";
import { seatsFrom } from "../seats.js";
import { changeSettings, settings } from "../settings.js";
import { t } from "../text.js";
import { BidPicker, BlindOffer } from "./bidding.js";
import { lastTrick, RoundOver, TableDialog } from "./dialogs.js";
import { FaceDownHand, Hand } from "./hand.js";
import { HintNote, useHint } from "./hint.js";
import { offerFocus } from "./keyboard.js";
import { Plate } from "./plate.js";
import { prompt } from "./prompt.js";
import { Scoreboard } from "./scoreboard.js";
import { TrickInPlay } from "./trick.js";
import { useTable } from "./use-table.js";

/** @param {{ id: string }} props */
export function TableScreen({ id }) {
  const seat = useTable(id);
  if (seat.refused) return html`<${Lost} message=${seat.refused} />`;
  if (seat.scene) return html`<${Table} id=${id} ...${seat} />`;
  return html`
    <main class="table-screen felt">
      ${!seat.online && html`<p class="notice" role="alert">${t("reconnecting")}</p>`}
    </main>`;
}

/** @param {{ scene: Scene }} props */
function Status({ scene: { table, trick } }) {
  const number = Math.min(Math.max(table.tricks.length + (trick === "gone" ? 1 : 0), 1), 13);
  const bidding = Object.keys(table.view.bids).length < 4;
  const standIn = Object.values(table.seats).find((seat) => seat.stand_in)?.stand_in;
  return html`
    <div class="status">
      <span>${t(bidding ? "status-bidding" : "status-trick", { round: table.view.round, number })}</span>
      <span class=${classes({ spades: true, broken: table.spades_broken })}>
        <${SuitIcon} suit="S" />${t(table.spades_broken ? "spades-broken" : "spades-unbroken")}
      </span>
      ${standIn && html`<span class="stand-in">${t("standing-in", { level: t(`level-${standIn}`) })}</span>`}
    </div>`;
}

/** @param {ReturnType<typeof useTable> & { id: string, scene: Scene }} props */
function Table({ id, scene, online, notice, log, tell, send }) {
  const { table } = scene;
  const { view, legal, version } = table;
  const [dialog, setDialog] = useState("");
  const [dismissedRound, setDismissedRound] = useState(0);
  const [lift, setLift] = useState({ card: "", version });
  const lifted = lift.version === version ? lift.card : "";
  const settled = !table.turn && scene.trick === "gone";
  const gathering = scene.trick === "won" || scene.trick === "leaving";
  const bidding = Object.keys(view.bids).length < 4;
  const blind = legal.includes("look");
  const mine = table.turn === view.seat && legal.length > 0;
  const alert = online ? notice : t("reconnecting");
  const { hint, thinking, ask } = useHint(id, table, tell);
  // A bid's panel, or a phone on its side, leaves no room for a note on the felt.
  const noteFits = !bidding && innerHeight > 500;
  useTitle(t("round-number", { number: view.round }));

  /** A card that can't be played goes to the server too, which says why.
   * @param {Card} card */
  function play(card) {
    setLift({ card: "", version });
    if (bidding) tell(t("bids-missing.you"));
    else if (!mine) tell(t("not-on-turn.you"));
    else send({ do: "move", move: card, version });
  }

  async function showHint() {
    const advice = thinking ? null : (hint ?? (await ask()));
    if (advice && !bidding) setLift({ card: `${advice.move}`, version });
    if (advice && !noteFits) setDialog("hint");
  }

  return html`
    <div class="table-screen">
      <header class="bar">
        <${Brand} />
        <${Scoreboard} table=${table} settled=${settled} />
        <div class="tools">
          <button class="button" onClick=${() => setDialog("score-sheet")}>${t("score-sheet")}</button>
          <button class="button" onClick=${() => setDialog("rules")}>${t("rules")}</button>
          <${IconButton} name=${settings.sound ? "sound" : "muted"} label=${t(settings.sound ? "mute" : "unmute")}
            onClick=${() => changeSettings({ sound: !settings.sound })} />
          <${IconButton} name="menu" label=${t("menu")} onClick=${() => setDialog("menu")} />
        </div>
      </header>
      <main class=${classes({ table: true, felt: true, bidding })} data-version=${version}>
        <h1 class="unseen">${t("round-number", { number: view.round })}</h1>
        <${Status} scene=${scene} />
        ${seatsFrom(view.seat).map(
          (seat) =>
            html`<${Plate} table=${table} seat=${seat} onTurn=${seat === table.turn && !gathering} />`,
        )}
        <div class="centre">
          ${
            blind
              ? html`<${BlindOffer} table=${table} send=${send} />`
              : bidding && mine
                ? html`<${BidPicker} table=${table} send=${send} />`
                : html`<${TrickInPlay} scene=${scene} />`
          }
        </div>
        <div class="speech">
          <p class=${classes({ prompt: true, mine: mine && !gathering })}>${prompt(scene, lifted)}</p>
          <div aria-live="polite">
            ${hint && noteFits && html`<${HintNote} hint=${hint} onMore=${() => setDialog("hint")} />`}
          </div>
          <div role="alert">${alert && html`<p class="notice">${alert}</p>`}</div>
        </div>
        ${
          blind
            ? html`<${FaceDownHand} count=${table.held[view.seat]} />`
            : html`<${Hand} key=${view.round} table=${table} lifted=${lifted} onPlay=${play}
              onLift=${(/** @type {Card} */ card) => setLift({ card, version })} />`
        }
        <div class="actions">
          ${
            table.can_claim &&
            html`
            <button class="button gold claim" onClick=${() => send({ do: "claim", version })}>
              ${t("claim", { count: view.hand.length })}
            </button>`
          }
          ${settled && html`<button class="button gold" ref=${(/** @type {Element} */ button) => offerFocus(button)} onClick=${() => setDismissedRound(0)}>${t(table.results.winner ? "result" : "continue")}</button>`}
          ${
            !settled &&
            html`
            <button class="button ask" disabled=${!mine} onClick=${showHint}>${t(thinking ? "hint-thinking" : "hint")}</button>`
          }
          <button class="button last" disabled=${!lastTrick(scene)} onClick=${() => setDialog("last-trick")}>
            ${t("last-trick")}
          </button>
        </div>
        <div class="unseen" role="log" aria-live="polite">${log.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}</div>
      </main>
      ${
        dialog
          ? html`<${TableDialog} name=${dialog} hint=${hint} scene=${scene} settled=${settled} open=${setDialog} />`
          : settled &&
            dismissedRound !== view.round &&
            html`
          <${RoundOver} id=${id} table=${table} online=${online} send=${send} open=${setDialog}
            onClose=${() => setDismissedRound(view.round)} />`
      }
    </div>`;
}

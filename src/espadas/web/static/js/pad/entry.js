// One round's bids and tricks, tapped in with a thumb. The server says whether they can be.
/** @import { Bid, Pad, PadEntry, Seat } from "../types" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, html } from "../html.js";
import { nameOf, seatsFrom, sideOf, sidesFrom, teamName } from "../seats.js";
import { changeSettings, settings } from "../settings.js";
import { bidName, t } from "../text.js";

const TRICKS = 13;
const NUMBERS = Array.from({ length: TRICKS }, (_, i) => i + 1);
const SIDES = sidesFrom("S");

/** What was typed for each of `counted`. When just one is left, it gets the rest of the tricks.
 * @param {string[]} counted @param {Record<string, number>} typed */
function filledIn(counted, typed) {
  const known = counted.filter((who) => who in typed);
  const rest = Math.max(TRICKS - known.reduce((sum, who) => sum + typed[who], 0), 0);
  const all = known.length === counted.length - 1 ? counted : known;
  return Object.fromEntries(all.map((who) => [who, typed[who] ?? rest]));
}

/** What has been tapped in. Under a `key`, it outlasts a reload.
 * @param {PadEntry} given @param {string} [key] */
function useDraft(given, key) {
  const stored = { dealer: given.dealer ?? null, bids: given.bids, typed: given.taken ?? {} };
  const basis = JSON.stringify([key, given]);
  const kept = history.state?.basis === basis && history.state.draft;
  const [draft, setDraft] = useState(/** @type {typeof stored} */ (kept || stored));
  useLayoutEffect(() => {
    if (key) history.replaceState({ basis, draft }, "");
  }, [basis, draft]);
  // Another tab may have changed the round.
  const seen = useRef(basis);
  useLayoutEffect(() => {
    if (seen.current !== basis) setDraft({ ...stored, typed: given.taken ?? draft.typed });
    seen.current = basis;
  }, [basis]);
  return {
    ...draft,
    change: (/** @type {Partial<typeof stored>} */ part) => setDraft({ ...draft, ...part }),
  };
}

/** @param {{ pad: Pad, given: PadEntry, keepAs?: string, action: string, onBids?(entry: PadEntry): void,
 *   onDone(entry: PadEntry): void, children?: unknown }} props */
export function Entry({ pad, given, keepAs, action, onBids, onDone, children }) {
  const { dealer, bids, typed, change } = useDraft(given, keepAs);
  const [bySide, setBySide] = useState(
    given.taken ? SIDES.some(({ side }) => side in typed) : settings.tricksBySide,
  );
  const [chosen, setChosen] = useState(/** @type {[string, string] | null} */ (null));

  const order = seatsFrom(dealer ? seatsFrom(dealer)[1] : "S");
  /** @param {Seat} seat */
  const isNil = (seat) => typeof bids[seat] === "string";
  /** @param {Seat} seat */
  const countedAs = (seat) =>
    bySide && !isNil(seat) && !isNil(seatsFrom(seat)[2]) ? sideOf(seat) : seat;
  const counted = [...new Set(order.map(countedAs))];
  const taken = filledIn(counted, typed);
  const [unbid, uncounted] = [order.find((s) => !(s in bids)), counted.find((w) => !(w in taken))];
  const [row, who] = chosen ?? (unbid ? ["bid", unbid] : uncounted ? ["tricks", uncounted] : []);

  /** @param {string} seatOrSide */
  function label(seatOrSide) {
    const team = SIDES.find(({ side }) => side === seatOrSide)?.team;
    return team ? teamName(pad, team) : nameOf(pad, /** @type {Seat} */ (seatOrSide));
  }
  /** @param {Seat | null} nextDealer @param {PadEntry["bids"]} nextBids */
  function offerBids(nextDealer, nextBids) {
    if (Object.keys(nextBids).length === 4) onBids?.({ dealer: nextDealer, bids: nextBids });
  }
  /** @param {Bid} value */
  function press(value) {
    setChosen(null);
    // Of two sides, the other's count always follows.
    const others = counted.length > 2 ? typed : {};
    if (row === "tricks") return change({ typed: { ...others, [`${who}`]: Number(value) } });
    const next = { ...bids, [`${who}`]: value };
    change({ bids: next });
    offerBids(dealer, next);
  }
  /** @param {any} event */
  function changeDealer({ target }) {
    change({ dealer: target.value });
    offerBids(target.value, bids);
  }
  function changeCounting() {
    changeSettings({ tricksBySide: !bySide });
    setBySide(!bySide);
    setChosen(null);
  }

  /** @param {string} kind @param {string} owner @param {Bid | undefined} value */
  function cell(kind, owner, value) {
    const shown = value === undefined ? "" : bidName(value);
    const look = { cell: true, wide: owner.length > 1, word: typeof value === "string" };
    return html`
      <button class=${classes({ ...look, derived: kind === "tricks" && !(owner in typed) })}
        data-cell="${kind}-${owner}" aria-pressed=${kind === row && owner === who}
        aria-label=${`${t(`pad-${kind}.of`, { name: label(owner) })} ${shown}`} onClick=${() => setChosen([kind, owner])}>
        ${shown}
      </button>`;
  }
  const seats = SIDES.flatMap((side) => side.seats);
  const keys =
    row === "bid" ? [pad.nil_bids[0], ...NUMBERS, ...pad.nil_bids.slice(1)] : [0, ...NUMBERS];
  return html`
    <div class="entry">
      <div class="entry-options">
        <select aria-label=${t("dealer")} value=${dealer ?? ""} onChange=${changeDealer}>
          ${!dealer && html`<option value="">${t("pad.who-deals")}</option>`}
          ${seatsFrom("S").map((seat) => html`<option value=${seat}>${t("pad.deals", { name: nameOf(pad, seat) })}</option>`)}
        </select>
        <label class="switch">
          <span>${t("pad.by-side")}</span>
          <input type="checkbox" role="switch" checked=${bySide} onChange=${changeCounting} />
        </label>
      </div>
      <div class="cells">
        <span />${SIDES.map(({ team, seats }) => seats.map((seat) => html`<b class=${team}>${nameOf(pad, seat)}</b>`))}
        <small>${t("pad-bid")}</small>${seats.map((seat) => cell("bid", seat, bids[seat]))}
        <small>${t("pad-tricks")}</small>${[...new Set(seats.map(countedAs))].map((owner) => cell("tricks", owner, taken[owner]))}
      </div>
      ${children}
      <p class=${classes({ asked: true, quiet: !who })} role="status">
        ${who ? t(`pad-${row}.of`, { name: label(who) }) : t("pad.check")}
      </p>
      <div class="keypad">
        ${keys.map((key) => html`<button key=${key} class="button" disabled=${!who} onClick=${() => press(key)}>${bidName(/** @type {Bid} */ (key))}</button>`)}
      </div>
      <button class="button gold large" disabled=${!!(unbid || uncounted)} onClick=${() => onDone({ dealer, bids, taken })}>${action}</button>
    </div>`;
}

// The optional word from the coach before a move that would be a mistake or a blunder.
/** @import { Move, Table } from "../types" */
import { useRef, useState } from "preact/hooks";
import { call } from "../api.js";
import { Dialog } from "../dialog.js";
import { html } from "../html.js";
import { settings } from "../settings.js";
import { t } from "../text.js";

/** @param {string} id @param {Table} table @param {(move: Move) => void} make */
export function useCheck(id, table, make) {
  const [doubt, setDoubt] = useState(
    /** @type {{ move: Move, version: number, grade: string, warning: string } | null} */ (null),
  );
  const asking = useRef(false);

  /** @param {Move} move */
  async function submit(move) {
    if (!settings.checkMoves || !table.help) return make(move);
    if (asking.current) return;
    asking.current = true;
    // A coach that can't answer never holds up the game.
    const answer = await call("GET", `/tables/${id}/check?move=${move}`).catch(() => null);
    asking.current = false;
    if (answer?.warning) setDoubt({ ...answer, move, version: table.moved_at });
    else make(move);
  }

  function insist() {
    if (doubt) make(doubt.move);
    setDoubt(null);
  }

  const current = doubt?.version === table.moved_at ? doubt : null;
  return { submit, doubt: current, insist, relent: () => setDoubt(null) };
}

/** @param {ReturnType<typeof useCheck>} props */
export const SecondThoughts = ({ doubt, insist, relent }) => html`
  <${Dialog} title=${t(`check-${doubt?.grade}`)} onClose=${relent} footer=${html`
    <button class="button" onClick=${insist}>${t("check-insist")}</button>
    <button class="button primary" autofocus onClick=${relent}>${t("check-relent")}</button>`}>
    <p>${doubt?.warning}</p>
  <//>`;

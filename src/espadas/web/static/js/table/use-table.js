/** @import { Scene, Seat, Waiting, Wish } from "../types" */
import { useEffect, useRef, useState } from "preact/hooks";
import { call, useAction } from "../api.js";
import { go } from "../router.js";
import { settings, wording } from "../settings.js";
import { playSound } from "../sound.js";
import { connect } from "./connection.js";
import { direct } from "./director.js";
import { readyWish } from "./fair.js";
import { noteTakeOff } from "./trick.js";

const NOTICE_MS = 5000;
const FORCED_MS = 550;
const LOG_LENGTH = 12;

/** What a screen reader has been told lately, and a way to add to it.
 * @returns {[{ key: number, text: string }[], (text: string) => void]} */
export function useLog() {
  const [log, setLog] = useState(/** @type {{ key: number, text: string }[]} */ ([]));
  return [
    log,
    (text) =>
      setLog((lines) => [...lines, { key: (lines.at(-1)?.key ?? 0) + 1, text }].slice(-LOG_LENGTH)),
  ];
}

/** A seat at a table: what to show, what to say, and a way to act.
 * @param {string} id */
export function useTable(id) {
  const [scene, setScene] = useState(/** @type {Scene | null} */ (null));
  // The scene may be some moves behind this.
  const [latest, setLatest] = useState(/** @type {Waiting | null} */ (null));
  const [sittings, setSittings] = useState(0);
  const [refused, setRefused] = useState({ problem: "", message: "" });
  const [notice, setNotice] = useState({ text: "" });
  const [log, announce] = useLog();
  const { act } = useAction();
  const send = useRef((/** @type {Wish} */ _wish) => {});

  useEffect(() => {
    // The version that a move went out on, so that a double tap sends only one.
    let awaited = -1;
    const director = direct(setScene, announce);
    const connection = connect(`/api/tables/${id}/socket?lang=${wording()}`, {
      table(table) {
        if ("scorepad" in table) return location.replace(`/pad/${id}`);
        setLatest(table);
        if (table.view) return director.add(table);
        const due =
          table.you && !table.ready.includes(table.you) && table.company?.started !== false;
        if (due) connection.send(readyWish(id, 0, table.commitment));
      },
      problem(text) {
        awaited = -1;
        playSound("refused");
        setNotice({ text });
      },
      dropped() {
        awaited = -1;
      },
      refused: setRefused,
    });
    send.current = (wish) => {
      if (("version" in wish && wish.version === awaited) || !connection.send(wish)) return;
      if ("version" in wish) awaited = wish.version;
      if (wish.do === "move") noteTakeOff(`${wish.move}`);
      if (wish.do === "leave") go("/");
      setNotice({ text: "" });
      director.hurry();
    };
    return () => {
      director.stop();
      connection.close();
    };
  }, [id, wording(), sittings]);

  useEffect(() => {
    const timer = setTimeout(() => notice.text && setNotice({ text: "" }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  useEffect(() => {
    if (!scene || scene.trick === "won" || scene.trick === "leaving") return;
    const { legal, view, version } = scene.table;
    const forced = legal.length === 1 && view.hand.includes(`${legal[0]}`);
    if (!forced || !(view.hand.length === 1 || settings.playForced)) return;
    const play = () => send.current({ do: "move", move: legal[0], version });
    const timer = setTimeout(play, FORCED_MS * settings.pace);
    return () => clearTimeout(timer);
  }, [scene, settings.playForced]);

  /** A first seat brings a cookie, which only a new socket carries.
   * @param {{ link: string } | { seat: Seat, name: string }} wish */
  const takeSeat = (wish) =>
    act(() =>
      call("POST", `/tables/${id}/seat`, wish).then(
        () => {
          setNotice({ text: "" });
          setSittings((count) => count + 1);
        },
        (error) => setNotice({ text: error.message }),
      ),
    );
  useEffect(() => {
    const link = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    if (link) takeSeat({ link });
  }, [location.hash]);

  return {
    latest,
    sit: (/** @type {Seat} */ seat) => takeSeat({ seat, name: settings.name }),
    scene,
    refused,
    log,
    notice: notice.text,
    tell: (/** @type {string} */ text) => setNotice({ text }),
    send: (/** @type {Wish} */ wish) => send.current(wish),
  };
}

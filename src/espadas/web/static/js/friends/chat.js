/** @import { Company, Remark, Waiting, Wish } from "../types" */
import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../html.js";
import { changeSettings, settings } from "../settings.js";
import { t } from "../text.js";

const PHRASES = ["hello", "well-played", "thanks", "sorry", "ouch", "good-game"];
const BUBBLE_MS = 5000;

/** @param {{ remark: Remark }} props */
const Said = ({ remark: { name, text, is_phrase } }) =>
  html`<b><bdi>${name}</bdi>:</b> <bdi>${is_phrase ? t(`phrase-${text}`) : text}</bdi>`;

/** @param {{ table: Waiting, company: Company, send(wish: Wish): void }} props */
export function Chat({ table, company, send }) {
  const [text, setText] = useState("");
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const last = company.chat.at(-1);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [last?.number]);
  // What was typed stays until the table has it, so that a refusal loses nothing.
  useEffect(
    () => void (last?.seat === table.you && !last?.is_phrase && setText("")),
    [last?.number],
  );
  /** @param {Event} event */
  function say(event) {
    event.preventDefault();
    send({ do: "say", text });
  }
  return html`
    <div class="chat">
      ${
        !settings.chatMuted &&
        !!last &&
        html`
        <div class="remarks" ref=${list} role="log" aria-label=${t("chat")} tabindex="0">
          ${company.chat.map((remark) => html`<p key=${remark.number}><${Said} remark=${remark} /></p>`)}
        </div>`
      }
      ${
        table.you &&
        html`
        <div class="phrases">
          ${PHRASES.map((phrase) => html`<button class="button" onClick=${() => send({ do: "phrase", text: phrase })}>${t(`phrase-${phrase}`)}</button>`)}
        </div>
        <form class="inline" onSubmit=${say}>
          <label class="field">
            <span class="unseen">${t("chat.message")}</span>
            <input autocomplete="off" placeholder=${t("chat.message")} value=${text} onInput=${(/** @type {any} */ event) => setText(event.target.value)} />
          </label>
          <button class="button primary">${t("chat.send")}</button>
        </form>`
      }
      <label class="switch">
        <span>${t("chat.mute")}</span>
        <input type="checkbox" role="switch" checked=${settings.chatMuted} onChange=${() => changeSettings({ chatMuted: !settings.chatMuted })} />
      </label>
    </div>`;
}

/** The newest remark, over the felt for a moment.
 * @param {{ company: Company }} props */
export function Bubble({ company }) {
  const last = company.chat.at(-1);
  const [faded, setFaded] = useState(last?.number);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(last?.number), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [last?.number]);
  const fresh = last && last.number !== faded && !settings.chatMuted;
  return html`<div class="bubble" aria-live="polite">${fresh && html`<p class="notice"><${Said} remark=${last} /></p>`}</div>`;
}

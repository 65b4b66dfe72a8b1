// The one rules picker: for games against bots, tables among friends and the scorepad.
/** @import { HouseRules, RuleBook } from "../types" */
import { useRef, useState } from "preact/hooks";
import { call } from "../api.js";
import { Dialog } from "../dialog.js";
import { html } from "../html.js";
import { IconButton } from "../icons.js";
import { changeSettings, settings } from "../settings.js";
import { t } from "../text.js";
import { alike, nameOfRules, presetOf, useRuleBook } from "./catalogue.js";
import { Rule } from "./lists.js";

const MOST_SAVED = 30;

/** @param {{ book: RuleBook, name: string, value: HouseRules[string], onChange(value: HouseRules[string]): void }} props */
function Option({ book, name, value, onChange }) {
  const choices = book.choices[name];
  const [low, high] = book.ranges[name] ?? [];
  // A phone's number pad has no minus, so the floor is typed as a distance below zero.
  const sign = high < 0 ? -1 : 1;
  const control = choices
    ? html`
      <select value=${`${value}`} onChange=${(/** @type {any} */ event) => onChange(choices[event.target.selectedIndex])}>
        ${choices.map((choice) => html`<option value=${`${choice}`}>${t(`house-${name}.is-${choice}-name`)}</option>`)}
      </select>`
    : html`
      <input type="number" inputmode="numeric" min=${sign < 0 ? -high : low} max=${sign < 0 ? -low : high}
        required=${book.standard[name] !== null} placeholder="–" value=${value === null ? "" : sign * Number(value)}
        onInput=${(/** @type {any} */ { target }) => onChange(target.value ? sign * Math.abs(target.value) : null)} />`;
  const typing = value === null && book.standard[name] !== null;
  return html`
    <div class="option">
      <label class="field"><span>${t(`house-${name}`)}</span>${control}</label>
      ${!typing && html`<${Rule} book=${book} name=${name} value=${value} />`}
    </div>`;
}

/** @param {{ book: RuleBook, rules: HouseRules, title?: string, onPick(rules: HouseRules): void, onClose(): void }} props */
export function RulesPicker({ book, rules, title, onPick, onClose }) {
  const [draft, setDraft] = useState(rules);
  const [name, setName] = useState("");
  const [error, setError] = useState("");
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const [unusual] = useState(!presetOf(book, rules));

  /** @param {HouseRules} next */
  function change(next) {
    setDraft(next);
    setError("");
  }
  /** @param {string} key @param {HouseRules[string]} value */
  function changeOne(key, value) {
    const { [key]: _old, ...others } = draft;
    change(value === book.standard[key] ? others : { ...others, [key]: value });
  }
  /** @param {(rules: HouseRules) => void} then */
  function ifValid(then) {
    // The browser can point only at a field that is in sight.
    form.current?.querySelector("details:has(:invalid)")?.setAttribute("open", "");
    if (form.current?.reportValidity())
      call("POST", "/rules", draft).then(then, (refusal) => setError(refusal.message));
  }
  /** @param {string} unwanted */
  const savedBut = (unwanted) => settings.savedRules.filter((set) => set.name !== unwanted);
  /** @param {HouseRules} checked */
  function save(checked) {
    const others = savedBut(name.trim());
    if (others.length >= MOST_SAVED) return setError(t("house.too-many", { limit: MOST_SAVED }));
    changeSettings({ savedRules: [...others, { name: name.trim(), rules: checked }] });
    setName("");
  }
  /** A name that was typed but not yet saved is saved too. */
  const use = () =>
    ifValid((checked) => {
      if (name.trim()) save(checked);
      onPick(checked);
    });

  /** @param {HouseRules} set @param {string} label @param {string} [about] */
  const offer = (set, label, about) => html`
    <button type="button" class="button set" aria-pressed=${alike(set, draft)} onClick=${() => change(set)}>
      ${label}${about && html`<small>${about}</small>`}
    </button>`;
  const footer = html`
    ${error && html`<p class="refusal" role="alert">${error}</p>`}
    <button class="button primary" onClick=${use}>${t("house.use")}</button>`;
  return html`
    <${Dialog} title=${title ?? t("rules")} kind="for-rules" onClose=${onClose} footer=${footer}>
      <form class="rules-picker" ref=${form} onSubmit=${(/** @type {Event} */ event) => event.preventDefault()}>
        <div class="sets">
          ${Object.entries(book.presets).map(([key, set]) => offer(set, t(`preset-${key}`), t(`preset-${key}.about`)))}
          ${settings.savedRules.map(
            (set) => html`
              <div>
                ${offer(set.rules, set.name)}
                <${IconButton} name="remove" label=${t("house.forget", { name: set.name })} onClick=${() => changeSettings({ savedRules: savedBut(set.name) })} />
              </div>`,
          )}
        </div>
        <details open=${unusual}>
          <summary>${t("house.adjust")}</summary>
          ${Object.entries({ ...book.standard, ...draft })
            .filter(
              ([key]) => key !== "blind_nil" || (draft.nil !== 0 && draft.bidding !== "mirror"),
            )
            .map(
              ([key, value]) =>
                html`<${Option} key=${key} book=${book} name=${key} value=${value} onChange=${(/** @type {HouseRules[string]} */ next) => changeOne(key, next)} />`,
            )}
          <div class="inline">
            <label class="field">
              ${t("house.name")}
              <input maxlength="30" value=${name} onInput=${(/** @type {any} */ event) => setName(event.target.value)} />
            </label>
            <button type="button" class="button" disabled=${!name.trim()} onClick=${() => ifValid(save)}>${t("house.save")}</button>
          </div>
        </details>
      </form>
    <//>`;
}

/** Names the rules, and opens the picker.
 * @param {{ rules: HouseRules, onPick(rules: HouseRules): void }} props */
export function RulesButton({ rules, onPick }) {
  const book = useRuleBook();
  const [open, setOpen] = useState(false);
  /** @param {HouseRules} picked */
  function pick(picked) {
    setOpen(false);
    onPick(picked);
  }
  return html`
    <button type="button" class="button rules-button" disabled=${!book} onClick=${() => setOpen(true)}>
      ${book ? t("house.chosen", { name: nameOfRules(book, rules) }) : t("rules")}
    </button>
    ${open && html`<${RulesPicker} book=${book} rules=${rules} onPick=${pick} onClose=${() => setOpen(false)} />`}`;
}

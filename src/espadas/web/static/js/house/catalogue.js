// The house rules that the server offers, and their words. A set of rules is its differences.
/** @import { HouseRules, RuleBook } from "../types" */
import { useGet } from "../api.js";
import { settings } from "../settings.js";
import { number, t } from "../text.js";

/** @returns {RuleBook | undefined} */
export const useRuleBook = () => useGet("/rules").data;

/** @param {HouseRules} one @param {HouseRules} other */
export const alike = (one, other) =>
  Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);

/** @param {RuleBook} book @param {HouseRules} rules */
export const presetOf = (book, rules) =>
  Object.keys(book.presets).find((name) => alike(book.presets[name], rules));

/** @param {RuleBook} book @param {HouseRules} rules */
export function nameOfRules(book, rules) {
  const preset = presetOf(book, rules);
  const saved = settings.savedRules.find((set) => alike(set.rules, rules));
  return saved?.name ?? t(preset ? `preset-${preset}` : "house");
}

/** One rule in a sentence, and an example of it.
 * @param {RuleBook} book @param {string} key @param {HouseRules[string]} value */
export function ruleWords(book, key, value) {
  const variant = key in book.choices ? `is-${value}` : value ? "on" : "off";
  const n = Number(value);
  const details = { count: n, n: number(n), twice: number(2 * n), tenfold: number(10 * n) };
  return {
    sentence: t(`house-${key}.${variant}`, details),
    example: t(`house-${key}.${variant}-example`, details),
  };
}

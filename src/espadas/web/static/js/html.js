import htm from "htm";
import { h } from "preact";

export const html = htm.bind(h);

/** The names whose values are true, for a `class` attribute.
 * @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

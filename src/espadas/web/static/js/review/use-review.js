/** @import { Review, Seat } from "../types" */
import { useState } from "preact/hooks";
import { request, useLoaded } from "../api.js";
import { t } from "../text.js";

/** @param {Response} response */
async function* jsonLines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** @param {{ round?: number, seat?: Seat }} choice */
export const queryOf = (choice) =>
  new URLSearchParams(
    Object.entries(choice).flatMap(([key, value]) => (value ? [[key, `${value}`]] : [])),
  );

/** A round's review, filling in move by move.
 * @param {Blob} record @param {{ round?: number, seat?: Seat }} choice */
export function useReview(record, choice) {
  const [review, setReview] = useState(/** @type {Review | null} */ (null));
  const path = `/record/review?${queryOf(choice)}`;
  const { waiting, error } = useLoaded(
    async (signal) => {
      let known = /** @type {Review} */ ({});
      try {
        for await (const { outline, move, summary, message } of jsonLines(
          await request("POST", path, record, signal),
        )) {
          if (message) throw new Error(message);
          known = outline
            ? { outline, moves: [] }
            : { ...known, summary, moves: known.moves.concat(move ?? []) };
          setReview(known);
        }
      } catch (error) {
        // A stream that breaks off fails with the browser's own words.
        throw error instanceof TypeError ? new Error(t("server-away")) : error;
      }
    },
    [record, path],
  );
  return { review, waiting, error };
}

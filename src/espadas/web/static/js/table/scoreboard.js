// Each side's score, contract and bags, always in sight.
/** @import { Table } from "../types" */
import { classes, html } from "../html.js";
import { sidesFrom } from "../seats.js";
import { number, t } from "../text.js";

const WARNING_FROM = 2;

/** @param {{ bags: number, fresh: number, limit: number }} props */
function Bags({ bags, fresh, limit }) {
  const count = bags + fresh;
  const near = count > 0 && limit - count <= WARNING_FROM;
  const warning = count >= limit ? t("bags-over") : t("bags-near", { count: limit - count });
  return html`
    <span class=${classes({ bags: true, near })} title=${near ? warning : undefined}>
      <span class="meter" aria-hidden="true">
        ${Array.from({ length: limit }, (_, i) => html`<i class=${classes({ full: i < count })} />`)}
      </span>
      <span>${near && html`<b class="warning" role="img" aria-label=${warning}>!</b>`}${t("bags", { count })}</span>
    </span>`;
}

/** @param {{ table: Table, settled: boolean }} props `settled`: the round's score has been shown. */
export function Scoreboard({ table, settled }) {
  const standing = settled ? table.results : table.view;
  return html`
    <div class="scoreboard">
      ${sidesFrom(table.view.seat).map(({ side, team }) => {
        const { contract, tricks, new_bags } = table.sides[side];
        return html`
          <div class="tally ${team}" role="group" aria-label=${t(team)}>
            <span class="team">${t(team)}</span>
            <b class="score">${number(standing.score[side])}</b>
            <span class="contract">
              ${contract === null ? t("no-contract-yet") : t("contract-progress", { tricks, contract })}
            </span>
            ${
              table.bag_limit > 0 &&
              html`
              <${Bags} bags=${standing.bags[side]} fresh=${settled ? 0 : new_bags} limit=${table.bag_limit} />`
            }
          </div>`;
      })}
    </div>`;
}

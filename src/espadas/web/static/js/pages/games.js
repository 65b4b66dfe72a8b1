/** @import { GameSummary } from "../types" */
import { useEffect, useState } from "preact/hooks";
import { call } from "../api.js";
import { Dialog } from "../dialog.js";
import { html } from "../html.js";
import { Icon, IconButton } from "../icons.js";
import { sidesFrom } from "../seats.js";
import { number, t } from "../text.js";
import { Page } from "./page.js";

/** @param {{ game: GameSummary, onRemove: () => void }} props */
function Game({ game, onRemove }) {
  const sides = sidesFrom(game.seat);
  const date = new Date(game.updated_at * 1000).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const outcome = game.winner === sides[0].side ? "game-won-in" : "game-lost-in";
  const [first, second, third, fourth] = sides.flatMap(({ seats }) =>
    seats.map((seat) => `${game.players[seat]}`),
  );
  const about = game.scorepad
    ? t("pad.listed", { first, second, third, fourth })
    : t(game.winner ? outcome : "game-in-round", { count: game.rounds || 1 });
  return html`
    <li>
      <a class="game" href="/${game.scorepad ? "pad" : "table"}/${game.id}">
        <span class="game-score">
          ${sides.map(({ side, team }) => html`<span class=${team}>${game.scorepad ? "●" : t(team)} <b>${number(game.score[side])}</b></span>`)}
        </span>
        <span>${about}<small>${date}</small></span>
      </a>
      ${
        !game.scorepad &&
        (game.winner || game.rounds > 1 || !!game.rounds_over) &&
        html`<a class="button square" href="/review/${game.id}" aria-label=${t("review")} title=${t("review")}><${Icon} name="review" /></a>`
      }
      <a class="button square" download href="/api/tables/${game.id}/record" aria-label=${t("download")} title=${t("download")}>
        <${Icon} name="download" />
      </a>
      <${IconButton} name="remove" label=${t("remove")} onClick=${onRemove} />
    </li>`;
}

/** @param {{ finished: boolean }} props */
function List({ finished }) {
  const [list, setList] = useState(
    /** @type {{ games: GameSummary[], more: boolean } | null} */ (null),
  );
  const [doomed, setDoomed] = useState("");
  const [error, setError] = useState("");
  const games = list?.games ?? [];
  const kind = finished ? "games-finished" : "games-open";

  /** @param {Error} failure */
  const report = (failure) => setError(failure.message);
  function loadMore() {
    call("GET", `/tables?finished=${finished}&skip=${games.length}`).then(
      (page) => setList({ games: [...games, ...page.games], more: page.more }),
      report,
    );
  }
  function remove() {
    setDoomed("");
    call("DELETE", `/tables/${doomed}`).then(
      () => setList({ games: games.filter(({ id }) => id !== doomed), more: !!list?.more }),
      report,
    );
  }
  useEffect(loadMore, []);

  return html`
    <h2>${t(kind)}</h2>
    ${error && html`<p role="alert">${error}</p>`}
    ${list && !games.length && html`<p class="quiet">${t(`${kind}.none`)}</p>`}
    <ul class="games">
      ${games.map((game) => html`<${Game} key=${game.id} game=${game} onRemove=${() => setDoomed(game.id)} />`)}
    </ul>
    ${list?.more && html`<button class="button" onClick=${loadMore}>${t("show-more")}</button>`}
    ${
      doomed &&
      html`
      <${Dialog} title=${t("remove")} onClose=${() => setDoomed("")} footer=${html`
        <button class="button" autofocus onClick=${() => setDoomed("")}>${t("remove.keep")}</button>
        <button class="button primary" onClick=${remove}>${t("remove.confirm")}</button>`}>
        <p>${t("remove.warning")}</p>
      <//>`
    }`;
}

export const Games = () => html`
  <${Page} title=${t("my-games")}>
    <${List} finished=${false} />
    <${List} finished=${true} />
  <//>`;

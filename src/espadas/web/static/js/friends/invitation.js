import { useGet } from "../api.js";
import { html } from "../html.js";
import { t } from "../text.js";

/** Plain http has no clipboard, so a tap selects the link for copying.
 * @param {{ label: string, url: string }} props */
export const LinkField = ({ label, url }) => html`
  <label class="field">
    ${label}
    <input readonly value=${url} onFocus=${(/** @type {any} */ event) => event.target.select()} />
  </label>`;

/** @param {{ id: string, page?: string, children?: unknown }} props `children` add to a refusal. */
export function Invitation({ id, page = "table", children }) {
  const { data, error } = useGet(`/tables/${id}/invitation?page=${page}`);
  const url = data?.url ?? "";
  if (error) return html`<p class="refusal" role="alert">${error} ${children}</p>`;
  return html`
    <div class="invitation">
      <img src="/api/tables/${id}/invitation.svg?page=${page}" alt=${t("invitation.code")} width="132" height="132" />
      <div>
        <${LinkField} label=${t("invitation")} url=${url} />
        ${"share" in navigator && html`<button class="button" onClick=${() => navigator.share({ url }).catch(() => {})}>${t("invitation.share")}</button>`}
      </div>
    </div>`;
}

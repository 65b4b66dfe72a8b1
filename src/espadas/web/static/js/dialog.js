import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "./html.js";
import { IconButton } from "./icons.js";
import { t } from "./text.js";

/** A modal that is open for as long as it is rendered. Focus starts on its `autofocus` control.
 * @param {{ title: string, kind?: string, onClose: () => void, footer?: unknown, children: unknown }} props */
export function Dialog({ title, kind = "", onClose, footer, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  /** @param {MouseEvent} event */
  const onBackdrop = (event) => event.target === ref.current && !footer && onClose();
  return html`
    <dialog ref=${ref} class=${kind} aria-label=${title} onCancel=${(/** @type {Event} */ event) => event.target === ref.current && onClose()} onClick=${onBackdrop}>
      <div class="dialog-head">
        <h2>${title}</h2>
        <${IconButton} name="close" label=${t("close")} onClick=${onClose} />
      </div>
      <div class="dialog-body" tabindex="0" role="group" aria-label=${title}>${children}</div>
      ${footer && html`<div class="dialog-foot">${footer}</div>`}
    </dialog>`;
}

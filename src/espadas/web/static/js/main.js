import { render } from "preact";
import { html } from "./html.js";
import { Games } from "./pages/games.js";
import { Home } from "./pages/home.js";
import { Lost, Page } from "./pages/page.js";
import { Rules } from "./pages/rules.js";
import { followLink } from "./router.js";
import { changeSettings, settings } from "./settings.js";
import { allowSound } from "./sound.js";
import { TableScreen } from "./table/screen.js";
import { loadLanguage, t } from "./text.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function currentScreen() {
  const path = location.pathname;
  const id = path.match(/^\/table\/(\w+)$/)?.[1];
  if (id) return html`<${TableScreen} key=${id} id=${id} />`;
  if (path === "/") return html`<${Home} />`;
  if (path === "/games") return html`<${Games} />`;
  if (path === "/rules") return html`<${Page} title=${t("rules-title")}><${Rules} /><//>`;
  return html`<${Lost} message=${t("page-missing")} />`;
}

async function draw() {
  // With the server away, the language already loaded still serves.
  await loadLanguage(settings.language).catch(() => {});
  const root = document.documentElement;
  const dark = settings.theme === "auto" ? prefersDark.matches : settings.theme === "dark";
  root.classList.toggle("dark", dark);
  root.classList.toggle("four-colours", settings.fourColours);
  root.style.setProperty("--pace", `${settings.pace}`);
  render(currentScreen(), /** @type {HTMLElement} */ (document.getElementById("app")));
}

const language = new URLSearchParams(location.search).get("lang");
if (language === "pt" || language === "en") {
  changeSettings({ language });
  history.replaceState(null, "", location.pathname);
}
addEventListener("settings", draw);
addEventListener("popstate", draw);
addEventListener("click", followLink);
addEventListener("click", allowSound);
addEventListener("keydown", allowSound);
prefersDark.addEventListener("change", draw);
draw();

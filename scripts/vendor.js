// Refreshes the page's copies of its npm packages: `npm ci && npm run vendor`.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { optimize } from "svgo";

const VENDOR = "src/espadas/web/static/vendor";
const CARDS = "@heruka_urgyen/react-playing-cards";
const INKS = { red: "#c0303a", "#44F": "#274a9c", "#FC4": "#edbc4f", black: "#17202b" };

/** @param {string} path */
const read = (path) => readFileSync(`node_modules/${path}`, "utf8");

/** @param {string} path @param {string} text */
function write(path, text) {
  mkdirSync(dirname(`${VENDOR}/${path}`), { recursive: true });
  writeFileSync(`${VENDOR}/${path}`, text.replace(/^\/\/# sourceMappingURL=.*$/m, ""));
}

/** A court card's figure alone, in our inks: the page draws the frame and the corners.
 * @param {string} svg */
function figure(svg) {
  const symbols = svg.match(/<symbol.*?<\/symbol>/gs) ?? [];
  const layers = svg.match(/<use[^>]*href="#[SHDC][KQJ]\d"><\/use>/g) ?? [];
  const drawing = [...symbols, ...layers]
    .join("")
    .replace(/"(red|#44F|#FC4|black)"/g, (_, /** @type {keyof INKS} */ ink) => `"${INKS[ink]}"`);
  const root = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`;
  return optimize(`${root} viewBox="-82.4 -130.4 164.8 260.8">${drawing}</svg>`, {
    floatPrecision: 1,
  }).data;
}

rmSync(VENDOR, { recursive: true, force: true });
for (const [target, source] of Object.entries({
  "preact/preact.js": "preact/dist/preact.mjs",
  "preact/hooks.js": "preact/hooks/dist/hooks.mjs",
  "preact/LICENSE": "preact/LICENSE",
  "htm/htm.js": "htm/dist/htm.mjs",
  "htm/LICENSE": "htm/LICENSE",
  "inter/LICENSE": "@fontsource/inter/LICENSE",
  "fraunces/LICENSE": "@fontsource/fraunces/LICENSE",
  "courts/LICENSE": `${CARDS}/LICENSE`,
})) {
  write(target, read(source));
}
for (const name of readdirSync("node_modules/@fluent/bundle/esm")) {
  if (name.endsWith(".js")) write(`fluent/${name}`, read(`@fluent/bundle/esm/${name}`));
}
for (const name of ["sha2.js", "_md.js", "_u64.js", "utils.js", "LICENSE"]) {
  write(`hashes/${name}`, read(`@noble/hashes/${name}`));
}
// Fluent's package names the Apache licence without including it; htm's has the text.
write("fluent/LICENSE", read("htm/LICENSE").split("APPENDIX")[0] ?? "");
for (const [font, weight] of [
  ["inter", 400],
  ["inter", 600],
  ["fraunces", 600],
]) {
  const source = `node_modules/@fontsource/${font}/files/${font}-latin-${weight}-normal.woff2`;
  cpSync(source, `${VENDOR}/${font}/${weight}.woff2`);
}
for (const rank of "KQJ") {
  for (const suit of "SHDC") {
    write(
      `courts/${rank}${suit}.svg`,
      figure(read(`${CARDS}/src/images/2color/${rank}${suit}.svg`)),
    );
  }
}

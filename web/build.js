// Joins the scripts, the styles, the font and the library into the one file dist/gagnant.html.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 1_500_000;
const OUTPUT = "../dist/gagnant.html";
const BUNDLED_PACKAGES = ["preact", "@preact/signals", "@fontsource-variable/nunito"];

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome111", "firefox115", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} source */
function hash(source) {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

/** @param {string} name */
function licence(name) {
  return `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").replace(/-{2,}/g, "")}`;
}

const script = bundle("src/main.tsx", { WORKER_SOURCE: JSON.stringify(bundle("src/engine/worker.ts")) });
const style = bundle("src/styles/index.css");
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "font-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];

/** @type {Record<string, string>} */
const parts = {
  policy: policy.join("; "),
  icon: `data:image/svg+xml,${encodeURIComponent(readFileSync("src/icon.svg", "utf8"))}`,
  style: `<style>${style}</style>`,
  library: gzipSync(readFileSync("generated/gagnant_wasm_bg.wasm"), { level: 9 }).toString("base64"),
  script: `<script>${script}</script>`,
  licences: BUNDLED_PACKAGES.map(licence).join("\n"),
};
const page = readFileSync("src/index.html", "utf8").replace(
  /<!-- (\w+) -->|\{\{(\w+)\}\}/g,
  (whole, /** @type {string | undefined} */ element, /** @type {string} */ text) =>
    parts[element ?? text] ?? whole,
);

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, over its limit of ${MOST_BYTES}`);
mkdirSync("../dist", { recursive: true });
writeFileSync(OUTPUT, page);
console.log(`dist/gagnant.html: ${bytes.toLocaleString("en")} bytes`);

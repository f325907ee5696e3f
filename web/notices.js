// The licence notices of all that the page embeds.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;
const STANDARD_LIBRARY =
  "The Rust standard library (MIT OR Apache-2.0)\nCopyright (c) The Rust Project Contributors";

/**
 * @typedef {{ name: string, version: string, license: string | null }} Package
 * @typedef {Package & { folder: string, authors?: string[] }} Embedded
 * @typedef {Package & { authors: string[], manifest_path: string }} Crate
 */

/** @param {string} command */
function cargo(command) {
  const options = /** @type {const} */ ({ encoding: "utf8", maxBuffer: 2 ** 26 });
  return execFileSync(process.env.CARGO ?? "cargo", [...command.split(" "), "--locked", "--quiet"], options);
}

/** @returns {Embedded[]} */
function crates() {
  /** @type {unknown} */
  const metadata = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`));
  // The metadata has the features of the whole workspace; the tree has those of the page alone.
  const linked = cargo(
    `tree --package gagnant-wasm --target ${TARGET} --edges normal,no-proc-macro --prefix none --color never`,
  ).split("\n");
  return /** @type {{ packages: Crate[] }} */ (metadata).packages
    .filter(({ name, version }) => linked.some((line) => `${line} `.startsWith(`${name} v${version} `)))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {string[]} sources
 * @returns {Embedded[]}
 */
function npmPackages(sources) {
  const folders = sources.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    /** @type {unknown} */
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const { name, version, license } = /** @type {Package} */ (manifest);
    return { name, version, license, folder };
  });
}

/** @param {Embedded} embedded */
function texts({ name, folder }) {
  const isOurs = /^gagnant(-|$)/.test(name);
  const home = isOurs ? ".." : folder;
  const files = readdirSync(home).filter((file) => NOTICE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file`);
  return files.sort().map((file) => ({ file, text: readFileSync(join(home, file), "utf8").trim() }));
}

/**
 * Each package, then each distinct licence text once.
 * @param {string[]} sources The files that went into the script and the styles.
 */
export function notices(sources) {
  const embedded = [...npmPackages(sources), ...crates()];
  /** @type {Map<string, { text: string, names: string[] }>} */
  const licences = new Map();
  for (const each of embedded) {
    const found = texts(each);
    // Where there is a choice, the MIT licence is taken: it is ten times shorter.
    const takesMit = /MIT OR Apache-2.0|Apache-2.0 OR MIT/.test(each.license ?? "");
    const skipsApache = takesMit && found.some(({ file }) => /mit/i.test(file));
    for (const { text } of found.filter(({ file }) => !(skipsApache && /apache/i.test(file)))) {
      const key = text.replace(/\s+/g, " ");
      licences.set(key, { text, names: [...(licences.get(key)?.names ?? []), each.name] });
    }
  }
  const list = embedded.map(({ name, version, license, authors = [] }) => {
    const people = authors.map((author) => author.replace(/\s*<.*/, "")).join(", ");
    return `${name} ${version} (${license ?? "see below"})${people && `, by ${people}`}`;
  });
  const sections = [...licences.values()].map(({ text, names }) => `== ${names.join(", ")} ==\n\n${text}`);
  return [list.join("\n"), STANDARD_LIBRARY, ...sections].join("\n\n");
}

// The library on the page's own thread, for the calls that answer at once.

import init, { call } from "../../generated/gagnant_wasm";
import { has, PARTS } from "../browser/parts";
import type { Catalogue, Failure, Question, QuickCalls, Reply, Text } from "../protocol";

let compiled: WebAssembly.Module;
let offered: Catalogue | undefined;

/** Unpacks and starts the library that the build put in the page. */
export async function startLibrary(): Promise<void> {
  const text = atob(document.querySelector<HTMLTemplateElement>("#library")?.content.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await init({ module_or_path: compiled });
}

export function compiledLibrary(): WebAssembly.Module {
  return compiled;
}

/** For input that may be wrong. */
export function attempt<Name extends keyof QuickCalls>(
  name: Name,
  question: Question<Name>,
): Reply<QuickCalls[Name]> {
  return JSON.parse(call(encode(name, question))) as Reply<QuickCalls[Name]>;
}

/** For input that the library has already accepted. */
export function ask<Name extends keyof QuickCalls>(name: Name, question: Question<Name>): QuickCalls[Name] {
  const reply = attempt(name, question);
  if ("failure" in reply) throw new Error(`${name}: ${reply.failure.message.en}`);
  return reply.answer;
}

export function catalogue(): Catalogue {
  return (offered ??= ask("catalogue", {}));
}

/** A failure that the page finds by itself. */
export function failureOf(message: Text, hint: Text): Failure {
  return { pastLimit: false, message, hint, field: null, line: null, place: null, command: null };
}

/**
 * A request as JSON, with the parts that the library must withhold. Half an emoji, which a cut paste
 * can leave, is not valid text in Rust.
 */
export function encode(name: string, question: unknown): string {
  const parts = { off: PARTS.filter((part) => !has(part)) };
  return JSON.stringify({ parts, request: { [name]: question } }, (_, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}

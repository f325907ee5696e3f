// The worker: it is sent the compiled library, then one request at a time.

import { call, initSync } from "../../generated/gagnant_wasm";

export type FromWorker = { progress: number | null } | { partial: string } | { reply: string };

const MILLISECONDS_BETWEEN_REPORTS = 100;
const send = (message: FromWorker): void => postMessage(message);
let reported = 0;

// The library calls these by name; see wasm/src/limits.rs.
Object.assign(globalThis, {
  reportProgress(fraction: number | undefined): void {
    if (performance.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
    reported = performance.now();
    send({ progress: fraction ?? null });
  },
  reportPartial: (partial: string): void => send({ partial }),
});

onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data === "string") send({ reply: call(data) });
  else initSync({ module: data });
};

// A queue of requests in front of one worker.

import type { Reply } from "../protocol";
import { say } from "../words/general";
import { compiledLibrary } from "./library";
import type { FromWorker } from "./worker";

declare const WORKER_SOURCE: string;

/** Stopping a worker loses all that its solver remembers, so unwanted work may end by itself first. */
const MILLISECONDS_OF_GRACE = 700;

const CRASH: Reply<never> = {
  failure: {
    pastLimit: false,
    message: say.crashed,
    hint: say.crashedHint,
    line: null,
    place: null,
    command: null,
  },
};

export interface Task {
  request: string;
  onProgress: (fraction: number | null) => void;
  onReply: (reply: Reply<unknown>) => void;
}

let source: string | undefined;

export class Lane {
  private worker: Worker | null = null;
  private running: Task | null = null;
  private waiting: Task[] = [];

  add(task: Task): void {
    this.waiting.push(task);
    this.advance();
  }

  /** Forgets a task, and stops it if it is running. */
  drop(task: Task, when: "now" | "soon"): void {
    this.waiting = this.waiting.filter((other) => other !== task);
    const stop = (): void => {
      if (this.running === task) this.restart();
    };
    if (when === "now") stop();
    else if (this.running === task) setTimeout(stop, MILLISECONDS_OF_GRACE);
  }

  private advance(): void {
    if (this.running) return;
    this.running = this.waiting.shift() ?? null;
    if (this.running) (this.worker ??= this.spawn()).postMessage(this.running.request);
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = this.running = null;
    this.advance();
  }

  private spawn(): Worker {
    source ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(source);
    worker.postMessage(compiledLibrary());
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.worker) return;
      if ("progress" in data) {
        this.running?.onProgress(data.progress);
        return;
      }
      this.running?.onReply(JSON.parse(data.reply) as Reply<unknown>);
      this.running = null;
      this.advance();
    };
    worker.onerror = () => {
      if (worker !== this.worker) return;
      this.running?.onReply(CRASH);
      this.restart();
    };
    return worker;
  }
}

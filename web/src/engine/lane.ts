// A queue of requests in front of one worker.

import type { Reply } from "../protocol";
import { say } from "../words/general";
import { compiledLibrary, failureOf } from "./library";
import type { FromWorker } from "./worker";

declare const WORKER_SOURCE: string;

/** Stopping a worker loses all that its solver remembers, so unwanted work may end by itself first. */
const MILLISECONDS_OF_GRACE = 700;

const CRASH: Reply<never> = { failure: failureOf(say.crashed, say.crashedHint) };

export interface Task {
  request: string;
  /** It goes first, and other work that holds it up is begun again afterwards. */
  urgent: boolean;
  onProgress: (fraction: number | null) => void;
  onPartial: (answer: unknown) => void;
  onReply: (reply: Reply<unknown>) => void;
}

let source: string | undefined;

export class Lane {
  private worker: Worker | null = null;
  private running: Task | null = null;
  private waiting: Task[] = [];

  add(task: Task): void {
    if (task.urgent) this.waiting.unshift(task);
    else this.waiting.push(task);
    const ahead = this.running;
    if (task.urgent && ahead && !ahead.urgent) {
      setTimeout(() => {
        if (this.running !== ahead || !this.waiting.includes(task)) return;
        this.waiting.push(ahead);
        this.restart();
      }, MILLISECONDS_OF_GRACE);
    }
    this.advance();
  }

  /** Forgets a task, and stops it if it is running. */
  drop(task: Task, when: "now" | "soon"): void {
    const stop = (): void => {
      this.waiting = this.waiting.filter((other) => other !== task);
      if (this.running === task) this.restart();
    };
    if (when === "soon" && this.running === task) setTimeout(stop, MILLISECONDS_OF_GRACE);
    else stop();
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
      if ("progress" in data) this.running?.onProgress(data.progress);
      else if ("partial" in data) this.running?.onPartial(JSON.parse(data.partial));
      else {
        this.running?.onReply(JSON.parse(data.reply) as Reply<unknown>);
        this.running = null;
        this.advance();
      }
    };
    worker.onerror = () => {
      if (worker !== this.worker) return;
      this.running?.onReply(CRASH);
      this.restart();
    };
    return worker;
  }
}

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Job } from "../engine/useJob";
import { say } from "../words/general";
import { t } from "../words/text";
import { Button } from "./Button";
import { Problem } from "./Problem";

/** Most answers come sooner than this, and a bar would only flicker. */
const MILLISECONDS_UNSEEN = 350;

function Progress({ job }: { job: Job<unknown> }): JSX.Element {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), MILLISECONDS_UNSEEN);
    return () => clearTimeout(timer);
  }, []);
  if (!seen) return <span class="unseen" aria-busy="true" />;
  return (
    <div class="progress" aria-busy="true">
      <span>{t(say.working)}</span>
      <div
        class="progress-track"
        role="progressbar"
        aria-label={t(say.working)}
        aria-valuenow={job.progress === null ? undefined : Math.round(100 * job.progress)}
      >
        {job.progress === null ? <i class="unknown" /> : <i style={{ width: `${100 * job.progress}%` }} />}
      </div>
      <Button label={say.cancel} onClick={job.cancel} />
    </div>
  );
}

interface Props<Answer> {
  job: Job<Answer>;
  children?: (answer: Answer) => ComponentChildren;
}

/** A job's answer, or its progress with a way to cancel, or its failure. */
export function Awaited<Answer>({ job, children }: Props<Answer>): JSX.Element | null {
  if (job.failure) return <Problem failure={job.failure} />;
  if (job.status === "running") return <Progress job={job} />;
  if (job.status === "cancelled") {
    return (
      <div class="progress" role="status">
        <span>{t(say.cancelled)}</span>
        <Button icon="again" label={say.retry} onClick={job.retry} />
      </div>
    );
  }
  return job.answer === null ? null : <>{children?.(job.answer)}</>;
}

import type { JSX } from "preact";
import type { Failure, Text } from "../protocol";
import { say } from "../words/general";
import { sentence, t } from "../words/text";

interface Props {
  failure: Failure;
  title?: Text;
  id?: string;
}

/** What would do the work without the page's limits. */
export function Command({ command }: { command: string }): JSX.Element {
  return (
    <>
      <p>{t(say.useCommand)}</p>
      <code class="command">{command}</code>
    </>
  );
}

/** What went wrong, where, and what would be right. */
export function Problem({ failure, title, id }: Props): JSX.Element {
  const { message, hint, line, place, command } = failure;
  const heading = title ?? (failure.pastLimit ? say.pastLimit : null);
  return (
    <div class={failure.pastLimit ? "problem limit" : "problem"} id={id} role="alert">
      {heading && <strong>{t(heading)}</strong>}
      <p>
        {line !== null && `${t(say.line(line))} `}
        {sentence(message)}
      </p>
      {place && (
        <code>
          {place[0]}
          <mark>{place[1] || " "}</mark>
          {place[2]}
        </code>
      )}
      {hint && <p>{t(hint)}</p>}
      {command && <Command command={command} />}
    </div>
  );
}

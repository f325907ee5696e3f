import type { JSX } from "preact";
import type { Failure, Text } from "../engine/protocol";
import { say } from "../words/general";
import { inPageTerms, mentionsOption } from "../words/options";
import { sentence, t } from "../words/text";

/** What went wrong, where, and what would be right. */
export function Problem({ failure, title }: { failure: Failure; title?: Text }): JSX.Element {
  const { message, hint, line, place, command } = failure;
  const heading = title ?? (failure.kind === "limit" ? say.pastLimit : null);
  const advice = hint && inPageTerms(t(hint));
  return (
    <div class={`problem ${failure.kind}`} role="alert">
      {heading && <strong>{t(heading)}</strong>}
      <p>
        {line !== null && `${t(say.line(line))} `}
        {inPageTerms(sentence(message))}
      </p>
      {place && (
        <code>
          {place[0]}
          <mark>{place[1] || " "}</mark>
          {place[2]}
        </code>
      )}
      {advice && !mentionsOption(advice) && <p>{advice}</p>}
      {command && (
        <>
          <p>{t(say.useCommand)}</p>
          <code class="command">{command}</code>
          {hint && advice && mentionsOption(advice) && <p>{t(hint)}</p>}
        </>
      )}
    </div>
  );
}

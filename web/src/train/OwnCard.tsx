// A student's own card, and the move that it fails to answer.

import type { JSX } from "preact";
import { Miniature } from "../board/Miniature";
import { useJob, type Job } from "../engine/useJob";
import type { Route, Verified } from "../protocol";
import { choose } from "../state/address";
import { useDraft } from "../state/drafts";
import { setupOf } from "../state/routes";
import { Awaited } from "../ui/Awaited";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Mark } from "../ui/Mark";
import { Notation } from "../ui/Notation";
import { say } from "../words/study";
import { sentence } from "../words/text";

export function useOwnCard(route: Route, wanted = true): Job<Verified> {
  const { card } = route.fields;
  return useJob("verify", wanted && card ? { setup: setupOf(route, []), card } : null);
}

export function OwnCard({ route }: { route: Route }): JSX.Element {
  const card = route.fields.card ?? "";
  const [text, setDraft] = useDraft(`${route.view} card`, card, card);
  const job = useOwnCard(route, text === card);
  const fault = job.failure?.field ? job.failure : null;
  return (
    <form
      class="stack result"
      onSubmit={(event) => {
        event.preventDefault();
        choose({ card: text });
      }}
    >
      <TextField
        label={say.ownCardField}
        lines={5}
        value={text}
        failure={fault}
        onChange={(typed) => setDraft(typed)}
      />
      <Button look="primary" label={say.testCard} disabled={!text.trim()} />
      {!fault && (
        <Awaited job={job}>
          {({ valid, sentence: finding, notes, gap }) => (
            <div class="stack note" role="status">
              <p>
                <Mark good={valid} /> <Notation text={sentence(finding)} />
              </p>
              {notes.map((note) => (
                <p key={note.en} class="quiet">
                  <Notation text={sentence(note)} />
                </p>
              ))}
              {gap && (
                <div class="row gap">
                  <Miniature position={gap[0]} discs={route.soluna} />
                  <Icon name="unfold" />
                  <Miniature position={gap[1]} discs={route.soluna} />
                </div>
              )}
            </div>
          )}
        </Awaited>
      )}
    </form>
  );
}

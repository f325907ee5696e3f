// A family of starts, such as `7..,3,3`, as a count and a tick for each colour.

import type { JSX } from "preact";
import { letterOf } from "../board/symbols";
import type { Failure } from "../protocol";
import { Button } from "../ui/Button";
import { Tick } from "../ui/fields";
import { Problem } from "../ui/Problem";
import { say as experiment } from "../words/experiment";
import { say } from "../words/families";
import { t } from "../words/text";

const OR_MORE = "..";
/** The library refuses more. */
const MOST_COLOURS = 6;

/** For reading, where `3,3` would be a decimal in French. */
export function spaced(family: string): string {
  return family.replaceAll(",", ", ");
}

interface Props {
  value: string;
  failure?: Failure | null;
  onChange: (family: string) => void;
}

export function FamilyFields({ value, failure, onChange }: Props): JSX.Element {
  const counts = value.split(",").map((count) => count.trim());
  const replace = (colour: number, ...others: string[]): void =>
    onChange([...counts.slice(0, colour), ...others, ...counts.slice(colour + 1)].join());
  return (
    <div class="stack entry">
      {counts.map((count, colour) => {
        const dots = count.endsWith(OR_MORE) ? OR_MORE : "";
        const least = count.slice(0, count.length - dots.length);
        const name = t(experiment.tabletsOf(letterOf(colour)));
        return (
          <div key={colour} class="row colour-count" role="group" aria-label={name}>
            <label class="field">
              <span>{name}</span>
              <input
                type="text"
                inputMode="numeric"
                autocomplete="off"
                required
                value={least}
                aria-invalid={Boolean(failure)}
                onInput={({ currentTarget }) =>
                  replace(colour, currentTarget.value.replace(/\D/g, "") + dots)
                }
              />
            </label>
            <Tick
              label={say.orMore}
              value={dots !== ""}
              onChange={(orMore) => replace(colour, orMore ? least + OR_MORE : least)}
            />
            <Button
              look="bare"
              icon="bin"
              label={say.removeColour(letterOf(colour))}
              disabled={counts.length === 1}
              onClick={() => replace(colour)}
            />
          </div>
        );
      })}
      {failure && <Problem failure={failure} />}
      <div class="row">
        <Button
          icon="plus"
          label={say.addColour}
          disabled={counts.length >= MOST_COLOURS}
          onClick={() => replace(counts.length, "1")}
        />
      </div>
    </div>
  );
}

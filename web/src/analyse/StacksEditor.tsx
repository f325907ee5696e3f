// Sets up a position by hand.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Felt } from "../board/Felt";
import { centreOf, stacksLayout, type Size } from "../board/layout";
import { Piece } from "../board/Piece";
import { PileButton } from "../board/PileButton";
import { COLOURS, letterOf } from "../board/symbols";
import { useRoving } from "../board/useRoving";
import { attempt } from "../engine/library";
import type { Failure, Pile, Stack, StacksTable } from "../protocol";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { say } from "../words/study";
import { t } from "../words/text";

const FEWEST_COLOURS_OFFERED = 4;

interface Props {
  table: StacksTable;
  discs: boolean;
  onChange: (start: string) => void;
}

interface Picking extends Omit<Props, "onChange"> {
  room: Size;
  chosen: Pile | undefined;
  onChoose: (pile: Pile) => void;
}

function Piles({ table, discs, room, chosen, onChoose }: Picking): JSX.Element {
  const layout = stacksLayout(table.places, table.run, room);
  const roving = useRoving(
    layout,
    table.piles.map(({ place }) => place),
  );
  return (
    <div
      class="board editing"
      style={{ height: `${layout.height}px`, "--size": `${layout.size}px` }}
      role="group"
      aria-label={t(say.editor)}
      ref={roving.board}
      onKeyDown={roving.onKeyDown}
    >
      {table.piles.map((pile) => (
        <PileButton
          key={pile.place}
          pile={pile}
          centre={centreOf(layout, pile.place)}
          discs={discs}
          looks={{ held: pile === chosen }}
          onClick={() => onChoose(pile)}
          {...roving.stop(pile.place)}
        />
      ))}
    </div>
  );
}

export function StacksEditor({ table, discs, onChange }: Props): JSX.Element {
  // A change puts the stacks in order again, so the choice is a kind of stack, and a place if that still fits.
  const [wanted, setWanted] = useState<(Stack & { place?: number }) | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const alike = table.piles.filter(
    ({ colour, height }) => colour === wanted?.colour && height === wanted.height,
  );
  const chosen = alike.find(({ place }) => place === wanted?.place) ?? alike[0];
  const colours = Math.min(
    COLOURS,
    Math.max(FEWEST_COLOURS_OFFERED, ...table.piles.map(({ colour }) => colour + 2)),
  );

  function edit(removed: Pile | undefined, added: Stack | null): void {
    const kept = table.piles
      .filter((pile) => pile !== removed)
      .map(({ colour, height }) => ({ colour, height }));
    const reply = attempt("writePosition", { stacks: added ? [...kept, added] : kept });
    setFailure("failure" in reply ? reply.failure : null);
    if ("failure" in reply) return;
    setWanted(added);
    onChange(reply.answer);
  }

  const reshape = (colourStep: number, heightStep: number) => (): void => {
    if (chosen)
      edit(chosen, { colour: (chosen.colour + colourStep) % colours, height: chosen.height + heightStep });
  };
  return (
    <>
      <Felt>
        {(room) => (
          <Piles
            table={table}
            discs={discs}
            room={room}
            chosen={chosen}
            onChoose={(pile) => setWanted(pile === chosen ? null : pile)}
          />
        )}
      </Felt>
      <div class="row tray">
        <span>{t(say.add)}</span>
        {Array.from({ length: colours }, (_, colour) => (
          <button
            key={colour}
            type="button"
            aria-label={t(say.addTablet(letterOf(colour)))}
            onClick={() => edit(undefined, { colour, height: 1 })}
          >
            <Piece layers={[{ colour, height: 1 }]} discs={discs} tight />
          </button>
        ))}
      </div>
      <div class="tools">
        <Button look="tool" icon="plus" label={say.taller} disabled={!chosen} onClick={reshape(0, 1)} />
        <Button
          look="tool"
          icon="minus"
          label={say.shorter}
          disabled={!chosen || chosen.height === 1}
          onClick={reshape(0, -1)}
        />
        <Button look="tool" icon="swap" label={say.recolour} disabled={!chosen} onClick={reshape(1, 0)} />
        <Button
          look="tool"
          icon="bin"
          label={say.remove}
          disabled={!chosen || table.piles.length === 1}
          onClick={() => edit(chosen, null)}
        />
      </div>
      {failure && <Problem failure={failure} />}
    </>
  );
}

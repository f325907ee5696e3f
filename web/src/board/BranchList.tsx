// Each move from a position, with its verdict.

import type { JSX } from "preact";
import { Miniature, RowMiniature } from "../board/Miniature";
import type { Branch } from "../protocol";
import { Mark } from "../ui/Mark";
import { Notation } from "../ui/Notation";
import { Several } from "../ui/Several";
import { say } from "../words/study";
import { euros, t } from "../words/text";

export function Verdict({ branch: { judgement, seat } }: { branch: Branch }): JSX.Element | null {
  if (!judgement) return null;
  const { outcome, worth } = judgement;
  const word = outcome === "draw" ? say.drawing : outcome === seat ? say.winning : say.losing;
  return (
    <span class="verdict">
      {t(word)}
      {worth !== null && ` (${euros(worth, true)})`}
      {outcome !== "draw" && <Mark good={outcome === seat} />}
    </span>
  );
}

export function Result({ branch, discs }: { branch: Branch; discs: boolean }): JSX.Element {
  return branch.pairs.length > 0 ? (
    <Miniature position={branch.result} discs={discs} />
  ) : (
    <RowMiniature row={branch.result} />
  );
}

/** A move without a verdict beside one that wins must not pass for losing. */
export function Unjudged({ branches }: { branches: Branch[] }): JSX.Element | null {
  const judged = branches.filter(({ judgement }) => judgement).length;
  return judged > 0 && judged < branches.length ? <p class="quiet">{t(say.unjudged)}</p> : null;
}

interface Props {
  branches: Branch[];
  onChoose: ((branch: Branch) => void) | undefined;
  /** With it, the position after each move is drawn. */
  drawn?: { discs: boolean };
}

export function BranchList({ branches, onChoose, drawn }: Props): JSX.Element {
  if (branches.length === 0) return <p>{t(say.noMove)}</p>;
  const rank = ({ judgement }: Branch): number => (judgement?.best ? 0 : 1);
  return (
    <>
      <Unjudged branches={branches} />
      <Several
        class={drawn ? "branches drawn" : "branches"}
        items={[...branches].sort((a, b) => rank(a) - rank(b))}
      >
        {(branch) => (
          <button type="button" class="branch" aria-disabled={!onChoose} onClick={() => onChoose?.(branch)}>
            <Notation text={t(branch.said)} />
            {drawn && <Result branch={branch} discs={drawn.discs} />}
            <Verdict branch={branch} />
          </button>
        )}
      </Several>
    </>
  );
}

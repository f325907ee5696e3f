import { createContext, Fragment, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { bySymbol, stacksIn } from "../words/discs";

/** Whether the pieces in view are Soluna's discs, which are spoken of by their symbols. */
export const Discs = createContext(false);

/** Text in which each stack has its height as an index. */
export function Notation({ text, discs }: { text: string; discs?: boolean }): JSX.Element {
  const usual = useContext(Discs);
  return (
    <span class="notation">
      {stacksIn(text).map((part, index) =>
        typeof part === "string" ? (
          part
        ) : (
          <Fragment key={index}>
            {(discs ?? usual) ? bySymbol(part) : part.count + part.letter}
            {part.height && <sub>{part.height}</sub>}
          </Fragment>
        ),
      )}
    </span>
  );
}

// A list that shows a long run of items a page at a time.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { say } from "../words/study";

const AT_A_TIME = 80;

interface Props<Item> {
  class: string;
  items: Item[];
  children: (item: Item, index: number) => ComponentChildren;
}

export function Several<Item>({ class: look, items, children }: Props<Item>): JSX.Element {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ul class={look}>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item, index)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button label={say.showMore(items.length - shown)} onClick={() => setShown(shown + AT_A_TIME)} />
      )}
    </>
  );
}

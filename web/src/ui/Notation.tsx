import type { JSX } from "preact";

/** Text in which each stack has its height as an index. */
export function Notation({ text }: { text: string }): JSX.Element {
  const parts = text.split(/((?:^|[^\p{L}])[A-W])(\d+)/u);
  return (
    <span class="notation">
      {parts.map((part, index) => (index % 3 === 2 ? <sub key={index}>{part}</sub> : part))}
    </span>
  );
}

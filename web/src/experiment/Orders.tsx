// Wins, draws and losses over every order of 1..n.

import type { JSX } from "preact";
import { useJob } from "../engine/useJob";
import type { Orders as Counts, Route } from "../protocol";
import { setFields } from "../state/address";
import { Awaited } from "../ui/Awaited";
import { Select } from "../ui/fields";
import { say } from "../words/experiment";
import { number, t } from "../words/text";
import { SaveCsv } from "./SaveCsv";

const SIZES = [5, 6, 7, 8, 9, 10, 11, 12];
const USUAL_SIZE = 9;
const OUTCOMES = ["wins", "draws", "losses"] as const;
const HEADINGS = [say.boxes, say.wins, say.draws, say.losses, say.leastMargin, say.mostMargin];

const figures = (row: Counts): number[] => [
  row.boxes,
  row.wins,
  row.draws,
  row.losses,
  row.minMargin,
  row.maxMargin,
];

function Tally({ rows }: { rows: Counts[] }): JSX.Element {
  return (
    <div class="scrolling" tabIndex={0} role="group" aria-label={t(say.orders)}>
      <table class="tally">
        <thead>
          <tr>
            {HEADINGS.flatMap((heading, index) => (index === 1 ? [say.share, heading] : [heading])).map(
              (heading) => (
                <th key={heading.en} scope="col">
                  {t(heading)}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.boxes}>
              <th scope="row">{row.boxes}</th>
              <td>
                <span class="shares" aria-hidden="true">
                  {OUTCOMES.map((outcome) => (
                    <i key={outcome} class={outcome} style={{ flexGrow: row[outcome] }} />
                  ))}
                </span>
              </td>
              {figures(row)
                .slice(1)
                .map((figure, index) => (
                  <td key={index}>{number(figure)}</td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Orders({ route }: { route: Route }): JSX.Element {
  const size = SIZES.find((each) => String(each) === route.fields.size) ?? USUAL_SIZE;
  const job = useJob("orders", { boxes: size });
  return (
    <div class="bench">
      <div class="panel">
        <p class="lead">{t(say.ordersExplained)}</p>
        <Select
          label={say.upTo}
          value={size}
          options={SIZES.map((each) => [each, say.boxCount(each)] as const)}
          onChange={(each) => setFields({ size: String(each) })}
        />
        {job.answer && <SaveCsv name="boxes" rows={[HEADINGS.map(t), ...job.answer.map(figures)]} />}
      </div>
      <div class="panel">
        <ul class="row legend">
          {OUTCOMES.map((outcome) => (
            <li key={outcome}>
              <i class={outcome} />
              {t(say[outcome])}
            </li>
          ))}
        </ul>
        <Awaited job={job}>{(rows) => <Tally rows={rows} />}</Awaited>
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveCsv } from "../browser/files";
import { lang } from "../browser/settings";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { say } from "../words/experiment";

export function SaveCsv({ name, rows }: { name: string; rows: (string | number)[][] }): JSX.Element {
  const [chosen, setChosen] = useState<string | null>(null);
  const separator = chosen ?? (lang.value === "fr" ? ";" : ",");
  return (
    <div class="row">
      <Select
        label={say.separator}
        value={separator}
        options={[
          [";", say.french],
          [",", say.english],
        ]}
        onChange={setChosen}
      />
      <Button icon="save" label={say.saveCsv} onClick={() => saveCsv(`${name}.csv`, rows, separator)} />
    </div>
  );
}

import type { JSX } from "preact";
import { Reason } from "../board/Reason";
import type { Lesson } from "../protocol";
import { Notation } from "../ui/Notation";
import { say } from "../words/teaching";
import { sentence, t } from "../words/text";

export function LessonText({ lesson }: { lesson: Lesson }): JSX.Element {
  const [rule, ...preferences] = lesson.strategy;
  return (
    <>
      {rule && (
        <p class={lesson.recipe?.leave ? "note recipe" : undefined}>
          <Reason text={rule} about={lesson.strategy} />
        </p>
      )}
      {preferences.map((line) => (
        <p key={line.en} class="note preference">
          <Notation text={t(line)} />
        </p>
      ))}
      {lesson.extent && <p class="quiet">{t(lesson.extent)}</p>}
      <strong>{t(say.grounds)}</strong>
      <p>
        <Notation text={lesson.grounds.map(sentence).join(" ")} />
      </p>
    </>
  );
}

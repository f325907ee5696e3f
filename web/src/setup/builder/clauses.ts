// A formula as cases joined by `or`, each of clauses joined by `and`. The library alone gives it a meaning.

import { ask } from "../../engine/library";
import type { ReadyMade, Subject } from "../../protocol";

export type Cases = string[][];

const SIGNS = /[()[\]{}]|(?<![\p{L}_])(?:and|or|if)(?![\p{L}\d_])/gu;
const LEFT_OR_RIGHT = /^\s*(?:left|gauche)\s+if\b(.*)\belse\s+(?:right|droite)\s*$/su;

const menus = new Map<Subject, ReadyMade[]>();

export function menuOf(subject: Subject): ReadyMade[] {
  const menu = menus.get(subject) ?? ask("menu", { subject });
  menus.set(subject, menu);
  return menu;
}

export function readyMade(subject: Subject, clause: string): ReadyMade | undefined {
  const tight = (text: string): string => text.match(/[\p{L}\d_]+|[^\s\p{L}\d_]/gu)?.join(" ") ?? "";
  const wanted = tight(clause);
  return menuOf(subject).find(({ formula }) => tight(formula) === wanted);
}

/** `null` for a formula of another form, such as one that ends inside a bracket. */
export function casesOf(subject: Subject, formula: string): Cases | null {
  if (!formula.trim()) return [];
  const text = subject === "end" ? LEFT_OR_RIGHT.exec(formula)?.[1] : formula;
  if (text === undefined) return null;
  const cases: Cases = [[]];
  let [depth, from] = [0, 0];
  for (const { 0: sign, index } of text.matchAll(SIGNS)) {
    if (sign.length === 1) depth += "([{".includes(sign) ? 1 : -1;
    if (sign.length === 1 || depth !== 0) continue;
    if (sign === "if") return null;
    cases.at(-1)?.push(text.slice(from, index).trim());
    if (sign === "or") cases.push([]);
    from = index + sign.length;
  }
  cases.at(-1)?.push(text.slice(from).trim());
  return depth === 0 ? withoutBlanks(cases) : null;
}

export function formulaOf(subject: Subject, cases: Cases): string {
  const condition = withoutBlanks(cases)
    .map((clauses) => clauses.join(" and "))
    .join(" or ");
  return condition && subject === "end" ? `left if ${condition} else right` : condition;
}

function withoutBlanks(cases: Cases): Cases {
  return cases.map((clauses) => clauses.filter(Boolean)).filter((clauses) => clauses.length > 0);
}

// Small things remembered between visits. School browsers often forbid that, which does no harm.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`gagnant.${key}`);
  } catch {
    return null;
  }
}

export function store(key: string, value: string): void {
  try {
    localStorage.setItem(`gagnant.${key}`, value);
  } catch {
    // The setting then lasts until the page is closed.
  }
}

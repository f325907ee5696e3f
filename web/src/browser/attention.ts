// Keeps the eye and the keyboard with what has just changed.

/** On a phone the table is often above the screen when a button changes it. */
export function showTable(): void {
  if ((document.querySelector(".felt")?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
}

/** If the control in use goes with the next drawing, the table takes the focus, or else the view. */
export function keepFocus(): void {
  const used = document.activeElement;
  const mend = (): void => {
    if (used?.isConnected || document.activeElement !== document.body) return;
    const heir =
      document.querySelector<HTMLElement>('.board [tabindex="0"]') ?? document.querySelector("main");
    heir?.focus({ preventScroll: true });
  };
  requestAnimationFrame(mend);
}

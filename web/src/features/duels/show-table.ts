export const TABLE_ID = 'duel-table';

/**
 * Brings the fighters and the story back into view after a write, since on a phone the buttons lie
 * below them. It also moves the focus there, since the button that had it is gone.
 */
export function showTable(): void {
  const table = document.getElementById(TABLE_ID);
  if (!table) return;
  table.querySelector<HTMLElement>('[role="status"]')?.focus({ preventScroll: true });
  if (table.getBoundingClientRect().top < 0) table.scrollIntoView();
}

export function scrollToShow(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** "17 (14 + 3)" */
export function formatRoll(natural: number, total: number): string {
  const bonus = total - natural;
  if (bonus === 0) return `${total}`;
  return `${total} (${natural} ${bonus > 0 ? '+' : '-'} ${Math.abs(bonus)})`;
}

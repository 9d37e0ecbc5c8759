const HOUR_MS = 3_600_000;

/** Each is a number of hours. A week is an hour short, since the service refuses a longer link by its own clock. */
export const LINK_LIFETIMES = { '1': 'An hour', '24': 'A day', '167': 'A week' };

export const KEY_LIFETIMES = { '24': 'A day', '168': 'A week', '720': '30 days', '8760': 'A year' };

/** The time that many hours after `start`. Undefined leaves it to the service. */
export function endOf(hours: string | null, start: number): string | undefined {
  return hours ? new Date(start + Number(hours) * HOUR_MS).toISOString() : undefined;
}

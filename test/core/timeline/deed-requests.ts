import type { Client, Json } from '../../support/client.js';

export const recordKill = (
  game: Client,
  victor: string,
  victim: string,
  date?: string,
  more: object = {},
) => game.post('beheadings', { victor, victim, date, ...more });
export const recordAdjustment = (
  game: Client,
  who: string,
  date: string | undefined,
  essence = 1,
  more: object = {},
) =>
  game.post(`characters/${who}/adjustments`, {
    reason: 'Practice',
    date,
    add: { essence },
    ...more,
  });
export const getEssence = async (game: Client, who: string) =>
  (await game.get(`characters/${who}`)).sheet.essence;
export const getPlacedAt = async (game: Client, { id }: Json) =>
  (await game.get(`deeds/${id}`)).placedAt.value;
export const idsOf = (deeds: Json[]) => deeds.map(({ id }) => id);

/** Expects a timeline conflict that lists exactly the `named` deeds and stores nothing. */
export async function expectConflict(
  game: Client,
  request: Parameters<Client['send']>,
  named: Json[],
) {
  const log = await game.all('events');
  const { status, body } = await game.send(...request);
  expect([status, body.code]).toEqual([409, 'timeline-conflict']);
  expect(idsOf(body.conflicts)).toEqual(idsOf(named));
  expect(await game.all('events')).toEqual(log);
}

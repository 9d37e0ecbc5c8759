import type { Client } from '../client.js';

interface TwinDeedOptions {
  secrets: boolean;
  visibility: string;
}

/**
 * Adds a twin campaign's plans, secrets whose cause is gone, and a Quickening that a hidden
 * bystander took. Returns the ids of the deeds and duels.
 */
export async function addTwinDeeds(game: Client, { secrets, visibility }: TwinDeedOptions) {
  await game.addCharacters('Xavier', 'Darius', 'Amanda', 'Luther');
  await game.addCharacters({ name: 'Richie', kind: 'pre-immortal' });
  if (secrets) await game.addCharacters({ name: 'Hush Heir', visibility });
  const kill = (body: object) => game.post('beheadings', { seed: 'any', ...body });

  const bystanders = [...(secrets ? ['hush-heir'] : []), 'amanda'];
  const stoodBy = await kill({ victim: 'darius', victor: 'dawson', bystanders, date: '1993' });
  const unknown = { victim: 'luther', date: '1994', victorUnknown: true };
  const hiddenVictor = { victor: 'hush-heir', victorUnknown: false, notes: 'Hush' };
  const replaced = await kill({ ...unknown, ...(secrets && hiddenVictor) });
  const ids = { deeds: [stoodBy.id, replaced.id], duel: crypto.randomUUID() as string };
  if (!secrets) return ids;
  await game.patch(`beheadings/${replaced.id}`, { victor: 'xavier' });

  const duel = await game.post('duels', { combatants: ['amanda', 'xavier'], date: '1996' });
  const blow = { character: 'amanda', move: 'behead' };
  const { beheading } = await game.post(`duels/${duel.id}/moves`, blow);
  await game.patch(`beheadings/${beheading.id}`, { visibility });
  await game.delete(`beheadings/${beheading.id}`);

  await game.post('characters/richie/first-death', { date: '2001' });
  await kill({ victim: 'xavier', victor: 'amanda', date: '2002' });
  return { ...ids, duel: duel.id as string };
}

/**
 * Fills a twin campaign of `palladium` with beheadings on holy ground that kill their hidden
 * victors. In the last the victim is reborn, so the twin without secrets has no such deed.
 */
export async function populateHolyGroundTwin(game: Client, secrets: boolean) {
  const weak = { quickening: { permanent: 1 } };
  await game.addCharacters('Fitz', 'Darius', 'Kane', 'Kurgan');
  await game.addCharacters({ name: 'Connor', sheet: weak }, { name: 'Kalas', sheet: weak });
  if (secrets) await game.addCharacters({ name: 'Methos', visibility: 'watchers' });
  const kill = (victim: string, date: string, secret: object) =>
    game.post('beheadings', {
      ...{ victim, date, seed: victim, holyGround: true },
      ...(secrets ? secret : { victorUnknown: true }),
    });

  const victorVisibility = 'watchers';
  const loss = { victor: 'connor', victorVisibility, rolls: { mishap: [51] } };
  const ofVictor = await kill('fitz', '1542', loss);
  const absorbs = { victor: 'methos', partners: ['kalas'], rolls: { mishap: [96] } };
  const ofPartner = await kill('darius', '1700', absorbs);
  // An open sheet would show what the reborn victim gains, so this is dated after the present.
  const rebirth = { victor: 'kurgan', victorVisibility, rolls: { mishap: [95], rebirth: [1] } };
  const reborn = secrets
    ? await kill('kane', '2001', { ...rebirth, visibility: 'public' })
    : { id: crypto.randomUUID() };
  if (secrets) expect((await game.get('characters?status=dead')).total).toBe(5);

  const deeds = [ofVictor.id, ofPartner.id, reborn.id];
  const unused = ['place', 'chronicle', 'entry', 'report', 'duel', 'key', 'webhook', 'delivery'];
  return {
    ...Object.fromEntries(unused.map((name) => [name, [crypto.randomUUID()]])),
    campaign: [game.campaign],
    character: ['connor', 'kalas', 'kurgan', 'kane'],
    beheading: deeds,
    deed: deeds,
    ruleset: ['palladium'],
  } as Record<string, string[]>;
}

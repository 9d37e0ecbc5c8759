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

/** Fills a twin campaign of `palladium` with beheadings that kill a hidden victor and a partner. */
export async function populateHolyGroundTwin(game: Client, secrets: boolean) {
  const weak = { quickening: { permanent: 1 } };
  await game.addCharacters('Fitz', 'Darius');
  await game.addCharacters({ name: 'Connor', sheet: weak }, { name: 'Kalas', sheet: weak });
  if (secrets) await game.addCharacters({ name: 'Methos', visibility: 'watchers' });
  const kill = (victim: string, date: string, secret: object) =>
    game.post('beheadings', {
      ...{ victim, date, seed: victim, holyGround: true },
      ...(secrets ? secret : { victorUnknown: true }),
    });

  const loss = { victor: 'connor', victorVisibility: 'watchers', rolls: { mishap: [51] } };
  const ofVictor = await kill('fitz', '1542', loss);
  const absorbs = { victor: 'methos', partners: ['kalas'], rolls: { mishap: [96] } };
  const ofPartner = await kill('darius', '1700', absorbs);
  if (secrets) expect((await game.get('characters?status=dead')).total).toBe(4);

  const deeds = [ofVictor.id, ofPartner.id];
  const unused = [
    'group',
    'relationship',
    'storyEvent',
    'place',
    'chronicle',
    'entry',
    'report',
    'duel',
    'key',
    'invite',
    'webhook',
    'delivery',
    'diaryEntry',
    'revision',
  ];
  return {
    ...Object.fromEntries(unused.map((name) => [name, [crypto.randomUUID()]])),
    campaign: [game.campaign],
    character: ['connor', 'kalas', 'fitz', 'darius'],
    beheading: deeds,
    deed: deeds,
    ruleset: ['palladium'],
  } as Record<string, string[]>;
}

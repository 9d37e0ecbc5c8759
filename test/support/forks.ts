import { Client, type Json } from './client.js';

/** Forks the campaign. Gives the reply, and a client with the fork's own key. */
export async function forkOf(source: Client, body: object = {}) {
  const reply = await source.post('fork', { name: 'Fork', ...body });
  return { reply, fork: new Client(source.origin, reply.key, reply.slug) };
}

/** The archive's records, without the campaign, its log, and the paths and times that name them. */
export async function recordsOf(game: Client, query = ''): Promise<Record<string, Json[]>> {
  const {
    campaign,
    format: _f,
    events: _e,
    checksum: _c,
    ...records
  } = await game.get(`export${query}`);
  return JSON.parse(JSON.stringify(records).replaceAll(campaign.id, 'campaign'));
}

/** The same value without the fields of these names, at any depth. */
export function withoutFields(value: Json, ...names: string[]): Json {
  return JSON.parse(JSON.stringify(value), (key, inner) =>
    names.includes(key) ? undefined : inner,
  );
}

/** Checks that the fork's tables follow from its log, and that its archive can be restored. */
export async function expectSound(fork: Client, admin: Client) {
  expect(await fork.get('verify')).toMatchObject({ ok: true });
  const restored = await admin.newCampaign();
  await restored.post('import', await fork.get('export'));
}

/** What a fork could not carry over, as each kind's summaries. */
export function lossesIn({ notCarriedOver }: Json): Record<string, string[]> {
  return Object.fromEntries(
    notCarriedOver.map(({ kind, items }: Json) => [
      kind,
      items.map(({ summary }: Json) => summary),
    ]),
  );
}

import type { Json } from '../support/client.js';
import { MODULE_FIXTURES } from '../support/fixtures/index.js';
import type { ReleaseCampaign } from './campaigns.js';
import type { RecordedReply, RecordedCampaign } from './release.js';

const WITHIN_CAMPAIGN = '/v1/campaigns/{campaign}';
const REQUESTS = Object.fromEntries(
  MODULE_FIXTURES.flatMap(({ requests = {} }) => Object.entries(requests)),
);

/** Replies that may differ later: rules and page wording change, and old deliveries are pruned. */
const UNSTABLE_PATHS = /\/(odds|pages|deliveries|verify|export)$/;

/** Issues a key for each role, and records the replies that each role can read. */
export async function recordReplies(
  { game, ids }: ReleaseCampaign,
  document: Json,
): Promise<RecordedCampaign> {
  const readers = {
    storyteller: await game.withRole('storyteller'),
    player: await game.withRole('player', ['connor']),
    watcher: await game.withRole('watcher'),
    guest: game.as(),
  };
  const replies: RecordedReply[] = [];
  for (const path of listReadUrls(document, { ...ids, campaign: game.campaign }))
    for (const [role, reader] of Object.entries(readers)) {
      const { status, body } = await reader.send('GET', path);
      if (status === 200) replies.push({ role, path, body });
      else if (role === 'storyteller') throw new Error(`${path}: ${JSON.stringify(body)}`);
    }
  const keys = Object.entries(readers).flatMap(([role, { key }]) => (key ? [[role, key]] : []));
  return { slug: game.campaign, keys: Object.fromEntries(keys), replies };
}

/** The URL of every JSON GET within a campaign whose placeholders `ids` can fill. */
function listReadUrls(document: Json, ids: Record<string, string>) {
  return Object.entries<Json>(document.paths).flatMap(([pattern, { get }]) => {
    const givesJson = get?.responses[200].content['application/json'];
    if (!givesJson || !pattern.startsWith(WITHIN_CAMPAIGN) || UNSTABLE_PATHS.test(pattern))
      return [];
    const path = pattern.replace(/\{(\w+)\}/g, (blank, name: string) => ids[name] ?? blank);
    const query = new URLSearchParams(REQUESTS[get.operationId]?.query).toString();
    return path.includes('{') ? [] : [query ? `${path}?${query}` : path];
  });
}

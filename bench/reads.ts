import { deepStrictEqual, ok } from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { BenchCampaign } from './harness/bench-campaign.js';
import { compare, type Figure, type Target } from './harness/figure.js';
import { sendRequest, inParallel } from './harness/http.js';
import { chain, forest, importKills, times } from './harness/kills.js';
import { measureLoad, type Load } from './harness/load.js';
import type { ServiceInstance } from './harness/service-instance.js';
import { install } from './harness/test-environment.js';
import { startPeers } from './peers/start.js';

const ROUNDS = 5;
const WARM_UP_SECONDS = 5;
const LINEAGE = 8000;
const CHAIN = 2000;

/** The last thousand immortals of the forest, who have up to ten heads each. */
const SLUGS = times(1000, (n) => `immortal-${LINEAGE - n}`);

const OUR_QUERY = `query ($campaign: String!, $slug: String!) { character(campaign: $campaign, id: $slug) {
  name kind beheadings(first: 20) { total nodes { id date { value } victim { name } } } } }`;
const PEER_QUERY = `query ($campaign: UUID!, $slug: String!) { character: characterByCampaignIdAndSlug(campaignId: $campaign, slug: $slug) {
  name kind beheadings(first: 20, orderBy: POSITION_ASC) { total: totalCount nodes { id date victim { name } } } } }`;

interface ReadComparison {
  readonly name: string;
  readonly target: Target;
  readonly ours: readonly string[];
  readonly peer: Load;
  /** Extracts what both replies must agree on, so that neither side is fast by being wrong. */
  readonly extractIds: (reply: never) => unknown[];
}

export default async function* (uncached: ServiceInstance): AsyncIterable<Figure> {
  install('.ci/need', 'wrk');
  const campaign = await BenchCampaign.create(uncached, 0);
  await importKills(uncached, campaign.path, [...forest(LINEAGE), ...chain(CHAIN)]);
  const { id } = await uncached.get<{ id: string }>(campaign.path);
  const peers = await startPeers(uncached);
  await campaign.vacuum();
  const cached = await uncached.startWithCache();

  for (const { name, target, ours, peer, extractIds } of listComparisons(id, peers)) {
    await measureLoad(peer, WARM_UP_SECONDS);
    for (const service of [cached, uncached]) {
      const load = { ...peer, origin: service.url, key: campaign.player.key, requests: ours };
      const expected = extractIds(await firstReply(peer));
      ok(expected.length > 0);
      deepStrictEqual(extractIds(await firstReply(load)), expected);
      await inParallel(ours, peer.connections, (request) =>
        firstReply({ ...load, requests: [request] }),
      );
      await measureLoad(load, WARM_UP_SECONDS);
      yield await compare({
        ...(service === cached ? { name, target } : { name: `${name}, with the cache off` }),
        comparesRates: true,
        rounds: ROUNDS,
        subject: () => measureLoad(load),
        peer: () => measureLoad(peer),
      });
    }
  }
}

function listComparisons(
  campaign: string,
  peers: { bare: string; postgraphile: string },
): ReadComparison[] {
  const rest = (connections: number, paths: string[]): Pick<ReadComparison, 'ours' | 'peer'> => ({
    ours: paths.map((path) => `/v1/campaigns/${campaign}/characters/${path}`),
    peer: {
      origin: peers.bare,
      connections,
      requests: paths.map((path) => `/${campaign}/characters/${path}`),
    },
  });
  const toBodies = (query: string): string[] =>
    SLUGS.map((slug) => JSON.stringify({ query, variables: { campaign, slug } }));
  type Named = { id: string };
  return [
    {
      name: 'a character by REST, against one row',
      target: { atLeast: 0.6 },
      ...rest(32, SLUGS),
      extractIds: ({ id }: Named) => [id],
    },
    {
      name: 'a character and its heads by GraphQL, against PostGraphile',
      target: { atLeast: 1 },
      ours: toBodies(OUR_QUERY),
      peer: { origin: peers.postgraphile, connections: 32, requests: toBodies(PEER_QUERY) },
      extractIds: ({ data }: { data: { character: { beheadings: { nodes: Named[] } } } }) =>
        data.character.beheadings.nodes.map(({ id }) => id),
    },
    {
      name: `a lineage of ${LINEAGE}, against a recursive query`,
      target: { atLeast: 1 },
      ...rest(2, [`immortal-${LINEAGE}/lineage?limit=1000`]),
      extractIds: ({ items }: { items: { character: Named }[] }) =>
        items.map(({ character }) => character.id),
    },
    {
      name: `a holder ${CHAIN} links away, against a recursive query`,
      target: { atLeast: 1 },
      ...rest(2, ['link-0/holder']),
      extractIds: ({ path }: { path: Named[] }) => path.map(({ id }) => id),
    },
  ];
}

async function firstReply({ origin, key, requests: [first = ''] }: Load): Promise<never> {
  const headers = {
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const sent = first.startsWith('/')
    ? sendRequest(origin + first, { headers })
    : sendRequest(`${origin}/graphql`, { headers, body: first });
  return json(await sent) as Promise<never>;
}

import { GraphQLSchemaHost } from '@nestjs/graphql';
import { groupBy } from 'es-toolkit';
import { operationsOf, SWEEP_TIMEOUT_MS } from '../../support/operations.js';
import { sample, sampleShare } from '../../support/sample.js';
import { useService } from '../../support/service.js';
import { normaliser, urlsOf } from '../../support/secrecy/rest-requests.js';
import { queriesOf } from '../../support/secrecy/graphql-queries.js';
import { MARK, tell, type Telling } from '../../support/secrecy/secret-campaign.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();

const NARRATIVE = { ruleset: 'narrative', add: { essence: 2 } };
const QUICKENED = { ruleset: 'quickened', add: { memory: -1 } };

/** All that the role is told about one twin, as [request, reply]. */
async function transcript(role: string, ruleset: string, telling: Telling) {
  const slug = `twin-${crypto.randomUUID().slice(0, 8)}`;
  const game = await service.admin.newCampaign({ slug, ruleset, public: true, present: '2000' });
  const ids = await tell(game, telling);
  // Outside narrative a sheet shows a secret gain, so the player's character has made none.
  const reader = role === 'guest' ? game.as() : await game.withRole(role, ['ramirez']);
  const alike = normaliser(slug);
  const told: [string, string][] = [];
  for (const operation of operationsOf(service).filter(({ path }) => path.includes('{campaign}'))) {
    for (const url of sample(`${role} ${operation.id}`, urlsOf(operation, ids))) {
      const { status, body } = await reader.send(operation.method, url, operation.body);
      told.push([alike(`${operation.method} ${url}`), `${status} ${alike(body)}`]);
    }
  }
  const queries = queriesOf(service.app.get(GraphQLSchemaHost).schema, ids);
  const byField = Object.entries(groupBy(queries, (query) => query.slice(0, query.indexOf('('))));
  for (const query of byField.flatMap(([field, calls]) => sample(`${role} ${field}`, calls)))
    told.push([alike(query.slice(0, query.indexOf(')'))), alike(await reader.graphql(query))]);
  await game.delete('');
  return told;
}

it.each([
  ['guest', NARRATIVE, 'watchers', 'public'],
  ['watcher', NARRATIVE, 'storyteller', 'watchers'],
  ['player', QUICKENED, 'watchers', 'public'],
] as const)(
  'to a %s, a campaign with secrets reads as its twin without',
  async (role, { ruleset, add }, hidden, seen) => {
    const [keeping, plain] = await Promise.all(
      [true, false].map((secrets) => transcript(role, ruleset, { secrets, hidden, seen, add })),
    );

    const differing = keeping!.flatMap(([asked, reply], index) =>
      reply === plain![index]![1] ? [] : asked,
    );
    const first = keeping!.findIndex(([asked]) => asked === differing[0]);
    expect(keeping![first]?.join('\n')).toBe(plain![first]?.join('\n'));
    expect(differing).toEqual([]);
    // Alike is not enough: they must have been answered, and told no name that they did not ask for.
    const replies = (pattern: RegExp) => keeping!.filter(([, reply]) => pattern.test(reply));
    expect(replies(/^200/).length).toBeGreaterThan(300 * sampleShare());
    expect(replies(/^5\d\d|internal-error|query-too-costly|Cannot query/)).toEqual([]);
    expect(replies(MARK).filter(([asked]) => !MARK.test(asked))).toEqual([]);
  },
);

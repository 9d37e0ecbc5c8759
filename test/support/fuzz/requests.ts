import type { Client, Json } from '../client.js';
import { parameterNames, buildUrl, type Operation } from '../operations.js';
import { createFieldHints } from './field-hints.js';
import { pickAwkwardUrlValue, mutateBody } from './mutations.js';
import type { FuzzRandom } from './random.js';
import type { TargetCampaign } from './target-campaign.js';
import { ValueGenerator } from './values.js';

export interface GeneratedRequest {
  caller: Client;
  url: string;
  body?: string | Buffer;
  headers: Record<string, string>;
}

const FILES = [
  'name,born,kind,aliases\nDuncan,1592,immortal,Mac\nConnor,1518,,\n',
  'victim,victor,date,place\nFasil,Connor,1985,Garage\nKane,Fasil,c. 1600,\n',
  'pupil,teacher\nDuncan,Connor\nConnor,Duncan\n',
  'subject,title,body\nConnor,Seen,He lives.\n',
  '{"format":1,"events":[{}]}',
  'PK\u0003\u0004',
];

/** A random value in these parameters is refused at once, which leaves the route untested. */
const RARE_PARAMETERS = ['cursor', 'after', 'token', 'map', 'encoding', 'sheet'];

/** Generates requests to one campaign from the OpenAPI document. */
export class RequestGenerator {
  private readonly values: ValueGenerator;

  constructor(
    private readonly random: FuzzRandom,
    private readonly target: TargetCampaign,
    document: Json,
  ) {
    const hints = createFieldHints(target, random, (schema) =>
      this.values.generate(schema, '', 0.15),
    );
    this.values = new ValueGenerator(random, document.components.schemas, hints);
  }

  /** Generates a request by a random caller, which fits its schema unless it is mutated. */
  async generate(operation: Operation): Promise<GeneratedRequest> {
    const { random, target } = this;
    const duel = operation.path.includes('{duel}') ? await target.findOrOpenDuel() : undefined;
    const ids = this.idsFor(operation);
    if (duel && random.happens(0.9)) ids.duel = duel.id;
    const query = this.queryFor(operation, 0.25);
    // Most writes are dry runs where possible, so that the campaign stays usable.
    if (parameterNames(operation, 'query').includes('dryRun') && !duel)
      query.dryRun = String(random.happens(0.6));
    let body = this.bodyFor(operation, random.pick([0, 0.15, 0.4]), duel);
    if (random.happens(0.3)) {
      const inQuery = parameterNames(operation, 'query');
      if (typeof body === 'object' && random.happens(0.85)) body = mutateBody(random, body);
      else if (inQuery.length > 0 && random.happens(0.7))
        query[random.pick(inQuery)] = pickAwkwardUrlValue(random);
      else if (random.happens(0.5))
        ids[random.pick(Object.keys(ids))] = pickAwkwardUrlValue(random);
    }
    const headers = parameterNames(operation, 'header')
      .filter(() => random.happens(0.08))
      .map((name) => [name, random.pick(['*', '"a"', 'ÿ', `${random.between(0, 1e6)}`])]);
    return {
      caller: random.happens(0.7) ? target.game : random.pick(target.callers),
      url: buildUrl(operation, ids, query),
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: Object.fromEntries(headers),
    };
  }

  /** Generates a request from the operation's fixture, with a few random fields added. */
  generateFromFixture(operation: Operation): GeneratedRequest {
    const query = { ...this.queryFor(operation, 0.05), ...operation.query };
    const example = operation.body;
    const isFile = typeof example === 'string' || example instanceof Buffer;
    let body = isFile ? example : this.bodyFor(operation, 0.05);
    if (!isFile && typeof body === 'object') {
      const url = 'url' in body && { url: this.target.receiver };
      body = JSON.stringify({ ...body, ...(example as object), ...url });
    }
    const url = buildUrl(operation, this.idsFor(operation), query);
    return { caller: this.target.game, url, body, headers: {} };
  }

  private idsFor(operation: Operation): Record<string, string> {
    const idOf = (kind: string) => this.random.pick(this.target.ids[kind] ?? []) ?? 'none';
    return Object.fromEntries(
      parameterNames(operation, 'path').map((kind) => [kind, encodeURIComponent(idOf(kind))]),
    );
  }

  private queryFor({ spec }: Operation, density: number): Record<string, string> {
    const isStated = ({ name, required }: Json) =>
      required ||
      name === 'trials' ||
      this.random.happens(RARE_PARAMETERS.includes(name) ? 0.03 : density);
    const stated = spec.parameters.filter((one: Json) => one.in === 'query' && isStated(one));
    return Object.fromEntries(
      stated.map(({ name, schema, style }: Json) =>
        style === 'deepObject'
          ? [
              `${name}.Episode`,
              encodeURIComponent(this.values.generate(schema.additionalProperties)),
            ]
          : [name, encodeURIComponent(this.values.generate(schema, name))],
      ),
    );
  }

  private bodyFor({ id, spec }: Operation, density: number, duel?: Json): Json {
    const { random, values } = this;
    const { ruleset, ids } = this.target;
    if (!spec.requestBody) return undefined;
    const schema = spec.requestBody.content['application/json']?.schema;
    if (!schema) return random.pick(FILES);
    const body = values.generate(schema, '', density);
    const offers: Json[] =
      { recordAction: ruleset.actions, askQuestion: ruleset.questions }[id] ?? [];
    if (offers.length > 0) {
      const { type, inputSchema } = random.pick(offers);
      return { ...body, type, details: values.generate(inputSchema) };
    }
    if (id === 'openDuel')
      return { ...body, combatants: random.shuffled([...new Set(ids.character)]).slice(0, 2) };
    if (id === 'joinDuel' && duel)
      return { ...body, side: random.pick<Json>(duel.combatants).slug };
    if (id !== 'makeMove' || !duel?.awaiting.length) return body;
    const { character, options } = random.pick<Json>(duel.awaiting);
    const details = values.generate(ruleset.swordplay.detailsSchema, '', density / 2);
    return { ...body, character: character.slug, move: random.pick(options), details };
  }
}

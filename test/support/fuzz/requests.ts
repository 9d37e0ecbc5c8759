import type { Client, Json } from '../client.js';
import { parametersOf, urlOf, type Operation } from '../operations.js';
import { adviceFor } from './field-hints.js';
import type { Chance } from './random.js';
import { awkwardInUrl, mutated } from './mutations.js';
import type { Stage } from './target-campaign.js';
import { Values } from './values.js';

export interface Generated {
  caller: Client;
  url: string;
  body?: string;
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
const SELDOM = ['cursor', 'after', 'map', 'encoding', 'sheet'];

/** Generates requests to one campaign from the OpenAPI document. */
export class Requests {
  private readonly values: Values;

  constructor(
    private readonly chance: Chance,
    private readonly stage: Stage,
    document: Json,
  ) {
    const advice = adviceFor(stage, chance, (schema) => this.values.of(schema, '', 0.15));
    this.values = new Values(chance, document.components.schemas, advice);
  }

  /** Generates a request by a random caller, which fits its schema unless it is mutated. */
  async any(operation: Operation): Promise<Generated> {
    const { chance, stage } = this;
    const duel = operation.path.includes('{duel}') ? await stage.duel() : undefined;
    const ids = this.idsFor(operation);
    if (duel && chance.happens(0.9)) ids.duel = duel.id;
    const query = this.queryFor(operation, 0.25);
    // Most writes are dry runs where possible, so that the campaign stays usable.
    if (parametersOf(operation, 'query').includes('dryRun') && !duel)
      query.dryRun = String(chance.happens(0.6));
    let body = this.bodyFor(operation, chance.pick([0, 0.15, 0.4]), duel);
    if (chance.happens(0.3)) {
      const inQuery = parametersOf(operation, 'query');
      if (typeof body === 'object' && chance.happens(0.85)) body = mutated(chance, body);
      else if (inQuery.length > 0 && chance.happens(0.7))
        query[chance.pick(inQuery)] = awkwardInUrl(chance);
      else if (chance.happens(0.5)) ids[chance.pick(Object.keys(ids))] = awkwardInUrl(chance);
    }
    const headers = parametersOf(operation, 'header')
      .filter(() => chance.happens(0.08))
      .map((name) => [name, chance.pick(['*', '"a"', 'ÿ', `${chance.between(0, 1e6)}`])]);
    return {
      caller: chance.happens(0.7) ? stage.game : chance.pick(stage.callers),
      url: urlOf(operation, ids, query),
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: Object.fromEntries(headers),
    };
  }

  /** Generates a request from the operation's fixture, with a few random fields added. */
  likely(operation: Operation): Generated {
    const query = { ...this.queryFor(operation, 0.05), ...operation.query };
    const example = operation.body;
    let body = typeof example === 'string' ? example : this.bodyFor(operation, 0.05);
    if (typeof body === 'object') {
      const url = 'url' in body && { url: this.stage.receiver };
      body = JSON.stringify({ ...body, ...(example as object), ...url });
    }
    const url = urlOf(operation, this.idsFor(operation), query);
    return { caller: this.stage.game, url, body, headers: {} };
  }

  private idsFor(operation: Operation): Record<string, string> {
    const idOf = (kind: string) => this.chance.pick(this.stage.ids[kind] ?? []) ?? 'none';
    return Object.fromEntries(
      parametersOf(operation, 'path').map((kind) => [kind, encodeURIComponent(idOf(kind))]),
    );
  }

  private queryFor({ spec }: Operation, density: number): Record<string, string> {
    const isStated = ({ name, required }: Json) =>
      required || name === 'trials' || this.chance.happens(SELDOM.includes(name) ? 0.03 : density);
    const stated = spec.parameters.filter((one: Json) => one.in === 'query' && isStated(one));
    return Object.fromEntries(
      stated.map(({ name, schema }: Json) => [
        name,
        encodeURIComponent(this.values.of(schema, name)),
      ]),
    );
  }

  private bodyFor({ id, spec }: Operation, density: number, duel?: Json): Json {
    const { chance, values } = this;
    const { ruleset, ids } = this.stage;
    if (!spec.requestBody) return undefined;
    const schema = spec.requestBody.content['application/json']?.schema;
    if (!schema) return chance.pick(FILES);
    const body = values.of(schema, '', density);
    const offers: Json[] =
      { recordAction: ruleset.actions, askQuestion: ruleset.questions }[id] ?? [];
    if (offers.length > 0) {
      const { type, inputSchema } = chance.pick(offers);
      return { ...body, type, details: values.of(inputSchema) };
    }
    if (id === 'openDuel')
      return { ...body, combatants: chance.shuffled([...new Set(ids.character)]).slice(0, 2) };
    if (id === 'joinDuel' && duel)
      return { ...body, side: chance.pick<Json>(duel.combatants).slug };
    if (id !== 'makeMove' || !duel?.awaiting.length) return body;
    const { character, options } = chance.pick<Json>(duel.awaiting);
    const details = values.of(ruleset.swordplay.detailsSchema, '', density / 2);
    return { ...body, character: character.slug, move: chance.pick(options), details };
  }
}

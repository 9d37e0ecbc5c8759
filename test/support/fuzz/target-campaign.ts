import { Client, type Json, type Reply } from '../client.js';
import { chronicles } from '../fixtures/chronicles.js';
import { core } from '../fixtures/core.js';
import { reports } from '../fixtures/reports.js';
import type { Operation } from '../operations.js';

const DUELLIST = 'Duellist';

/** A campaign that the fuzzer sends requests to, with the ids of its known records. */
export class TargetCampaign {
  /** Keyed by the name of a path's placeholder. */
  readonly ids: Record<string, string[]> = {};
  /** A client for each role. The first has full access. */
  readonly callers: Client[] = [];
  /** The API's description of the ruleset, with JSON Schemas for sheets, actions and moves. */
  ruleset: Json;

  private constructor(
    readonly game: Client,
    /** The only address that a webhook is ever given. */
    readonly receiver: string,
  ) {}

  static async create(admin: Client, ruleset: string, receiver: string) {
    const game = await admin.newCampaign({ ruleset, present: '1990', public: true });
    const ids = {};
    for (const fixture of [core, chronicles, reports])
      Object.assign(ids, await fixture.populate!(game));
    const { id: webhook } = await game.post('webhooks', { url: receiver, role: 'storyteller' });
    return TargetCampaign.fromCampaign(
      game,
      { ...ids, ...(await core.populateUnarchived!(game)), ruleset, webhook },
      receiver,
    );
  }

  static async fromCampaign(game: Client, ids: Record<string, string>, receiver: string) {
    // Address records by id, since a request may change a slug.
    const { id, ruleset } = await game.get('');
    const target = new TargetCampaign(new Client(game.origin, game.key, id), receiver);
    const own = target.game;
    for (const [kind, one] of Object.entries({ ...ids, campaign: id })) target.ids[kind] = [one];
    // An `ext:` name is that of a record which a PUT has yet to make.
    for (const kind of ['place', 'chronicle'].filter(
      (one) => ids[one]?.startsWith('ext:') === false,
    ))
      target.ids[kind] = [(await own.get(`${kind}s/${ids[kind]}`)).id];
    for (const webhook of await own.all('webhooks'))
      await own.patch(`webhooks/${webhook.id}`, { url: receiver });
    target.ruleset = await own.get(`/v1/rulesets/${ruleset}`);
    const player = await own.withRole('player', ['connor', 'kastagir']);
    const others = [await own.withRole('storyteller'), await own.withRole('watcher'), own.as()];
    target.callers.push(own, player, ...others);
    return target;
  }

  /** Replaces the characters that requests have killed or merged, and refreshes the known ids. */
  async replenish() {
    const { game, ids } = this;
    // Duellists are left out, since their duel could not go on if other requests killed them.
    const cast = (await game.all('characters')).filter(({ name }) => name !== DUELLIST);
    const living = cast.filter(({ kind, status }) => kind === 'immortal' && status === 'alive');
    while (living.length < 4) living.push(await game.post('characters', { name: 'Extra' }));
    ids.character = [...cast, ...living, ...living].map(({ slug }) => slug);
    ids.delivery = [];
    for (const webhook of ids.webhook ?? [])
      ids.delivery.push(...(await game.get(`webhooks/${webhook}/deliveries`)).items.map(idOf));
  }

  /** Finds or opens a duel. Returns undefined if the campaign no longer allows duels. */
  async findOrOpenDuel(): Promise<Json> {
    const { game } = this;
    const [open] = (await game.get('duels?status=open&sort=-entry&limit=1')).items;
    if (open) return game.get(`duels/${open.id}`);
    const draw = async () => (await game.post('characters', { name: DUELLIST })).slug;
    const combatants = [await draw(), await draw()];
    const { status, body } = await game.send('POST', 'duels', { combatants, seed: 'any' });
    return status === 201 ? body : undefined;
  }

  /** Updates the known ids after a write has created or deleted a record. */
  trackIds({ method, path }: Operation, url: string, { status, body }: Reply, all: Operation[]) {
    if (method === 'DELETE' && status < 300) {
      for (const [kind, ids] of Object.entries(this.ids))
        this.ids[kind] = ids.filter((id) => !url.split('?')[0]!.endsWith(`/${id}`));
    }
    if (status !== 201 || !body.id) return;
    const one = all.find((other) => other.path.startsWith(`${path}/{`));
    const kind = one ? /\{(\w+)\}/.exec(one.path.slice(path.length))![1]! : 'deed';
    if (kind !== 'campaign') (this.ids[kind] ??= []).push(body.id);
  }
}

const idOf = ({ id }: Json): string => id;

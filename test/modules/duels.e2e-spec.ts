import { EventReplayer } from '../../src/core/event-store/event-replayer.js';
import { BOOK_DUEL } from '../domain/rules/support/gathering-book-duel.js';
import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';
import { tamperWithArchive } from '../support/tampered-archive.js';

const service = useService();

const PAIR = { combatants: ['duncan', 'nefertiri'], seed: 'roof' };
const BOOK = { ...PAIR, rolls: BOOK_DUEL.opening };
const GUARD = { character: 'nefertiri', move: 'guard' };
const BEHEAD = { character: 'duncan', move: 'behead' };

async function campaign(ruleset = 'gathering', settings: object = {}) {
  const game = await service.admin.newCampaign({ ruleset, present: '1995', ...settings });
  await game.addCharacters('Duncan', 'Nefertiri', 'Richie');
  await game.post('places', { name: 'Chapel', holyGround: true });
  return game;
}

/** Opens a duel and returns its path. */
const open = async (game: Client, body: object = {}) =>
  `duels/${(await game.post('duels', { ...PAIR, ...body })).id}`;

const refusal = async (client: Client, path: string, body: object = {}, method = 'POST') => {
  const { status, body: problem } = await client.send(method, path, body);
  return [status, problem.code, problem.rule].filter(Boolean).join(' ');
};

const statusOf = async (client: Client, path: string) => (await client.send('GET', path)).status;
const temporary = async (game: Client, slug: string) =>
  (await game.get(`characters/${slug}`)).sheet.quickening.temporary;
const slugs = (references: Json[]) => references.map(({ slug }) => slug);

describe('a whole duel', () => {
  it("replays the rulebook's example, records its outcome, and survives a rebuild", async () => {
    const game = await campaign();
    const path = await open(game, BOOK);
    for (const move of BOOK_DUEL.moves) await game.post(`${path}/moves`, move);
    const duel = await game.get(path);

    expect(duel).toMatchObject({ status: 'ended', outcome: 'beheaded', round: 4, awaiting: [] });
    expect(duel.exchanges).toHaveLength(BOOK_DUEL.moves.length + 1);
    expect(duel.exchanges.at(-1).rolls['attack:duncan'].result).toBe(3);
    expect(duel.exchanges[0].steps[0].text).toMatch(/^Duncan spends 1 point/);
    expect(duel.beheading).toEqual(await game.get(`beheadings/${duel.beheading.id}`));
    expect(slugs([duel.beheading.victor, duel.beheading.victim])).toEqual(PAIR.combatants);
    expect((await game.all('deeds')).map(({ id }) => id)).toEqual([
      ...duel.adjustments,
      duel.beheading.id,
    ]);
    const spent = (await game.all('transfers')).filter(({ reason }) => reason === 'duel');
    expect(spent.map(({ to, given }) => [to.account, given.amount])).toEqual([
      ['spent', 1],
      ['spent', 1],
    ]);
    expect(await refusal(game, `${path}/moves`, GUARD)).toBe('409 duel-ended');

    await game.addCharacters('Amanda');
    const second = await open(game, { combatants: ['duncan', 'amanda'] });
    await game.post(`${second}/join`, { character: 'richie', side: 'amanda' });
    await game.delete(second);
    await open(game, { combatants: ['richie', 'duncan'] });
    const before = await game.all('duels');
    for await (const replayed of service.app.get(EventReplayer).rebuild())
      expect(replayed).toBeDefined();
    expect(await game.all('duels')).toEqual(before);
    expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
    expect(await game.all('duels?status=ended&character=duncan')).toEqual([duel]);
    expect(await game.all(`duels?beheading=${duel.beheading.id}`)).toEqual([duel]);
    expect(await game.all('duels?character=amanda')).toEqual([]);
  });

  it.each(['gathering', 'palladium'])(
    'is fought to its end by two players of %s',
    async (ruleset) => {
      const game = await campaign(ruleset);
      const players: Record<string, Client> = {};
      for (const slug of PAIR.combatants) players[slug] = await game.withRole('player', [slug]);
      const path = await open(game);
      const liking = ['behead', 'chop-at-neck', 'head-shot', 'no-defence'];

      let duel = await players.duncan!.get(path);
      while (duel.status === 'open') {
        const [{ character, options }] = duel.awaiting;
        const move = liking.find((one) => options.includes(one)) ?? options[0];
        duel = await players[character.slug]!.post(`${path}/moves`, {
          character: character.slug,
          move,
        });
      }

      expect(duel).toMatchObject({
        outcome: 'beheaded',
        seed: null,
        beheading: { verdictShown: 'own' },
      });
      expect((await game.get(`characters/${duel.beheading.victim.slug}`)).status).toBe('dead');
      expect((await game.get('verify')).ok).toBe(true);
    },
  );

  it.each(['gathering', 'palladium'])(
    'resolves alike in any campaign of %s, and in a dry run',
    async (ruleset) => {
      const summarize = ({ exchanges, beheading }: Json) => [
        exchanges.map(({ move, rolls, steps }: Json) => ({ move, rolls, steps })),
        beheading.verdict.steps,
      ];
      const [one, other] = [await campaign(ruleset), await campaign(ruleset)];
      const path = await open(one);
      const dryRun = await one.post(`${path}/resolve?dryRun=true`);
      const resolved = await one.post(`${path}/resolve`);

      expect(summarize(resolved)).toEqual(summarize(dryRun));
      expect(summarize(await other.post(`${await open(other)}/resolve`))).toEqual(
        summarize(resolved),
      );
      const stored = (await one.all('events')).filter(({ type }) => type === 'duel.exchanged');
      expect(stored).toHaveLength(resolved.exchanges.length - 1);
      expect(stored.filter(({ data }) => data.standing)).toEqual([stored.at(-1)]);
    },
  );

  it('has no victor if a blow destroys the body', async () => {
    const game = await campaign('palladium');
    await game.addCharacters({ name: 'Frail', sheet: { hitPoints: { max: 1 }, sdc: { max: 0 } } });
    await game.addCharacters({ name: 'Kurgan', sheet: { attributes: { ps: 30 } } });
    const path = await open(game, {
      combatants: ['kurgan', 'frail'],
      rolls: { 'initiative:kurgan': [20], 'initiative:frail': [1] },
    });
    await game.post(`${path}/moves`, {
      character: 'kurgan',
      move: 'strike',
      rolls: { 'attack:kurgan': [15] },
    });
    const { beheading } = await game.post(`${path}/moves`, {
      character: 'frail',
      move: 'no-defence',
    });

    expect(beheading).toMatchObject({ victim: { slug: 'frail' }, victor: null, receiver: null });
    const death = { id: beheading.id, manner: 'destroyed', killer: { slug: 'kurgan' } };
    expect(await game.all('deaths?killer=kurgan')).toMatchObject([death]);

    // Release 0.1.0 stored neither of these fields.
    const asReleased = tamperWithArchive(await game.get('export'), ({ events }) => {
      for (const { data } of events) {
        delete data.deed?.facts?.bodyDestroyed;
        delete data.standing?.bout.terms;
      }
    });
    const old = await service.admin.newCampaign();
    await old.post('import', asReleased);
    expect(await old.all('deaths')).toMatchObject([death]);

    await game.patch(path, { visibility: 'storyteller' });
    await game.patch(`beheadings/${beheading.id}`, { visibility: 'public' });
    expect(await game.all('deaths?as=public')).toMatchObject([{ ...death, killer: null }]);
  });

  it('lands the Proficiency and the Willpower that a fighter spent', async () => {
    const game = await campaign();
    const might = { type: 'define-power', power: 'Quickening', duelPools: ['damage'] };
    await game.post('characters/nefertiri/actions', might);
    const path = await open(game, BOOK);
    const move = (character: string, move: string, more = {}) =>
      game.post(`${path}/moves`, { character, move, ...more });

    await move('nefertiri', 'invoke');
    await move('nefertiri', 'dodge', { willpower: true });
    await move('duncan', 'slash', { rolls: { 'attack:duncan': [6, 2, 2, 2, 2, 2, 2, 2] } });
    await game.post(`${path}/break-off`);

    expect((await game.get('characters/nefertiri')).sheet).toMatchObject({
      powers: [{ name: 'Quickening', roundsLeft: 199 }],
      quickening: { temporary: 2 },
      willpowerSpent: 1,
    });
  });

  it('stops as a stalemate if neither can win', async () => {
    const game = await campaign();
    const sheet = { quickening: { temporary: 0 } };
    await game.addCharacters({ name: 'Ann', sheet }, { name: 'Bob', sheet });

    const duel = await game.post(`${await open(game, { combatants: ['ann', 'bob'] })}/resolve`);

    expect(duel).toMatchObject({ outcome: 'stalemate', round: 100, beheading: null, awaiting: [] });
  });

  it("is recorded where the table fights, with the beheading's own dice", async () => {
    const game = await campaign('quickened');
    const player = await game.withRole('player', ['duncan']);
    const path = await open(game);
    const { memory } = (await game.post(`${path}/moves?dryRun=true`, BEHEAD)).beheading.verdict
      .rolls;
    const faces = memory.faces.map(() => 9);

    expect((await player.get(path)).awaiting[0].options).not.toContain('behead');
    expect(await refusal(player, `${path}/moves`, BEHEAD)).toBe('403 forbidden');
    expect(await refusal(game, `${path}/resolve`)).toMatch(/^422 invalid-action/);
    const { beheading } = await game.post(`${path}/moves`, { ...BEHEAD, rolls: { memory: faces } });
    expect(beheading.verdict.rolls.memory.faces).toEqual(faces);
  });

  it('goes on after a failed attempt to break off, which N10 charges for', async () => {
    const game = await campaign('nightlife');
    await game.addCharacters({ name: 'Ann', sheet: { quickening: { max: 40, current: 40 } } });
    const path = await open(game, { combatants: ['ann', 'duncan'] });
    const attempt = (face: number) =>
      game.post(`${path}/break-off`, {
        character: 'ann',
        rolls: { 'break-off:ann': [face], 'break-off:duncan': [1] },
      });

    expect((await attempt(99)).status).toBe('open');
    expect((await attempt(1)).outcome).toBe('broken-off');
    expect((await game.get('characters/ann')).sheet.quickening.current).toBe(30);
  });

  it('can be fought over GraphQL', async () => {
    const game = await campaign();
    const call = async (field: string, fields = 'id') => {
      const { data, errors } = await game.graphql(
        `mutation ($campaign: String!) { duel: ${field.replace('(', '(campaign: $campaign, ')} { ${fields} } }`,
      );
      return errors?.[0].extensions.code ?? data.duel;
    };
    const { id, awaiting } = await call(
      'openDuel(input: { combatants: ["duncan", "nefertiri"], seed: "roof" })',
      'id awaiting { character { slug } }',
    );
    const move = `makeMove(duel: "${id}", input: { character: "${awaiting[0].character.slug}", move: "slash", details: { dice: 3 } })`;

    expect((await call(move, 'exchanges { details }')).exchanges[1].details).toEqual({ dice: 3 });
    expect(await call(move)).toBe('move-not-awaited');
    expect(
      await call(`resolveDuel(duel: "${id}")`, 'outcome beheading { victim { status } }'),
    ).toEqual({
      outcome: 'beheaded',
      beheading: { victim: { status: 'dead' } },
    });
  });
});

describe('the Rules', () => {
  const JOIN = { character: 'richie', side: 'duncan' };

  it('are held by a strict campaign, until an override carries to the beheading', async () => {
    const game = await campaign('narrative', { enforcement: 'strict' });
    expect(await refusal(game, 'duels', { ...PAIR, place: 'chapel' })).toBe(
      '422 rule-broken holy-ground',
    );
    const path = await open(game);

    expect(await refusal(game, `${path}/join`, JOIN)).toBe('422 rule-broken one-on-one');
    await game.post(`${path}/join`, { ...JOIN, override: true });
    expect(await refusal(game, `${path}/move-to`, { place: 'chapel' })).toBe(
      '422 rule-broken holy-ground',
    );
    const { beheading } = await game.post(`${path}/moves`, BEHEAD);

    expect(beheading).toMatchObject({
      override: true,
      verdict: { breaches: [{ rule: 'one-on-one' }] },
    });
    expect(slugs(beheading.partners)).toEqual(['richie']);
  });

  it('are recorded as broken otherwise, and a partner may be the one to fall', async () => {
    const game = await campaign('narrative');
    const path = await open(game);
    await game.post(`${path}/join`, JOIN);
    await game.post(`${path}/move-to`, { place: 'chapel' });

    const duel = await game.post(`${path}/moves`, {
      character: 'nefertiri',
      move: 'behead',
      target: 'richie',
    });

    expect(duel.breaches).toEqual([{ rule: 'one-on-one' }, { rule: 'holy-ground' }]);
    expect(duel.beheading).toMatchObject({
      victim: { slug: 'richie' },
      partners: [],
      place: { slug: 'chapel' },
      verdict: { breaches: [{ rule: 'holy-ground' }] },
    });
  });
});

describe('bad input', () => {
  it('opens no duel for those who cannot fight one', async () => {
    const game = await campaign();
    await game.addCharacters({ name: 'Joe', kind: 'mortal' }, 'Kane');
    await game.post('beheadings', { victim: 'kane', date: '1994' });
    const path = await open(game);
    const against = (...others: string[]) =>
      refusal(game, 'duels', { combatants: ['richie', ...others] });

    expect([await against(), await against('richie'), await against('joe', 'kane')]).toEqual(
      Array(3).fill('400 invalid-request'),
    );
    expect(await against('kane')).toBe('422 impossible-deed C6');
    expect(await against('nobody')).toBe('422 unknown-reference');
    expect(await against('duncan')).toBe('409 already-duelling');
    expect(await refusal(game, `${path}/join`, { character: 'duncan', side: 'nefertiri' })).toBe(
      '409 already-duelling',
    );

    expect(await game.delete(path)).toMatchObject({ status: 'ended', outcome: 'abandoned' });
    expect(await statusOf(game, path)).toBe(404);
    expect(await game.all('deeds?kind=adjustment')).toEqual([]);
    expect(await against('duncan')).toBe('201');
  });

  it('refuses a wrong move, says what is awaited, and stores nothing', async () => {
    const game = await campaign();
    const player = await game.withRole('player', ['duncan']);
    const path = await open(game, BOOK);
    const before = await game.get(path);
    const cases: [Client, object, RegExp][] = [
      [game, { character: 'duncan' }, /^409 move-not-awaited/],
      [game, { move: 'parry' }, /^409 move-not-awaited/],
      [game, { exchange: 1 }, /^409 move-not-awaited/],
      [game, { move: 'constructor' }, /^422 invalid-action/],
      [player, {}, /^403 forbidden/],
    ];
    for (const [client, change, answer] of cases) {
      const { status, body } = await client.send('POST', `${path}/moves`, { ...GUARD, ...change });
      expect(`${status} ${body.code}`).toMatch(answer);
      expect(body.detail).toMatch(/Exchange 2 awaits Nefertiri \(.*guard/);
    }
    for (const change of [
      { character: 'richie' },
      { target: 'nefertiri' },
      { colour: 'red' },
      { dice: 2 },
    ])
      expect(await refusal(game, `${path}/moves`, { ...GUARD, ...change })).toMatch(
        /^422 invalid-action/,
      );
    expect(await refusal(game, `${path}/moves`, { ...GUARD, rolls: { luck: [1] } })).toBe(
      '422 invalid-rolls',
    );
    expect(await refusal(game, `${path}/move-to`)).toBe('400 invalid-request');
    expect(await game.get(path)).toEqual(before);
  });

  it('makes one exchange of two racing moves, and of a retry', async () => {
    const game = await campaign();
    const path = await open(game, BOOK);
    const race = await Promise.all([1, 2, 3].map(() => game.send('POST', `${path}/moves`, GUARD)));
    const retry = () =>
      game.send('POST', `${path}/moves`, BOOK_DUEL.moves[1], { 'idempotency-key': 'once' });

    expect(race.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await retry()).body).toEqual((await retry()).body);
    expect((await game.get(path)).exchanges).toHaveLength(3);
  });
});

describe('a duel whose past changes', () => {
  it('takes the net effect once, and stops it at the limits', async () => {
    const game = await campaign();
    const full = await temporary(game, 'duncan');
    const path = await open(game);
    const adjust = (slug: string, change: object) =>
      game.post(`characters/${slug}/adjustments`, {
        reason: 'Learnt late',
        date: '1995',
        ...change,
      });
    await adjust('duncan', { add: { quickening: { temporary: -1 } } });
    await adjust('nefertiri', { sheet: { quickening: { temporary: 0 } } });

    expect((await game.get(path)).warnings[0]).toMatch(/^The sheet of Duncan changed/);
    expect((await game.post(`${path}/break-off`)).warnings).toHaveLength(2);
    expect([await temporary(game, 'duncan'), await temporary(game, 'nefertiri')]).toEqual([
      full - 2,
      0,
    ]);
  });

  it('keeps a sword that the past gains, beside the one that was drawn from', async () => {
    const game = await campaign();
    const path = await open(game, BOOK);
    await game.post(`${path}/moves`, { character: 'nefertiri', move: 'draw' });
    await game.post(`${path}/moves`, {
      character: 'duncan',
      move: 'wait',
      rolls: { 'draw:nefertiri': [9, 2, 2, 2] },
    });
    await game.post(`${path}/break-off`);
    const katana = { name: 'katana', rating: 1, capacity: 1, stored: 1 };
    const swords = [katana, { name: 'sword', rating: 4, capacity: 4, stored: 3 }];

    await game.post('characters/nefertiri/adjustments', {
      reason: 'Learnt late',
      date: '1990',
      sheet: { swords },
    });

    expect((await game.get('characters/nefertiri')).sheet.swords).toMatchObject([
      katana,
      { stored: 2 },
    ]);
    expect((await game.get('verify')).ok).toBe(true);
  });

  it('holds the fight while a fighter is dead, and lets it go on or be broken off', async () => {
    const game = await campaign();
    const path = await open(game, BOOK);
    const kill = () => game.post('beheadings', { victim: 'nefertiri', date: '1990' });
    const { id } = await kill();

    const { body } = await game.send('POST', `${path}/moves`, GUARD);
    expect(body).toMatchObject({ code: 'timeline-conflict', conflicts: [{ id }] });
    expect(body.detail).toMatch(/^Nefertiri is dead/);
    await game.delete(`beheadings/${id}`);
    await game.post(`${path}/moves`, GUARD);
    await kill();

    const duel = await game.post(`${path}/break-off`);
    expect(duel.exchanges.map(({ kind }: Json) => kind)).toEqual(['opening', 'move', 'break-off']);
    expect(duel.adjustments).toHaveLength(1);
  });

  it('refuses a head that the timeline needs later, and outlives a retraction', async () => {
    const game = await campaign('narrative');
    const later = await game.post('beheadings', { victim: 'richie', victor: 'nefertiri' });
    const path = await open(game, { date: '1900' });

    expect(await refusal(game, `${path}/moves`, BEHEAD)).toBe('409 timeline-conflict');
    await game.delete(`beheadings/${later.id}`);
    const { beheading, exchanges } = await game.post(`${path}/moves`, BEHEAD);
    await game.delete(`beheadings/${beheading.id}`);

    expect(exchanges).toHaveLength(2);
    expect(await game.get(path)).toMatchObject({
      ...{ outcome: 'beheaded', beheading: null, exchanges },
      warnings: [expect.stringContaining('retracted')],
    });
  });

  it('keeps the people and places that a duel names, and follows a merge', async () => {
    const game = await campaign();
    const path = await open(game, { place: 'chapel' });
    await game.post(`${path}/move-to`, { place: null });
    const merge = (into: string) => refusal(game, 'characters/duncan/merge', { into });

    for (const record of ['characters/duncan', 'places/chapel'])
      expect((await game.send('DELETE', record)).body).toMatchObject({
        code: 'in-use',
        conflicts: [{ kind: 'duel' }],
      });
    expect(await merge('richie')).toBe('409 merge-conflict');
    await game.post(`${path}/break-off`);
    expect(await merge('nefertiri')).toBe('409 merge-conflict');
    await game.post('characters/duncan/merge', { into: 'richie' });

    const player = await game.withRole('player', ['richie']);
    const [duel] = await player.all('duels?character=richie');
    expect(slugs(duel.combatants)).toEqual(['richie', 'nefertiri']);
    expect(duel.exchanges[0].steps[0].text).toMatch(/^Richie spends/);
    await game.delete(path);
    await game.delete('places/chapel');
    expect((await game.get('verify')).ok).toBe(true);
  });
});

describe('a player', () => {
  it("reads their own fighter's figures, and cannot choose or foresee dice", async () => {
    const game = await campaign();
    const [player, other] = [
      await game.withRole('player', ['nefertiri']),
      await game.withRole('player', ['richie']),
    ];
    const path = await open(game, BOOK);
    const duel = await player.get(path);

    expect(duel.fighters.map(({ pools }: Json) => pools !== null)).toEqual([false, true]);
    expect(Object.keys(duel.exchanges[0].rolls)).toEqual(['initiative:nefertiri']);
    expect(JSON.stringify(duel)).toContain('Nefertiri spends');
    expect(JSON.stringify(duel)).not.toContain('Duncan spends');
    expect((await other.get(path)).exchanges).toMatchObject([{ steps: [] }]);
    expect(await player.post(`${path}/moves?dryRun=true`, GUARD)).toEqual(duel);
    expect([
      await refusal(player, 'duels', { ...PAIR, seed: 'chosen' }),
      await refusal(player, `${path}/moves`, { ...GUARD, rolls: {} }),
      await refusal(player, `${path}/resolve`),
      await refusal(player, `${path}/join`, { character: 'richie', side: 'duncan' }),
      await refusal(player, `${path}/break-off`, { character: 'duncan' }),
      await refusal(other, `${path}/break-off`),
      await refusal(other, `${path}/join`, { character: 'richie', side: 'duncan', override: true }),
    ]).toEqual(Array(7).fill('403 forbidden'));
    await other.post(`${path}/join`, { character: 'richie', side: 'duncan' });
    expect((await player.post(`${path}/break-off`)).outcome).toBe('broken-off');
  });

  it('cannot tell a feint from a strike until it is answered', async () => {
    const game = await campaign('palladium', { openSheets: true });
    const player = await game.withRole('player', ['nefertiri']);
    const attack = async (move: string) => {
      const path = await open(game, {
        rolls: { 'initiative:duncan': [20], 'initiative:nefertiri': [1] },
      });
      await game.post(`${path}/moves`, {
        character: 'duncan',
        move,
        rolls: { 'attack:duncan': [15] },
      });
      return path;
    };
    const struck = await attack('strike');
    const strike = await player.get(struck);
    await game.delete(struck);
    const path = await attack('feint');

    expect({ ...(await player.get(path)), id: strike.id }).toEqual(strike);
    expect((await game.get(path)).exchanges[1].move).toBe('feint');
    const answered = await player.post(`${path}/moves`, { character: 'nefertiri', move: 'dodge' });
    expect(answered.exchanges[1].move).toBe('feint');
  });

  it('finds no duel that a secret touches, and no hidden place', async () => {
    const game = await campaign('narrative');
    const player = await game.withRole('player');
    const secret = await open(game, {
      combatants: ['richie', 'nefertiri'],
      visibility: 'watchers',
    });
    const ended = await game.post(`${secret}/moves`, { character: 'nefertiri', move: 'behead' });
    expect(ended.beheading.visibility).toBe('watchers');
    expect(await statusOf(player, secret)).toBe(404);

    const path = await open(game, { place: 'chapel' });
    const beheading = `beheadings/${(await game.post(`${path}/moves`, BEHEAD)).beheading.id}`;
    for (const [record, field, hidden, shown] of [
      ['characters/duncan', 'visibility', 'watchers', 'public'],
      ['characters/nefertiri', 'publicKind', 'mortal', null],
      [beheading, 'visibility', 'watchers', 'public'],
      [beheading, 'victorVisibility', 'watchers', 'public'],
    ] as const) {
      await game.patch(record, { [field]: hidden });
      expect([await statusOf(player, path), (await player.get('duels')).total]).toEqual([404, 0]);
      await game.patch(record, { [field]: shown });
    }
    await game.patch('places/chapel', { visibility: 'storyteller' });
    const duel = await player.get(path);
    expect(duel).toMatchObject({ place: null, holyGround: true });
    expect(JSON.stringify(duel)).not.toMatch(/chapel/i);
  });
});

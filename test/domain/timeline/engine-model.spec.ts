import { mapValues } from 'es-toolkit';
import { END } from '../../../src/domain/dates/point.js';
import { BUILT_IN_KINDS } from '../../../src/domain/rules/deed-kind-registry.js';
import { Refusal } from '../../../src/domain/rules/refusal.js';
import type { Ruleset } from '../../../src/domain/rules/ruleset.js';
import { narrative } from '../../../src/domain/rules/rulesets/narrative/narrative.js';
import { DEED_DEFAULTS } from '../../../src/domain/timeline/deed.js';
import { TimelineConflict } from '../../../src/domain/timeline/timeline-edit.js';
import { sampleShare } from '../../support/sample.js';
import { MemoryTimeline } from './memory-timeline.js';
import { ModelCampaign, type ModelWrite } from './model/campaign.js';
import type { ModelRefusal } from './model/deed.js';
import { statesAfter } from './model/judgement.js';
import { heirsInVerdicts, computeNarrativeOutcome } from './model/lineage.js';
import { LETHAL_FIXTURE, RULESET_FIXTURES } from './model/rulesets/index.js';
import {
  EFFORT,
  runHistories,
  findRareCases,
  type SystemUnderTest,
} from './model/run-histories.js';

const SHARE = sampleShare(5);
const RUNS = { runs: Math.ceil(50 * SHARE), shrink: true };
jest.setTimeout(240_000 * EFFORT);

class EngineUnderTest implements SystemUnderTest {
  readonly timeline: MemoryTimeline;

  constructor(ruleset: Ruleset) {
    this.timeline = new MemoryTimeline({
      ruleset,
      options: ruleset.options.parse({}),
      kinds: BUILT_IN_KINDS,
    });
  }

  write(write: ModelWrite, before: ModelCampaign) {
    const original = this.timeline.find(write.id);
    if (write.type === 'retraction')
      return this.timeline.write({ written: [], retracted: [original!] });
    const { id, entry, facts, date, floor, after } = before.toModelDeed(write);
    const deed = { ...DEED_DEFAULTS, id, entry, facts, date, after, notBefore: floor, seed: id };
    const undated = write.type === 'deed' && write.date === null;
    return this.timeline.write({ written: [{ deed, original, undated }], retracted: [] });
  }

  async expectRefused(write: ModelWrite, before: ModelCampaign, { reason }: ModelRefusal) {
    // Claims are checked outside the engine, against the stored lives.
    if (reason === 'false-claim') return;
    const error = await this.write(write, before).catch((thrown: unknown) => thrown);
    // The API reports every false Prize claim alike, so the engine may throw either error.
    const claim = write.type === 'deed' && write.facts.kind === 'prize';
    if (claim && (error instanceof Refusal || error instanceof TimelineConflict)) return;
    expect(error).toBeInstanceOf(reason === 'conflict' ? TimelineConflict : Refusal);
  }

  async expectAccepted(write: ModelWrite, before: ModelCampaign, after: ModelCampaign) {
    await this.write(write, before);
    const rows = this.timeline.inOrder();
    expect(rows.map(({ deed }) => `${deed.id} at ${deed.point}, by ${deed.latest}`)).toEqual(
      after.deeds.map(({ id, point, latest }) => `${id} at ${point}, by ${latest}`),
    );
    // JSON text is many times faster to compare. Stored text mentions characters by id.
    const judged = (all: { verdict: object; states: object }[]) =>
      all.map(({ verdict, states }) =>
        JSON.stringify([verdict, states]).replace(/\{character:(.+?)\}/g, '$1'),
      );
    expect(judged(rows)).toEqual(judged(after.deeds));
  }

  /** Checks that pools equal their transfers, the dead hold nothing, and sheets are valid. */
  expectFinally({ ruleset, deeds }: ModelCampaign) {
    const transfers = this.timeline.inOrder().flatMap(({ verdict }) => verdict.transfers);
    for (const [who, { sheet, status }] of Object.entries(statesAfter(deeds))) {
      if (!sheet) continue;
      for (const [name, pool] of Object.entries(ruleset.pools)) {
        const sum = (side: 'from' | 'to', part: 'given' | 'received') =>
          transfers
            .filter((one) => one[side].character === who && one[part].pool === name)
            .reduce((total, one) => total + one[part].amount, 0);
        expect(pool.get(sheet)).toBe(sum('to', 'received') - sum('from', 'given'));
        expect(status === 'alive' || pool.get(sheet) === 0).toBe(true);
      }
      expect(ruleset.sheet.safeParse(sheet).error?.issues).toBeUndefined();
    }
    return Promise.resolve();
  }
}

describe.each([...RULESET_FIXTURES, LETHAL_FIXTURE])('the engine under $ruleset.id', (fixture) => {
  it('places and judges every write as the model does from scratch', async () => {
    const reached = await runHistories(fixture, RUNS, () => new EngineUnderTest(fixture.ruleset));

    const least = {
      ...{ accepted: 600, conflict: 100, 'refused-by-rules': 15, amended: 80, corrected: 30 },
      ...{ retracted: 30, undated: 15, rejudged: 40, movedAnother: 30, pulledBack: 5 },
      ...{ pushedOn: 80, tieMoved: 25, prize: 5, disputed: 2 },
      ...(fixture === LETHAL_FIXTURE && { otherDeath: 2 }),
    };
    expect(
      findRareCases(
        reached,
        mapValues(least, (count = 0) => Math.floor(count * SHARE)),
      ),
    ).toEqual([]);
  });
});

it('gives the essence and the heirs that the narrative rules give by hand', async () => {
  const fixture = RULESET_FIXTURES.find(({ ruleset }) => ruleset === narrative)!;
  await runHistories(fixture, RUNS, () => ({
    expectRefused: () => Promise.resolve(),
    expectAccepted(_write, _before, { deeds }) {
      const { essence, heirs } = computeNarrativeOutcome(deeds, END);
      const immortals = Object.entries(statesAfter(deeds)).filter(
        ([, { kind }]) => kind === 'immortal',
      );
      expect(Object.fromEntries(immortals.map(([who, { sheet }]) => [who, sheet]))).toEqual(
        Object.fromEntries([...essence].map(([who, held]) => [who, { essence: held }])),
      );
      expect([...heirsInVerdicts(deeds)]).toEqual([...heirs]);
      return Promise.resolve();
    },
  }));
});

describe('a tie in which each deed must follow the one entered after it', () => {
  const profile = { kind: 'immortal', born: null, sheetDate: null, sheet: {} } as const;
  const facts = {
    kind: 'adjustment',
    character: 'connor',
    reason: 'Practice',
    sheet: {},
    add: { essence: 1 },
  } as const;

  it.each([33, 48])('is turned round whole, with %i deeds', async (length) => {
    const ids = Array.from({ length }, (_, index) => `deed-${index}`);
    const link = (index: number): ModelWrite => ({
      type: 'deed',
      id: ids[index]!,
      facts,
      after: ids[index + 1]!,
    });
    const links = ids.slice(1).map((_, index) => link(index));
    const writes: ModelWrite[] = [
      { type: 'character', id: 'connor', profile },
      ...ids.map((id): ModelWrite => ({ type: 'deed', id, facts, date: '1985', after: null })),
      // Every second link is written first, so that each later link joins two chains.
      ...links.filter((_, index) => index % 2 === 0),
      ...links.filter((_, index) => index % 2 === 1),
    ];
    const engine = new EngineUnderTest(narrative);
    let campaign = new ModelCampaign(narrative);
    for (const write of writes) {
      await engine.write(write, campaign);
      campaign = campaign.after(write) as ModelCampaign;
    }

    expect(
      engine.timeline.inOrder().map(({ deed, states }) => [deed.id, states.connor?.sheet]),
    ).toEqual(['connor', ...ids.toReversed()].map((id, index) => [id, { essence: index + 1 }]));
    const ring: ModelWrite = { type: 'deed', id: ids.at(-1)!, facts, after: ids[0]! };
    await expect(engine.write(ring, campaign)).rejects.toThrow(TimelineConflict);
  });
});

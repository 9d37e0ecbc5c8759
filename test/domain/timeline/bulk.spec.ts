import fc from 'fast-check';
import type { Ruleset } from '../../../src/domain/rules/ruleset.js';
import { narrative } from '../../../src/domain/rules/rulesets/narrative/narrative.js';
import type { TimelineBatch, Rejection } from '../../../src/domain/timeline/bulk/batch.js';
import { withoutPlacement, charactersIn, type Deed } from '../../../src/domain/timeline/deed.js';
import type { TimelineEdit } from '../../../src/domain/timeline/timeline-edit.js';
import { birth, InMemoryCampaign, deed, kill, toEdit } from './bulk-campaign.js';
import type { MemoryTimeline } from './memory-timeline.js';
import { lethal } from './model/lethal-ruleset.js';
import { EFFORT } from './model/run-histories.js';

const STORED = ['a', 'b', 'c', 'd', 'e'];
const NAMED = ['u', 'v', 'w', 'x'];
const crowded: Ruleset = { ...narrative, id: 'crowded', games: { capacity: 7, of: () => 1 } };

const dates = fc.constantFrom('unknown', 'unknown', '1500', '1600', 'c. 1605', '1700', '1990');
const rowsAmong = (people: string[]) =>
  fc.array(
    fc.record({
      type: fc.constantFrom(
        'kill',
        'kill',
        'kill',
        'kill',
        'kill',
        'wake',
        'die',
        'rebirth',
        'spend',
      ),
      people: fc.shuffledSubarray(people, { minLength: 3, maxLength: 3 }),
      date: dates,
      twist: fc.nat(7),
    }),
    { minLength: 2, maxLength: 10 },
  );
const cases = fc.record({
  past: rowsAmong(STORED),
  rows: rowsAmong([...STORED, ...NAMED]),
  prize: fc.boolean(),
  strict: fc.boolean(),
});
type Row = (typeof cases extends fc.Arbitrary<infer Case> ? Case : never)['rows'][number];

/** Converts a row as an import does: a row about a stored death or First Death amends that deed. */
function toCandidate({ type, people, date, twist }: Row, id: string, timeline: MemoryTimeline) {
  const [character, victor, partner] = people as [string, string, string];
  const stored = (kind: string) =>
    timeline
      .inOrder()
      .map((row) => row.deed)
      .find((one) => one.facts.kind === kind && charactersIn(one)[0] === character);
  const toAmendment = (written: Deed): TimelineEdit => {
    const original = stored(written.facts.kind);
    if (!original) return toEdit(written);
    if (twist === 7 && type !== 'rebirth') return { written: [], retracted: [original] };
    const amended = { ...withoutPlacement(original), facts: written.facts, date: written.date };
    return { written: [{ deed: amended, original }], retracted: [] };
  };
  if (type === 'wake') {
    return toAmendment(
      deed(id, date, { kind: 'first-death', character, manner: null, violent: true }),
    );
  }
  if (type === 'die') {
    const death = deed(id, date, { kind: 'death', character, cause: null, killer: victor });
    return toAmendment({ ...death, override: twist > 1 });
  }
  if (type === 'rebirth' && stored('birth')) {
    return toAmendment(
      birth(character, date, twist < 2 ? 'mortal' : 'immortal', { essence: twist }),
    );
  }
  const twists = { holyGround: twist < 2, partners: twist === 2 ? [partner] : [] };
  return toAmendment(kill(id, date, { victim: character, victor, ...twists }));
}

async function campaignWith(ruleset: Ruleset, strict: boolean, past: Row[], prize: boolean) {
  const campaign = new InMemoryCampaign(ruleset, strict);
  await campaign.write(toEdit(...STORED.map((id) => birth(id))));
  for (const [index, row] of past.entries()) {
    const [id, character] = [`past-${index}`, row.people[0]!];
    const facts = { kind: 'adjustment', character, reason: '', sheet: {} } as const;
    const spent = toEdit(deed(id, row.date, { ...facts, add: { essence: -1 } }));
    await campaign.write(
      row.type === 'spend' ? spent : toCandidate(row, id, campaign.timeline),
      false,
    );
  }
  if (prize) {
    const claim = deed('prize', '1600/1700', { kind: 'prize', character: 'a' });
    await campaign.write(toEdit(deed('gathering', '1400', { kind: 'gathering' }), claim), false);
  }
  return campaign;
}

function rejectionReason(fault: Rejection) {
  if (!('code' in fault)) return 'conflict';
  if (fault.code === 'rule-broken') return fault.details.rule === 'only-one' ? 'dispute' : 'breach';
  return /already has its/.test(fault.message) ? 'full' : fault.code;
}

const summarizeTimeline = (timeline: MemoryTimeline) =>
  timeline
    .inOrder()
    .map(({ deed: { id, point }, verdict, states }) =>
      JSON.stringify([id, point, verdict, states]),
    );

it.each([narrative, lethal, crowded] as Ruleset[])(
  'judges a batch as one write, or else row by row, under $id',
  async (ruleset) => {
    const met = new Set<string>();
    const property = fc.asyncProperty(cases, async ({ past, rows, prize, strict }) => {
      const campaign = await campaignWith(ruleset, strict, past, prize);
      const start = campaign.timeline.copy();
      const touched = new Set<string>();
      const candidates = rows
        .map((row, index) => toCandidate(row, `row-${index}`, start))
        .filter(({ written, retracted }) => {
          const { id } = written[0]?.deed ?? retracted[0]!;
          return !touched.has(id) && touched.add(id);
        });
      const births = NAMED.map((id) => birth(id, id === 'x' ? '1650' : 'unknown'));
      const judged = await campaign.judgeBatch({ candidates, births });
      start.store(judged.edit, judged.result);

      const withBirths = (revisions: TimelineEdit[]): TimelineEdit => {
        const born = new Set<string>();
        const written = revisions.flatMap((one) => {
          const named = one.written.flatMap((each) => charactersIn(each.deed));
          const unborn = named.filter(
            (id) => !campaign.timeline.find(id) && !born.has(id) && born.add(id),
          );
          return [...unborn.map((id) => ({ deed: births[NAMED.indexOf(id)]! })), ...one.written];
        });
        return { written, retracted: revisions.flatMap(({ retracted }) => retracted) };
      };
      const expected = [];
      if (await campaign.write(withBirths(candidates))) {
        for (const [index, candidate] of candidates.entries()) {
          const cause = await campaign.write(withBirths([candidate]));
          if (cause) expected.push([index, cause]);
          met.add(cause ?? 'stood');
        }
      } else met.add('whole');

      expect([...judged.refused].map(([index, fault]) => [index, rejectionReason(fault)])).toEqual(
        expected,
      );
      expect(summarizeTimeline(start)).toEqual(summarizeTimeline(campaign.timeline));
      expect([...judged.born].sort()).toEqual(NAMED.filter((id) => campaign.timeline.find(id)));
    });
    await fc.assert(property, { seed: 1536, numRuns: 80 * EFFORT });

    const causes = ['whole', 'stood', 'conflict', 'breach', 'dispute'];
    expect([...met]).toEqual(expect.arrayContaining(ruleset.games ? [...causes, 'full'] : causes));
  },
  60_000 * EFFORT,
);

describe('judging a batch', () => {
  const rows = (...kills: [victim: string, victor: string, date?: string][]): TimelineBatch => ({
    candidates: kills.map(([victim, victor, date = 'unknown'], index) =>
      toEdit(kill(`row-${index}`, date, { victim, victor })),
    ),
    births: [...new Set(kills.flatMap(([victim, victor]) => [victim, victor]))].map((id) =>
      birth(id),
    ),
  });

  it('blames the later row of a cycle, and leaves its victim alive for another', async () => {
    const batch = rows(['a', 'b'], ['b', 'a'], ['b', 'c'], ['a', 'd']);
    const {
      refused,
      born,
      edit: revision,
    } = await new InMemoryCampaign(narrative).judgeBatch(batch);

    expect([...refused.keys()]).toEqual([1, 3]);
    expect([...born]).toEqual(['a', 'b', 'c']);
    expect(revision.written.map((one) => `${one.deed.entry} ${one.deed.id}`)).toEqual([
      '1 a',
      '2 b',
      '3 row-0',
      '4 c',
      '5 row-2',
    ]);
  });

  it('keeps a birth that a row needs without naming, only if that row stands', async () => {
    const { candidates, births } = rows(['a', 'b'], ['b', 'a']);
    const needs = new Map([
      [0, ['ramirez']],
      [1, ['nakano']],
    ]);
    const batch = { candidates, births: [...births, birth('ramirez'), birth('nakano')], needs };

    expect([...(await new InMemoryCampaign(narrative).judgeBatch(batch)).born]).toEqual([
      'a',
      'b',
      'ramirez',
    ]);
  });

  it('takes two amendments that fit only together', async () => {
    const campaign = new InMemoryCampaign(narrative);
    const { candidates, births } = rows(['a', 'b', '1500'], ['b', 'c', '1600']);
    await campaign.write(toEdit(...births, ...candidates.map(({ written }) => written[0]!.deed)));
    const moved = ['1700', '1800'].map((date, index): TimelineEdit => {
      const original = campaign.timeline.find(`row-${index}`)!;
      const amended = { ...withoutPlacement(original), date: deed('', date, original.facts).date };
      return { written: [{ deed: amended, original }], retracted: [] };
    });

    expect(
      (await campaign.judgeBatch({ candidates: moved.slice(0, 1), births: [] })).refused.size,
    ).toBe(1);
    expect((await campaign.judgeBatch({ candidates: moved, births: [] })).refused.size).toBe(0);
  });

  const SHAPES: Record<string, (n: number) => [string, string, string?]> = {
    'a chain, last kill first': (n) => [`c${n + 1}`, `c${n}`],
    'one victor, last kill first': (n) => [`c${n + 1}`, 'kurgan', String(1900 - n)],
  };

  it.each(Object.entries(SHAPES))(
    'judges a clean row of %s once, and twice among faults',
    async (_, row) => {
      const absorb = jest.spyOn(narrative.beheading, 'absorb');
      const clean = Array.from({ length: 100 }, (_each, n) => row(n));
      await new InMemoryCampaign(narrative).judgeBatch(rows(...clean));
      expect(absorb).toHaveBeenCalledTimes(100);

      absorb.mockClear();
      const twice = clean.flatMap((one): typeof clean => [one, [one[0], 'kane']]);
      expect((await new InMemoryCampaign(narrative).judgeBatch(rows(...twice))).refused.size).toBe(
        100,
      );
      expect(absorb).toHaveBeenCalledTimes(200);
      absorb.mockRestore();
    },
  );
});

import { parseDate } from '../../../src/domain/dates/parse-date.js';
import { BUILT_IN_KINDS } from '../../../src/domain/rules/deed-kind-registry.js';
import type { Facts } from '../../../src/domain/rules/facts.js';
import { narrative } from '../../../src/domain/rules/rulesets/narrative/narrative.js';
import { withoutPlacement, DEED_DEFAULTS } from '../../../src/domain/timeline/deed.js';
import { BLANK_BEHEADING } from '../../../src/modules/beheadings/beheading-facts.js';
import { MemoryTimeline } from './memory-timeline.js';

/** Counts the stored deeds that a write reads. */
class ReadCountingCampaign {
  private readonly timeline = new MemoryTimeline({
    ruleset: narrative,
    options: {},
    kinds: BUILT_IN_KINDS,
  });
  private entries = 0;

  async behead(victim: string, victor: string, date: string) {
    for (const character of [victim, victor]) {
      if (this.timeline.find(character)) continue;
      const unknown = { born: null, sheetDate: null, agesFrom: null, watcher: false };
      const sheet = { essence: 1 };
      await this.write(character, 'unknown', {
        kind: 'birth',
        character,
        characterKind: 'immortal',
        sheet,
        ...unknown,
      });
    }
    const facts = { ...BLANK_BEHEADING, victim, victor };
    return this.reads(() => this.write(`death of ${victim}`, date, facts));
  }

  retract(victim: string) {
    const retracted = [this.timeline.find(`death of ${victim}`)!];
    return this.reads(() => this.timeline.write({ written: [], retracted }));
  }

  annotate(victim: string) {
    const original = this.timeline.find(`death of ${victim}`)!;
    const written = [{ deed: { ...withoutPlacement(original), notes: 'In the rain.' }, original }];
    return this.reads(() => this.timeline.write({ written, retracted: [] }));
  }

  private write(id: string, date: string, facts: Facts) {
    const deed = { ...DEED_DEFAULTS, id, entry: ++this.entries, facts, date: parseDate(date) };
    return this.timeline.write({ written: [{ deed }], retracted: [] });
  }

  private async reads(write: () => Promise<void>) {
    const spies = [jest.spyOn(this.timeline, 'load'), jest.spyOn(this.timeline, 'history')];
    await write();
    const answers = await Promise.all(
      spies.flatMap((spy) => spy.mock.results.map(({ value }) => value)),
    );
    for (const spy of spies) spy.mockRestore();
    return answers.flatMap((answer) => answer.deeds ?? answer).length;
  }
}

const SHAPES: Record<string, (n: number) => [victim: string, victor: string, date: string]> = {
  'a chain of undated kills': (n) => [`c${n}`, `c${n + 1}`, 'unknown'],
  'one victor of undated kills': (n) => [`c${n}`, 'kurgan', 'unknown'],
  'one victor of kills in one year': (n) => [`c${n}`, 'kurgan', '1500'],
  'one victor of a kill each year': (n) => [`c${n}`, 'kurgan', String(1500 + n)],
  'strangers, each earlier than the last': (n) => [`c${n}`, `v${n}`, String(1900 - n)],
};

it.each(Object.entries(SHAPES))(
  'reads no more to add to %s, take from it or annotate it, as it grows',
  async (_shape, kill) => {
    const campaign = new ReadCountingCampaign();
    const costs = [];
    for (let n = 0; n <= 60; n++) {
      const adding = await campaign.behead(...kill(n));
      if (n !== 10 && n !== 60) continue;
      const annotating = await campaign.annotate('c1');
      costs.push({ adding, annotating, retracting: await campaign.retract(`c${n}`) });
      await campaign.behead(...kill(n));
    }

    expect(costs[0]!.adding).toBeGreaterThan(0);
    expect(costs[1]).toEqual(costs[0]);
  },
);

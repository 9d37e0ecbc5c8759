import fc from 'fast-check';
import { histories, writeOf } from './histories.js';
import { survivorsOf } from './judgement.js';
import { spanOf } from './order.js';
import type { Subject } from './rulesets/ruleset-fixture.js';
import { Refused } from './deed.js';
import { World, type Write } from './campaign.js';

/** Applies each write to the real code, and expects the same outcome as in the model. */
export interface Product {
  expectRefused(write: Write, before: World, refusal: Refused): Promise<void>;
  expectAccepted(write: Write, before: World, after: World): Promise<void>;
  expectFinally?(world: World): Promise<void>;
}

/** To search further, set MODEL_SEED to any number. MODEL_EFFORT multiplies the number of runs. */
const SEED = Number(process.env.MODEL_SEED ?? 1518);
export const EFFORT = Number(process.env.MODEL_EFFORT ?? 1);

/** Runs random histories on the model and the real code. Counts the writes that reach each case. */
export async function play(
  subject: Subject,
  { runs, shrink }: { runs: number; shrink: boolean },
  start: () => Product | Promise<Product>,
) {
  const reached: Record<string, number> = {};
  const property = fc.asyncProperty(histories(subject), async (history) => {
    const product = await start();
    let world = new World(subject.ruleset);
    for (const [number, step] of history.entries()) {
      const write = writeOf(step, world, number);
      const next = world.after(write);
      const cases = next instanceof Refused ? [next.why] : casesIn(write, world, next);
      for (const name of cases) reached[name] = (reached[name] ?? 0) + 1;
      if (next instanceof Refused) {
        await product.expectRefused(write, world, next);
      } else {
        await product.expectAccepted(write, world, next);
        world = next;
      }
    }
    await product.expectFinally?.(world);
  });
  await fc.assert(property, {
    seed: SEED,
    numRuns: runs * EFFORT,
    endOnFailure: !shrink,
    includeErrorInReport: true,
  });
  return reached;
}

/** Lists the cases that were reached less often than `least` requires, with their counts. */
export function tooRare(reached: Record<string, number>, least: Record<string, number>) {
  return Object.entries(least)
    .filter(([name, count]) => (reached[name] ?? 0) < count)
    .map(([name]) => `${name}: ${reached[name] ?? 0}`);
}

function casesIn(write: Write, before: World, after: World) {
  const deeds = after.deeds.filter(({ facts }) => facts.kind !== 'birth');
  const moved = deeds.filter(({ id, point }) => point !== before.find(id)?.point);
  const written = after.find(write.id);
  const cases = {
    accepted: true,
    amended: write.type === 'deed' && before.find(write.id),
    corrected: write.type === 'character' && before.find(write.id),
    retracted: write.type === 'retraction',
    undated: write.type === 'deed' && write.date === null,
    rejudged: after.rejudgedSince(before, write.id).length > 0,
    movedAnother: moved.some(({ id }) => id !== write.id),
    pulledBack: moved.some((deed) => deed.point < spanOf(deed).start),
    pushedOn: moved.some((deed) => deed.point > spanOf(deed).start),
    tieMoved: moved.some((deed) =>
      deeds
        .slice(deeds.indexOf(deed))
        .some(({ point, entry }) => point === deed.point && entry < deed.entry),
    ),
    prize: written?.facts.kind === 'prize',
    disputed: after.ofKind('prize').some((prize) => survivorsOf(prize, after.deeds).length > 0),
    otherDeath: written?.facts.kind === 'beheading' && written.dies.join() !== written.facts.victim,
  };
  return Object.entries(cases).flatMap(([name, met]) => (met ? name : []));
}

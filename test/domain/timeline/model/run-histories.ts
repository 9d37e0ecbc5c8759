import fc from 'fast-check';
import { ModelCampaign, type ModelWrite } from './campaign.js';
import { ModelRefusal } from './deed.js';
import { histories, toWrite } from './histories.js';
import { findSurvivors } from './judgement.js';
import { allowedSpan } from './order.js';
import type { RulesetFixture } from './rulesets/ruleset-fixture.js';

/** Applies each write to the real code, and expects the same outcome as in the model. */
export interface SystemUnderTest {
  expectRefused(write: ModelWrite, before: ModelCampaign, refusal: ModelRefusal): Promise<void>;
  expectAccepted(write: ModelWrite, before: ModelCampaign, after: ModelCampaign): Promise<void>;
  expectFinally?(campaign: ModelCampaign): Promise<void>;
}

/** To search further, set MODEL_SEED to any number. MODEL_EFFORT multiplies the number of runs. */
const SEED = Number(process.env.MODEL_SEED ?? 1518);
export const EFFORT = Number(process.env.MODEL_EFFORT ?? 1);

/** Runs random histories on the model and the real code. Counts the writes that reach each case. */
export async function runHistories(
  fixture: RulesetFixture,
  { runs, shrink }: { runs: number; shrink: boolean },
  start: () => SystemUnderTest | Promise<SystemUnderTest>,
) {
  const reached: Record<string, number> = {};
  const property = fc.asyncProperty(histories(fixture), async (history) => {
    const system = await start();
    let campaign = new ModelCampaign(fixture.ruleset);
    for (const [number, step] of history.entries()) {
      const write = toWrite(step, campaign, number);
      const next = campaign.after(write);
      const cases =
        next instanceof ModelRefusal ? [next.reason] : classifyWrite(write, campaign, next);
      for (const name of cases) reached[name] = (reached[name] ?? 0) + 1;
      if (next instanceof ModelRefusal) {
        await system.expectRefused(write, campaign, next);
      } else {
        await system.expectAccepted(write, campaign, next);
        campaign = next;
      }
    }
    await system.expectFinally?.(campaign);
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
export function findRareCases(reached: Record<string, number>, least: Record<string, number>) {
  return Object.entries(least)
    .filter(([name, count]) => (reached[name] ?? 0) < count)
    .map(([name]) => `${name}: ${reached[name] ?? 0}`);
}

function classifyWrite(write: ModelWrite, before: ModelCampaign, after: ModelCampaign) {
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
    pulledBack: moved.some((deed) => deed.point < allowedSpan(deed).start),
    pushedOn: moved.some((deed) => deed.point > allowedSpan(deed).start),
    tieMoved: moved.some((deed) =>
      deeds
        .slice(deeds.indexOf(deed))
        .some(({ point, entry }) => point === deed.point && entry < deed.entry),
    ),
    prize: written?.facts.kind === 'prize',
    disputed: after.ofKind('prize').some((prize) => findSurvivors(prize, after.deeds).length > 0),
    otherDeath: written?.facts.kind === 'beheading' && written.dies.join() !== written.facts.victim,
  };
  return Object.entries(cases).flatMap(([name, met]) => (met ? name : []));
}

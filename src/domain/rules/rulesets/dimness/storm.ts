import { formatCount, formatList } from '../../../text/format.js';
import { hasSheet, isImmortal, type Actor } from '../../actor.js';
import { formatDice } from '../../dice/storyteller-pool.js';
import { metersInYards } from '../../distances.js';
import type { Kill } from '../../kill.js';
import { choicesSchema } from './choices.js';
import type { DimnessScene } from './definers.js';
import { INCAPACITATED } from './health.js';
import { rollOpenPool } from './open-pool.js';
import type { DimnessSheet } from './sheet.js';
import { DIFFICULTIES, ERUPTION, STORM_BANDS } from './tables.js';
import { inflictWound } from './wounds.js';

/** Aggravated damage that spreads from a beheading, and weakens with distance. */
interface Blast {
  readonly rule: string;
  readonly name: 'storm' | 'eruption';
  readonly bands: readonly Band[];
}

type Band = Readonly<Record<'radiusYards' | 'radiusMeters' | 'dice', number>>;

/** The bands that have any dice, the innermost first. */
function toBands(innermostDice: number): Band[] {
  return STORM_BANDS.map(({ radiusYards, fewerDice }) => ({
    radiusYards,
    radiusMeters: metersInYards(radiusYards),
    dice: innermostDice - fewerDice,
  })).filter(({ dice }) => dice > 0);
}

/** D6: the storm wounds all who are near, but for an immortal victor, whom the Quickening heals. */
export function applyStorm(scene: DimnessScene, kill: Kill<DimnessSheet>, rating: number): void {
  const bands = toBands(rating);
  for (const { dice, ...radius } of bands)
    scene.effect({ type: 'storm', dice: `${dice}d10`, ...radius, aggravated: true });
  const exposed = isImmortal(kill.victor) ? { ...kill, victor: null } : kill;
  applyBlast(scene, exposed, { rule: 'D6', name: 'storm', bands });
}

/** D7: holy ground spends the magnified Quickening on a blast, which spares nobody. */
export function applyEruption(scene: DimnessScene, kill: Kill<DimnessSheet>): void {
  const { result } = scene.roll('eruption', { count: 1, sides: 10 });
  const vitae = kill.victim.sheet.quickening.rating * ERUPTION.vitaePerDot * result;
  scene.effect({ type: 'eruption', vitae });
  if (vitae > 0) scene.step('D7', `On a roll of ${result}, the ground erupts with ${vitae} vitae.`);
  const bands = toBands(Math.ceil(vitae / ERUPTION.vitaePerDie));
  applyBlast(scene, kill, { rule: 'D7', name: 'eruption', bands });
}

function applyBlast(scene: DimnessScene, kill: Kill<DimnessSheet>, blast: Blast): void {
  const { rule, name, bands } = blast;
  const { mayDie } = choicesSchema.parse(kill.choices);
  const victor = kill.victor && !kill.ranged ? [{ character: kill.victor, distanceMeters: 0 }] : [];
  const present = [...victor, ...kill.nearby];
  for (const slug of mayDie) {
    const isNear = present.some(({ character }) => character.slug === slug && !hasSheet(character));
    scene.demand(
      isNear,
      { rule, field: 'choices/mayDie' },
      'One of those who may die is not a mortal who is near.',
    );
  }
  if (bands.length === 0) return;
  const reach = bands.map((band) => `${formatDice(band.dice)} within ${band.radiusYards} yards`);
  const text = `The ${name} deals aggravated damage: ${formatList(reach)}.`;
  if (name === 'storm') scene.step(rule, text);
  else scene.ruling(rule, text);

  for (const { character, distanceMeters } of present) {
    const band = bands.find(({ radiusMeters }) => (distanceMeters ?? Infinity) <= radiusMeters);
    if (band) strike(scene, character, blast, { ...band, mayDie: mayDie.includes(character.slug) });
  }
}

function strike(
  scene: DimnessScene,
  actor: Actor<DimnessSheet>,
  { rule, name }: Blast,
  { dice, mayDie }: { dice: number; mayDie: boolean },
): void {
  const pool = { dice, difficulty: DIFFICULTIES.damage };
  const levels = rollOpenPool(scene, `storm:${actor.slug}`, pool).result;
  const cause = `the ${name}'s ${formatDice(dice)}`;
  if (levels === 0) return scene.step(rule, `${actor.name} takes no harm from ${cause}.`);
  scene.effect({ type: 'wound', character: actor.id, levels, aggravated: true });
  if (hasSheet(actor))
    return inflictWound(scene, actor, { rule, kind: 'aggravated', levels, cause });

  const loss = `${actor.name} loses ${formatCount(levels, 'level')} to ${cause}`;
  if (levels < INCAPACITATED) return scene.step(rule, `${loss}.`);
  const isFatal = levels > INCAPACITATED;
  scene.ruling(rule, `${loss}, and ${isFatal && mayDie ? 'dies' : 'is Incapacitated'}.`);
  if (!isFatal) return;
  // A death is the Storyteller's to allow: one who only seems mortal would be seen to survive it.
  if (mayDie) scene.kill(actor, { killer: null, heir: 'ether' });
  else
    scene.warnings.push(
      `The ${name} would kill ${actor.name}, if you name them among those who may die.`,
    );
}

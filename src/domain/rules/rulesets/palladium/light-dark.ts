import { clamp, sumBy } from 'es-toolkit/math';
import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { hasSheet } from '../../actor.js';
import { action, type Character, type PalladiumScene } from './definers.js';
import { formatRoll } from './format-roll.js';
import { currentAge } from './growth.js';
import { saveBonus } from './modifiers.js';
import { hasLastAbility } from './quickening.js';
import { LIMITS } from './sheet.js';
import { HAYOKA } from './tables/powers.js';
import { POSSESSION_SAVE } from './tables/saves.js';
import { ALIGNMENTS } from './tables/world.js';

const CLEANSED_SAVE = 15;
const EXTREMES = { light: 'principled', dark: 'diabolic' } as const;

/** "3 dark points" */
function describePoints(points: number): string {
  if (points === 0) return 'no light or dark points';
  return formatCount(Math.abs(points), points > 0 ? 'light point' : 'dark point');
}

/** P4: a victim with the higher M.E. passes on light or dark points to the victor. */
export function passLightDark(scene: PalladiumScene, victor: Character, victim: Character): void {
  const [own, other] = [victor.sheet.attributes.me, victim.sheet.attributes.me];
  if (other <= own) {
    scene.ruling(
      'P4',
      `The M.E. ${other} of ${victim.name} is no higher than the ${own} of ${victor.name}, so no light or dark points pass.`,
    );
    return;
  }
  const { lightDark, alignment } = victim.sheet;
  const { name, point } = ALIGNMENTS[alignment];
  addPoints(victor, lightDark + point);
  const extra = `${point === 0 ? 'no point' : describePoints(point)} for being ${name}`;
  const passed = lightDark === 0 ? extra : `${describePoints(lightDark)}, and ${extra}`;
  scene[point === 0 ? 'ruling' : 'step'](
    'P4',
    `With M.E. ${other} against ${own}, ${victim.name} passes on ${passed}. ` +
      `${victor.name} now has ${describePoints(victor.sheet.lightDark)}.`,
  );
  resistPossession(scene, victor, lightDark + point, 'possession');
}

function addPoints({ sheet }: Character, points: number): void {
  sheet.lightDark = clamp(sheet.lightDark + points, -LIMITS.quickening, LIMITS.quickening);
}

/** Rolls the save against possession, if `change` has left more points of its side than M.E. */
function resistPossession(
  scene: PalladiumScene,
  character: Character,
  change: number,
  roll: string,
): void {
  const { sheet, name, id } = character;
  const { possession, alignment, attributes } = sheet;
  const side = change > 0 ? 'light' : 'dark';
  if (Math.sign(change) * sheet.lightDark <= attributes.me || possession?.by === side) return;

  const { result } = scene.roll(roll, { count: 1, sides: 20 });
  const total = result + saveBonus(sheet, 'possession');
  const rolled = `That is more than M.E. ${attributes.me}. ${name} needs ${POSSESSION_SAVE} on a d20, and rolls ${formatRoll(result, total)}`;
  const saved = total >= POSSESSION_SAVE;
  if (possession) {
    if (saved) scene.step('P4', `${rolled}: ${endPossession(scene, character)}.`);
    else scene.ruling('P4', `${rolled}: the ${possession.by} keeps its hold.`);
  } else if (saved) {
    scene.step('P4', `${rolled}: the ${side} is held off, for now.`);
  } else {
    const becomes = EXTREMES[side];
    if (alignment !== becomes) sheet.possession = { by: side, formerAlignment: alignment };
    sheet.alignment = becomes;
    scene.effect({ type: `${side}-quickening`, character: id, alignment: becomes });
    const outcome = `the ${side} takes over, and ${name} is ${ALIGNMENTS[becomes].name}`;
    scene.step('P4', `${rolled}: ${outcome}.`);
  }
}

/** Ends a possession, and returns a clause that describes the result. */
function endPossession(scene: PalladiumScene, { sheet, name, id }: Character): string {
  sheet.alignment = sheet.possession?.formerAlignment ?? sheet.alignment;
  delete sheet.possession;
  scene.effect({ type: 'possession-ended', character: id, alignment: sheet.alignment });
  return `${name} is ${ALIGNMENTS[sheet.alignment].name} again`;
}

export const rollLightDark = action({
  rule: 'P1',
  summary: "Sets an NPC's light or dark points, with 1d4 for each century lived.",
  storyteller: 'only',
  input: z.strictObject({}),
  describe: () => 'is weighed between light and dark',
  perform(scene, actor) {
    demandLightDark(scene);
    const count = Math.floor(currentAge(actor) / 100);
    const { result } = scene.roll('light-dark', { count, sides: 4 }, (faces) =>
      sumBy(faces, (face) => (face <= 2 ? 1 : -1)),
    );
    actor.sheet.lightDark = result;
    const lived = count > 0 ? formatCount(count, 'century', 'centuries') : 'less than a century';
    scene.step('P1', `After ${lived}, ${actor.name} has ${describePoints(result)}.`);
  },
});

export const faceDouble = action({
  rule: 'P4',
  summary:
    "Records the duel with a possessed immortal's double, which magic allows once in a life.",
  storyteller: 'only',
  input: z.strictObject({ won: z.boolean().describe('Whether the former self won.') }),
  describe: ({ won }) => `${won ? 'defeats' : 'loses to'} their double`,
  perform(scene, actor, { won }) {
    const { sheet, name } = actor;
    const at = { rule: 'P4', field: 'type' };
    demandLightDark(scene);
    const possessed = scene.demand(!!sheet.possession, at, `${name} is not possessed.`);
    scene.demand(!sheet.facedDouble, at, `${name} has faced the double once already.`);
    sheet.facedDouble = true;
    if (won && possessed) {
      const [ended, points] = [endPossession(scene, actor), describePoints(sheet.lightDark)];
      scene.ruling('P4', `The double is beaten: ${ended}, and still has ${points}.`);
    } else {
      scene.step('P4', `${name} faces the double, and is unchanged. There is no second chance.`);
    }
  },
});

export const cleanse = action({
  rule: 'P4',
  summary: `A Hayoka takes light or dark points. With none left, ${CLEANSED_SAVE} on a d20 ends a possession.`,
  storyteller: 'only',
  input: z.strictObject({
    hayoka: characterField.describe('A mortal, or an immortal with that ability of The Last.'),
    points: z.int().min(1).max(LIMITS.quickening).optional().describe('All, if left out.'),
  }),
  others: { hayoka: 'willing' },
  describe: () => 'is cleansed by a Hayoka',
  perform(scene, actor, { points }, { hayoka }) {
    const { sheet, name } = actor;
    const at = { rule: 'P4', field: 'hayoka' };
    demandLightDark(scene);
    if (!hayoka || hayoka.id === actor.id) {
      scene.demand(false, at, 'The Hayoka must be someone else.');
      return;
    }
    const isHayoka = !hayoka.sheet || hasLastAbility(hayoka.sheet, HAYOKA);
    scene.demand(isHayoka, at, `${hayoka.name} is no Hayoka.`);

    const held = Math.abs(sheet.lightDark);
    const possible = points ? points <= held : held > 0 || !!sheet.possession;
    const cause = `${name} has ${describePoints(sheet.lightDark)}.`;
    scene.demand(possible, { rule: 'P4', field: 'points' }, cause);
    const taken = Math.sign(sheet.lightDark) * Math.min(points ?? held, held);
    addPoints(actor, -taken);
    const [moved, left] = [describePoints(taken), describePoints(sheet.lightDark)];
    if (taken !== 0)
      scene.step('P4', `${hayoka.name} takes ${moved} from ${name}, who is left with ${left}.`);
    if (sheet.possession && sheet.lightDark === 0) rollToEndPossession(scene, actor);

    if (!hasSheet(hayoka) || taken === 0) return;
    addPoints(hayoka, taken);
    scene.step('P4', `${hayoka.name} now has ${describePoints(hayoka.sheet.lightDark)}.`);
    resistPossession(scene, hayoka, taken, 'hayoka-possession');
  },
});

function rollToEndPossession(scene: PalladiumScene, actor: Character): void {
  const { result } = scene.roll('possession', { count: 1, sides: 20 });
  const total = result + saveBonus(actor.sheet, 'possession');
  const outcome = total >= CLEANSED_SAVE ? endPossession(scene, actor) : 'the possession holds';
  const rolled = `${actor.name} needs ${CLEANSED_SAVE} on a d20, and rolls ${formatRoll(result, total)}`;
  scene.step('P4', `${rolled}: ${outcome}.`);
}

function demandLightDark(scene: PalladiumScene): void {
  const cause = 'This campaign plays without light and dark points.';
  scene.demand(scene.options.lightDark, { rule: 'P4', field: 'type' }, cause);
}

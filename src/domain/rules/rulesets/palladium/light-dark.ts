import { clamp } from 'es-toolkit/math';
import { formatCount } from '../../../text/format.js';
import type { Character, PalladiumScene } from './definers.js';
import { LIMITS } from './fields.js';
import { ALIGNMENTS } from './tables/world.js';

const POSSESSION_SAVE = 19;
const EXTREMES = { light: 'principled', dark: 'diabolic' } as const;

/** "3 dark points" */
export function describePoints(points: number): string {
  if (points === 0) return 'no light or dark points';
  return formatCount(Math.abs(points), points > 0 ? 'light point' : 'dark point');
}

/** P4. */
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

export function addPoints({ sheet }: Character, points: number): void {
  const { quickening: limit } = LIMITS;
  sheet.lightDark = clamp(sheet.lightDark + points, -limit, limit);
}

/** The save against possession, if this change has left more points of its side than M.E. */
export function resistPossession(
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
  const rolled = `That is more than M.E. ${attributes.me}. ${name} needs ${POSSESSION_SAVE} on a d20, and rolls ${result}`;
  if (possession) {
    if (result >= POSSESSION_SAVE) scene.step('P4', `${rolled}: ${endPossession(scene, character)}.`);
    else scene.ruling('P4', `${rolled}: the ${possession.by} keeps its hold.`);
  } else if (result >= POSSESSION_SAVE) {
    scene.step('P4', `${rolled}: the ${side} is held off, for now.`);
  } else {
    const becomes = EXTREMES[side];
    if (alignment !== becomes) sheet.possession = { by: side, formerAlignment: alignment };
    sheet.alignment = becomes;
    scene.effect({ type: `${side}-quickening`, character: id, alignment: becomes });
    scene.step(
      'P4',
      `${rolled}: the ${side} takes over, and ${name} is ${ALIGNMENTS[becomes].name}.`,
    );
  }
}

/** Ends a possession, and says so. */
export function endPossession(scene: PalladiumScene, { sheet, name, id }: Character): string {
  sheet.alignment = sheet.possession?.formerAlignment ?? sheet.alignment;
  delete sheet.possession;
  scene.effect({ type: 'possession-ended', character: id, alignment: sheet.alignment });
  return `${name} is ${ALIGNMENTS[sheet.alignment].name} again`;
}

// The steps tell of a pre-immortal, whose sheet is healed, as they do of a mortal, who has none.
import { fromKeys } from '../../../objects.js';
import { formatCount } from '../../../text/format.js';
import { describeDamage, pointsIn, restore, secondsPerPoint, TRACKS } from './health.js';
import { secondsToUse, type PowerContext, type PowerResult } from './power-use.js';

export function healingTouch({ scene, use, target }: PowerContext): PowerResult {
  const sdc = use.restore === 'sdc';
  const { result } = scene.roll('healing', sdc ? { count: 2, sides: 6 } : { count: 1, sides: 8 });
  const healed = { sdc: sdc ? result : 0, hitPoints: sdc ? 0 : result };
  if (target?.sheet) restore(target.sheet, healed);
  const text = `The touch restores ${describeDamage(healed)} to ${target?.name ?? 'the mortal'}.`;
  return { text, restored: result, restore: use.restore };
}

export function increasedHealing({ use, target }: PowerContext): PowerResult {
  const span = { from: 0, seconds: 2 * secondsToUse(use) };
  const healed = fromKeys(TRACKS, (track) => pointsIn(span, secondsPerPoint('lingering', track)));
  if (target?.sheet) restore(target.sheet, healed);
  const amounts = describeDamage(healed);
  const gain = amounts && `, and regains up to ${amounts} in all`;
  const text = `For ${formatCount(use.units, 'hour')}, ${target?.name ?? 'the mortal'} heals twice as fast${gain}.`;
  return { text, lasts: use.units, unit: 'hour', healed };
}

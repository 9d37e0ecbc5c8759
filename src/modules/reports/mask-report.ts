import { sameJson } from '../../domain/rules/sheets/copy.js';
import { asKnown, type Sight } from './report.view.js';
import { participantIds, type ReportRecord } from './report.record.js';

/**
 * Puts back into `changed` what its writer could not see of `whole`. There is no answer where the
 * two collide, as when a Watcher names a victor for a report that already has a secret one.
 */
export function withSecrets(
  whole: ReportRecord,
  changed: ReportRecord,
  sight: Sight,
): ReportRecord | undefined {
  const known = asKnown(whole, sight);
  const fields = Object.keys(whole) as (keyof ReportRecord)[];
  const secrets = fields
    .filter((field) => !sameJson(whole[field], known[field]))
    .map((field): [string, unknown] => [field, whole[field]]);
  const restored: ReportRecord = {
    ...changed,
    ...Object.fromEntries(secrets),
    partners: withHidden(whole.partners, known.partners, changed.partners),
    bystanders: withHidden(whole.bystanders, known.bystanders, changed.bystanders),
  };
  const cast = participantIds(restored);
  const fits = new Set(cast).size === cast.length && sameJson(asKnown(restored, sight), changed);
  return fits ? restored : undefined;
}

function withHidden<Item>(
  whole: readonly Item[],
  known: readonly Item[],
  changed: readonly Item[],
): readonly Item[] {
  if (sameJson(known, changed)) return whole;
  return [...changed, ...whole.filter((item) => !known.includes(item))];
}

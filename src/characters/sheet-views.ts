import type { Scope } from '../access/scope.js';
import { nowOf } from '../campaigns/present.js';
import { ageAt } from '../rules/judge.js';
import type { Rules } from '../timeline/judging/judge-deed.js';
import type { Dossier } from './character-sql.js';
import type { Character } from './character.dto.js';
import { hiddenGains } from './hidden-gains.js';

export type SheetView = Pick<Character, 'sheet' | 'derived' | 'startingSheet'>;

export const NO_SHEET: SheetView = { sheet: null, derived: null, startingSheet: null };

/** The sheets that the viewer may read, without what hidden links or the rulebook keep from them. */
export async function sheetViews(
  scope: Scope,
  { ruleset, options }: Rules,
  rows: readonly Dossier[],
): Promise<Map<string, SheetView>> {
  const { viewer } = scope;
  const readable = rows.filter(({ id }) => viewer.readsSheetOf(id));
  const { lineagePool = '' } = ruleset;
  const pool = ruleset.pools[lineagePool];
  const hidden =
    pool && readable.length > 0
      ? await hiddenGains(
          scope,
          lineagePool,
          readable.map(({ id }) => id),
        )
      : undefined;
  const redacted = !viewer.isStoryteller && ruleset.redact !== undefined;
  const now = nowOf(scope);

  return new Map(
    readable.map(({ id, state, statedSheet }) => {
      const sheet = state?.sheet;
      if (!sheet) return [id, NO_SHEET];
      pool?.set(sheet, Math.max(0, pool.get(sheet) - (hidden?.get(id) ?? 0)));
      const view = {
        sheet: (redacted && ruleset.redact?.(sheet)) || sheet,
        derived: ruleset.derive?.(sheet, { age: ageAt(state, now), options }) ?? {},
        startingSheet: redacted ? null : statedSheet,
      };
      return [id, view];
    }),
  );
}

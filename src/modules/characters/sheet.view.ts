import type { Scope } from '../../core/auth/scope.js';
import { nowOf, asOfPosition } from '../../core/timeline/present.js';
import { findHiddenGains, withoutGain } from '../../core/visibility/hidden-gains.js';
import { ageAt } from '../../domain/rules/judge.js';
import type { Rules } from '../../domain/timeline/judging/judge-deed.js';
import type { Character } from './character.dto.js';
import type { VisibleCharacter } from './characters.repository.js';

export type SheetView = Pick<Character, 'sheet' | 'derived' | 'startingSheet'>;

export const NO_SHEET: SheetView = { sheet: null, derived: null, startingSheet: null };

/** Maps the sheets that the viewer may read, less gains from hidden kills and the ruleset's secrets. */
export async function toSheetViews(
  scope: Scope,
  { ruleset, options }: Rules,
  rows: readonly VisibleCharacter[],
): Promise<Map<string, SheetView>> {
  const { viewer } = scope;
  const readable = rows.filter(({ id }) => viewer.readsSheetOf(id));
  const position = asOfPosition(scope);
  const marks = readable.map(({ id: character }) => ({ character, position }));
  const gains = await findHiddenGains(scope, ruleset, marks);
  const redacted = !viewer.reads('rulebookSecrets') && ruleset.redact !== undefined;
  const now = nowOf(scope);

  return new Map(
    readable.map(({ id, state, statedSheet }, index) => {
      if (!state?.sheet) return [id, NO_SHEET];
      const sheet = withoutGain(ruleset, state.sheet, gains[index]);
      const view = {
        sheet: (redacted && ruleset.redact?.(sheet)) || sheet,
        derived: ruleset.derive?.(sheet, { age: ageAt(state, now), options }) ?? {},
        startingSheet: redacted ? null : statedSheet,
      };
      return [id, view];
    }),
  );
}

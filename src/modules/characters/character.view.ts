import { pick } from 'es-toolkit';
import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import { toDateView } from '../../core/api/fields/date.js';
import type { Scope } from '../../core/auth/scope.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { toAliasViews } from '../../core/records/alias.dto.js';
import { toNamedRecordView } from '../../core/records/named-record.view.js';
import { toCharacterPeriodViews } from '../../core/records/period.dto.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { asOfPosition, nowOf, nowSpanOf } from '../../core/timeline/present.js';
import {
  stateWithoutGain,
  type HiddenGainsRepository,
} from '../../core/visibility/hidden-gains.repository.js';
import { toSecrecyView } from '../../core/visibility/known-to.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { hasSecrets } from '../../core/visibility/secrets.repository.js';
import { ageOn, earliestLivingBirth, type AgeRange } from '../../domain/dates/age.js';
import { BEGINNING } from '../../domain/dates/point.js';
import { cloneJson } from '../../domain/json/clone-json.js';
import { asMortal, type CharacterState, type Sheet } from '../../domain/rules/character-state.js';
import { ageAt } from '../../domain/rules/judge.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import type { Rules } from '../../domain/timeline/judging/judge-deed.js';
import { DEFAULT_KIND_VISIBILITY, secrecyOfKind } from '../../domain/visibility.js';
import { toDeathSummary } from '../deaths/death.view.js';
import { toMembershipView } from '../groups/membership.view.js';
import { toPortraitView } from '../portraits/portrait.view.js';
import { TEXT_FIELD_NAMES } from './character-text-fields.js';
import type { Character, Status } from './character.dto.js';
import type { VisibleCharacter } from './characters.repository.js';

type SheetView = Pick<Character, 'sheet' | 'derived' | 'startingSheet'>;

const NO_SHEET: SheetView = { sheet: null, derived: null, startingSheet: null };

/** Removes all that a mortal would not have from a character whom the viewer takes for a mortal. */
export function maskDisguised({ viewer }: Scope, character: VisibleCharacter): VisibleCharacter {
  // Without a disguise, `kindVisibility` could only tell of a former or a planned one.
  const isDormant = character.publicKind === null && !viewer.seesAllRows;
  const unset = { ...character, kindVisibility: DEFAULT_KIND_VISIBILITY } as const;
  if (!viewer.takesForMortal(character)) return isDormant ? unset : character;
  const state = character.state && asMortal(character.state);
  return { ...unset, state, publicKind: null, firstDeath: null, sheetDate: null };
}

export function toCharacterView(
  scope: Scope,
  row: VisibleCharacter,
  sheets: ReadonlyMap<string, SheetView>,
  people: ReferenceMap,
  places: ReferenceMap,
  basePath: string,
): Unpresented<Character> {
  const { viewer, asOf } = scope;
  const { firstDeath, died, lifeStatus } = row;
  return {
    ...toNamedRecordView(scope, row, people),
    ...toSecrecyView(viewer, row, people, secrecyOfKind(row).visibility),
    kind: row.currentKind,
    publicKind: row.publicKind,
    kindVisibility: row.kindVisibility,
    status: lifeStatus === 'presumed' ? 'dead' : lifeStatus,
    possibleStatus: row.uncertain ? findPossibleStatus(scope, row) : null,
    presumed: lifeStatus === 'presumed',
    age: ageOf(scope, row),
    heads: row.heads,
    ...(row.carries !== undefined && { carries: row.carries }),
    breaches: row.breaches,
    aliases: toAliasViews(scope, row.aliases, people),
    born: toDateView(row.born),
    firstDeath: firstDeath && {
      id: firstDeath.id,
      date: toDateView(firstDeath.date),
      place: places.get(firstDeath.place),
      manner: firstDeath.facts.manner,
      violent: firstDeath.facts.violent,
      ...toSecrecyView(viewer, firstDeath, people),
      ...toAnnotationsView(scope, firstDeath),
      ...(asOf !== null && {
        tense: firstDeath.hasHappened ? 'past' : 'future',
        uncertain: firstDeath.uncertain,
      }),
    },
    died: died && toDeathSummary(died, people, places),
    teachers: toCharacterPeriodViews(scope, row.teachers, people),
    groups: row.groups.map((membership) => toMembershipView(scope, membership, people)),
    ...pick(row, TEXT_FIELD_NAMES),
    portrait: row.portrait && toPortraitView(basePath, scope, row.id, row.portrait),
    ...(sheets.get(row.id) ?? NO_SHEET),
    sheetWithheld: !viewer.readsSheetOf(row.id),
    sheetDate: toDateView(row.sheetDate),
    ...((asOf !== null || row.uncertain) && { uncertain: row.uncertain }),
  };
}

/** For an `uncertain` character, whose doubt may be only about a deed that changes no status. */
function findPossibleStatus(scope: Scope, row: VisibleCharacter): Status | null {
  const { born, died, lifeStatus, currentKind } = row;
  if (died) return scope.asOf !== null && died.date.end > scope.asOf ? 'alive' : null;
  if (lifeStatus !== 'alive') return null;
  if (row.mayBeBornLater) return 'unborn';
  const start = born?.start ?? BEGINNING;
  const mayBeTooOld = start > BEGINNING && start < earliestLivingBirth(nowSpanOf(scope).end);
  return mayBeTooOld && currentKind !== 'immortal' ? 'dead' : null;
}

function ageOf(scope: Scope, { born, died, lifeStatus }: VisibleCharacter): AgeRange | null {
  if (died) return ageOn(born, died.date);
  return lifeStatus === 'alive' ? ageOn(born, nowSpanOf(scope)) : null;
}

/** Maps the sheets that the viewer may read, less gains from hidden kills and the ruleset's secrets. */
export async function toSheetViews(
  scope: OrderedScope,
  rules: Rules | undefined,
  rows: readonly VisibleCharacter[],
  hiddenGains: HiddenGainsRepository,
): Promise<Map<string, SheetView>> {
  if (!rules) return toStoredSheetViews(scope, rows);
  const { ruleset, options } = rules;
  const { viewer } = scope;
  const readable = rows.filter(({ id }) => viewer.readsSheetOf(id));
  const visiblePosition = asOfPosition(scope);
  // The dead hold nothing, whatever they gained.
  const living = readable.filter(({ state }) => state?.status === 'alive');
  const marks = living.map(({ id, statePosition }) => ({
    character: id,
    position: statePosition,
    visiblePosition,
  }));
  const mayHaveGains = marks.length > 0 && ruleset.lineagePool && (await hasSecrets(scope));
  const amounts = mayHaveGains ? await hiddenGains.find(scope, ruleset, marks) : [];
  const gains = new Map(living.map(({ id }, index) => [id, amounts[index]]));
  const redacted = !viewer.reads('rulebookSecrets') && ruleset.redact !== undefined;
  const now = nowOf(scope);

  return new Map(
    readable.map(({ id, state: stored, statedSheet, currentKind }) => {
      const state = stored && stateWithoutGain(ruleset, stored, gains.get(id));
      if (!state?.sheet) return [id, NO_SHEET];
      // A hidden First Death leaves an immortal with the pools that it is yet to fill.
      const pools = currentKind === 'immortal' ? state.latent : null;
      const sheet = withPools(ruleset, state.sheet, pools);
      const view = {
        sheet: (redacted && ruleset.redact?.(sheet)) || sheet,
        derived: ruleset.derive?.(sheet, { age: ageAt(state, now), options }) ?? {},
        startingSheet: redacted ? null : statedSheet,
      };
      return [id, view];
    }),
  );
}

/** Without the ruleset, any part of a sheet may be one that it keeps from players. */
function toStoredSheetViews(
  { viewer }: Scope,
  rows: readonly VisibleCharacter[],
): Map<string, SheetView> {
  return new Map(
    (viewer.reads('rulebookSecrets') ? rows : []).map(({ id, state, statedSheet }) => [
      id,
      state?.sheet ? { sheet: state.sheet, derived: null, startingSheet: statedSheet } : NO_SHEET,
    ]),
  );
}

function withPools({ pools }: Ruleset, sheet: Sheet, amounts: CharacterState['latent']): Sheet {
  if (!amounts) return sheet;
  const filled = cloneJson(sheet);
  for (const [name, amount] of Object.entries(amounts)) pools[name]?.set(filled, amount);
  return filled;
}

import { isDeepStrictEqual } from 'node:util';
import { UNKNOWN_DATE } from '../../../../domain/dates/story-date.js';
import type { DeathFacts } from '../../../../domain/rules/facts.js';
import { withoutPlacement, type Deed } from '../../../../domain/timeline/deed.js';
import {
  atLevel,
  keepSecrecy,
  mostSecret,
  type Visibility,
} from '../../../../domain/visibility.js';
import { checkFirstDeath } from '../../../../modules/characters/character-rules.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { blankDeath } from '../../../../modules/deaths/death.kind.js';
import { newDeed } from '../../../../modules/deeds/new-deed.js';
import { blankFirstDeath } from '../../../../modules/first-deaths/first-death.kind.js';
import type { Ending } from '../../../import-export/batch/campaign-snapshot.repository.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import { readVictor } from '../../victor-words.js';
import { mergePlace } from './common-cells.js';
import { findPlan, withDate, type RowTarget } from './row-writer.js';

type Row = Cells<'characters'>;
type Death = Deed<DeathFacts>;

export function writeFirstDeath(
  draft: ImportDraft,
  change: ItemChange,
  { id, kind }: CharacterRecord,
  { firstDeath: cell, firstDeathVisibility: secrecy }: Cells<'characters'>,
  merge: ValueMerger,
): void {
  const [original] = draft.deedsAbout(id, 'first-death');
  if (!cell && !original) return;
  const violation = cell && checkFirstDeath(kind);
  if (violation) return change.check('firstDeath', violation);
  const before = original ? withoutPlacement(original) : newDeed(blankFirstDeath(id));
  const date = cell
    ? merge.date('firstDeath', before.date, cell, before.date)
    : merge.value(original?.date ?? null, cell, null);
  if (date) {
    const plan = findPlan(draft.present, secrecy, date, original);
    const visibility = plan?.visibility ?? applySecrecy(secrecy, original?.visibility);
    if (date === original?.date && visibility === original.visibility) return;
    if (plan) change.warn('firstDeath', 'planned', plan.warning);
    draft.writeDeed(change, { ...withDate(before, date), visibility }, original);
  } else if (original) change.retracted.push(original);
  change.conflictField = 'firstDeath';
  change.markUpdated();
}

/** Records, amends or retracts the character's deed of kind `death`. */
export function writeDeath(
  { draft, namedOnly }: RowTarget,
  change: ItemChange,
  character: CharacterRecord,
  cells: Row,
  merge: ValueMerger,
): void {
  const { id } = character;
  const [original] = draft.deedsAbout(id, 'death');
  const isStated = Boolean(
    cells.died ?? cells.causeOfDeath ?? cells.placeOfDeath ?? cells.killedBy,
  );
  if (!isStated && !original) return;
  const ending = draft.snapshot.endings.get(id);
  if (!original && ending) return checkEnding(change, character, cells, ending);
  if (cells.deathKind && cells.deathKind !== 'death') {
    const detail = `A deed of kind ${cells.deathKind} is not recorded from a file of characters. Beheadings are imported with type=beheadings.`;
    return change.warn('deathKind', 'not-recorded', detail);
  }
  if (original && !isStated && cells.died === null && draft.options.blanks === 'clear') {
    change.retracted.push(original);
  } else {
    const before = original
      ? (withoutPlacement(original) as Death)
      : newDeath(draft, change, character, cells);
    const after = applyDeathCells(draft, change, before, cells, merge, original);
    if (change.failed || (original && isDeepStrictEqual(before, after))) return;
    draft.writeDeed(change, after, original);
    namedOnly.add(change, after.visibility, id, [after.place]);
    namedOnly.add(change, mostSecret(after.visibility, after.victorVisibility), id, [
      after.facts.killer,
    ]);
  }
  change.conflictField = 'died';
  change.markUpdated();
}

/** A row may restate how a life ended in another kind of deed, as an export does, but not change it. */
function checkEnding(
  change: ItemChange,
  { name }: CharacterRecord,
  cells: Row,
  ending: Ending,
): void {
  const merge = new ValueMerger({});
  merge.date('died', ending.date, cells.died, UNKNOWN_DATE);
  if (merge.contradictions.length === 0) return;
  const detail = `The life of ${name} ends in a deed of kind ${ending.kind} (${ending.date.label}), which this column cannot change. Amend or retract that deed.`;
  change.fail('died', 'timeline-conflict', detail);
}

/** The death kind `death` stands for the `override` that an immortal's death needs. */
function newDeath(
  draft: ImportDraft,
  change: ItemChange,
  { id, name, kind }: CharacterRecord,
  { firstDeath, deathKind }: Row,
): Death {
  const hasWoken = Boolean(firstDeath) || draft.deedsAbout(id, 'first-death').length > 0;
  const override = kind === 'immortal' || hasWoken;
  if (override && deathKind !== 'death') {
    const detail =
      `${name} is an immortal, and revives unless beheaded. Make their kind mortal, or use kind=mortal for all who are new. ` +
      'A beheading is imported with type=beheadings, and a First Death under "first death". ' +
      'For the rare final end without a sword, write death under "death kind".';
    change.fail('died', 'impossible-deed', detail);
  }
  return { ...newDeed(blankDeath(id)), override };
}

function applyDeathCells(
  draft: ImportDraft,
  change: ItemChange,
  before: Death,
  cells: Row,
  merge: ValueMerger,
  original: Death | undefined,
): Death {
  const { characters } = draft;
  const date = merge.date('died', before.date, cells.died, UNKNOWN_DATE);
  const plan = findPlan(draft.present, cells.deathVisibility, date, original);
  if (plan) change.warn('died', 'planned', plan.warning);
  const placeId =
    cells.placeOfDeath && draft.resolvePlace(change, 'placeOfDeath', cells.placeOfDeath)?.id;
  const nameOf = (id: string): string => characters.get(id)?.name ?? id;
  const killer = merge.fact(
    'killedBy',
    before.facts.killer,
    resolveKiller(draft, change, cells),
    nameOf,
  );
  const cause = merge.fact('causeOfDeath', before.facts.cause, cells.causeOfDeath, String);
  return {
    ...withDate(before, date),
    facts: { ...before.facts, cause, killer },
    place: mergePlace(draft, 'placeOfDeath', before.place, placeId, merge),
    visibility: plan?.visibility ?? applySecrecy(cells.deathVisibility, original?.visibility),
    victorVisibility: killerVisibility(draft, cells, killer, original),
  };
}

/** The notes that were hidden with a hidden killer stay so if the killer is replaced. */
function killerVisibility(
  { characters }: ImportDraft,
  { killerVisibility: cell }: Row,
  killer: string | null,
  original: Death | undefined,
): Visibility {
  const stated = applySecrecy(cell, original?.victorVisibility);
  if (!original || (cell && cell !== 'unticked')) return stated;
  const [before, after] = [original.facts.killer, killer].map((id) =>
    characters.stored.get(id ?? ''),
  );
  return keepSecrecy(atLevel(stated), before, after).visibility;
}

/** "Unknown" and "nobody" are blanks. */
function resolveKiller(
  draft: ImportDraft,
  change: ItemChange,
  { killedBy }: Row,
): string | null | undefined {
  if (!killedBy) return killedBy === null ? null : undefined;
  const killer = readVictor(killedBy);
  return 'word' in killer ? null : draft.resolveCharacter(change, 'killedBy', killer.name)?.id;
}

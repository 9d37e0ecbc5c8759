import { isDeepStrictEqual } from 'node:util';
import { pick } from 'es-toolkit';
import { UNKNOWN_DATE } from '../../../../domain/dates/story-date.js';
import type { DeathFacts } from '../../../../domain/rules/facts.js';
import { withoutPlacement, type Deed } from '../../../../domain/timeline/deed.js';
import { mostSecret } from '../../../../domain/visibility.js';
import type { CharacterRecord } from '../../../../modules/characters/character.record.js';
import { blankDeath } from '../../../../modules/deaths/death.kind.js';
import { newDeed } from '../../../../modules/deeds/new-deed.js';
import type { Ending } from '../../../import-export/batch/campaign-snapshot.repository.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { readVictor } from '../../victor-words.js';
import { applyVictorSecrecy, DeedRow } from './deed-cells.js';
import type { RowTarget } from './row-writer.js';

export type DeathCells = Partial<Cells<'deaths'> & Pick<Cells<'characters'>, 'firstDeath'>>;
type Death = Deed<DeathFacts>;

const COLUMNS = { date: 'died', place: 'placeOfDeath' };
const FACTS = ['died', 'causeOfDeath', 'placeOfDeath', 'killedBy'] as const;

/** Records, amends or retracts a deed of kind `death` from a row of characters. */
export function writeDeathOfCharacter(
  target: RowTarget,
  change: ItemChange,
  character: CharacterRecord,
  cells: Cells<'characters'>,
  merge: ValueMerger,
): void {
  const { draft } = target;
  const [original] = draft.deedsAbout(character.id, 'death');
  const isStated = FACTS.some((name) => cells[name]);
  if (original && !isStated && cells.died === null && draft.options.blanks === 'clear') {
    change.retracted.push(original);
    change.conflictField = COLUMNS.date;
    change.markUpdated();
  } else if (isStated || original) {
    const own = pick(cells, [...FACTS, 'deathKind', 'killerVisibility', 'firstDeath']);
    writeDeath(target, change, character, { ...own, visibility: cells.deathVisibility }, merge);
  }
}

export function writeDeath(
  { draft, namedOnly }: RowTarget,
  change: ItemChange,
  character: CharacterRecord,
  cells: DeathCells,
  merge: ValueMerger,
): void {
  const { id } = character;
  const [original] = draft.deedsAbout(id, 'death');
  const ending = draft.snapshot.endings.get(id);
  if (!original && ending) return checkEnding(change, character, cells, ending);
  if (cells.deathKind && cells.deathKind !== 'death') {
    const detail = `A deed of kind ${cells.deathKind} is not recorded from this file. Use type=beheadings or type=first-deaths.`;
    return change.warn('deathKind', 'not-recorded', detail);
  }
  const before = original
    ? (withoutPlacement(original) as Death)
    : newDeath(draft, change, character, cells);
  const { died: date, placeOfDeath: place } = cells;
  const row = new DeedRow(draft, change, { ...cells, date, place }, COLUMNS);
  const facts = applyFacts(draft, change, before.facts, cells, merge);
  const killers = [before.facts.killer, facts.killer] as const;
  const secrecy = applyVictorSecrecy(draft, cells.killerVisibility, original, killers);
  const after = row.applyTo({ ...before, ...secrecy, facts }, merge, original);
  if (change.failed || (original && isDeepStrictEqual(before, after))) return;
  row.write(after, original);
  namedOnly.add(change, after.visibility, id, [after.place]);
  namedOnly.add(change, mostSecret(after.visibility, after.victorVisibility), id, [facts.killer]);
  change.conflictField = COLUMNS.date;
  change.markUpdated();
}

/** A row may restate how a life ended in another kind of deed, as an export does, but not change it. */
function checkEnding(
  change: ItemChange,
  { name }: CharacterRecord,
  cells: DeathCells,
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
  { firstDeath, deathKind }: DeathCells,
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

function applyFacts(
  draft: ImportDraft,
  change: ItemChange,
  before: DeathFacts,
  cells: DeathCells,
  merge: ValueMerger,
): DeathFacts {
  const { nameOf } = draft.characters;
  return {
    ...before,
    cause: merge.fact('causeOfDeath', before.cause, cells.causeOfDeath, String),
    killer: merge.fact('killedBy', before.killer, resolveKiller(draft, change, cells), nameOf),
  };
}

/** "Unknown" and "nobody" are blanks. */
function resolveKiller(
  draft: ImportDraft,
  change: ItemChange,
  { killedBy }: DeathCells,
): string | null | undefined {
  if (!killedBy) return killedBy === null ? null : undefined;
  const killer = readVictor(killedBy);
  return 'word' in killer ? null : draft.resolveCharacter(change, 'killedBy', killer.name)?.id;
}

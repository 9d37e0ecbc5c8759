import type { BeheadingFacts } from '../../../../domain/rules/facts.js';
import { withoutPlacement, type Deed, type PlacedDeed } from '../../../../domain/timeline/deed.js';
import {
  BLANK_BEHEADING,
  decideHolyGround,
  patchBeheading,
} from '../../../../modules/beheadings/beheading-facts.js';
import { newDeed } from '../../../../modules/deeds/new-deed.js';
import type { PlaceRecord } from '../../../../modules/places/place.record.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { Cells } from '../../columns.js';
import { applyDeedDate, applyTextCell, dateKey, RowMatcher, type RowWriter } from './row-writer.js';

type Stored = PlacedDeed<BeheadingFacts>;
type Victor = Partial<Pick<BeheadingFacts, 'victor' | 'victorUnknown'>>;

/** A row with its names resolved. Undefined is a column that the file lacks. */
interface ResolvedRow {
  readonly cells: Cells<'beheadings'>;
  readonly victor: Victor | undefined;
  readonly partners: string[] | undefined;
  readonly place: PlaceRecord | null | undefined;
}

const UNKNOWN: Victor = { victorUnknown: true };
const NOBODY: Victor = { victor: null, victorUnknown: false };
const NO_NAME = new Map([
  ['unknown', UNKNOWN],
  ['nobody', NOBODY],
  ['none', NOBODY],
]);

export class BeheadingRowWriter implements RowWriter<'beheadings'> {
  private readonly matcher = new RowMatcher<Stored>();

  constructor(private readonly draft: ImportDraft) {}

  write(change: ItemChange, cells: Cells<'beheadings'>): void {
    const { draft } = this;
    change.conflictField = 'victim';
    const victim = draft.resolveCharacter(change, 'victim', cells.victim);
    const stored = draft.deedsAbout(victim?.id ?? '', 'beheading');
    const row = this.resolve(change, cells, stored);
    if (!victim) return;
    const blank = newDeed({ ...BLANK_BEHEADING, ...UNKNOWN, victim: victim.id });
    const fresh = this.applyRow(blank, row);
    draft.checkRoles(change, fresh.facts);
    if (change.failed) return;
    // Someone spared on holy ground can be the victim again.
    const score = ({ date, dies }: Stored): number =>
      2 * Number(date.value === dateKey(cells.date)) + Number(dies.includes(victim.id));
    const match = this.matcher.match(change, {
      key: victim.id,
      facts: { ...fresh, id: null, seed: null },
      stored: stored.sort((a, b) => score(b) - score(a)),
      apply: (deed) => this.applyRow(deed, row),
    });
    if (match.is === 'changed') {
      draft.checkRoles(change, match.after.facts);
      draft.writeDeed(change, withoutPlacement(match.after), match.before);
    } else if (match.is === 'duplicate' && (draft.options.wasJudged || stored.length > 0)) {
      match.fail('victim', `the beheading of ${victim.name}`);
    } else if (match.is === 'duplicate' || match.is === 'new') {
      if (match.is === 'duplicate') draft.fallbacks.add(change);
      draft.writeDeed(change, fresh);
    }
  }

  private resolve(change: ItemChange, cells: Cells<'beheadings'>, stored: Stored[]): ResolvedRow {
    const { draft } = this;
    const { victor, partners, place } = cells;
    const idOf = (name: string): string[] | string =>
      draft.resolveCharacter(change, 'partners', name)?.id ?? [];
    return {
      cells,
      victor: victor === undefined ? undefined : this.resolveVictor(change, victor, stored),
      partners: partners === undefined ? undefined : [...new Set(partners?.flatMap(idOf))],
      place: typeof place === 'string' ? draft.resolvePlace(change, 'place', place) : place,
    };
  }

  private resolveVictor(change: ItemChange, cell: string | null, stored: Stored[]): Victor {
    if (cell === null) return UNKNOWN;
    // A stored victor may really have the slug `nobody`.
    const namesake = this.draft.characters.findByIdOrSlug(cell);
    const word = NO_NAME.get(cell.toLowerCase());
    if (word && !stored.some(({ facts }) => facts.victor === namesake?.id)) return word;
    return { victor: this.draft.resolveCharacter(change, 'victor', cell)?.id };
  }

  private applyRow<Target extends Deed<BeheadingFacts>>(before: Target, row: ResolvedRow): Target {
    const { cells, victor, partners } = row;
    const place = row.place === undefined ? before.place : (row.place?.id ?? null);
    const isHoly = (id: string | null): boolean => !!this.draft.places.get(id ?? '')?.holyGround;
    // A blank cell clears the flag, unless the place is holy.
    const stated = cells.holyGround === null && !isHoly(place) ? false : cells.holyGround;
    const placeChange = { from: before.place, to: place, isHoly };
    const holyGround = decideHolyGround(stated ?? undefined, placeChange);
    return {
      ...applyDeedDate(before, cells.date),
      facts: patchBeheading(before.facts, { ...victor, partners, holyGround }),
      place,
      notes: applyTextCell(before.notes, cells.notes),
      visibility: cells.visibility ?? before.visibility,
      victorVisibility: cells.victorVisibility ?? before.victorVisibility,
    };
  }
}

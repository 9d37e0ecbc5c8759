import { BLANK_BEHEADING } from '../../../../modules/beheadings/beheading-facts.js';
import type { PlaceRecord } from '../../../../modules/places/place.record.js';
import { patched } from '../../../../domain/patch.js';
import { assertOneRoleEach } from '../../../../domain/rules/common/staging.js';
import type { BeheadingFacts } from '../../../../domain/rules/facts.js';
import { Refusal } from '../../../../domain/rules/refusal.js';
import { withoutPlacement, type Deed, type PlacedDeed } from '../../../../domain/timeline/deed.js';
import type { Cells } from '../../columns.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import { deedsAbout } from '../../../import-export/batch/campaign-snapshot.repository.js';
import { failWithFault } from '../../../import-export/batch/timeline-batch.js';
import { RowMatcher, failAsDuplicate } from './row-matcher.js';
import { newDeed, withSlugs } from '../../../import-export/batch/new-deed.js';
import { dateKey, applyDeedDate, applyTextCell, type RowWriter } from './row-writer.js';

type Stored = PlacedDeed<BeheadingFacts>;
type Victor = Pick<BeheadingFacts, 'victor' | 'victorUnknown'>;

/** A row with its names looked up. Undefined is a column that the file lacks. */
interface ResolvedRow {
  readonly cells: Cells<'beheadings'>;
  readonly victor: Victor | undefined;
  readonly partners: string[] | undefined;
  readonly place: PlaceRecord | null | undefined;
}

const UNKNOWN: Victor = { victor: null, victorUnknown: true };
const NOBODY: Victor = { victor: null, victorUnknown: false };
const NO_NAME = new Map([
  ['unknown', UNKNOWN],
  ['nobody', NOBODY],
  ['none', NOBODY],
]);

export class BeheadingRowWriter implements RowWriter<'beheadings'> {
  static readonly editableKinds = ['beheading'] as const;
  private readonly matcher = new RowMatcher<Stored>();

  constructor(private readonly draft: ImportDraft) {}

  write(change: ItemChange, cells: Cells<'beheadings'>): void {
    const { draft } = this;
    change.conflictField = 'victim';
    const victim = draft.resolveCharacter(change, 'victim', cells.victim);
    const stored = deedsAbout(draft.snapshot, victim?.id ?? '', 'beheading');
    const row = this.resolve(change, cells, stored);
    if (!victim) return;
    const fresh = this.applyRow(
      newDeed({ ...BLANK_BEHEADING, ...UNKNOWN, victim: victim.id }),
      row,
    );
    this.checkParts(change, fresh);
    if (change.failed) return;
    // Someone spared on holy ground can be the victim again.
    const fit = ({ date, dies }: Stored): number =>
      2 * Number(date.value === dateKey(cells.date)) + Number(dies.includes(victim.id));
    const match = this.matcher.match(change, {
      key: victim.id,
      facts: { ...fresh, id: null, seed: null },
      stored: stored.sort((a, b) => fit(b) - fit(a)),
      apply: (deed) => this.applyRow(deed, row),
    });
    if (match.is === 'changed') {
      this.checkParts(change, match.after);
      change.written.push({
        deed: withSlugs(withoutPlacement(match.after), draft),
        original: match.before,
      });
    } else if (match.is === 'duplicate' && !(draft.isBeforeJudging && stored.length === 0)) {
      failAsDuplicate(change, 'victim', `the beheading of ${victim.name}`, match.row);
    } else if (match.is === 'duplicate' || match.is === 'new') {
      if (match.is === 'duplicate') draft.fallbacks.add(change);
      change.written.push({ deed: withSlugs(fresh, draft) });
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
    // A victor on record may really have the slug `nobody`.
    const namesake = this.draft.characters.findByIdOrSlug(cell);
    const word = NO_NAME.get(cell.toLowerCase());
    if (word && !stored.some(({ facts }) => facts.victor === namesake?.id)) return word;
    const victor = this.draft.resolveCharacter(change, 'victor', cell)?.id ?? null;
    return { victor, victorUnknown: false };
  }

  private applyRow<Beheading extends Deed<BeheadingFacts>>(
    before: Beheading,
    row: ResolvedRow,
  ): Beheading {
    const { cells, victor, partners } = row;
    const place = row.place === undefined ? before.place : (row.place?.id ?? null);
    const isHoly = this.draft.places.get(place ?? '')?.holyGround ?? false;
    // A place's holiness is copied once: becoming holy later changes no beheading there.
    const stays = before.facts.holyGround && (cells.holyGround === undefined || isHoly);
    const holyGround = cells.holyGround ?? (place === before.place ? stays : isHoly);
    return {
      ...applyDeedDate(before, cells.date),
      facts: patched<BeheadingFacts>(before.facts, { ...victor, partners, holyGround }),
      place,
      notes: applyTextCell(before.notes, cells.notes),
      visibility: cells.visibility ?? before.visibility,
      victorVisibility: cells.victorVisibility ?? before.victorVisibility,
    };
  }

  private checkParts(change: ItemChange, { facts }: Deed<BeheadingFacts>): void {
    try {
      assertOneRoleEach(facts);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const inPartners = error.details.errors?.[0]?.pointer === '/partners';
      failWithFault(this.draft, change, error, inPartners ? 'partners' : 'victor');
    }
  }
}

import { BLANK_BEHEADING } from '../../../../modules/beheadings/beheading-facts.js';
import type { PlaceRecord } from '../../../../modules/places/place.record.js';
import { patched } from '../../../../domain/patch.js';
import { assertOneRoleEach } from '../../../../domain/rules/common/staging.js';
import type { BeheadingFacts } from '../../../../domain/rules/facts.js';
import { Refusal } from '../../../../domain/rules/refusal.js';
import { withoutPlacement, type Deed, type PlacedDeed } from '../../../../domain/timeline/deed.js';
import type { Cells } from '../../columns.js';
import type { Change } from '../../../import-export/batch/item-change.js';
import type { Draft } from '../../../import-export/batch/import-draft.js';
import { deedsAbout } from '../../../import-export/batch/campaign-snapshot.repository.js';
import { failFor } from '../../../import-export/batch/timeline-batch.js';
import { Claims, failAsRival } from './row-matcher.js';
import { newDeed, withSlugs } from '../../../import-export/batch/new-deed.js';
import { dateKey, redated, textAfter, type RowWriter } from './row-writer.js';

type Stored = PlacedDeed<BeheadingFacts>;
type Victor = Pick<BeheadingFacts, 'victor' | 'victorUnknown'>;

/** A row with its names looked up. Undefined is a column that the file lacks. */
interface Resolved {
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

export class BeheadingRows implements RowWriter<'beheadings'> {
  static readonly reach = ['beheading'] as const;
  private readonly claims = new Claims<Stored>();

  constructor(private readonly draft: Draft) {}

  write(change: Change, cells: Cells<'beheadings'>): void {
    const { draft } = this;
    change.blamed = 'victim';
    const victim = draft.character(change, 'victim', cells.victim);
    const stored = deedsAbout(draft.holdings, victim?.id ?? '', 'beheading');
    const row = this.resolve(change, cells, stored);
    if (!victim) return;
    const fresh = this.revised(newDeed({ ...BLANK_BEHEADING, ...UNKNOWN, victim: victim.id }), row);
    this.checkParts(change, fresh);
    if (change.failed) return;
    // Someone spared on holy ground can be the victim again.
    const fit = ({ date, dies }: Stored): number =>
      2 * Number(date.value === dateKey(cells.date)) + Number(dies.includes(victim.id));
    const match = this.claims.match(change, {
      key: victim.id,
      facts: { ...fresh, id: null, seed: null },
      stored: stored.sort((a, b) => fit(b) - fit(a)),
      revised: (deed) => this.revised(deed, row),
    });
    if (match.is === 'changed') {
      this.checkParts(change, match.after);
      change.written.push({
        deed: withSlugs(withoutPlacement(match.after), draft),
        original: match.before,
      });
    } else if (match.is === 'rival' && !(draft.isFirst && stored.length === 0)) {
      failAsRival(change, 'victim', `the beheading of ${victim.name}`, match.row);
    } else if (match.is === 'rival' || match.is === 'new') {
      if (match.is === 'rival') draft.standbys.add(change);
      change.written.push({ deed: withSlugs(fresh, draft) });
    }
  }

  private resolve(change: Change, cells: Cells<'beheadings'>, stored: Stored[]): Resolved {
    const { draft } = this;
    const { victor, partners, place } = cells;
    const idOf = (name: string): string[] | string =>
      draft.character(change, 'partners', name)?.id ?? [];
    return {
      cells,
      victor: victor === undefined ? undefined : this.victorOf(change, victor, stored),
      partners: partners === undefined ? undefined : [...new Set(partners?.flatMap(idOf))],
      place: typeof place === 'string' ? draft.place(change, 'place', place) : place,
    };
  }

  private victorOf(change: Change, cell: string | null, stored: Stored[]): Victor {
    if (cell === null) return UNKNOWN;
    // A victor on record may really have the slug `nobody`.
    const namesake = this.draft.characters.withHandle(cell);
    const word = NO_NAME.get(cell.toLowerCase());
    if (word && !stored.some(({ facts }) => facts.victor === namesake?.id)) return word;
    const victor = this.draft.character(change, 'victor', cell)?.id ?? null;
    return { victor, victorUnknown: false };
  }

  private revised<Told extends Deed<BeheadingFacts>>(before: Told, row: Resolved): Told {
    const { cells, victor, partners } = row;
    const place = row.place === undefined ? before.place : (row.place?.id ?? null);
    const isHoly = this.draft.places.get(place ?? '')?.holyGround ?? false;
    // A place's holiness is copied once: becoming holy later changes no beheading there.
    const stays = before.facts.holyGround && (cells.holyGround === undefined || isHoly);
    const holyGround = cells.holyGround ?? (place === before.place ? stays : isHoly);
    return {
      ...redated(before, cells.date),
      facts: patched<BeheadingFacts>(before.facts, { ...victor, partners, holyGround }),
      place,
      notes: textAfter(before.notes, cells.notes),
      visibility: cells.visibility ?? before.visibility,
      victorVisibility: cells.victorVisibility ?? before.victorVisibility,
    };
  }

  private checkParts(change: Change, { facts }: Deed<BeheadingFacts>): void {
    try {
      assertOneRoleEach(facts);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const inPartners = error.details.errors?.[0]?.pointer === '/partners';
      failFor(this.draft, change, error, inPartners ? 'partners' : 'victor');
    }
  }
}

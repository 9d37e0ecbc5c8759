import { UNKNOWN_DATE } from '../../../../domain/dates/story-date.js';
import type { BeheadingFacts } from '../../../../domain/rules/facts.js';
import { withoutPlacement, type Deed, type PlacedDeed } from '../../../../domain/timeline/deed.js';
import {
  atLevel,
  keepSecrecy,
  mostSecret,
  PUBLIC,
  restrictDeed,
  secrecyOfNature,
  type Visibility,
} from '../../../../domain/visibility.js';
import {
  BLANK_BEHEADING,
  decideHolyGround,
  patchBeheading,
} from '../../../../modules/beheadings/beheading-facts.js';
import { newDeed } from '../../../../modules/deeds/new-deed.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { dateKey, ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import { applySecrecy } from '../../secrecy.js';
import { NOBODY, readVictor, UNKNOWN } from '../../victor-words.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import {
  applyAnnotations,
  mergePlace,
  mergeSet,
  resolveAll,
  type ListCell,
} from './common-cells.js';
import { RowMatcher } from './row-matcher.js';
import { findPlan, withDate, type RowWriter } from './row-writer.js';

type Beheading = Deed<BeheadingFacts>;
type Stored = PlacedDeed<BeheadingFacts>;

/** A row with its names resolved to ids. Null is a blank, and undefined a column that the file lacks. */
interface ResolvedRow {
  readonly change: ItemChange;
  readonly cells: Cells<'beheadings'>;
  /** An id, `UNKNOWN` or `NOBODY`. */
  readonly victor: string | null | undefined;
  readonly partners: ListCell;
  readonly knownTo: ListCell;
  readonly place: string | null | undefined;
}

export class BeheadingRowWriter implements RowWriter<'beheadings'> {
  private readonly matcher = new RowMatcher<Stored>();

  constructor(
    private readonly draft: ImportDraft,
    private readonly namedOnly: NamedOnlyRecords,
  ) {}

  write(change: ItemChange, cells: Cells<'beheadings'>): void {
    const { draft } = this;
    change.conflictField = 'victim';
    this.namedOnly.hide(cells.hiddenNames);
    const victim = draft.resolveCharacter(change, 'victim', cells.victim);
    const stored = draft.deedsAbout(victim?.id ?? '', 'beheading');
    const row = this.resolve(change, cells);
    if (!victim) return;
    const blank = newDeed({ ...BLANK_BEHEADING, victorUnknown: true, victim: victim.id });
    const fresh = this.applyRow(blank, row, new ValueMerger(draft.options), undefined);
    draft.checkRoles(change, fresh.facts);
    if (change.failed) return;
    // Someone spared on holy ground can be the victim again.
    const score = ({ date, dies }: Stored): number =>
      2 * Number(date.value === dateKey(cells.date)) + Number(dies.includes(victim.id));
    const match = this.matcher.match(change, {
      key: victim.id,
      facts: { ...fresh, id: null, seed: null },
      stored: stored.sort((a, b) => score(b) - score(a)),
      options: draft.options,
      what: `The beheading of ${victim.name}`,
      apply: (deed, merge) => this.applyRow(deed, row, merge, deed),
    });
    if (match.is === 'changed') {
      draft.checkRoles(change, match.after.facts);
      this.writeDeed(change, cells, match.after, match.before);
    } else if (match.is === 'duplicate' && (draft.options.wasJudged || stored.length > 0)) {
      match.fail('victim', `the beheading of ${victim.name}`);
    } else if (match.is === 'duplicate' || match.is === 'new') {
      if (match.is === 'duplicate') draft.fallbacks.add(change);
      this.writeDeed(change, cells, fresh, undefined);
    }
  }

  private writeDeed(
    change: ItemChange,
    cells: Cells<'beheadings'>,
    deed: Beheading,
    original: Stored | undefined,
  ): void {
    const { facts, place, victorVisibility } = deed;
    this.draft.writeDeed(change, original ? withoutPlacement(deed) : deed, original);
    const plan = findPlan(this.draft.present, cells.visibility, deed.date, original);
    if (plan && !change.failed) change.warn('date', 'planned', plan.warning);
    const victim = this.draft.characters.stored.get(facts.victim);
    const visibility = mostSecret(
      deed.visibility,
      victim ? secrecyOfNature(victim).visibility : 'public',
    );
    const winners = [facts.victor, ...facts.partners];
    this.namedOnly.add(change, visibility, facts.victim, [place]);
    this.namedOnly.add(change, mostSecret(visibility, victorVisibility), facts.victim, winners);
  }

  private resolve(change: ItemChange, cells: Cells<'beheadings'>): ResolvedRow {
    const { draft } = this;
    const { victor, partners, place } = cells;
    return {
      change,
      cells,
      victor: victor && this.resolveVictor(change, victor),
      partners: resolveAll(draft, change, 'partners', partners),
      knownTo: resolveAll(draft, change, 'knownTo', cells.knownTo),
      place: place && draft.resolvePlace(change, 'place', place)?.id,
    };
  }

  private resolveVictor(change: ItemChange, cell: string): string | undefined {
    const victor = readVictor(cell);
    if ('word' in victor) return victor.word;
    return this.draft.resolveCharacter(change, 'victor', victor.name)?.id;
  }

  /** `stored` is `before` again, unless the deed is new. */
  private applyRow<Target extends Beheading>(
    before: Target,
    row: ResolvedRow,
    merge: ValueMerger,
    stored: Stored | undefined,
  ): Target {
    const { cells } = row;
    const { characters, present } = this.draft;
    const nameOf = (id: string): string => characters.get(id)?.name ?? id;
    const victor = mergeVictor(before.facts, row.victor, merge, nameOf);
    const date = merge.date('date', before.date, cells.date, UNKNOWN_DATE);
    const place = mergePlace(this.draft, 'place', before.place, row.place, merge);
    const plan = findPlan(present, cells.visibility, date, stored);
    return {
      ...applyAnnotations(this.draft, row.change, withDate(before, date), cells, merge),
      facts: patchBeheading(before.facts, {
        victor: victor === NOBODY ? null : victor,
        victorUnknown: victor === null,
        partners: merge.list('partners', before.facts.partners, row.partners, nameOf),
        holyGround: this.mergeHolyGround(before, cells.holyGround, place, merge),
      }),
      place,
      notes: merge.prose(before.notes, cells.notes, null),
      visibility: plan?.visibility ?? applySecrecy(cells.visibility, stored?.visibility),
      victorVisibility: this.victorVisibility(row, victor, stored),
      knownTo: mergeSet(this.knownTo(before, victor), row.knownTo, merge),
    };
  }

  private victorVisibility(row: ResolvedRow, victor: string | null, stored?: Stored): Visibility {
    const cell = row.cells.victorVisibility;
    const stated = applySecrecy(cell, stored?.victorVisibility);
    if (!stored) return stated;
    // A lesser role's export has an unknown, public victor in place of one that it does not see.
    if (row.victor === UNKNOWN && victor) return mostSecret(stated, stored.victorVisibility);
    if (cell && cell !== 'unticked') return stated;
    // The notes and partners that were hidden with a hidden victor stay so if the victor is replaced.
    const [before, after] = [stored.facts.victor, victor].map((id) =>
      this.draft.characters.stored.get(id ?? ''),
    );
    return keepSecrecy(atLevel(stated), before, after).visibility;
  }

  /** Those who did not see a hidden victor are not shown the one who replaces them. */
  private knownTo(before: Beheading, victor: string | null): readonly string[] {
    const replaced = victor !== before.facts.victor && before.facts.victor;
    const hidden = this.draft.characters.stored.get(replaced || '');
    return hidden ? restrictDeed(before, PUBLIC, hidden).knownTo : before.knownTo;
  }

  private mergeHolyGround(
    before: Beheading,
    cell: boolean | null | undefined,
    place: string | null,
    merge: ValueMerger,
  ): boolean {
    const stored = before.facts.holyGround;
    if (stored && cell === false) merge.contradict('holyGround', 'yes', 'no');
    const isHoly = (id: string | null): boolean => !!this.draft.places.get(id ?? '')?.holyGround;
    // Naming the place of a beheading that had none does not take back its holy ground.
    const to = before.place === null && !isHoly(place) ? undefined : place;
    const decided = decideHolyGround(cell ?? undefined, { from: before.place, to, isHoly });
    return decided ?? (isHoly(place) ? stored : merge.value(stored, cell, false));
  }
}

/** Gives an id, `NOBODY`, or null for an unknown victor. */
function mergeVictor(
  { victor, victorUnknown }: BeheadingFacts,
  given: ResolvedRow['victor'],
  merge: ValueMerger,
  nameOf: (id: string) => string,
): string | null {
  const stored = victorUnknown ? null : (victor ?? NOBODY);
  if (given === UNKNOWN) return stored && merge.vaguer(stored, null);
  return merge.fact('victor', stored, given, nameOf);
}

import type { BeheadingFacts } from '../../../../domain/rules/facts.js';
import { withoutPlacement, type Deed, type PlacedDeed } from '../../../../domain/timeline/deed.js';
import { mostSecret } from '../../../../domain/visibility.js';
import { BLANK_BEHEADING } from '../../../../modules/beheadings/beheading-facts.js';
import { newDeed } from '../../../../modules/deeds/new-deed.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import { dateKey, ValueMerger } from '../../../import-export/batch/value-merger.js';
import type { Cells } from '../../columns.js';
import type { NamedOnlyRecords } from '../named-only-records.js';
import { BeheadingRow } from './beheading-cells.js';
import { visibilityWithNature } from './deed-cells.js';
import { RowMatcher } from './row-matcher.js';
import type { RowWriter } from './row-writer.js';

type Stored = PlacedDeed<BeheadingFacts>;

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
    const row = new BeheadingRow(draft, change, cells);
    if (!victim) return;
    const blank = newDeed({ ...BLANK_BEHEADING, victorUnknown: true, victim: victim.id });
    const fresh = row.applyTo(blank, new ValueMerger(draft.options));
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
      apply: (deed, merge) => row.applyTo(deed, merge, deed),
    });
    if (match.is === 'changed') {
      draft.checkRoles(change, match.after.facts);
      this.writeDeed(change, row, match.after, match.before);
    } else if (match.is === 'duplicate' && (draft.options.wasJudged || stored.length > 0)) {
      match.fail('victim', `the beheading of ${victim.name}`);
    } else if (match.is === 'duplicate' || match.is === 'new') {
      if (match.is === 'duplicate') draft.fallbacks.add(change);
      this.writeDeed(change, row, fresh, undefined);
    }
  }

  private writeDeed(
    change: ItemChange,
    row: BeheadingRow,
    deed: Deed<BeheadingFacts>,
    original: Stored | undefined,
  ): void {
    const { facts, place, victorVisibility } = deed;
    row.deed.write(original ? withoutPlacement(deed) : deed, original);
    const visibility = visibilityWithNature(this.draft, deed, facts.victim);
    const bystanders = facts.bystanders.map(({ character }) => character);
    const winners = [facts.victor, ...facts.partners];
    this.namedOnly.add(change, visibility, facts.victim, [place, ...bystanders]);
    this.namedOnly.add(change, mostSecret(visibility, victorVisibility), facts.victim, winners);
  }
}

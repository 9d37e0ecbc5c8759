import type { BeheadingFacts } from '../../../../domain/rules/facts.js';
import { MAX_METERS } from '../../../../domain/rules/distances.js';
import type { Deed } from '../../../../domain/timeline/deed.js';
import { mostSecret } from '../../../../domain/visibility.js';
import {
  decideHolyGround,
  patchBeheading,
} from '../../../../modules/beheadings/beheading-facts.js';
import type { ImportDraft } from '../../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../../import-export/batch/item-change.js';
import type { ValueMerger } from '../../../import-export/batch/value-merger.js';
import { quote } from '../../../import-export/file-problems.js';
import type { Cells } from '../../columns.js';
import { NOBODY, readVictor, UNKNOWN } from '../../victor-words.js';
import { mergePeople, resolveAll, type ListCell } from './common-cells.js';
import { applyVictorSecrecy, DeedRow } from './deed-cells.js';

type Bystanders = BeheadingFacts['bystanders'];

const WITH_DISTANCE = /^(.+) \((\d+(?:\.\d+)?(?:e-\d+)?) ?(?:m|meters?|metres?)\)$/i;
/** A distance in another form, which must not become part of a new character's name. */
const OTHER_DISTANCE = /\(-?\d[\d., ]*(?:k?m|meters?|metres?|ft|feet|yds?|yards?|mi|miles?)\.?\)$/i;

/** A row of beheadings with its names resolved to ids. Null is a blank, and undefined a column that the file lacks. */
export class BeheadingRow {
  readonly deed: DeedRow;
  /** An id, `UNKNOWN` or `NOBODY`. */
  private readonly victor: string | null | undefined;
  private readonly partners: ListCell;
  private readonly bystanders: Bystanders | null | undefined;

  constructor(
    private readonly draft: ImportDraft,
    private readonly change: ItemChange,
    private readonly cells: Cells<'beheadings'>,
  ) {
    const { victor, partners, bystanders } = cells;
    this.victor = victor && this.resolveVictor(victor);
    this.partners = resolveAll(draft, change, 'partners', partners);
    this.bystanders = bystanders && bystanders.flatMap((text) => this.resolveBystander(text));
    this.deed = new DeedRow(draft, change, cells);
  }

  /** `stored` is `before` again, unless the deed is new. */
  applyTo<Target extends Deed<BeheadingFacts>>(
    before: Target,
    merge: ValueMerger,
    stored?: Deed,
  ): Target {
    const { draft, cells } = this;
    const { facts } = before;
    const { nameOf } = draft.characters;
    const victor = mergeVictor(facts, this.victor, merge, nameOf);
    const secrecy = applyVictorSecrecy(draft, cells.victorVisibility, stored, [
      facts.victor,
      victor,
    ]);
    const after = this.deed.applyTo({ ...before, ...secrecy }, merge, stored);
    return {
      ...after,
      facts: patchBeheading(facts, {
        victor: victor === NOBODY ? null : victor,
        victorUnknown: victor === null,
        partners: merge.list('partners', facts.partners, this.partners, nameOf),
        bystanders: this.mergeBystanders(facts.bystanders, merge),
        holyGround: this.mergeHolyGround(before, after.place, merge),
        ranged: merge.value(facts.ranged, cells.ranged, false),
      }),
      override: merge.value(before.override, cells.override, false),
      // A lesser role's export has an unknown, public victor in place of one that it does not see.
      victorVisibility:
        this.victor === UNKNOWN
          ? mostSecret(after.victorVisibility, before.victorVisibility)
          : after.victorVisibility,
    };
  }

  private resolveVictor(cell: string): string | undefined {
    const victor = readVictor(cell);
    if ('word' in victor) return victor.word;
    return this.draft.resolveCharacter(this.change, 'victor', victor.name)?.id;
  }

  /** Reads `Ada` or `Ada (40 m)`. */
  private resolveBystander(text: string): Bystanders[number] | [] {
    const { draft, change } = this;
    const isName = draft.characters.findMatches(text).length > 0;
    const [, name = text, meters] = (!isName && WITH_DISTANCE.exec(text)) || [];
    if (meters ? Number(meters) > MAX_METERS : !isName && OTHER_DISTANCE.test(text)) {
      const detail = `${quote(text)} needs a distance from 0 to ${MAX_METERS} metres, written as (2.5 m).`;
      change.fail('bystanders', 'invalid-value', detail);
    }
    const character = draft.resolveCharacter(change, 'bystanders', name)?.id;
    return character ? { character, distanceMeters: meters ? Number(meters) : null } : [];
  }

  private mergeBystanders(stored: Bystanders, merge: ValueMerger): Bystanders {
    const merged = mergePeople(this.draft, stored, this.bystanders, merge);
    this.change.checkLength('bystanders', merged, 'with those on record');
    return merged.map(({ character, distanceMeters }) => {
      const given = this.bystanders?.find((one) => one.character === character);
      return {
        character,
        distanceMeters: merge.value(distanceMeters, given?.distanceMeters, null),
      };
    });
  }

  private mergeHolyGround(
    before: Deed<BeheadingFacts>,
    place: string | null,
    merge: ValueMerger,
  ): boolean {
    const [stored, cell] = [before.facts.holyGround, this.cells.holyGround];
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
  given: string | null | undefined,
  merge: ValueMerger,
  nameOf: (id: string) => string,
): string | null {
  const stored = victorUnknown ? null : (victor ?? NOBODY);
  if (given === UNKNOWN) return stored && merge.vaguer(stored, null);
  return merge.fact('victor', stored, given, nameOf);
}

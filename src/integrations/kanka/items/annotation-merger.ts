import { maxLength } from 'class-validator';
import { partition } from 'es-toolkit';
import { findFlawInFields } from '../../../core/annotations/field-types.js';
import {
  patchFields,
  toMatchKey,
  type Annotations,
  type Fields,
  type FieldValue,
  valuesByKey,
} from '../../../domain/annotations.js';
import { joinProse } from '../../../domain/prose/passages.js';
import type { Visibility } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { ValueMerger } from '../../import-export/batch/value-merger.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity, Privacy } from '../reading/parse-entity.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { checkName } from './kanka-item.js';
import type { KankaTextConverter } from './kanka-text-converter.js';
import { escapeProse } from './link-marks.js';
import { listFirst } from './omission-report.js';

const HEADING = "Kanka's attributes:";
/** The list is a passage, so that it is secret in any text, and the next import finds its end. */
const LISTED = new RegExp(`(\\n\\n)?%%${HEADING}\\n[^]*?%%`);
const NUMBER = /^[+-]?\d{1,15}(\.\d{1,15})?$/;
const UNCHECKED = ['', '0', 'false'];

/** An entity or a post. */
type Annotated = Pick<KankaEntity, 'name' | 'isPrivate' | 'tags' | 'attributes'>;

/** An attribute with its value read. Null is a blank. */
interface Field extends Privacy {
  readonly name: string;
  readonly value: FieldValue | null;
}

interface Merged extends Pick<Annotations, 'tags' | 'fields'> {
  /** The stored notes, with a passage that lists the attributes which cannot be fields. */
  readonly notes: string | null;
}

/** Merges Kanka's tags and attributes with those of a record. */
export class AnnotationMerger {
  private readonly tagNames: ReadonlySet<string>;
  private readonly secretKeys: ReadonlySet<string>;

  constructor(
    private readonly context: KankaImportContext,
    private readonly texts: KankaTextConverter,
    secretFields: readonly string[],
  ) {
    this.tagNames = new Set(context.inModule('tags').map(({ name }) => name));
    this.secretKeys = new Set(secretFields.map(toMatchKey));
  }

  /**
   * A field's name is secret on all records or on none, so a private attribute is a field only if
   * the campaign keeps its name secret. `readers` is the visibility that the record gets.
   */
  merge(
    change: ItemChange,
    source: Annotated,
    readers: Visibility,
    stored: Annotations,
    notes: string | null,
  ): Merged {
    const [open, secret] = partition(
      this.readAttributes(source, readers, stored.fields),
      ({ name, isPrivate }) => !isPrivate || this.secretKeys.has(toMatchKey(name)),
    );
    // An attribute may have been public at an earlier import.
    const hidden = Object.fromEntries(secret.map(({ name }) => [name, null]));
    const { fields, unfit } = this.mergeFields(change, patchFields(stored.fields, hidden), open);
    if (unfit.length > 0) {
      const names = listFirst(new Set(unfit.map(({ name }) => quote(name))));
      const detail = `These attributes are past the limits on fields, so they are kept in a text that only the Storyteller reads: ${names}.`;
      change.warn(null, 'limit-reached', detail);
    }
    return {
      tags: this.mergeTags(change, source, stored.tags),
      fields,
      notes: withList(change, notes, [...secret, ...unfit]),
    };
  }

  private mergeTags(change: ItemChange, source: Annotated, stored: readonly string[]): string[] {
    const all = this.context.findTags(source);
    // A campaign's tags have no visibility, so private tags are left out.
    const given = all.flatMap(({ name, isPrivate }) => (isPrivate ? [] : name));
    if (given.length < all.length) this.context.omissions.addPartOf('private tags', source);
    const kept = stored.filter((tag) => given.includes(tag) || !this.tagNames.has(tag));
    const tags = [...new Set([...kept, ...given])];
    for (const tag of given) checkName(change, 'A tag', tag);
    change.checkLength(null, tags, 'tags');
    return tags;
  }

  private mergeFields(
    change: ItemChange,
    stored: Fields,
    given: readonly Field[],
  ): { fields: Fields; unfit: Field[] } {
    const merger = new ValueMerger(this.context.draft.options);
    const values = valuesByKey(stored);
    const patch: [string, FieldValue | null][] = [];
    const unfit: Field[] = [];
    let room = LIMITS.fields - values.size;
    for (const field of given) {
      const before = values.get(toMatchKey(field.name)) ?? null;
      const value = merger.value(before, field.value, null);
      if (value === before) continue;
      const hasRoom = before !== null || room > 0;
      if (!hasRoom || findFlawInFields([[field.name, value]])) unfit.push(field);
      else {
        patch.push([field.name, value]);
        room -= Number(value !== null) - Number(before !== null);
      }
    }
    merger.reportTo(change, 'A field');
    return { fields: patchFields(stored, Object.fromEntries(patch)), unfit };
  }

  /** Numbers the namesakes, the public ones first, so that no number betrays a private one. */
  private readAttributes(source: Annotated, readers: Visibility, stored: Fields): Field[] {
    const values = valuesByKey(stored);
    const lastNumbers = new Map<string, number>();
    return partition(source.attributes, ({ isPrivate }) => !isPrivate)
      .flat()
      .map(({ type, isPrivate, ...html }) => {
        const read = (one: string, before?: FieldValue): string =>
          isPrivate
            ? this.texts.toPlain({ name: source.name, isPrivate, html: one }, 'storyteller')
            : this.texts.toPlain({ ...source, html: one }, readers, before);
        const base = read(html.name) || 'Unnamed';
        let [name, number] = [base, lastNumbers.get(toMatchKey(base)) ?? 1];
        while (lastNumbers.has(toMatchKey(name))) name = `${base} (${++number})`;
        lastNumbers.set(toMatchKey(name), 1).set(toMatchKey(base), number);
        const value = toValue(type, read(html.value, values.get(toMatchKey(name))));
        return { name, value, isPrivate };
      });
  }
}

function toValue(type: string, text: string): FieldValue | null {
  if (type === 'checkbox') return !UNCHECKED.includes(text);
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return type === 'number' && NUMBER.test(text) ? Number(text) + 0 : text || null;
}

/** Replaces the list that an earlier import wrote, and keeps the rest of the notes. */
function withList(change: ItemChange, notes: string | null, all: readonly Field[]): string | null {
  const lines = all.flatMap(({ name, value }) =>
    value === null ? [] : escapeProse(`- ${name}: ${value}`.replaceAll('\n', '\n  ')),
  );
  const list = lines.length > 0 ? `%%${HEADING}\n\n${lines.join('\n')}\n%%` : '';
  const after =
    notes && LISTED.test(notes)
      ? notes.replace(LISTED, (_, gap?: string) => list && (gap ?? '') + list) || null
      : list
        ? joinProse([notes, list])
        : notes;
  if (list && !maxLength(after, LIMITS.proseLength)) {
    const detail = `The attributes that cannot be fields make a text of over ${LIMITS.proseLength} characters.`;
    change.fail(null, 'too-large', detail);
  }
  return after;
}

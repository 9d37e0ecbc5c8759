import { uniqBy } from 'es-toolkit';
import { toAnnotationsView } from '../../../core/annotations/annotations.view.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { LinkTarget } from '../../../core/prose/link-targets.js';
import type { BaseRecord } from '../../../core/records/record-kind.js';
import type { ReferenceMap } from '../../../core/references/reference-map.js';
import { toSecrecyView } from '../../../core/visibility/known-to.js';
import { bindHead, replaceRanges } from '../../../domain/prose/links.js';
import type { ShownText } from '../../../domain/prose/show-links.js';
import type { Secrecy, Visibility } from '../../../domain/visibility.js';

/** Reduces stored values to what one reader reads of them, in the form in which they are stored. */
export class Mask {
  /** `people` and `places` have all that the reader sees, and `show` knows all the story's links. */
  constructor(
    readonly scope: Scope,
    readonly people: ReferenceMap,
    readonly places: ReferenceMap,
    private readonly show: (stored: string) => ShownText<LinkTarget>,
  ) {}

  /** `inner` is the level of a secret within the thing that its `knownTo` opens too. */
  secrecy(thing: Secrecy, inner?: Visibility): Secrecy {
    const { visibility, knownTo } = toSecrecyView(this.scope.viewer, thing, this.people, inner);
    return { visibility, knownTo: knownTo.map(({ id }) => id) };
  }

  /** The fields that every record, deed and duel has. */
  base(record: BaseRecord, inner?: Visibility): BaseRecord {
    const { id, entry } = record;
    return { id, entry, ...toAnnotationsView(this.scope, record), ...this.secrecy(record, inner) };
  }

  /** The aliases, teachers, members or the like that the reader sees. */
  items<Item extends Secrecy>(items: readonly Item[]): Item[] {
    const seen = items
      .filter((item) => this.scope.viewer.sees(item))
      .map((item) => ({ ...item, ...this.secrecy(item) }));
    // Two items may have differed only in their `knownTo`.
    return uniqBy(seen, (item) => JSON.stringify(item));
  }

  /** The stored id may be that of a place which was merged into the one that the reader knows. */
  placeId(stored: string | null): string | null {
    return this.places.get(stored)?.id ?? null;
  }

  /** The text as it is shown, with each link bound to the record that it leads the reader to. */
  prose(stored: string | null): string | null {
    if (!stored) return stored;
    const { text, links } = this.show(stored);
    const bound = replaceRanges(text, links, ({ start, end, resolution, stored: { rest } }) => {
      if (!resolution) return text.slice(start, end);
      const { name, target } = resolution;
      const via = name === target.name ? undefined : 'alias';
      return `[[${bindHead(name, { type: target.type, id: target.id, via })}${rest}]]`;
    });
    return bound || null;
  }
}

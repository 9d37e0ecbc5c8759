import { sortBy } from 'es-toolkit';
import { groupToMap } from '../../domain/objects.js';
import { bindHead, fitsInLink, toLinkKey } from '../../domain/prose/links.js';
import type { Binding, Link, LinkHead } from '../../domain/prose/links.js';
import type { Resolution } from '../../domain/prose/show-links.js';
import {
  externalNamesOf,
  isExternalName,
  type WithExternalIds,
} from '../../domain/text/external-names.js';
import { isWithin, VISIBILITIES, type Secrecy } from '../../domain/visibility.js';
import type { BaseRecord } from '../records/record-kind.js';
import { RECORD_NAMES, type RecordName } from '../records/record-tables.js';
import { slugFor, slugsFor, type SlugsByAudience } from '../slugs/slugs-by-audience.js';
import { audienceOf } from '../visibility/published-as.js';
import type { Viewer } from '../visibility/viewer.js';

/** The fields by which a link finds a record. A kind has a `name` or a `title`. */
export interface LinkableRecord extends BaseRecord {
  readonly name?: string;
  readonly title?: string;
  readonly slug?: string;
  readonly slugsByAudience?: SlugsByAudience | null;
  readonly aliases?: readonly (Secrecy & { readonly name: string })[];
  readonly mergedFrom?: readonly (Secrecy &
    WithExternalIds & { readonly id: string; readonly slug: string })[];
}

/** A record that the viewer sees, and that a name or an id may lead to. */
export interface Candidate extends LinkableRecord {
  readonly type: RecordName;
  readonly key: string;
  /** The first event that gave the record this key as its name, in the viewer's sight. */
  readonly namedAt: number | null;
}

export interface LinkTarget {
  readonly type: RecordName;
  readonly id: string;
  readonly slug: string | null;
  readonly name: string;
}

/** The ways in which a typed name can match, the best first. */
const MATCHES = ['exact slug', 'name', 'alias', 'similar name', 'slug', 'former name'] as const;
type Match = (typeof MATCHES)[number];

/** Says where links lead for one viewer. A record or name that is hidden counts as never entered. */
export class LinkTargets {
  private readonly byKey: Map<string, Candidate[]>;
  private readonly resolved = new Map<string, Resolution<LinkTarget> | undefined>();

  constructor(
    private readonly viewer: Viewer,
    candidates: readonly Candidate[],
  ) {
    this.byKey = groupToMap(candidates, ({ key }) => key);
  }

  /** A link whose record is hidden or deleted is read as one that was never bound. */
  resolve(link: LinkHead): Resolution<LinkTarget> | undefined {
    const cacheKey = JSON.stringify([link.name, link.binding]);
    if (!this.resolved.has(cacheKey))
      this.resolved.set(cacheKey, this.resolveBound(link) ?? this.resolveByName(link.name));
    return this.resolved.get(cacheKey);
  }

  /** Whether the viewer reads the link under another name, and never knew its record by the typed one. */
  hidesTypedName(link: LinkHead): boolean {
    const shown = this.resolve(link);
    if (!shown || shown.name === link.name) return false;
    return !this.findMatches(link.name).some(({ record }) => record.id === shown.target.id);
  }

  /** The head to store for a new link. Of records that match equally, it takes the most open. */
  bind({ head, name }: Link): string {
    const [best] = sortBy(this.findMatches(name), [
      ({ match }) => MATCHES.indexOf(match),
      ({ record }) => VISIBILITIES.indexOf(record.visibility),
      ({ record }) => RECORD_NAMES.indexOf(record.type),
      ({ record }) => record.entry,
    ]);
    if (!best) return head;
    const { record } = best;
    // A merged record's id leads on only for those who know of the merge.
    const { id } =
      [record, ...(record.mergedFrom ?? [])].find((one) => externalNamesOf(one).includes(name)) ??
      record;
    const aliases = aliasesLike(record, name);
    const isOpen = aliases.some((alias) => isWithin(record, alias));
    const via: Binding['via'] = isOpen ? 'alias' : 'secret-alias';
    return bindHead(head, { type: record.type, id, ...(aliases.length > 0 && { via }) });
  }

  private resolveBound({ name, binding }: LinkHead): Resolution<LinkTarget> | undefined {
    const { viewer } = this;
    const record = this.byKey
      .get(binding?.id ?? '')
      ?.find(
        ({ id, key, mergedFrom = [] }) =>
          id === key || mergedFrom.some((merged) => merged.id === key && viewer.sees(merged)),
      );
    if (!record || !binding) return undefined;
    const aliases = aliasesLike(record, name);
    const seesAlias = aliases.some((alias) => viewer.sees(alias));
    const isName = toLinkKey(nameOf(record)) === toLinkKey(name);
    const wouldBetray = !seesAlias && (aliases.length > 0 || binding.via === 'secret-alias');
    if (wouldBetray && !isName && !viewer.seesAllRows) return undefined;
    return this.toResolution(record, name, seesAlias && binding.via !== undefined);
  }

  /** The first record to have the name keeps the link, even after a rename. */
  private resolveByName(name: string): Resolution<LinkTarget> | undefined {
    const [best] = sortBy(this.findMatches(name), [
      ({ record }) => record.namedAt ?? Infinity,
      ({ match }) => MATCHES.indexOf(match),
      ({ record }) => record.entry,
    ]);
    const isAlias = best?.match === 'alias' && best.record.namedAt === null;
    return best && this.toResolution(best.record, name, isAlias);
  }

  private findMatches(name: string): { record: Candidate; match: Match }[] {
    const candidates = this.byKey.get(toLinkKey(name)) ?? [];
    const named = isExternalName(name)
      ? candidates.filter((record) => this.hasExternalName(record, name))
      : [];
    // Another tool may give a character and a place one id, and a link does not say which it means.
    if (named.length > 1) return [];
    if (named[0]) return [{ record: named[0], match: 'exact slug' }];
    return candidates.flatMap((record) => {
      const match = this.findMatch(record, name);
      return match ? { record, match } : [];
    });
  }

  private hasExternalName(record: Candidate, name: string): boolean {
    const merged = (record.mergedFrom ?? []).filter((one) => this.viewer.sees(one));
    return [record, ...merged].flatMap(externalNamesOf).includes(name);
  }

  private findMatch(record: Candidate, name: string): Match | undefined {
    const slugs = this.slugsOf(record);
    const aliases = aliasesLike(record, name);
    if (slugs[0] === name) return 'exact slug';
    if (isSameText(nameOf(record), name)) return 'name';
    if (aliases.some((alias) => this.viewer.sees(alias))) return 'alias';
    if (toLinkKey(nameOf(record)) === record.key) return 'similar name';
    // A former name that is now a secret alias must not lead here, and nor must its slug.
    if (aliases.length > 0) return undefined;
    if (slugs.some((slug) => toLinkKey(slug) === record.key)) return 'slug';
    return record.namedAt === null ? undefined : 'former name';
  }

  private toResolution(record: Candidate, typed: string, isAlias: boolean): Resolution<LinkTarget> {
    const [name, slug = null] = [nameOf(record), this.slugsOf(record)[0]];
    const target = { type: record.type, id: record.id, slug, name };
    if (isAlias || isSameText(name, typed)) return { target, name: typed };
    return { target, name: fitsInLink(name) ? name : (slug ?? typed) };
  }

  /** The viewer's slugs for the record, the current one first. */
  private slugsOf({ slug, slugsByAudience = null, ...rest }: Candidate): readonly string[] {
    if (slug === undefined) return [];
    const [audience, record] = [audienceOf(this.viewer), { ...rest, slug, slugsByAudience }];
    return [slugFor(audience, record), ...slugsFor(audience, record)];
  }
}

function nameOf({ name, title }: LinkableRecord): string {
  return name ?? title ?? '';
}

/** The record's aliases that read like `name`, hidden ones included, unless its own name does too. */
function aliasesLike(record: LinkableRecord, name: string): Secrecy[] {
  const key = toLinkKey(name);
  if (toLinkKey(nameOf(record)) === key) return [];
  return (record.aliases ?? []).filter((alias) => toLinkKey(alias.name) === key);
}

function isSameText(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import { findLinks, withoutLinks, wordsOf } from '../../domain/prose/links.js';
import { withoutPassages } from '../../domain/prose/passages.js';
import { showLinks, type ShownText } from '../../domain/prose/show-links.js';
import type { Scope } from '../auth/scope.js';
import type { Viewer } from '../visibility/viewer.js';
import type { LinkTarget } from './link-targets.js';
import { LinkTargetsRepository } from './link-targets.repository.js';
import { emptyValue, textsIn, type ProseKind } from './prose-kind.js';
import type { ProseLink, WithLinks } from './prose-link.dto.js';

/** Turns stored prose into what a viewer reads. Each call makes one query at most. */
@Injectable()
export class ProseReader {
  constructor(private readonly targets: LinkTargetsRepository) {}

  /** Replaces the prose in each reply, and adds its `links`. */
  async present<Reply extends object>(
    scope: Scope,
    kind: ProseKind,
    replies: readonly Reply[],
  ): Promise<(Reply & WithLinks)[]> {
    const texts = replies.flatMap((reply) => textsIn(kind, reply).map(([, text]) => text));
    const show = await this.prepare(scope, texts);
    return replies.map((reply) => {
      const values: Record<string, string | null> = {};
      const links = textsIn(kind, reply).flatMap(([field, stored]) => {
        const shown = show(stored);
        values[field] = shown.text === '' && stored !== '' ? emptyValue(kind, field) : shown.text;
        return toLinks(field, shown);
      });
      return Object.assign({}, reply, values, { links });
    });
  }

  /** Like `prepare`, with each link as its plain words, as a snippet needs. */
  async preparePlain(
    scope: Scope,
    texts: readonly (string | null)[],
  ): Promise<(stored: string | null) => string> {
    const show = await this.prepare(scope, compact(texts));
    return (stored) => withoutLinks(show(stored ?? '').text);
  }

  /** Looks up the links of these stored texts, and gives the function that shows any of them. */
  async prepare(
    scope: Scope,
    texts: readonly string[],
  ): Promise<(stored: string) => ShownText<LinkTarget>> {
    const { viewer } = scope;
    const links = texts.flatMap((text) => findLinks(readablePart(viewer, text)));
    const targets = await this.targets.load(scope, links);
    const deadLinks = viewer.seesAllRows ? 'bracketed' : 'plain';
    return (stored) =>
      showLinks(readablePart(viewer, stored), (link) => targets.resolve(link), deadLinks);
  }
}

function readablePart(viewer: Viewer, stored: string): string {
  return viewer.reads('passages') ? stored : withoutPassages(stored);
}

function toLinks(field: string, { links }: ShownText<LinkTarget>): ProseLink[] {
  return links.flatMap(({ start, end, stored, resolution }) => {
    if (!resolution) return [];
    const text = wordsOf({ name: resolution.name, rest: stored.rest });
    return { field, start, end, text, ...resolution.target };
  });
}

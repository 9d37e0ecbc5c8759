import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { CursorCodec } from '../../core/api/paging/cursor-codec.js';
import { Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import { Authenticator } from '../../core/auth/authenticator.js';
import { inSnapshot, loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { KeyHolder, Scope } from '../../core/auth/scope.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { asPlayerOf, seenAs } from '../../core/visibility/published-as.js';
import { compareText } from '../../domain/text/compare-text.js';
import { VISIBILITIES } from '../../domain/visibility.js';
import { compareFates } from './compare-fates.js';
import { COMPARE_KEY_HEADER } from './compare-key.js';
import type { CompareQuery, Comparison } from './compare.dto.js';
import { FateReader } from './fate-reader.js';

@Injectable()
export class CompareService {
  constructor(
    private readonly fates: FateReader,
    private readonly authenticator: Authenticator,
    private readonly references: ReferenceResolver,
  ) {}

  /** The other campaign is read with `otherKey`, or else with the request's own key. */
  async compare(caller: Scope, query: CompareQuery, otherKey?: string): Promise<Page<Comparison>> {
    const holder = otherKey === undefined ? caller.holder : await this.findHolder(otherKey);
    return inSnapshot(caller, async (scope) => {
      const other = await this.loadOtherScope(scope, holder, query.with);
      const cursors = new CursorCodec(scope, `compare with ${other.campaign.id}`, [z.string()]);
      const [after = ''] = cursors.decode(query) ?? [];
      const all = compareFates(await this.fates.readAll(scope), await this.fates.readAll(other));
      const rows = all
        .filter(({ key }) => compareText(key, after) > 0)
        .sort((a, b) => compareText(a.key, b.key));
      const page = Page.of(query, rows, all.length, ({ key }) => cursors.encode([key]));
      return page.map(({ comparison }) => comparison);
    });
  }

  private async findHolder(key: string): Promise<KeyHolder> {
    const holder = await this.authenticator.findAndNote(key);
    if (holder) return holder;
    const detail = `The other key is not valid. Send "${COMPARE_KEY_HEADER}: <key>".`;
    throw new Problem('unauthorized', detail);
  }

  /** The request's `as` narrows it too. A character whom the key cannot play there gives the public's view. */
  private async loadOtherScope(
    scope: Scope,
    holder: KeyHolder | null,
    idOrSlug: string,
  ): Promise<Scope> {
    const { db, write, viewer, as, asOf } = scope;
    const other = await loadCampaignScope(viewer.kinds, { db, write, holder }, idOrSlug, asOf);
    if (as === undefined) return other;
    const audience = VISIBILITIES.find((level) => level === as);
    if (audience) return seenAs(other, audience);
    const character = (await this.references.lookUp(other, 'character', [as])).get(as);
    return character && other.viewer.speaksFor(character.id)
      ? asPlayerOf(other, character.id)
      : seenAs(other, 'public');
  }
}

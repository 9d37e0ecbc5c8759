import { Injectable } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { nextEntry } from '../../core/event-store/write.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { RecordService } from '../../core/records/record.service.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { withPlayerSlugs } from '../../core/slugs/player-slugs.repository.js';
import { slugFor } from '../../core/slugs/slugs-by-audience.js';
import { presentOf } from '../../core/timeline/present.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { HiddenGainsRepository } from '../../core/visibility/hidden-gains.repository.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { audienceOf } from '../../core/visibility/published-as.js';
import { patched } from '../../domain/patch.js';
import { withImpliedVisibility } from '../../domain/visibility.js';
import { Config } from '../../platform/config.js';
import { ContinuityChecker } from '../continuity/continuity-checker.js';
import type { ContinuityFinding } from '../continuity/finding.js';
import type {
  CharacterInput,
  CharacterPatch,
  MergeInput,
  WriteEffects,
  WrittenCharacter,
} from './character-input.dto.js';
import type { CharacterQuery } from './character-query.dto.js';
import { lookUpNamedBy, resolveCharacterFilter } from './character-references.js';
import { assertOwnBiography } from './character-rules.js';
import type { Character } from './character.dto.js';
import {
  type CharacterEvent,
  type CharacterRecord,
  CHARACTERS,
  newCharacter,
} from './character.record.js';
import { maskDisguised, toCharacterView, toSheetViews } from './character.view.js';
import { CharactersRepository, type VisibleCharacter } from './characters.repository.js';
import { CharacterWriter } from './writing/character-writer.js';

@Injectable()
export class CharactersService extends RecordService<CharacterRecord, Character, VisibleCharacter> {
  constructor(
    private readonly characters: CharactersRepository,
    private readonly eventStore: EventStore,
    private readonly orders: VisibleOrderLoader,
    private readonly hiddenGains: HiddenGainsRepository,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly writer: CharacterWriter,
    private readonly continuity: ContinuityChecker,
    private readonly config: Config,
  ) {
    super(characters);
  }

  async list(scope: Scope, query: CharacterQuery): Promise<Page<Character>> {
    const resolved = await this.resolveFilter(scope, query);
    return this.toPage(scope, await this.characters.list(scope, resolved));
  }

  /** Replaces the slugs in a list's filters with ids. */
  resolveFilter(scope: Scope, query: CharacterQuery): Promise<CharacterQuery> {
    return resolveCharacterFilter(scope, this.references, query);
  }

  /** Gives the state that the rules work on, where `findByIds` gives replies. */
  async findWithState(scope: Scope, ids: readonly string[]): Promise<VisibleCharacter[]> {
    const rows = await this.characters.findByIds(scope, ids);
    const audience = audienceOf(scope.viewer);
    const masked = rows.map((row) => ({
      ...maskDisguised(scope, row),
      slug: slugFor(audience, row),
    }));
    return withPlayerSlugs(scope, CHARACTERS, masked);
  }

  override copiedValues({ slug, name, born }: Character): unknown[] {
    // Ages in other records follow from the birth.
    return [slug, name, born];
  }

  create(scope: Scope, input: CharacterInput): Promise<WrittenCharacter> {
    return this.eventStore.write(scope, async (tx) => {
      const character = newCharacter(nextEntry(tx), input.name, '', presentOf(tx.campaign));
      const effects = await this.writer.save(
        tx,
        'character.created',
        character,
        // With a disguise, `knownTo` says who sees through it.
        await this.acceptProse(tx, input.publicKind ? input : withImpliedVisibility(input)),
      );
      return this.toWritten(tx, character.id, effects);
    });
  }

  put(scope: Scope, name: string, input: CharacterInput): Promise<PutReply<WrittenCharacter>> {
    return this.upsert(scope, name, input, {
      create: (tx, named) => this.create(tx, named),
      update: (tx, id, patch) => this.update(tx, id, patch),
    });
  }

  update(scope: Scope, idOrSlug: string, patch: CharacterPatch): Promise<WrittenCharacter> {
    if (!scope.viewer.may('changeCharacters')) return this.updateBiography(scope, idOrSlug, patch);
    return this.eventStore.write(scope, async (tx) => {
      const character = await this.findUnchanged(tx, idOrSlug);
      const before = await this.continuity.findOf(tx, { type: 'character', ids: [character.id] });
      const effects = await this.writer.save(
        tx,
        'character.updated',
        character,
        await this.acceptProse(tx, patch, character),
      );
      return this.toWritten(tx, character.id, effects, before);
    });
  }

  merge(scope: Scope, idOrSlug: string, input: MergeInput): Promise<WrittenCharacter> {
    return this.eventStore.write(scope, async (tx) => {
      const from = await this.findRecord(tx, idOrSlug);
      const stays = await this.references.findRequired(tx, 'character', input.into, '/into');
      const into = await this.findRecord(tx, stays.id);
      const before = await this.continuity.findOf(tx, { type: 'character', ids: [into.id] });
      const effects = await this.writer.merge(tx, from, into, input.override ?? false);
      return this.toWritten(tx, into.id, effects, before);
    });
  }

  delete(scope: Scope, idOrSlug: string): Promise<void> {
    return this.eventStore.write(scope, async (tx) => {
      await this.writer.delete(tx, await this.findUnchanged(tx, idOrSlug));
    });
  }

  protected override isUncertain({ uncertain }: VisibleCharacter): boolean {
    return uncertain;
  }

  /** Gives the id that a merged character's id or slug now leads to, or refuses with `not-found`. */
  protected override async findNewId(scope: Scope, idOrSlug: string): Promise<string> {
    return (await this.references.find(scope, 'character', idOrSlug)).id;
  }

  protected async toViews(
    scope: Scope,
    unmasked: readonly VisibleCharacter[],
  ): Promise<Unpresented<Character>[]> {
    const rows = unmasked.map((row) => maskDisguised(scope, row));
    const { people, places } = await lookUpNamedBy(scope, this.references, rows);
    const ordered = await this.orders.withOrderForAsOf(scope);
    const rules = this.rulesets.findRules(scope.campaign);
    const sheets = await toSheetViews(ordered, rules, rows, this.hiddenGains);
    const { basePath } = this.config;
    return rows.map((row) => toCharacterView(scope, row, sheets, people, places, basePath));
  }

  /** A player's change bypasses `CharacterWriter`, whose checks and reports depend on secrets. */
  private updateBiography(
    scope: Scope,
    idOrSlug: string,
    patch: CharacterPatch,
  ): Promise<WrittenCharacter> {
    return this.eventStore.write(scope, async (tx) => {
      const character = await this.findUnchanged(tx, idOrSlug);
      assertOwnBiography(tx.viewer, character, patch);
      const { biography } = await this.acceptProse(tx, patch, character);
      const data = patched(character, { biography });
      if (data.biography !== character.biography)
        await tx.append([{ type: 'character.updated', data } satisfies CharacterEvent]);
      return { ...(await this.find(tx, character.id)), rejudged: [], findings: [], warnings: [] };
    });
  }

  /** `before` has the character's continuity problems before the write. */
  private async toWritten(
    tx: WriteScope,
    id: string,
    effects: WriteEffects,
    before?: readonly ContinuityFinding[],
  ): Promise<WrittenCharacter> {
    const caused = await this.continuity.listWarnings(tx, { type: 'character', ids: [id] }, before);
    return { ...(await this.find(tx, id)), ...effects, warnings: [...effects.warnings, ...caused] };
  }
}

import { Injectable } from '@nestjs/common';
import { isEmptyObject, sortBy } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { pointerTo } from '../../domain/rules/refusal.js';
import { ACTION } from '../actions/action.kind.js';
import { DeedDrafter, type DeedDraft } from '../deeds/deed-drafter.js';
import { DeedsService } from '../deeds/deeds.service.js';
import type { ExperienceAward, ExperienceInput } from './experience.dto.js';

const ACTION_TYPE = 'gain-experience';

@Injectable()
export class ExperienceService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly references: ReferenceResolver,
    private readonly rulesets: RulesetRegistry,
    private readonly drafter: DeedDrafter,
    private readonly deeds: DeedsService,
  ) {}

  award(scope: Scope, input: ExperienceInput): Promise<ExperienceAward> {
    const { characters, points, ...common } = input;
    assertFitsParty(input);
    return this.eventStore.write(scope, async (tx) => {
      const { ruleset } = this.rulesets.rulesOf(tx.campaign);
      if (!Object.hasOwn(ruleset.actions, ACTION_TYPE)) {
        const detail = `The ruleset ${ruleset.id} has no experience to award. To improve a sheet, record an adjustment.`;
        throw new Problem('invalid-action', detail);
      }
      const action = { ...common, type: ACTION_TYPE, details: { points } };
      const drafts: DeedDraft[] = [];
      for (const id of await this.findParty(tx, characters)) {
        const { deed, ...draft } = await this.drafter.draft(tx, ACTION.blank(id), action);
        drafts.push({ ...draft, deed: { ...deed, entry: deed.entry + drafts.length } });
      }
      const effects = await this.deeds.storeAll(tx, drafts, input.override);
      const ids = drafts.map(({ deed }) => deed.id);
      const actions = await this.deeds.findByIds(tx, ids, ACTION);
      return { items: sortBy(actions, [({ id }) => ids.indexOf(id)]), ...effects };
    });
  }

  private async findParty(tx: WriteScope, idsOrSlugs: string[]): Promise<string[]> {
    const people = await this.references.lookUp(tx, 'character', idsOrSlugs);
    const ids: string[] = [];
    for (const [index, idOrSlug] of idsOrSlugs.entries()) {
      const pointer = pointerTo('characters', index);
      const { id, name } = people.required(idOrSlug, pointer);
      if (ids.includes(id))
        throw Problem.ofField('invalid-request', pointer, `${name} is named twice.`);
      ids.push(id);
    }
    return ids;
  }
}

function assertFitsParty({ characters, ...input }: ExperienceInput): void {
  if (characters.length === 0)
    throw Problem.ofField('invalid-request', '/characters', 'Name at least one character.');
  const field = (['externalIds', 'rolls'] as const).find((one) => !isEmptyObject(input[one] ?? {}));
  if (!field || characters.length === 1) return;
  const detail =
    "This belongs to one deed. Award the experience, then amend each character's action.";
  throw Problem.ofField('invalid-request', pointerTo(field), detail);
}

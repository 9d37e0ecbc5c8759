import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import type { AnnotationsInput } from '../../core/annotations/annotations.dto.js';
import { patchAnnotations } from '../../core/annotations/patch-annotations.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import { nextEntry } from '../../core/event-store/write.js';
import { DEED_PROSE } from '../../core/prose/prose-kind.js';
import { ProseWriter } from '../../core/prose/prose-writer.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { presentOf } from '../../core/timeline/present.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';
import { patched } from '../../domain/patch.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Facts } from '../../domain/rules/facts.js';
import { isUuid, normalizeReference } from '../../domain/text/slugs.js';
import {
  charactersIn,
  withoutPlacement,
  type PlacedDeed,
  type Deed,
} from '../../domain/timeline/deed.js';
import { defaultForPlan } from '../../domain/timeline/plans.js';
import type { DeedWrite } from '../../domain/timeline/timeline-edit.js';
import { impliedVisibility } from '../../domain/visibility.js';
import { amendRolls } from './amend-rolls.js';
import type { DeedKind, PrepareContext } from './deed-kind.js';
import { DiceSlugResolver } from './dice-slug-resolver.js';
import { DeedInput } from './dto/deed-input.dto.js';
import { isSameButForAnnotations, newDeed, withDiceSlugs } from './new-deed.js';
import { resolveAfter, unknownDeed } from './resolve-after.js';
import { describeKeptSecrets, findKeptSecrets } from './secrets/keep-secrets.js';

/** The fields that are not facts. Only some kinds' inputs have `victorVisibility`. */
type CommonInput = DeedInput & Partial<Pick<Deed, 'victorVisibility'>>;

export interface DeedDraft extends DeedWrite {
  /** What the draft keeps secret although the input did not ask for it. */
  readonly warnings: readonly string[];
}

/** Turns a request's input into a deed that the timeline can take. */
@Injectable()
export class DeedDrafter {
  constructor(
    private readonly kinds: DeedKindRegistry<DeedKind>,
    private readonly rulesets: RulesetRegistry,
    private readonly references: ReferenceResolver,
    private readonly timeline: TimelineRepository,
    private readonly diceSlugs: DiceSlugResolver,
    private readonly prose: ProseWriter,
  ) {}

  /**
   * `base` is the deed to amend, or the blank facts of a new one. `input` may have any field of
   * that kind's input. `at` is the input's JSON pointer, if it is only a part of the request.
   */
  async draft<Input extends CommonInput>(
    tx: WriteScope,
    base: PlacedDeed | Facts,
    input: Input,
    at = '',
  ): Promise<DeedDraft> {
    const original = 'facts' in base ? base : undefined;
    const start = 'facts' in base ? withoutPlacement(base) : newDeed(base, nextEntry(tx));
    const kind = this.kinds.get(start.facts.kind);
    const before = (await kind.prepare?.(start, input, this.prepareContext(tx))) ?? start;

    const named = [...(kind.referencesIn?.(input) ?? []), ...charactersIn(before)];
    const people = await this.references.lookUp(tx, 'character', named);
    const cast = people.all(compact(named)).map((person) => ({
      id: person.id,
      slug: before.slugs[person.id] ?? people.diceSlug(person),
    }));
    const resolved = await this.diceSlugs.resolve(tx, input, cast);
    const place = input.place && (await this.findPlace(tx, input.place, before.place, at));
    const isHoly = (id: string | null): Promise<boolean> => this.references.isHolyGround(tx, id);
    const placeChange = { from: before.place, to: place, isHoly };
    const facts =
      (await kind.toFacts?.(before.facts, resolved, { people, placeChange, at })) ??
      copyMatchingFields(before.facts, input);
    const { after } = await resolveAfter(tx, input, at);
    if (after) await this.assertCanFollow(tx, before.id, after, `${at}/after`);

    const undated = input.date === null || (input.date === undefined && !original);
    const date = undated ? presentOf(tx.campaign) : (input.date ?? undefined);
    const notBefore = date && (undated ? await this.timeline.lastPointIn(tx, date) : null);
    const plan =
      date && !input.visibility
        ? defaultForPlan(tx.campaign.present, date, original?.date)
        : undefined;
    const { victorVisibility } = input;
    // With a `victorVisibility`, `knownTo` says who knows the victor.
    const asked = original || victorVisibility ? input.visibility : impliedVisibility(input);
    const visibility = asked ?? plan?.visibility;
    const knownTo = await this.references.findKnownTo(tx, input, at);
    const { seed, override } = input;
    const { notes } = await this.prose.accept(tx, DEED_PROSE, input, before, at);
    const rolls = amendRolls(before.rolls, resolved.rolls);
    const freshRolls = Object.keys(resolved.rolls ?? {}).filter((name) =>
      Object.hasOwn(rolls, name),
    );
    const stated = { after, seed, rolls, visibility, knownTo, victorVisibility, override, notes };
    const annotations = patchAnnotations(tx, before, input, at);
    const changed = patched(before, { ...stated, ...annotations, facts, date, notBefore, place });
    const deed = withDiceSlugs(changed, (id) => people.diceSlug(people.required(id, at)));
    const kept = original ? await findKeptSecrets(tx, kind, [original, deed], input) : {};
    const warnings = [...(plan ? [plan.warning] : []), ...describeKeptSecrets(kept)];
    return {
      deed: { ...deed, ...kept },
      original,
      undated,
      freshRolls,
      onlyAnnotates: original && !undated && onlyAnnotates(input, start, deed),
      warnings,
    };
  }

  private prepareContext(tx: WriteScope): PrepareContext {
    return {
      ruleset: this.rulesets.rulesOf(tx.campaign).ruleset,
      lookUp: (idsOrSlugs) => this.references.lookUp(tx, 'character', idsOrSlugs),
      nextGame: () => this.timeline.nextUnusedGame(tx),
    };
  }

  /** A merged place's id, as a report or a duel passes on, is kept: the place may have been hidden. */
  private async findPlace(
    tx: WriteScope,
    idOrSlug: string,
    storedId: string | null,
    at: string,
  ): Promise<string> {
    const id = await this.references.findPlaceToStore(tx, idOrSlug, `${at}/place`, storedId);
    return isUuid(idOrSlug) && id !== storedId ? normalizeReference(idOrSlug) : id;
  }

  private async assertCanFollow(
    tx: WriteScope,
    id: string,
    after: string,
    pointer: string,
  ): Promise<void> {
    if (after === id)
      throw Problem.ofField('invalid-request', pointer, 'A deed cannot follow itself.');
    const earlier = await this.timeline.findById(tx, after);
    if (!earlier || earlier.facts.kind === 'birth') throw unknownDeed(after, pointer);
  }
}

/** A request with no annotations is judged again even if it changes nothing, as after a new rule. */
function onlyAnnotates(
  { tags, sources, fields, externalIds }: AnnotationsInput,
  before: Deed,
  after: Deed,
): boolean {
  const annotates = [tags, sources, fields, externalIds].some((stated) => stated !== undefined);
  return annotates && isSameButForAnnotations(before, after);
}

function copyMatchingFields(facts: Facts, input: object): Facts {
  const matching = Object.entries(input).filter(([field]) => Object.hasOwn(facts, field));
  return patched(facts, Object.fromEntries(matching));
}

import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import { toAnnotationsView } from '../../core/annotations/annotations.view.js';
import { toDateView } from '../../core/api/fields/date.js';
import { Reference } from '../../core/api/fields/reference.js';
import type { Scope } from '../../core/auth/scope.js';
import { DEED_PROSE } from '../../core/prose/prose-kind.js';
import type { Unpresented } from '../../core/prose/prose-link.dto.js';
import { ProseReader } from '../../core/prose/prose-reader.js';
import { toTimestamps, type Timestamps } from '../../core/records/timestamps.dto.js';
import { ReferenceMap } from '../../core/references/reference-map.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { knownToIn, toSecrecyView } from '../../core/visibility/known-to.js';
import { ageOn } from '../../domain/dates/age.js';
import { dateAt } from '../../domain/dates/story-date.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { killerIn, type PeopleFields } from '../../domain/rules/facts.js';
import { charactersIn } from '../../domain/timeline/deed.js';
import { pointOf } from '../../domain/timeline/placing/position.js';
import type { DeedKind } from './deed-kind.js';
import { DeedsRepository } from './deeds.repository.js';
import type { Deed, DeedKindName } from './dto/deed.dto.js';
import { DeedMasker } from './secrets/deed-masker.js';
import { findShownDice } from './secrets/shown-dice.js';
import { toVerdictView } from './verdict.view.js';
import type { VisibleDeed } from './visible-deed.js';

/** Turns stored deeds into replies, with nothing in them that the viewer may not know. */
@Injectable()
export class DeedPresenter {
  constructor(
    private readonly kinds: DeedKindRegistry<DeedKind>,
    private readonly rulesets: RulesetRegistry,
    private readonly references: ReferenceResolver,
    private readonly masker: DeedMasker,
    private readonly repository: DeedsRepository,
    private readonly prose: ProseReader,
  ) {}

  /** `Reply` may be one kind's reply if all the deeds are of that kind. */
  async toReplies<Reply extends Deed = Deed>(
    scope: Scope,
    stored: readonly VisibleDeed[],
  ): Promise<Reply[]> {
    const { viewer, campaign } = scope;
    const deeds = await this.masker.mask(scope, stored);
    const named = [...deeds.flatMap(namedIn), ...knownToIn(deeds)];
    const people = await this.references.lookUp(scope, 'character', named);
    const placeIds = deeds.map(({ place }) => place);
    const places = await this.references.lookUp(scope, 'place', placeIds);
    const readsSecrets = viewer.reads('rulebookSecrets');
    const ruleset = this.rulesets.findRules(campaign)?.ruleset;
    const showsGames = readsSecrets || (ruleset !== undefined && !ruleset.games);

    const replies: (Unpresented<Deed> & Timestamps)[] = [];
    for (const deed of deeds) {
      const kind = this.kinds.get(deed.facts.kind);
      const { slugs, showsChoices, showsSeed } = findShownDice(viewer, people, deed);
      const findSurvivors = (): Promise<Reference[]> =>
        this.repository.findSurvivors(scope, { ...deed, position: deed.visiblePosition });
      const context = { people, slugs, ruleset, showsChoices, showsGames, findSurvivors };
      replies.push({
        id: deed.id,
        kind: kind.name as DeedKindName,
        ...((await kind.toReply?.(deed, context)) ?? defaultFields(deed.facts, people)),
        date: toDateView(deed.date),
        placedAt: toDateView(dateAt(pointOf(deed.visiblePosition))),
        place: places.get(deed.place),
        ages: people.all(namedIn(deed)).map((character) => ({
          character,
          age: ageOn(people.birthOf(character), deed.date),
        })),
        after: deed.afterSeen ? deed.after : null,
        notes: deed.notes,
        ...toAnnotationsView(scope, deed),
        ...toSecrecyView(viewer, deed, people, deed.victorVisibility),
        seed: showsSeed ? deed.seed : null,
        verdict: deed.verdictSeen ? toVerdictView(deed, viewer, people) : null,
        verdictShown: deed.verdictSeen ? (viewer.readsMechanics ? 'all' : 'own') : 'none',
        ...(scope.asOf !== null && { uncertain: deed.uncertain }),
        ...toTimestamps(deed),
      });
    }
    const presented: Deed[] = await this.prose.present(scope, DEED_PROSE, replies);
    return presented as Reply[];
  }

  async toReply<Reply extends Deed = Deed>(scope: Scope, deed: VisibleDeed): Promise<Reply> {
    return (await this.toReplies(scope, [deed]))[0] as Reply;
  }
}

function namedIn(deed: VisibleDeed): string[] {
  return compact([...charactersIn(deed), killerIn(deed.facts)]);
}

/** The own fields of a kind that has no `toReply`. */
export function defaultFields(
  { kind: _kind, character, ...fields }: PeopleFields,
  people: ReferenceMap,
): object {
  return character ? { character: people.get(character), ...fields } : fields;
}

import { compact, omit, pick } from 'es-toolkit';
import { toAnnotationsView } from '../../../core/annotations/annotations.view.js';
import { toDateView } from '../../../core/api/fields/date.js';
import type { Scope } from '../../../core/auth/scope.js';
import { toAliasViews } from '../../../core/records/alias.dto.js';
import { toNamedRecordView } from '../../../core/records/named-record.view.js';
import { toCharacterPeriodViews, toPeriodView } from '../../../core/records/period.dto.js';
import { toSecrecyView } from '../../../core/visibility/known-to.js';
import { inverseOf } from '../../../domain/relationships/relationship-types.js';
import type { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { termsOf } from '../../../domain/rules/duelling/fight.js';
import { MAX_ROUNDS } from '../../../domain/rules/duelling/play-out.js';
import { toCampaignView } from '../../campaigns/campaign.view.js';
import { TEXT_FIELD_NAMES } from '../../characters/character-text-fields.js';
import type { CharacterRecord } from '../../characters/character.record.js';
import { toChronicleView } from '../../chronicles/chronicle.view.js';
import { toEntryContent } from '../../chronicles/entries/entry.view.js';
import type { DeedKind } from '../../deeds/deed-kind.js';
import { defaultFields } from '../../deeds/deed-presenter.js';
import { toVerdictView } from '../../deeds/verdict.view.js';
import type { VisibleDeed } from '../../deeds/visible-deed.js';
import { isChallenge, statusOf } from '../../duels/duel-status.js';
import { toPlaceView } from '../../places/place.view.js';
import { toPortraitView } from '../../portraits/portrait.view.js';
import { toReportView } from '../../reports/report.view.js';
import { toStoryEventView } from '../../story-events/story-event.view.js';
import type { FieldValues } from './record-change.js';
import type { References } from './record-state-loader.js';
import { fighterIdsOf, type PastDuel, type RecordState } from './record-state.js';

export interface FieldContext extends References {
  readonly scope: Scope;
  readonly kinds: DeedKindRegistry<DeedKind>;
}

/** What a reply has that no write sets, or that the history gives beside the fields. */
const NOT_FIELDS = ['id', 'createdAt', 'nameAtDate', 'disputed', 'survivors'];

/** The fields of a record's reply that are stored with it. Prose is left as it is stored. */
export async function toFieldValues(
  state: RecordState,
  context: FieldContext,
): Promise<FieldValues> {
  const view =
    state.subject === 'deed' ? await toDeedFields(state.data, context) : toView(state, context);
  return omit(view as FieldValues, NOT_FIELDS);
}

function toView(
  { subject, data }: Exclude<RecordState, { subject: 'deed' }>,
  context: FieldContext,
): object {
  const { scope, people, places } = context;
  const { viewer } = scope;
  switch (subject) {
    case 'campaign':
      return toCampaignView(scope.campaign.id, data, viewer.reads('secretFields'));
    case 'character':
      return toCharacterFields(data, context);
    case 'place':
      return toPlaceView(scope, data, places, people);
    case 'duel':
      return toDuelFields(data, context);
    case 'chronicle': {
      const about = people.get(data.subjectId);
      return about ? toChronicleView(scope, { ...data, subject: about }, people) : {};
    }
    case 'entry': {
      const owner = {
        chronicle: people.get(data.chronicleId),
        subject: people.get(data.diaristId),
      };
      return { ...owner, ...toEntryContent(scope, data, context) };
    }
    case 'report': {
      const deeds = viewer.reads('affectedDeeds') ? compact([data.after, data.beheadingId]) : [];
      return toReportView(data, { ...scope, people, places, deeds: new Set(deeds) });
    }
    case 'story-event': {
      const view = toStoryEventView(
        scope,
        { ...data, births: null },
        { characters: people, places },
      );
      return { ...view, people: view.people.map((person) => omit(person, ['age'])) };
    }
    case 'relationship':
      return {
        character: people.get(data.characterId),
        other: people.get(data.otherId),
        ...pick(data, ['type', 'notes']),
        inverseType: inverseOf(data),
        ...toPeriodView(scope, data, people),
        ...toAnnotationsView(scope, data),
      };
    case 'group': {
      const members = data.members.map((member) => ({
        character: people.get(member.character),
        role: member.role,
        ...toPeriodView(scope, member, people),
      }));
      return { ...toNamedRecordView(scope, data, people), description: data.description, members };
    }
  }
}

function toCharacterFields(character: CharacterRecord, { scope, people }: FieldContext): object {
  const { id, portrait } = character;
  return {
    ...toNamedRecordView(scope, character, people),
    ...pick(character, ['kind', 'publicKind', 'kindVisibility', ...TEXT_FIELD_NAMES]),
    aliases: toAliasViews(scope, character.aliases, people),
    born: toDateView(character.born),
    teachers: toCharacterPeriodViews(scope, character.teachers, people),
    // The URLs lead to the present portrait.
    portrait: portrait && omit(toPortraitView('', scope, id, portrait), ['url', 'thumbnailUrl']),
    startingSheet: character.statedSheet,
    sheetDate: toDateView(character.sheetDate),
  };
}

async function toDeedFields(deed: VisibleDeed, context: FieldContext): Promise<object> {
  const { scope, kinds, people, places } = context;
  const own = await kinds.get(deed.facts.kind).toReply?.(deed, {
    ...{ people, slugs: new Map(), showsChoices: true, showsGames: true },
    findSurvivors: () => Promise.resolve([]),
  });
  return {
    // An action's summary only repeats its other fields.
    ...omit<Record<string, unknown>, string>({ ...(own ?? defaultFields(deed.facts, people)) }, [
      'summary',
    ]),
    date: toDateView(deed.date),
    place: places.get(deed.place),
    ...pick(deed, ['after', 'notes', 'seed']),
    ...toAnnotationsView(scope, deed),
    ...toSecrecyView(scope.viewer, deed, people),
    verdict: toVerdictView(deed, scope.viewer, people),
  };
}

/** `exchanges` and `awaitedRoll` are numbers, since the duel's own reply has the rest. */
function toDuelFields(duel: PastDuel, { scope, people, places }: FieldContext): object {
  const { standing, outcome } = duel;
  return {
    status: statusOf(duel),
    outcome,
    round: Math.min(standing.bout.round, MAX_ROUNDS),
    stakes: termsOf(standing.bout).stakes,
    exchanges: standing.exchanges,
    awaitedRoll: standing.pending ? standing.pending.asked.length + 1 : null,
    ownDice: standing.ownDice?.length ? people.all(standing.ownDice) : null,
    date: toDateView(duel.date),
    place: places.get(standing.placeId),
    holyGround: standing.holyGround,
    fighters: people.all(fighterIdsOf(duel)),
    beheading: duel.beheadingId,
    adjustments: duel.adjustmentIds,
    seed: isChallenge(duel) ? null : duel.seed,
    ...toAnnotationsView(scope, duel),
    ...toSecrecyView(scope.viewer, duel, people),
  };
}

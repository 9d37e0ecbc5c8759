import { Injectable } from '@nestjs/common';
import { toDateView } from '../../core/api/fields/date.js';
import { parseParameters } from '../../core/api/fields/parse-dto.js';
import { CommonParameters } from '../../core/api/operations/common-parameters.js';
import { Problem } from '../../core/api/problems/problem.js';
import { loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { Caller, Scope } from '../../core/auth/scope.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { CharactersService } from '../../modules/characters/characters.service.js';
import { ChroniclesService } from '../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../modules/chronicles/entries/entries.service.js';
import { DeedsService } from '../../modules/deeds/deeds.service.js';
import { DuelsService } from '../../modules/duels/duels.service.js';
import { GroupsService } from '../../modules/groups/groups.service.js';
import { InviteAcceptanceService } from '../../modules/invites/invite-acceptance.service.js';
import { PlacesService } from '../../modules/places/places.service.js';
import { RelationshipsService } from '../../modules/relationships/relationships.service.js';
import { ReportsService } from '../../modules/reports/reports.service.js';
import { StoryEventsService } from '../../modules/story-events/story-events.service.js';
import { Db } from '../../platform/database/db.js';
import { GENERIC_PREVIEW, type LinkPreview } from './app-page.js';
import * as records from './record-previews.js';

/** The parts of `/campaigns/{campaign}/{section}/{id}?asOf=`. */
export interface CampaignAddress {
  readonly campaign: string;
  readonly section?: string;
  readonly id?: string;
  readonly asOf?: unknown;
}

const LISTS = new Map<string, LinkPreview>([
  ['characters', { title: 'Roster', description: 'Every immortal and mortal on record.' }],
  ['beheadings', { title: 'Beheadings', description: 'Who took whose head, where and when.' }],
  ['deaths', { title: 'Deaths', description: 'Every life that has ended, and how.' }],
  ['duels', { title: 'Duels', description: 'Each fight, round by round.' }],
  ['timeline', { title: 'Timeline', description: 'All that happened, in order of date.' }],
  [
    'game',
    { title: 'Who remains', description: 'The living immortals, the Gathering and the Prize.' },
  ],
  ['chronicles', { title: 'Chronicles', description: 'What the Watchers wrote.' }],
  ['places', { title: 'Places', description: 'Where it happened, holy ground included.' }],
  ['lineage', { title: 'Lineage', description: 'Who carries whom, and who taught whom.' }],
  ['map', { title: 'Map', description: 'The places on record, and the journeys between them.' }],
  ['stats', { title: 'Statistics', description: 'Beheadings, deaths and lives, counted.' }],
  ['groups', { title: 'Groups', description: 'Who belongs with whom.' }],
  ['story-events', { title: 'Story events', description: 'What happened between the duels.' }],
]);

const ROLE_NAMES = { storyteller: 'a Storyteller', watcher: 'a Watcher', player: 'a player' };

/** Gives a page its title and description. It reads as a guest, whoever asks for the page. */
@Injectable()
export class LinkPreviewsService {
  private readonly guest: Caller;

  constructor(
    private readonly kinds: DeedKindRegistry,
    private readonly rulesets: RulesetRegistry,
    private readonly characters: CharactersService,
    private readonly places: PlacesService,
    private readonly groups: GroupsService,
    private readonly chronicles: ChroniclesService,
    private readonly entries: EntriesService,
    private readonly reports: ReportsService,
    private readonly relationships: RelationshipsService,
    private readonly storyEvents: StoryEventsService,
    private readonly deeds: DeedsService,
    private readonly duels: DuelsService,
    private readonly invites: InviteAcceptanceService,
    db: Db,
  ) {
    this.guest = { db, holder: null, write: { author: 'guest' } };
  }

  forRuleset(id: string): LinkPreview {
    const ruleset = this.rulesets.find(id);
    return ruleset ? { title: ruleset.name, description: ruleset.summary } : GENERIC_PREVIEW;
  }

  forInvite(token: string): Promise<LinkPreview> {
    return orGeneric(async () => {
      const { campaignName, role } = await this.invites.preview(this.guest, token);
      const description = `You are invited as ${ROLE_NAMES[role]}. This link works once.`;
      return { title: `Join ${campaignName}`, description };
    });
  }

  forCampaignPage({ campaign, section = '', id, ...query }: CampaignAddress): Promise<LinkPreview> {
    return orGeneric(async () => {
      const { asOf } = parseParameters(CommonParameters, query.asOf ? query : {}, 'text');
      const scope = await loadCampaignScope(this.kinds, this.guest, campaign, asOf?.end);
      const page = id ? await this.forRecord(scope, section, id) : LISTS.get(section);
      const { name } = scope.campaign;
      const date = asOf ? `, as of ${toDateView(asOf).label}` : '';
      return {
        title: `${page ? `${page.title} · ` : ''}${name}${date}`,
        description: page?.description || GENERIC_PREVIEW.description,
      };
    });
  }

  private async forRecord(
    scope: Scope,
    section: string,
    id: string,
  ): Promise<LinkPreview | undefined> {
    // The page of something that happened stays open at an earlier date.
    const ever = { ...scope, asOf: null };
    switch (section) {
      case 'characters':
        return records.previewCharacter(await this.characters.find(scope, id));
      case 'places':
        return records.previewPlace(await this.places.find(scope, id));
      case 'groups':
        return records.previewGroup(await this.groups.find(scope, id));
      case 'chronicles':
        return records.previewChronicle(await this.chronicles.find(scope, id));
      case 'entries':
        return records.previewEntry(await this.entries.find(ever, id));
      case 'reports':
        return records.previewReport(await this.reports.find(ever, id));
      case 'relationships':
        return records.previewRelationship(await this.relationships.find(ever, id));
      case 'story-events':
        return records.previewStoryEvent(await this.storyEvents.find(ever, id));
      case 'beheadings':
      case 'deeds':
        return records.previewDeed(await this.deeds.find(ever, id));
      case 'duels':
        return records.previewDuel(await this.duels.find(ever, id));
      default:
        return undefined;
    }
  }
}

/** What is hidden, private or unknown gets one and the same page. The browser may have a key to it. */
async function orGeneric(find: () => Promise<LinkPreview>): Promise<LinkPreview> {
  try {
    return await find();
  } catch (error) {
    if (error instanceof Problem && error.code !== 'unavailable') return GENERIC_PREVIEW;
    throw error;
  }
}

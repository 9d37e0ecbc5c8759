import type { INestApplicationContext } from '@nestjs/common';
import { parseDto } from '../../core/api/fields/parse-dto.js';
import { findCampaign } from '../../core/auth/campaign-lookup.repository.js';
import { loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { Caller, Scope } from '../../core/auth/scope.js';
import { CampaignInput } from '../../modules/campaigns/campaign.dto.js';
import { CampaignsService } from '../../modules/campaigns/campaigns.service.js';
import { CharacterInput } from '../../modules/characters/character-input.dto.js';
import { CharactersService } from '../../modules/characters/characters.service.js';
import { DEED_KINDS } from '../../modules/deeds/deed-kinds.js';
import { GroupInput } from '../../modules/groups/group.dto.js';
import { GroupsService } from '../../modules/groups/groups.service.js';
import { KeysService } from '../../modules/keys/keys.service.js';
import { PlaceInput } from '../../modules/places/place.dto.js';
import { PlacesService } from '../../modules/places/places.service.js';
import { RelationshipInput } from '../../modules/relationships/relationship.dto.js';
import { RelationshipsService } from '../../modules/relationships/relationships.service.js';
import { StoryEventInput } from '../../modules/story-events/story-event-input.dto.js';
import { StoryEventsService } from '../../modules/story-events/story-events.service.js';
import { Db } from '../../platform/database/db.js';

/** Creates and fills a campaign unless its slug is taken, and returns a new Storyteller's key to it. */
export function loadCampaignOnce(
  app: INestApplicationContext,
  campaign: { slug: string },
  fill: (scope: Scope) => Promise<void>,
): Promise<string> {
  // One transaction, so that an interrupted start leaves no partial campaign.
  return app.get(Db).transaction(async (db) => {
    const admin: Caller = { db, holder: { admin: true }, write: { author: 'admin' } };
    const loadScope = (): Promise<Scope> => loadCampaignScope(DEED_KINDS, admin, campaign.slug);
    await db.lock('demo');
    if (!(await findCampaign(db, campaign.slug))) {
      await app.get(CampaignsService).create(admin, parseDto(CampaignInput, campaign));
      await fill(await loadScope());
    }
    const { key } = await app
      .get(KeysService)
      .issue(await loadScope(), { name: 'Demo', role: 'storyteller' });
    return key;
  });
}

export async function createCast(
  app: INestApplicationContext,
  scope: Scope,
  places: object[],
  characters: object[],
): Promise<void> {
  for (const input of places)
    await app.get(PlacesService).create(scope, parseDto(PlaceInput, input));
  for (const input of characters)
    await app.get(CharactersService).create(scope, parseDto(CharacterInput, input));
}

export async function createLives(
  app: INestApplicationContext,
  scope: Scope,
  lives: Record<'storyEvents' | 'relationships' | 'groups', object[]>,
): Promise<void> {
  for (const input of lives.storyEvents)
    await app.get(StoryEventsService).create(scope, parseDto(StoryEventInput, input));
  for (const input of lives.relationships)
    await app.get(RelationshipsService).create(scope, parseDto(RelationshipInput, input));
  for (const input of lives.groups)
    await app.get(GroupsService).create(scope, parseDto(GroupInput, input));
}

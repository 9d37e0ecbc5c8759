import type { INestApplicationContext } from '@nestjs/common';
import { parseDto } from '../../core/api/fields/parse-dto.js';
import { findCampaign } from '../../core/auth/campaign-lookup.repository.js';
import { loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { Caller, Scope } from '../../core/auth/scope.js';
import { BeheadingInput } from '../../modules/beheadings/beheading.dto.js';
import { BeheadingsService } from '../../modules/beheadings/beheadings.service.js';
import { CampaignInput } from '../../modules/campaigns/campaign.dto.js';
import { CampaignsService } from '../../modules/campaigns/campaigns.service.js';
import { CharacterInput } from '../../modules/characters/character-input.dto.js';
import { CharactersService } from '../../modules/characters/characters.service.js';
import { ChronicleInput } from '../../modules/chronicles/chronicle.dto.js';
import { ChroniclesService } from '../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../modules/chronicles/entries/entries.service.js';
import { EntryInput } from '../../modules/chronicles/entries/entry.dto.js';
import { DEED_KINDS } from '../../modules/deeds/deed-kinds.js';
import { DuelInput, MoveInput } from '../../modules/duels/dto/duel-input.dto.js';
import { DuelsService } from '../../modules/duels/duels.service.js';
import { GatheringInput, PrizeInput } from '../../modules/game/game.dto.js';
import { GameService } from '../../modules/game/game.service.js';
import { GroupInput } from '../../modules/groups/group.dto.js';
import { GroupsService } from '../../modules/groups/groups.service.js';
import { KeysService } from '../../modules/keys/keys.service.js';
import { PlaceInput } from '../../modules/places/place.dto.js';
import { PlacesService } from '../../modules/places/places.service.js';
import { PortraitsService } from '../../modules/portraits/portraits.service.js';
import { RelationshipInput } from '../../modules/relationships/relationship.dto.js';
import { RelationshipsService } from '../../modules/relationships/relationships.service.js';
import { ReportInput } from '../../modules/reports/report.dto.js';
import { ReportsService } from '../../modules/reports/reports.service.js';
import { StoryEventInput } from '../../modules/story-events/story-event-input.dto.js';
import { StoryEventsService } from '../../modules/story-events/story-events.service.js';
import { Db } from '../../platform/database/db.js';
import { GROUPS, RELATIONSHIPS, STORY_EVENTS } from './lives.js';
import { drawPortrait } from './portrait.js';
import { BEHEADINGS, CAMPAIGN, CHARACTERS, DUEL, GATHERING, PLACES, PRIZE } from './story.js';
import { CHRONICLE, ENTRIES, REPORT } from './watcher-records.js';

export const DEMO_SLUG = 'demo';

/** Creates the demo campaign if it does not exist, and returns a new Storyteller's key to it. */
export function loadDemo(app: INestApplicationContext): Promise<string> {
  // One transaction, so that an interrupted start leaves no partial campaign.
  return app.get(Db).transaction(async (db) => {
    const admin: Caller = { db, holder: { admin: true }, write: { author: 'admin' } };
    await db.lock('demo');
    if (!(await findCampaign(db, DEMO_SLUG))) await createDemoCampaign(app, admin);
    const scope = await loadCampaignScope(DEED_KINDS, admin, DEMO_SLUG);
    const { key } = await app.get(KeysService).issue(scope, { name: 'Demo', role: 'storyteller' });
    return key;
  });
}

async function createDemoCampaign(app: INestApplicationContext, admin: Caller): Promise<void> {
  await app
    .get(CampaignsService)
    .create(admin, parseDto(CampaignInput, { ...CAMPAIGN, slug: DEMO_SLUG }));
  const scope = await loadCampaignScope(DEED_KINDS, admin, DEMO_SLUG);
  const game = app.get(GameService);
  for (const place of PLACES)
    await app.get(PlacesService).create(scope, parseDto(PlaceInput, place));
  for (const input of CHARACTERS)
    await app.get(CharactersService).create(scope, parseDto(CharacterInput, input));
  await game.declareGathering(scope, parseDto(GatheringInput, GATHERING));

  const first = await playDuel(app, scope);

  // Both duels are dated only to the year, so the final one is explicitly ordered after the first.
  const beheadings = app.get(BeheadingsService);
  const ids: string[] = [];
  for (const input of BEHEADINGS)
    ids.push((await beheadings.record(scope, parseDto(BeheadingInput, input))).id);
  const [last = ''] = ids;
  await beheadings.amend(scope, last, { after: first });
  await game.claimPrize(scope, parseDto(PrizeInput, PRIZE));
  await createWatcherRecords(app, scope);
  await createLives(app, scope);
}

async function createLives(app: INestApplicationContext, scope: Scope): Promise<void> {
  for (const input of STORY_EVENTS)
    await app.get(StoryEventsService).create(scope, parseDto(StoryEventInput, input));
  for (const input of RELATIONSHIPS)
    await app.get(RelationshipsService).create(scope, parseDto(RelationshipInput, input));
  for (const input of GROUPS)
    await app.get(GroupsService).create(scope, parseDto(GroupInput, input));
  await app.get(PortraitsService).set(scope, 'connor', drawPortrait);
}

/** Plays the demo's duel, and returns the id of the beheading that ends it. */
async function playDuel(app: INestApplicationContext, scope: Scope): Promise<string> {
  const duels = app.get(DuelsService);
  let duel = await duels.open(scope, parseDto(DuelInput, DUEL.opening));
  for (const move of DUEL.moves) duel = await duels.move(scope, duel.id, parseDto(MoveInput, move));
  if (!duel.beheading) throw new Error("The demo's duel must end in a beheading.");
  await app.get(BeheadingsService).amend(scope, duel.beheading.id, { notes: DUEL.notes });
  return duel.beheading.id;
}

async function createWatcherRecords(app: INestApplicationContext, scope: Scope): Promise<void> {
  const { id } = await app
    .get(ChroniclesService)
    .create(scope, parseDto(ChronicleInput, CHRONICLE));
  for (const entry of ENTRIES)
    await app.get(EntriesService).create(scope, id, parseDto(EntryInput, entry));
  await app.get(ReportsService).file(scope, parseDto(ReportInput, REPORT));
}

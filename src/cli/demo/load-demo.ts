import type { INestApplicationContext } from '@nestjs/common';
import { parseDto } from '../../core/api/fields/parse-dto.js';
import type { Scope } from '../../core/auth/scope.js';
import { BeheadingInput } from '../../modules/beheadings/beheading.dto.js';
import { BeheadingsService } from '../../modules/beheadings/beheadings.service.js';
import { ChronicleInput } from '../../modules/chronicles/chronicle.dto.js';
import { ChroniclesService } from '../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../modules/chronicles/entries/entries.service.js';
import { EntryInput } from '../../modules/chronicles/entries/entry.dto.js';
import { DuelInput, MoveInput } from '../../modules/duels/dto/duel-input.dto.js';
import { DuelsService } from '../../modules/duels/duels.service.js';
import { ExchangesService } from '../../modules/duels/exchanges.service.js';
import { GatheringInput, PrizeInput } from '../../modules/game/game.dto.js';
import { GameService } from '../../modules/game/game.service.js';
import { PortraitsService } from '../../modules/portraits/portraits.service.js';
import { ReportInput } from '../../modules/reports/report.dto.js';
import { ReportsService } from '../../modules/reports/reports.service.js';
import { GROUPS, RELATIONSHIPS, STORY_EVENTS } from './lives.js';
import { createCast, createLives, loadCampaignOnce } from './load-campaign.js';
import { drawPortrait } from './portrait.js';
import { BEHEADINGS, CAMPAIGN, CHARACTERS, DUEL, GATHERING, PLACES, PRIZE } from './story.js';
import { CHRONICLE, ENTRIES, REPORT } from './watcher-records.js';

export const DEMO_SLUG = 'demo';

/** Creates the demo's first campaign if it does not exist, and returns a new Storyteller's key to it. */
export function loadDemo(app: INestApplicationContext): Promise<string> {
  return loadCampaignOnce(app, { ...CAMPAIGN, slug: DEMO_SLUG }, (scope) =>
    createStory(app, scope),
  );
}

async function createStory(app: INestApplicationContext, scope: Scope): Promise<void> {
  const game = app.get(GameService);
  await createCast(app, scope, PLACES, CHARACTERS);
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
  await createLives(app, scope, {
    storyEvents: STORY_EVENTS,
    relationships: RELATIONSHIPS,
    groups: GROUPS,
  });
  await app.get(PortraitsService).set(scope, 'connor', drawPortrait);
}

/** Plays the demo's duel, and returns the id of the beheading that ends it. */
async function playDuel(app: INestApplicationContext, scope: Scope): Promise<string> {
  const [duels, exchanges] = [app.get(DuelsService), app.get(ExchangesService)];
  let duel = await duels.open(scope, parseDto(DuelInput, DUEL.opening));
  for (const move of DUEL.moves)
    duel = await exchanges.move(scope, duel.id, parseDto(MoveInput, move));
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

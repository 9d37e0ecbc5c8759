import type { INestApplicationContext as App } from '@nestjs/common';
import { parseDto } from '../../core/api/fields/parse-dto.js';
import type { Scope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { createKeyViewer } from '../../core/visibility/key-access.js';
import { ActionInput } from '../../modules/actions/action.dto.js';
import { ActionsService } from '../../modules/actions/actions.service.js';
import { AdjustmentInput } from '../../modules/adjustments/adjustment.dto.js';
import { ADJUSTMENT } from '../../modules/adjustments/adjustment.kind.js';
import { BeheadingInput, BeheadingPatch } from '../../modules/beheadings/beheading.dto.js';
import { BeheadingsService } from '../../modules/beheadings/beheadings.service.js';
import { ChronicleInput } from '../../modules/chronicles/chronicle.dto.js';
import { ChroniclesService } from '../../modules/chronicles/chronicles.service.js';
import { EntriesService } from '../../modules/chronicles/entries/entries.service.js';
import { EntryInput, EntryPatch } from '../../modules/chronicles/entries/entry.dto.js';
import { DEED_KINDS } from '../../modules/deeds/deed-kinds.js';
import { DeedsService } from '../../modules/deeds/deeds.service.js';
import { DuelInput, ResolveInput } from '../../modules/duels/dto/duel-input.dto.js';
import { DuelsService } from '../../modules/duels/duels.service.js';
import { ExchangesService } from '../../modules/duels/exchanges.service.js';
import { GatheringInput } from '../../modules/game/game.dto.js';
import { GameService } from '../../modules/game/game.service.js';
import { KeyInput } from '../../modules/keys/key.dto.js';
import { KeysService } from '../../modules/keys/keys.service.js';
import { PortraitsService } from '../../modules/portraits/portraits.service.js';
import { ReportReviewService } from '../../modules/reports/report-review.service.js';
import { ReportInput } from '../../modules/reports/report.dto.js';
import { ReportsService } from '../../modules/reports/reports.service.js';
import { drawEmblem } from './draw-emblem.js';
import { createCast, createLives, loadCampaignOnce } from './load-campaign.js';
import * as deeds from './salt-road/deeds.js';
import { CHALLENGE, FINISHED_DUELS, OPEN_DUEL } from './salt-road/duels.js';
import { EMBLEMS } from './salt-road/emblems.js';
import { FALLEN } from './salt-road/fallen.js';
import { LIVING } from './salt-road/living.js';
import { MORTALS } from './salt-road/mortals.js';
import { PLACES, SECRET_PLACE } from './salt-road/places.js';
import { CAMPAIGN, KEYS, PLAYERS } from './salt-road/players.js';
import { STORY_EVENTS } from './salt-road/story-events.js';
import { GROUPS, RELATIONSHIPS } from './salt-road/ties.js';
import * as records from './salt-road/watcher-records.js';

export const SALT_ROAD_SLUG = CAMPAIGN.slug;

/** Creates the demo's second campaign if it does not exist, and returns a new Storyteller's key to it. */
export function loadSaltRoad(app: App): Promise<string> {
  return loadCampaignOnce(app, CAMPAIGN, async (scope) => {
    // One revision for the whole cast is quicker to write, and keeps the history short.
    await app
      .get(EventStore)
      .writeBatch(scope, ({ db, write }) =>
        createCast(app, { ...scope, db, write }, PLACES, [
          ...FALLEN,
          ...PLAYERS,
          ...LIVING,
          ...MORTALS,
        ]),
      );
    await createCast(app, scope, [SECRET_PLACE], []);
    for (const [slug, emblem] of Object.entries(EMBLEMS))
      await app.get(PortraitsService).set(scope, slug, () => drawEmblem(emblem));
    await createLives(app, scope, {
      storyEvents: STORY_EVENTS,
      relationships: RELATIONSHIPS,
      groups: GROUPS,
    });
    for (const input of deeds.BEHEADINGS)
      await app.get(BeheadingsService).record(scope, parseDto(BeheadingInput, seeded(input)));

    const watcher = await scopeOfNewKey(app, scope, KEYS.watcher);
    await createReports(app, scope, watcher);
    await playToPresent(app, scope);
    await createChronicles(app, watcher);

    const ilka = await scopeOfNewKey(app, scope, KEYS.ilka);
    const tam = await scopeOfNewKey(app, scope, KEYS.tam);
    await createDiary(app, ilka, 'ilka');
    await createDiary(app, tam, 'tam');
    await app.get(DuelsService).open(tam, parseDto(DuelInput, CHALLENGE));
    await app.get(DuelsService).open(scope, parseDto(DuelInput, OPEN_DUEL));
  });
}

/** Adds a seed to a deed, so that every load rolls the same dice. */
function seeded(deed: { date: string }): object {
  return { ...deed, seed: deed.date };
}

/** Issues a key, and returns a scope that writes as its holder. */
async function scopeOfNewKey(app: App, scope: Scope, input: object): Promise<Scope> {
  const { id, name, role, characters } = await app
    .get(KeysService)
    .issue(scope, parseDto(KeyInput, input));
  return {
    ...scope,
    viewer: createKeyViewer(DEED_KINDS, scope.campaign, {
      role,
      characters: characters.map((character) => character.id),
    }),
    write: { author: id, signature: { name, role, actingFor: null } },
  };
}

async function createReports(app: App, storyteller: Scope, watcher: Scope): Promise<void> {
  const reports = app.get(ReportsService);
  const { id } = await reports.file(watcher, parseDto(ReportInput, records.CONFIRMED_REPORT));
  await app
    .get(ReportReviewService)
    .confirm(storyteller, id, parseDto(BeheadingPatch, { seed: 'confirmed' }));
  for (const input of records.RIVAL_REPORTS)
    await reports.file(watcher, parseDto(ReportInput, input));
}

async function playToPresent(app: App, scope: Scope): Promise<void> {
  await app.get(GameService).declareGathering(scope, parseDto(GatheringInput, deeds.GATHERING));
  const duels = app.get(DuelsService);
  for (const input of FINISHED_DUELS) {
    const { id } = await duels.open(scope, parseDto(DuelInput, input));
    await app.get(ExchangesService).resolve(scope, id, parseDto(ResolveInput, {}));
  }
  for (const { character, ...input } of deeds.ACTIONS)
    await app.get(ActionsService).record(scope, character, parseDto(ActionInput, seeded(input)));
  const { character, ...input } = deeds.ADJUSTMENT;
  await app
    .get(DeedsService)
    .record(scope, ADJUSTMENT, parseDto(AdjustmentInput, input), character);
}

async function createChronicles(app: App, scope: Scope): Promise<void> {
  const service = app.get(EntriesService);
  for (const { entries, ...chronicle } of records.CHRONICLES) {
    const { id } = await app
      .get(ChroniclesService)
      .create(scope, parseDto(ChronicleInput, chronicle));
    for (const { correction, ...input } of entries) {
      const entry = await service.create(scope, id, parseDto(EntryInput, input));
      if (correction) await service.update(scope, id, entry.id, parseDto(EntryPatch, correction));
    }
  }
}

async function createDiary(
  app: App,
  scope: Scope,
  diaryOf: keyof typeof records.DIARIES,
): Promise<void> {
  for (const input of records.DIARIES[diaryOf])
    await app.get(EntriesService).create(scope, { diaryOf }, parseDto(EntryInput, input));
}

import { Controller, Param, Query } from '@nestjs/common';
import type { ImageReply } from '../../core/api/http/image-reply.js';
import { Problem } from '../../core/api/problems/problem.js';
import { CharacterQuery } from '../../modules/characters/character-query.dto.js';
import { CharactersService } from '../../modules/characters/characters.service.js';
import { ChronicleQuery } from '../../modules/chronicles/chronicle.dto.js';
import { ChroniclesService } from '../../modules/chronicles/chronicles.service.js';
import { PlaceQuery } from '../../modules/places/place.dto.js';
import { PlacesService } from '../../modules/places/places.service.js';
import { PortraitsService } from '../../modules/portraits/portraits.service.js';
import type { PictureOptions } from '../pictures/picture.js';
import { PicturesService } from '../pictures/pictures.service.js';
import { PagesService } from '../wiki-pages/pages.service.js';
import { CampaignPageRoute } from './http/page-route.js';
import { chroniclesView } from './views/chronicles.js';
import { dossierView } from './views/dossier.js';
import { placeView } from './views/place.js';
import { placesView } from './views/places.js';
import { recordView } from './views/record.js';
import { rosterView } from './views/roster.js';
import { CurrentVisit, type CampaignVisit } from './visit.js';

/** A character's page already draws whom they carry. */
const OTHER_LINEAGES: readonly PictureOptions[] = [
  { direction: 'descendants' },
  { kind: 'teaching' },
  { kind: 'teaching', direction: 'descendants' },
];

/** The pages about records. */
@Controller('campaigns/:campaign')
export class RecordsController {
  constructor(
    private readonly characters: CharactersService,
    private readonly places: PlacesService,
    private readonly chronicles: ChroniclesService,
    private readonly pages: PagesService,
    private readonly pictures: PicturesService,
    private readonly portraits: PortraitsService,
  ) {}

  @CampaignPageRoute(['', 'characters'])
  async rosterPage(
    @CurrentVisit() visit: CampaignVisit,
    @Query() query: CharacterQuery,
  ): Promise<string> {
    return rosterView(visit, await this.characters.list(visit.scope, byName(query)));
  }

  @CampaignPageRoute('characters/:character')
  async dossierPage(
    @CurrentVisit() visit: CampaignVisit,
    @Param('character') idOrSlug: string,
  ): Promise<string> {
    const { scope } = visit;
    const character = await this.characters.find(scope, idOrSlug);
    const page = await this.pages.find(scope, 'character', character.id);
    const pictures = await Promise.all(
      OTHER_LINEAGES.map((reach) => this.pictures.find(scope, character.id, reach)),
    );
    return dossierView(visit, { character, page, pictures });
  }

  @CampaignPageRoute('characters/:character/portrait')
  portrait(
    @CurrentVisit() { scope }: CampaignVisit,
    @Param('character') idOrSlug: string,
  ): Promise<ImageReply> {
    return this.portraits.find(scope, idOrSlug, 'full');
  }

  @CampaignPageRoute('groups/:group')
  async groupPage(
    @CurrentVisit() visit: CampaignVisit,
    @Param('group') group: string,
  ): Promise<string> {
    return recordView(visit, 'group', await this.pages.find(visit.scope, 'group', group));
  }

  /** Ignores the date box, since an earlier date would lose the page. */
  @CampaignPageRoute('story-events/:storyEvent')
  async storyEventPage(
    @CurrentVisit() visit: CampaignVisit,
    @Param('storyEvent') id: string,
  ): Promise<string> {
    const page = await this.pages.find({ ...visit.scope, asOf: null }, 'story-event', id);
    return recordView(visit, 'story-event', page);
  }

  @CampaignPageRoute('places')
  async placesPage(
    @CurrentVisit() visit: CampaignVisit,
    @Query() query: PlaceQuery,
  ): Promise<string> {
    return placesView(visit, await this.places.list(visit.scope, byName(query)));
  }

  @CampaignPageRoute('places/:place')
  async placePage(
    @CurrentVisit() visit: CampaignVisit,
    @Param('place') place: string,
  ): Promise<string> {
    return placeView(visit, await this.pages.find(visit.scope, 'place', place));
  }

  @CampaignPageRoute('chronicles')
  async chroniclesPage(
    @CurrentVisit() visit: CampaignVisit,
    @Query() query: ChronicleQuery,
  ): Promise<string> {
    return chroniclesView(visit, await this.chronicles.list(visit.scope, byName(query)));
  }

  @CampaignPageRoute('chronicles/:chronicle')
  async chroniclePage(
    @CurrentVisit() visit: CampaignVisit,
    @Param('chronicle') chronicle: string,
  ): Promise<string> {
    return recordView(
      visit,
      'chronicle',
      await this.pages.find(visit.scope, 'chronicle', chronicle),
    );
  }

  @CampaignPageRoute('*')
  missingPage(@CurrentVisit() { path }: CampaignVisit): never {
    throw Problem.notFound('page', path);
  }
}

function byName<Query extends { sort?: string }>(query: Query): Query {
  return { ...query, sort: query.sort ?? 'name' };
}

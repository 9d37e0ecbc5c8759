import { Body, Controller, Param, Query } from '@nestjs/common';
import type { PutReply } from '../../core/api/http/put-reply.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import type { Page } from '../../core/api/paging/page.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import {
  Place,
  PlaceInput,
  PlaceMergeInput,
  PlacePage,
  PlacePatch,
  PlaceQuery,
} from './place.dto.js';
import { PlacesService } from './places.service.js';

const READ = { allow: 'readers', asOf: true } as const;
const WRITE = {
  ...STORYTELLER_WRITE,
  reply: Place,
  problems: ['slug-taken', 'unknown-reference'],
} as const;

@Controller('v1/campaigns/:campaign/places')
export class PlacesController {
  constructor(private readonly service: PlacesService) {}

  @Route('GET', '', 'List places', { ...READ, reply: PlacePage })
  listPlaces(@CurrentScope() scope: Scope, @Query() query: PlaceQuery): Promise<Page<Place>> {
    return this.service.list(scope, query);
  }

  @Route('POST', '', 'Add a place', WRITE)
  createPlace(@CurrentScope() scope: Scope, @Body() input: PlaceInput): Promise<Place> {
    return this.service.create(scope, input);
  }

  @Route('GET', ':place', 'Read a place', { ...READ, reply: Place })
  getPlace(@CurrentScope() scope: Scope, @Param('place') id: string): Promise<Place> {
    return this.service.find(scope, id);
  }

  @Route('PUT', ':place', 'Add or change a place', {
    ...WRITE,
    problems: [...WRITE.problems, 'merge-conflict'],
    upserts: true,
  })
  putPlace(
    @CurrentScope() scope: Scope,
    @Param('place') name: string,
    @Body() input: PlaceInput,
  ): Promise<PutReply<Place>> {
    return this.service.put(scope, name, input);
  }

  @Route('PATCH', ':place', 'Change a place', WRITE)
  updatePlace(
    @CurrentScope() scope: Scope,
    @Param('place') id: string,
    @Body() patch: PlacePatch,
  ): Promise<Place> {
    return this.service.update(scope, id, patch);
  }

  @Route('POST', ':place/merge', 'Merge a place into another', {
    description: 'The reply is the one that stays. The id and slug in the path now name it too.',
    ...WRITE,
    createsNothing: true,
    problems: ['unknown-reference', 'merge-conflict'],
  })
  mergePlace(
    @CurrentScope() scope: Scope,
    @Param('place') id: string,
    @Body() input: PlaceMergeInput,
  ): Promise<Place> {
    return this.service.merge(scope, id, input);
  }

  @Route('DELETE', ':place', 'Delete a place', { ...STORYTELLER_WRITE, problems: ['in-use'] })
  deletePlace(@CurrentScope() scope: Scope, @Param('place') id: string): Promise<void> {
    return this.service.delete(scope, id);
  }
}

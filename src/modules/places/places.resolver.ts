import { Args, Resolver } from '@nestjs/graphql';
import { Id, MutationField, QueryField } from '../../core/api/operations/graphql.js';
import { STORYTELLER_WRITE } from '../../core/api/operations/policy.js';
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

@Resolver()
export class PlacesResolver {
  constructor(private readonly service: PlacesService) {}

  @QueryField(() => PlacePage, 'Lists places.', READ)
  places(@CurrentScope() scope: Scope, @Args() query: PlaceQuery): Promise<Page<Place>> {
    return this.service.list(scope, query);
  }

  @QueryField(() => Place, 'Reads a place.', READ)
  place(@CurrentScope() scope: Scope, @Id() id: string): Promise<Place> {
    return this.service.find(scope, id);
  }

  @MutationField(() => Place, 'Adds a place.', STORYTELLER_WRITE)
  createPlace(@CurrentScope() scope: Scope, @Args('input') input: PlaceInput): Promise<Place> {
    return this.service.create(scope, input);
  }

  @MutationField(() => Place, 'Adds or changes a place.', { ...STORYTELLER_WRITE, upserts: true })
  async putPlace(
    @CurrentScope() scope: Scope,
    @Id() name: string,
    @Args('input') input: PlaceInput,
  ): Promise<Place> {
    return (await this.service.put(scope, name, input)).record;
  }

  @MutationField(() => Place, 'Changes a place.', { ...STORYTELLER_WRITE, ifMatch: true })
  updatePlace(
    @CurrentScope() scope: Scope,
    @Id() id: string,
    @Args('input') patch: PlacePatch,
  ): Promise<Place> {
    return this.service.update(scope, id, patch);
  }

  @MutationField(() => Place, 'Merges a place into another.', STORYTELLER_WRITE)
  mergePlace(
    @CurrentScope() scope: Scope,
    @Id('place') place: string,
    @Args('input') input: PlaceMergeInput,
  ): Promise<Place> {
    return this.service.merge(scope, place, input);
  }

  @MutationField(() => Boolean, 'Deletes a place that nothing names.', {
    ...STORYTELLER_WRITE,
    ifMatch: true,
  })
  deletePlace(@CurrentScope() scope: Scope, @Id() id: string): Promise<boolean> {
    return this.service.delete(scope, id).then(() => true);
  }
}

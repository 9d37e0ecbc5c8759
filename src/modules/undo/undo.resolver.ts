import { Resolver } from '@nestjs/graphql';
import { Id, MutationField } from '../../core/api/operations/graphql.js';
import { KEY_WRITE } from '../../core/api/operations/policy.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { UndoRevision } from './undo.dto.js';
import { UndoService } from './undo.service.js';

@Resolver()
export class UndoResolver {
  constructor(private readonly service: UndoService) {}

  @MutationField(() => UndoRevision, 'Takes back a revision, by a new one.', KEY_WRITE)
  undoRevision(@CurrentScope() scope: Scope, @Id('revision') id: string): Promise<UndoRevision> {
    return this.service.undo(scope, id);
  }
}

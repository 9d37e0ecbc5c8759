import { Controller, Param } from '@nestjs/common';
import { KEY_WRITE } from '../../core/api/operations/policy.js';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { UndoRevision } from './undo.dto.js';
import { UndoService } from './undo.service.js';

@Controller('v1/campaigns/:campaign/history')
export class UndoController {
  constructor(private readonly service: UndoService) {}

  @Route('POST', ':revision/undo', 'Take back a revision', {
    description:
      'The reply is the new revision. To redo, undo that. A player or a Watcher undoes only those of their own that are `undoable`.',
    ...KEY_WRITE,
    reply: UndoRevision,
    problems: ['undo-conflict', 'report-closed'],
  })
  undoRevision(@CurrentScope() scope: Scope, @Param('revision') id: string): Promise<UndoRevision> {
    return this.service.undo(scope, id);
  }
}

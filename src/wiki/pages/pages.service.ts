import { Injectable } from '@nestjs/common';
import type { Scope } from '../../access/scope.js';
import { Problem } from '../../platform/problems/problem.js';
import type { RecordType, WikiPage } from './page-model.js';

@Injectable()
export class PagesService {
  find(_scope: Scope, type: RecordType, idOrSlug: string): Promise<WikiPage> {
    throw Problem.notFound(type, idOrSlug);
  }

  /** Every page that the viewer sees, the index first, read in batches. */
  async *all(_scope: Scope): AsyncGenerator<WikiPage> {}
}

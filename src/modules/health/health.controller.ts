import { Controller } from '@nestjs/common';
import sql from 'sql-template-tag';
import { Route } from '../../core/api/operations/route.js';
import { Connection } from '../../platform/database/connection.js';
import { Db } from '../../platform/database/db.js';
import { answerWithin } from '../../platform/database/outage.js';
import { Property } from '../../core/api/fields/property.js';
import { text } from '../../core/api/fields/types.js';

const PATIENCE_MS = 2000;

class Health {
  @Property(text(), { example: 'ok' })
  status!: string;
}

@Controller('health')
export class HealthController {
  constructor(
    private readonly db: Db,
    private readonly connection: Connection,
  ) {}

  @Route('GET', '', {
    summary: 'See whether the service is ready',
    allow: 'anyone',
    unmetered: true,
    reply: Health,
  })
  async getHealth(): Promise<Health> {
    const answer = this.db.run(sql`SELECT`);
    // The embedded database cannot be away, only busy with a long request.
    await (this.connection.embedded ? answer : answerWithin(PATIENCE_MS, answer));
    return { status: 'ok' };
  }
}

import { Controller } from '@nestjs/common';
import sql from 'sql-template-tag';
import { Route } from '../access/operations/route.js';
import { Db } from '../platform/database/db.js';
import { Property } from '../platform/fields/property.js';
import { text } from '../platform/fields/types.js';
import { Problem } from '../platform/problems/problem.js';

class Health {
  @Property(text(), { example: 'ok' })
  status!: string;
}

@Controller('health')
export class HealthController {
  constructor(private readonly db: Db) {}

  @Route('GET', '', {
    summary: 'See whether the service is ready',
    allow: 'anyone',
    unmetered: true,
    reply: Health,
    problems: ['unavailable'],
  })
  async getHealth(): Promise<Health> {
    await this.db.run(sql`SELECT`).catch(() => {
      throw new Problem('unavailable', 'The database does not answer.');
    });
    return { status: 'ok' };
  }
}

import { Controller } from '@nestjs/common';
import { Property } from '../../core/api/fields/property.js';
import { text } from '../../core/api/fields/types.js';
import { Route } from '../../core/api/operations/route.js';
import { DatabaseHealth } from '../../platform/database/database-health.js';

class Health {
  @Property(text(), { example: 'ok' })
  status!: string;
}

@Controller('health')
export class HealthController {
  constructor(private readonly database: DatabaseHealth) {}

  @Route('GET', '', 'See whether the service is ready', {
    allow: 'anyone',
    unmetered: true,
    reply: Health,
  })
  async getHealth(): Promise<Health> {
    await this.database.ping();
    return { status: 'ok' };
  }
}

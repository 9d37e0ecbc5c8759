import { times, type Kill } from './kills.js';
import type { ServiceInstance } from './service-instance.js';
import { executeSql } from './test-environment.js';

/** A campaign with a rulebook, strict Rules, secrets and keys, as the targets assume. */
export class BenchCampaign {
  private extrasUsed = 0;

  private constructor(
    readonly path: string,
    readonly storyteller: ServiceInstance,
    /** A client with a player's key, which reads sheets but no secrets. */
    readonly player: ServiceInstance,
    /** A player who knows of one hidden beheading. */
    readonly confidant: ServiceInstance,
  ) {}

  get guest(): ServiceInstance {
    return this.player.withKey('');
  }

  /** `extras` is the number of spare immortals to create for `nextExtra` and `newKill`. */
  static async create(admin: ServiceInstance, extras: number): Promise<BenchCampaign> {
    const path = await admin.createCampaign('gathering', {
      enforcement: 'strict',
      openSheets: true,
      public: true,
    });
    const rows = [
      ...times(extras, (n) => `extra-${n},public`),
      ...times(20, (n) => `hidden-${n},storyteller`),
      ...times(2, (n) => `rival-${n},public`),
    ];
    await admin.upload(`${path}/import?type=characters`, ['name,visibility', ...rows].join('\n'));
    await admin.post(`${path}/beheadings`, {
      victim: 'hidden-0',
      victor: 'hidden-1',
      date: '1500',
    });
    const secret = { date: '1500', visibility: 'storyteller', knownTo: ['rival-1'] };
    await admin.post(`${path}/beheadings`, { victim: 'rival-0', victor: 'rival-1', ...secret });
    const withRole = async (role: string, characters: string[] = []): Promise<ServiceInstance> => {
      const { key } = await admin.post<{ key: string }>(`${path}/keys`, {
        name: role,
        role,
        characters,
      });
      return admin.withKey(key);
    };
    return new BenchCampaign(
      path,
      await withRole('storyteller'),
      await withRole('player'),
      await withRole('player', ['rival-1']),
    );
  }

  /** A kill whose victim is a spare immortal with no other deeds. */
  newKill(victor: string, date: string): Kill {
    return { victim: this.nextExtra(), victor, date };
  }

  nextExtra(): string {
    return `extra-${this.extrasUsed++}`;
  }

  behead(kill: Kill): Promise<{ rejudged: unknown[] }> {
    return this.storyteller.post(`${this.path}/beheadings`, kill);
  }

  /** Vacuums now, so that autovacuum does not start during a measurement. */
  vacuum(): Promise<void> {
    return executeSql(this.storyteller.databaseUrl, 'VACUUM (ANALYZE)');
  }
}

import { times, type Kill } from './kills.js';
import type { Service } from './service-instance.js';
import { execute } from './test-environment.js';

/** A campaign with a rulebook, strict Rules, secrets and keys, as the targets are meant. */
export class World {
  private spent = 0;

  private constructor(
    readonly path: string,
    readonly storyteller: Service,
    /** Reads sheets, but no secrets. */
    readonly player: Service,
  ) {}

  /** `extras` is how many immortals it has to spare for `newKill`. */
  static async make(admin: Service, extras: number): Promise<World> {
    const path = await admin.campaign('gathering', { enforcement: 'strict', openSheets: true });
    const rows = [
      ...times(extras, (n) => `extra-${n},public`),
      ...times(20, (n) => `hidden-${n},storyteller`),
    ];
    await admin.upload(`${path}/import?type=characters`, ['name,visibility', ...rows].join('\n'));
    await admin.post(`${path}/beheadings`, {
      victim: 'hidden-0',
      victor: 'hidden-1',
      date: '1500',
    });
    const withRole = async (role: string): Promise<Service> =>
      admin.withKey((await admin.post<{ key: string }>(`${path}/keys`, { name: role, role })).key);
    return new World(path, await withRole('storyteller'), await withRole('player'));
  }

  /** Of an immortal who has no past. */
  newKill(victor: string, date: string): Kill {
    return { victim: this.extra(), victor, date };
  }

  extra(): string {
    return `extra-${this.spent++}`;
  }

  behead(kill: Kill): Promise<{ rejudged: unknown[] }> {
    return this.storyteller.post(`${this.path}/beheadings`, kill);
  }

  /** Does now what the server would do by itself in the middle of a measurement. */
  settle(): Promise<void> {
    return execute(this.storyteller.databaseUrl, 'VACUUM (ANALYZE)');
  }
}

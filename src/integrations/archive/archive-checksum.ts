import { createHash, type Hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

/** A checksum of an archive's values, not its bytes: spacing and the order of keys do not count. */
export class ArchiveChecksum {
  private readonly members = new Map<string, Hash>();

  /** Adds a top-level member's value or, if the member is a list, its next item. */
  add(member: string, value: unknown): void {
    const hash = this.members.get(member) ?? createHash('sha256');
    this.members.set(member, hash.update(`${stringify(value)}\n`));
  }

  get value(): string {
    const digests = [...this.members].map(([name, hash]) => [name, hash.copy().digest('hex')]);
    const whole = stringify(Object.fromEntries(digests) as object);
    return `sha256:${createHash('sha256').update(whole).digest('hex')}`;
  }
}

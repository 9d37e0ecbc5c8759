import type { RecordReply } from '../../core/records/record-registry.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { DEED_KINDS } from '../deeds/deed-kinds.js';
import type { Deed } from '../deeds/dto/deed.dto.js';
import type { Duel } from '../duels/dto/duel.dto.js';
import type { Relationship } from '../relationships/relationship.dto.js';
import type { Report } from '../reports/report.dto.js';
import type { Backlink } from './backlink.dto.js';

/** Takes the record's reply, so that the backlink holds nothing that is hidden from the viewer. */
export function toBacklink(name: RecordName, reply: RecordReply): Backlink {
  const type = name === 'deed' ? (reply as Deed).kind : name;
  return { type, id: reply.id, slug: reply.slug ?? null, title: titleOf(name, reply) };
}

function titleOf(name: RecordName, reply: RecordReply & { name?: string; title?: string }): string {
  switch (name) {
    case 'deed':
      return DEED_KINDS.get((reply as Deed).kind).title(reply as Deed);
    case 'duel':
      return `Duel of ${(reply as Duel).combatants.map((one) => one.name).join(' and ')}`;
    case 'report':
      return `Report of the beheading of ${(reply as Report).victim?.name ?? 'someone'}`;
    case 'relationship': {
      const { character, type, other } = reply as Relationship;
      return `${character.name}, ${type} of ${other.name}`;
    }
    default:
      return reply.name ?? reply.title ?? '';
  }
}

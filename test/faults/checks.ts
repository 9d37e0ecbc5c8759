import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../support/client.js';
import type { Account } from './campaign.js';
import { FAULTS } from './faults.js';
import type { Evidence } from './harness.js';
import { MARK, type Write } from './writer.js';

export const EVENT_OF: Record<Write['kind'], string> = {
  character: 'character.created',
  beheading: 'deed.recorded',
  'back-dated beheading': 'deed.recorded',
  amendment: 'deed.amended',
  retraction: 'deed.retracted',
};

type Check = (evidence: Evidence) => string[];

const inEach =
  (check: (account: Account) => string[]): Check =>
  ({ accounts }) =>
    accounts.flatMap(check);

/** Each check returns a message for every violation that it finds. */
export const CHECKS = {
  'no acknowledged write is lost': inEach((account) => [
    ...traced(account)
      .filter(({ id, events }) => id && events.length === 0)
      .map(({ kind, mark }) => `The ${kind} ${mark} is not in the log.`),
    ...lastWrites(account)
      .filter((write) => !stands(write, account.records[write.id!]))
      .map(({ kind, mark }) => `The ${kind} ${mark} is not in its record.`),
  ]),
  // A second beheading or retraction cannot be stored, so a doubled retry shows as a refusal.
  'no retried write is doubled': inEach((account) =>
    traced(account)
      .filter(({ id, events }) => events.length > (id ? 1 : 0))
      .map(
        ({ kind, mark, id }) =>
          `The ${kind} ${mark} was stored, then ${id ? 'stored again' : 'refused'}.`,
      ),
  ),
  'no change is skipped': inEach(({ copies, records }) =>
    copies.flatMap(({ way, copy }) =>
      Object.keys({ ...copy, ...records })
        .filter((id) => !isDeepStrictEqual(copy[id], records[id]))
        .map((id) => `The ${way} subscriber's copy of ${id} differs.`),
    ),
  ),
  'no request gets a 500': ({ errors }) => errors,
  'no instance crashes or logs a stack': ({ complaints }) => complaints,
  'the log has no gap': inEach(({ events }) =>
    events
      .filter(({ sequence }, at) => sequence !== (events[at - 1]?.sequence ?? 0) + 1)
      .map(({ sequence }) => `The event before ${sequence} is missing.`),
  ),
  '/verify is clean': inEach(({ verification }) =>
    verification.ok ? [] : [JSON.stringify(verification)],
  ),
  'every kind of fault hits a write': ({ strikes }) =>
    Object.keys(FAULTS).filter(
      (name) => !strikes.some(({ fault, hits }) => fault === name && hits),
    ),
  'every kind of write is made': ({ accounts }) =>
    Object.keys(EVENT_OF).filter(
      (name) => !accounts.some(({ writes }) => writes.some(({ kind, id }) => kind === name && id)),
    ),
  'a reply is replayed, and a stream resumed': ({ accounts, retries }) => [
    ...(accounts.flatMap(replays).length > 0 ? [] : ['No write was retried after it was stored.']),
    ...(retries.stream > 0 ? [] : ['No stream was broken.']),
  ],
} satisfies Record<string, Check>;

export function failuresIn(evidence: Evidence) {
  const all = Object.entries(CHECKS).map(([name, check]) => [name, check(evidence)] as const);
  return Object.fromEntries(all.filter(([, found]) => found.length > 0));
}

/** The writes that were already stored when their final attempt began. */
export function replays(account: Account) {
  return traced(account).filter(
    ({ id, events: [event], sentAt }) => id && event && Date.parse(event.recordedAt) < sentAt,
  );
}

/** Pairs each write with the events of its kind that contain its marker. */
function traced({ writes, events }: Account) {
  const marked: Record<string, Json[]> = {};
  for (const event of events)
    for (const mark of new Set(JSON.stringify(event.data).match(MARK)))
      (marked[`${event.type} ${mark}`] ??= []).push(event);
  return writes.map((write) => ({
    ...write,
    events: marked[`${EVENT_OF[write.kind]} ${write.mark}`] ?? [],
  }));
}

function lastWrites({ writes }: Account) {
  return [...new Map(writes.filter(({ id }) => id).map((write) => [write.id, write])).values()];
}

function stands({ kind, mark }: Write, record: Json) {
  if (kind === 'retraction') return record === undefined;
  return (kind === 'character' ? record?.name : record?.notes) === mark;
}

import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../support/client.js';
import type { CampaignResult } from './campaign.js';
import { FAULTS } from './faults.js';
import { findBrokenForks } from './forker.js';
import type { FaultRunResult } from './harness.js';
import { MARK, namesInBatch, type CompletedWrite } from './writer.js';

export const EVENT_TYPE_BY_WRITE: Record<CompletedWrite['kind'], string> = {
  character: 'character.created',
  beheading: 'deed.recorded',
  'back-dated beheading': 'deed.recorded',
  amendment: 'deed.amended',
  retraction: 'deed.retracted',
  batch: 'deed.recorded',
  undo: 'deed.retracted',
};

type Check = (runResult: FaultRunResult) => string[];

const forEachCampaign =
  (check: (campaignResult: CampaignResult) => string[]): Check =>
  ({ campaignResults }) =>
    campaignResults.flatMap(check);

/** Each check returns a message for every violation that it finds. */
export const CHECKS = {
  'no acknowledged write is lost': forEachCampaign((campaignResult) => [
    ...pairWithEvents(campaignResult)
      .filter(({ id, events }) => id && events.length === 0)
      .map(({ kind, mark }) => `The ${kind} ${mark} is not in the log.`),
    ...lastWrites(campaignResult)
      .filter((write) => !isReflectedIn(write, campaignResult.records[write.id!]))
      .map(({ kind, mark }) => `The ${kind} ${mark} is not in its record.`),
  ]),
  // A second beheading or retraction cannot be stored, so a doubled retry shows as a refusal.
  'no retried write is doubled': forEachCampaign((campaignResult) =>
    pairWithEvents(campaignResult)
      .filter(({ id, events }) => events.length > (id ? 1 : 0))
      .map(
        ({ kind, mark, id }) =>
          `The ${kind} ${mark} was stored, then ${id ? 'stored again' : 'refused'}.`,
      ),
  ),
  'a batch is whole or absent': forEachCampaign(({ writes, events }) => {
    const names = events.flatMap(({ type, data }) =>
      type === 'character.created' ? data.name : [],
    );
    return writes
      .filter(({ kind }) => kind === 'batch')
      .flatMap(({ mark, id }) =>
        namesInBatch(mark)
          .filter((name) => names.filter((one) => one === name).length !== (id ? 1 : 0))
          .map(
            (name) => `The batch ${mark} was ${id ? 'stored' : 'refused'}, but not so its ${name}.`,
          ),
      );
  }),
  'a fork is whole or absent': ({ forkResult }) => findBrokenForks(forkResult),
  'no change is skipped': forEachCampaign(({ copies, records }) =>
    copies.flatMap(({ transport, copy }) =>
      Object.keys({ ...copy, ...records })
        .filter((id) => !isDeepStrictEqual(copy[id], records[id]))
        .map((id) => `The ${transport} subscriber's copy of ${id} differs.`),
    ),
  ),
  'no request gets a 500': ({ errors }) => errors,
  'no instance crashes or logs a stack': ({ crashReports }) => crashReports,
  'the log has no gap': forEachCampaign(({ events }) =>
    events
      .filter(({ sequence }, at) => sequence !== (events[at - 1]?.sequence ?? 0) + 1)
      .map(({ sequence }) => `The event before ${sequence} is missing.`),
  ),
  '/verify is clean': forEachCampaign(({ verification }) =>
    verification.ok ? [] : [JSON.stringify(verification)],
  ),
  'every kind of fault hits a write': ({ injections }) =>
    Object.keys(FAULTS).filter(
      (name) => !injections.some(({ fault, hits }) => fault === name && hits),
    ),
  'every kind of write is made': ({ campaignResults }) =>
    Object.keys(EVENT_TYPE_BY_WRITE).filter(
      (name) =>
        !campaignResults.some(({ writes }) => writes.some(({ kind, id }) => kind === name && id)),
    ),
  'a reply is replayed, and a stream resumed': ({ campaignResults, retries }) => [
    ...(campaignResults.flatMap(findReplayedWrites).length > 0
      ? []
      : ['No write was retried after it was stored.']),
    ...(retries.stream > 0 ? [] : ['No stream was broken.']),
  ],
} satisfies Record<string, Check>;

export function findFailures(runResult: FaultRunResult) {
  const all = Object.entries(CHECKS).map(([name, check]) => [name, check(runResult)] as const);
  return Object.fromEntries(all.filter(([, found]) => found.length > 0));
}

/** The writes that were already stored when their final attempt began. */
export function findReplayedWrites(campaignResult: CampaignResult) {
  return pairWithEvents(campaignResult).filter(
    ({ id, events: [event], sentAt }) => id && event && Date.parse(event.recordedAt) < sentAt,
  );
}

/** Pairs each write with the events of its kind that contain its marker. */
function pairWithEvents({ writes, events }: CampaignResult) {
  const marked: Record<string, Json[]> = {};
  for (const event of events)
    for (const mark of new Set(JSON.stringify(event.data).match(MARK)))
      (marked[`${event.type} ${mark}`] ??= []).push(event);
  return writes.map((write) => ({
    ...write,
    events: marked[`${EVENT_TYPE_BY_WRITE[write.kind]} ${write.mark}`] ?? [],
  }));
}

function lastWrites({ writes }: CampaignResult) {
  return [...new Map(writes.filter(({ id }) => id).map((write) => [write.id, write])).values()];
}

function isReflectedIn({ kind, mark }: CompletedWrite, record: Json) {
  if (kind === 'retraction' || kind === 'undo') return record === undefined;
  return (kind === 'character' ? record?.name : record?.notes) === mark;
}

import { Problem } from '../api/problems/problem.js';
import type { Scope } from '../auth/scope.js';
import { wroteRecord } from './authorship.repository.js';
import type { BaseRecord } from './record-kind.js';

/** Refuses a Watcher's key the deletion of a record that another key wrote. */
export async function assertMayDelete(
  scope: Scope,
  noun: string,
  record: BaseRecord,
): Promise<void> {
  if (await mayDisposeOf(scope, record)) return;
  const detail = `Another key wrote this ${noun}. Only that key or a Storyteller's may delete it.`;
  throw new Problem('forbidden', detail);
}

/** Refuses a Watcher's key a change, at `pointer`, that shows another key's record to more readers. */
export async function assertMayPublish(
  scope: Scope,
  noun: string,
  record: BaseRecord,
  pointer: string,
): Promise<void> {
  if (!(await mayDisposeOf(scope, record))) throw publishingRefused(`this ${noun}`, pointer);
}

export function publishingRefused(what: string, pointer: string): Problem {
  const detail = `This would publish ${what}, which another key wrote. Ask the Storyteller to do it.`;
  return Problem.ofField('forbidden', pointer, detail);
}

async function mayDisposeOf(scope: Scope, record: BaseRecord): Promise<boolean> {
  return scope.viewer.may('disposeOfOthersRecords') || wroteRecord(scope, record);
}

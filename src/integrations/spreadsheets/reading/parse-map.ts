import { Problem } from '../../../core/api/problems/problem.js';

/** A header may contain commas and colons. That is unambiguous, since no column's name does. */
export function parseMap(map: string): [header: string, target: string][] {
  const pairs: [string, string][] = [];
  let pending = '';
  for (const part of map.split(',')) {
    const [, header, target] = /^(.*):([^:]*)$/.exec(pending + part) ?? [];
    pending = header === undefined ? `${pending}${part},` : '';
    if (header !== undefined && target !== undefined) pairs.push([header.trim(), target]);
  }
  if (/[^\s,]/.test(pending) || pairs.some(([header]) => !header)) {
    throw badMap('Write each pair as Header:column, like Source:teacher,Target:pupil.');
  }
  return pairs;
}

export function badMap(detail: string): Problem {
  return Problem.ofField('invalid-request', '/map', detail);
}

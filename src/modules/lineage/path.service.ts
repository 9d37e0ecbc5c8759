import { Injectable } from '@nestjs/common';
import sql, { join } from 'sql-template-tag';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import type { Scope } from '../../core/auth/scope.js';
import { toDateView } from '../../core/api/fields/date.js';
import type { Path, PathQuery } from './lineage.dto.js';
import { linksOf, TIES, type Link, type Tie } from './links.sql.js';

type Step = Link & { readonly tie: Tie };

/** A search from one end: for everyone reached, the step that reached them. */
interface Side {
  readonly steps: Map<string, Step | null>;
  frontier: string[];
}

const REVERSE: Record<Tie, Tie> = {
  carries: 'carried-by',
  'carried-by': 'carries',
  taught: 'taught-by',
  'taught-by': 'taught',
  beheaded: 'beheaded-by',
  'beheaded-by': 'beheaded',
};

@Injectable()
export class PathService {
  constructor(private readonly references: ReferenceResolver) {}

  async between(scope: Scope, query: PathQuery): Promise<Path> {
    const from = await this.references.find(scope, 'character', query.from);
    const to = await this.references.find(scope, 'character', query.to);
    const steps = await shortest(scope, from.id, to.id);
    const uncertainty = scope.asOf !== null && {
      uncertain: steps?.some(({ uncertain }) => uncertain) ?? false,
    };
    if (!steps) return { length: null, path: [], ...uncertainty };

    const people = await this.references.lookUp(
      scope,
      'character',
      steps.map(({ far }) => far),
    );
    const rest = steps.flatMap(({ far, tie, date }) => {
      const character = people.get(far);
      return character ? { character, tie, date: toDateView(date) } : [];
    });
    return {
      length: steps.length,
      path: [{ character: from, tie: null, date: null }, ...rest],
      ...uncertainty,
    };
  }
}

// From both ends at once, always widening the smaller side, so that little of the campaign is read.
async function shortest(scope: Scope, from: string, to: string): Promise<Step[] | null> {
  const start: Side = { steps: new Map([[from, null]]), frontier: [from] };
  const end: Side = { steps: new Map([[to, null]]), frontier: [to] };
  let meeting = from === to ? from : undefined;
  while (meeting === undefined) {
    const [side, other] =
      start.frontier.length <= end.frontier.length ? [start, end] : [end, start];
    if (side.frontier.length === 0) return null;
    await widen(scope, side);
    meeting = side.frontier.find((id) => other.steps.has(id));
  }
  const back = trail(end, meeting).map((step) => ({
    ...step,
    near: step.far,
    far: step.near,
    tie: REVERSE[step.tie],
  }));
  return [...trail(start, meeting).reverse(), ...back];
}

async function widen(scope: Scope, side: Side): Promise<void> {
  const links = TIES.map(
    (tie, order) =>
      sql`SELECT *, ${tie}::text AS tie, ${order}::integer AS preference FROM (${linksOf(scope, tie, sql`near`)}) one`,
  );
  const steps = await scope.db.rows<Step>(sql`
    SELECT near, far, rank, date::json, uncertain, tie
    FROM unnest(${side.frontier}::uuid[]) near, LATERAL (${join(links, ' UNION ALL ')}) link
    ORDER BY preference, rank, far, near`);
  side.frontier = [];
  for (const step of steps) {
    if (side.steps.has(step.far)) continue;
    side.steps.set(step.far, step);
    side.frontier.push(step.far);
  }
}

/** The steps that led to `id`, last first. */
function trail({ steps }: Side, id: string): Step[] {
  const found: Step[] = [];
  for (let step = steps.get(id); step; step = steps.get(step.near)) found.push(step);
  return found;
}

import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import sql from 'sql-template-tag';
import { findHiddenGains, withoutGain } from '../../../core/visibility/hidden-gains.js';
import type { Scope } from '../../../core/auth/scope.js';
import { asMortal, type CharacterState } from '../../../domain/rules/character-state.js';
import { judge, type CastMember } from '../../../domain/rules/judge.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { mention } from '../../../domain/timeline/mention.js';
import { stateBefore } from '../../../core/timeline/timeline.sql.js';
import type { CharacterPosition } from '../../../domain/timeline/timeline-source.js';
import type { KnownDeed } from './known-facts.js';

/**
 * A missing verdict would show that there is a secret, and a true one would tell it. So a verdict
 * that a secret touches is judged again for this viewer, from the facts and sheets that they know
 * and with the same dice. Nothing is stored.
 */
export async function retold(
  scope: Scope,
  rules: Rules,
  deeds: readonly KnownDeed[],
): Promise<KnownDeed[]> {
  const open = deeds.filter(({ verdictSeen }) => verdictSeen);
  const marks = open.flatMap((deed) =>
    charactersIn(deed).map((character) => ({ deed, character, position: deed.position })),
  );
  const gains = await findHiddenGains(scope, rules.ruleset, marks);
  const touched = new Set(
    marks.flatMap(({ deed }, index) => (deed.recast || gains[index] ? deed : [])),
  );
  const parts = marks
    .map((mark, index) => ({ ...mark, gain: gains[index] }))
    .filter(({ deed }) => touched.has(deed));
  const states = await statesAt(scope, parts);

  const casts = new Map([...touched].map((deed): [KnownDeed, CastMember[]] => [deed, []]));
  parts.forEach(({ deed, character: id, gain }, index) => {
    const real = states[index];
    if (!real) return;
    const sheet = real.sheet && withoutGain(rules.ruleset, real.sheet, gain);
    const state = deed.concealed?.[id] ? asMortal(real) : { ...real, sheet };
    casts.get(deed)?.push({ id, slug: deed.slugs[id] ?? id, name: mention(id), state });
  });
  return deeds.map((deed) => {
    const cast = casts.get(deed);
    return cast ? judgedWith(rules, deed, cast) : deed;
  });
}

function judgedWith(rules: Rules, deed: KnownDeed, cast: readonly CastMember[]): KnownDeed {
  const { id, facts, point, seed, rolls, ledger } = deed;
  const withheld = { ...deed, verdictSeen: false };
  // It was amended or retracted between two reads.
  if (cast.length < charactersIn(deed).length) return withheld;
  try {
    const dice = { seed, supplied: rolls, fresh: [] };
    const { verdict } = judge({ ...rules, facts, point, cast, dice, again: true });
    // It must not make up a link that the viewer's lineages lack.
    const heirs = deed.verdict.deaths.map(({ heir }) => heir?.character);
    if (verdict.deaths.some(({ heir }) => heir?.character && !heirs.includes(heir.character)))
      return withheld;
    const ids = verdict.transfers.map(({ from, to }, line) => {
      const real = deed.verdict.transfers[line];
      const same = isDeepStrictEqual([from, to], [real?.from, real?.to]);
      return (same && ledger[line]) || idFrom(`${id} ${line}`);
    });
    return { ...deed, verdict, ledger: ids };
  } catch (error) {
    if (error instanceof Refusal) return withheld;
    throw error;
  }
}

async function statesAt(
  { db, campaign }: Scope,
  marks: readonly CharacterPosition[],
): Promise<(CharacterState | null)[]> {
  if (marks.length === 0) return [];
  const rows = await db.rows<{ state: CharacterState | null }>(sql`
    SELECT ${stateBefore(campaign.id, sql`m.id`, sql`m.position`)} AS state
    FROM unnest(${marks.map(({ character }) => character)}::uuid[],
      ${marks.map(({ position }) => position)}::text[]) WITH ORDINALITY m (id, position, mark)
    ORDER BY m.mark`);
  return rows.map(({ state }) => state);
}

/** It looks like any random id, and is the same on every read. */
function idFrom(text: string): string {
  const hex = createHash('sha256').update(text).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');
}

import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { keyOf, Page, type PageQuery } from '../platform/paging/page.js';
import { Problem } from '../platform/problems/problem.js';
import { COMMON_RULINGS } from '../rules/common/rulings.js';
import type { Ruleset as Rulebook } from '../rules/ruleset.js';
import { statedSchema } from '../rules/sheets/stated.js';
import { RulesetRegistry } from '../timeline/ruleset-registry.js';
import type { Ruleset } from './ruleset.dto.js';

@Injectable()
export class RulesetsService {
  private readonly views: readonly Ruleset[];

  constructor(registry: RulesetRegistry) {
    this.views = registry.all.map(viewOf);
  }

  list(query: PageQuery): Page<Ruleset> {
    const [last] = keyOf(query, 'listed', [z.string()]) ?? [];
    const rest = this.views.slice(this.views.findIndex(({ id }) => id === last) + 1);
    return Page.of(query, rest, this.views.length, ({ id }) => ['listed', id]);
  }

  find(id: string): Ruleset {
    const view = this.views.find((ruleset) => ruleset.id === id);
    if (!view) throw Problem.notFound('ruleset', id);
    return view;
  }
}

function viewOf(ruleset: Rulebook): Ruleset {
  const { id, name, version, summary, credits, tables } = ruleset;
  return {
    id,
    name,
    version,
    summary,
    credits,
    options: z.toJSONSchema(ruleset.options, { io: 'input' }),
    rulings: [...COMMON_RULINGS, ...ruleset.rulings],
    tables,
    pools: Object.keys(ruleset.pools),
    sheetSchema: z.toJSONSchema(statedSchema(ruleset.sheet), { io: 'input' }),
    averageImmortal: ruleset.create({}, { age: null, options: ruleset.options.parse({}) }),
  };
}

import { readFileSync } from 'node:fs';
import { MAX_DATE_LENGTH, MAX_YEAR } from '../../src/domain/dates/parse-date.js';
import { MAX_YEARS_AT_ONCE } from '../../src/domain/rules/common/ageing.js';
import { MAX_DICE } from '../../src/domain/rules/dice/dice.js';
import { MAX_METERS } from '../../src/domain/rules/distances.js';
import { MAX_MOVES, MAX_ROUNDS } from '../../src/domain/rules/duelling/play-out.js';
import { MAX_POWERS } from '../../src/domain/rules/rulesets/gathering/sheet.js';
import { MAX_TRAITS } from '../../src/domain/rules/sheets/traits.js';
import { Config } from '../../src/platform/config.js';
import { LIMITS } from '../../src/platform/limits.js';

const UNITS: Record<string, number> = { KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };

it('states each limit in docs/reference/limits.md as the source has it', () => {
  const table = readFileSync('docs/reference/limits.md', 'utf8');
  const rows = table.matchAll(/^\|[^|]+\| ([\d,]+) (\w*)[^|]*\|[^|]+\| `(\w+)` +\|$/gm);
  const stated = [...rows].map(([, figure, unit, name]) => [
    name,
    Number(figure!.replaceAll(',', '')) * (UNITS[unit!] ?? 1),
  ]);
  expect(Object.fromEntries(stated)).toEqual({
    ...LIMITS,
    RATE_LIMIT: new Config({}).rateLimit,
    MAX_SIMULATIONS: new Config({}).maxSimulations,
    MAX_DATE_LENGTH,
    MAX_YEAR,
    MAX_TRAITS,
    MAX_POWERS,
    MAX_DICE,
    MAX_METERS,
    MAX_YEARS_AT_ONCE,
    MAX_ROUNDS,
    MAX_MOVES,
  });
});

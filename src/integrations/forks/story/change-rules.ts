import { isDeepStrictEqual } from 'node:util';
import { isEmptyObject } from 'es-toolkit';
import { isRefereedByDefault } from '../../../domain/rules/duelling/play-out.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { isChallenge } from '../../../modules/duels/duel-status.js';
import { withoutBout } from './duels.js';
import type { Losses } from './losses.js';
import type { Story, StoryDeed, StoryDuel } from './story.js';

const FORMER_RULES = 'It belongs to the former ruleset.';
const FORMER_DICE = 'Its stated rolls and choices belong to the former ruleset.';

/**
 * Puts the story under other rules, without all that only its former ruleset can read. `former` is
 * undefined if the service no longer has that ruleset.
 */
export function changeRules(
  story: Story,
  rules: Rules,
  former: Ruleset | undefined,
  losses: Losses,
): Story {
  const { ruleset, options } = rules;
  const { settings, records, lives } = story;
  if (ruleset.id === settings.ruleset)
    return { ...story, settings: { ...settings, options }, keepsFates: false };

  reportOptions(settings.options, former, losses);
  for (const { id, statedSheet } of records.character)
    if (!isEmptyObject(statedSheet)) losses.addSheet(id, FORMER_RULES);
  const openSheets = settings.openSheets && ruleset.openSheets;
  return {
    settings: { ...settings, ruleset: ruleset.id, options, openSheets },
    records: {
      ...records,
      character: records.character.map((character) => ({ ...character, statedSheet: {} })),
      report: records.report.map((report) => {
        const { id, rolls, choices, date } = report;
        if (!isEmptyObject({ ...rolls, ...choices }))
          losses.add('dice', { id, summary: `a report (${date.label})`, reason: FORMER_DICE });
        return { ...report, rolls: {}, choices: {} };
      }),
    },
    lives: new Map([...lives].map(([id, life]) => [id, { ...life, sheet: null }])),
    deeds: story.deeds.flatMap((deed) => convertDeed(deed, rules, losses)),
    duels: story.duels.map((duel) => convertDuel(duel, ruleset, losses)),
    keepsFates: false,
  };
}

function reportOptions(options: object, former: Ruleset | undefined, losses: Losses): void {
  const defaults = new Map(Object.entries(former?.options.parse({}) ?? {}));
  for (const [name, value] of Object.entries(options)) {
    if (!isDeepStrictEqual(value, defaults.get(name)))
      losses.add('option', { id: null, summary: `the option ${name}`, reason: FORMER_RULES });
  }
}

function convertDeed(deed: StoryDeed, { kinds }: Rules, losses: Losses): StoryDeed[] {
  const { facts, rolls } = deed;
  if (kinds.get(facts.kind).onlyChangesSheet) {
    losses.addDeed(deed, FORMER_RULES);
    return [];
  }
  const choices = 'choices' in facts ? facts.choices : {};
  if (!isEmptyObject({ ...rolls, ...choices })) losses.addDeed(deed, FORMER_DICE, 'dice');
  return [{ ...deed, rolls: {}, facts: 'choices' in facts ? { ...facts, choices: {} } : facts }];
}

/** Keeps who fought, where, and the outcome. */
function convertDuel(duel: StoryDuel, ruleset: Ruleset, losses: Losses): StoryDuel {
  if (isChallenge(duel))
    return { ...duel, standing: { ...duel.standing, refereed: isRefereedByDefault(ruleset) } };
  const abandoned = duel.outcome === null ? ', so it is abandoned' : '';
  losses.addDuel(duel, `Its rounds belong to the former ruleset${abandoned}.`);
  const exchanges = duel.exchanges
    .filter(({ kind }) => kind !== 'move')
    .map((exchange, index) => ({
      ...exchange,
      ...{ number: index + 1, round: 1, details: {}, rolls: {}, steps: [], warnings: [] },
    }));
  return withoutBout({ ...duel, exchanges }, 1, {});
}

import { compareText } from '../../../text/compare-text.js';
import { formatCount } from '../../../text/format.js';
import { groundTakesAll } from '../../common/beheading.js';
import type { Kill } from '../../kill.js';
import type { BeheadingRules } from '../../ruleset.js';
import { choicesSchema, type Choices } from './choices.js';
import type { Character, GatheringScene } from './definers.js';
import type { GatheringOptions } from './options.js';
import { drainPartners } from './partners.js';
import { inheritPower } from './proficiencies.js';
import { formatHeld, givePoints } from './quickening.js';
import type { GatheringSheet } from './sheet.js';
import { demandSword, sumSwords } from './swords.js';
import { raiseTrait, reportSwordChanges, traitRating, type Group, type Trait } from './traits.js';

export const beheading: BeheadingRules<GatheringSheet, GatheringOptions> = {
  choices: choicesSchema,

  holyGround(scene, kill) {
    const { victim, striker } = kill;
    scene.ruling(
      'G11',
      `${striker.name} gains nothing. The ground takes what ${victim.name} held: ${scene.holdings(victim)}.`,
    );
    warnIfChoicesUnused(scene, kill);
    return groundTakesAll(scene, kill);
  },

  receiver: (_scene, { striker }) => striker,

  absorb(scene, kill, victor) {
    const choices = choicesSchema.parse(kill.choices);
    takeQuickening(scene, victor, kill.victim);
    gainTraits(scene, victor, choices.traits);
    for (const name of Object.keys(choices.traits.proficiencies ?? {}).sort(compareText)) {
      inheritPower(victor.sheet, kill.victim.sheet, name);
    }
    drainPartners(scene, victor, kill.partners, choices);
  },

  disperse(scene, kill) {
    const { victim } = kill;
    scene.ruling(
      'G9',
      `No immortal took the head, so the ether takes what ${victim.name} held: ${scene.holdings(victim)}.`,
    );
    warnIfChoicesUnused(scene, kill);
  },
};

function takeQuickening(scene: GatheringScene, victor: Character, victim: Character): void {
  const { permanent, temporary } = victim.sheet.quickening;
  const taken = { from: victim, reason: 'beheading' };
  scene.ledger.transfer({ ...taken, to: victor, pool: 'permanent', amount: permanent });
  scene.ruling(
    'G9',
    permanent > 0
      ? `${victor.name} adds ${permanent} permanent Quickening, for a rating of ${victor.sheet.quickening.permanent}.`
      : `${victim.name} has no permanent Quickening to take.`,
  );
  const kept = givePoints(scene, victor, { ...taken, amount: temporary });
  if (kept > 0) {
    scene.ruling(
      'G9',
      `${victor.name} takes ${formatCount(kept, 'point')} from ${victim.name}, and has ${formatHeld(victor.sheet)}.`,
    );
  }
  if (kept < temporary) {
    const lost = formatCount(temporary - kept, 'point');
    scene.ruling('G3', `The ether takes ${lost} that ${victor.name} cannot hold.`);
  }
  const stored = sumSwords(victim.sheet.swords, 'stored');
  if (stored > 0) {
    scene.ruling(
      'G9',
      `The ether takes the ${formatCount(stored, 'point')} in the ${victim.sheet.swords.length > 1 ? 'swords' : 'sword'} of ${victim.name}.`,
    );
  }
}

function gainTraits(scene: GatheringScene, victor: Character, gains: Choices['traits']): void {
  const gain = (trait: Trait, dots: number, field: string): void => {
    const requirement = { rule: 'G9', field: `choices/traits/${field}` };
    let gained = 0;
    while (gained < dots && raiseTrait(scene, victor, trait, requirement)) gained++;
    if (gained === 0) return;
    scene.ruling(
      'G9',
      `The Storyteller grants ${victor.name} ${formatCount(gained, 'dot')} of ${trait.name}, making ${traitRating(victor.sheet, trait)}.`,
    );
    reportSwordChanges(scene, victor, trait);
  };
  const groups = ['attributes', 'abilities', 'backgrounds', 'proficiencies'] satisfies Group[];
  for (const group of groups) {
    // Sort the names, because stored JSON does not keep the order of keys.
    const named = Object.entries(gains[group] ?? {}).sort(([a], [b]) => compareText(a, b));
    for (const [name, dots] of named) gain({ group, name }, dots, `${group}/${name}`);
  }
  gain({ group: 'willpower', name: 'Willpower' }, gains.willpower ?? 0, 'willpower');
  gains.swords?.forEach(({ name, rating }, index) => {
    const requirement = { rule: 'G9', field: `choices/traits/swords/${index}/name` };
    const sword = demandSword(scene, victor, name, requirement);
    if (sword) gain({ group: 'swords', name: sword.name }, rating, `swords/${index}/rating`);
  });
}

function warnIfChoicesUnused(scene: GatheringScene, { choices }: Kill<GatheringSheet>): void {
  if (Object.keys(choices).length === 0) return;
  scene.warnings.push('Nobody receives this Quickening, so the choices were not needed.');
}

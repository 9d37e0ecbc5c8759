import type { Character, GatheringScene } from './definers.js';
import { PARTNER_LOSSES } from './tables.js';
import {
  canLower,
  GROUPS,
  isNamed,
  lowerTrait,
  traitRating,
  groupRatings,
  type Group,
  type Trait,
} from './traits.js';

/** G10. Each name in `named` is used once, by the first die that falls on its group. */
export function loseTwoDots(
  scene: GatheringScene,
  partner: Character,
  named: readonly string[],
): void {
  const everything = GROUPS.flatMap((group) => traitsIn(partner, group));
  named.forEach((name, index) => {
    const known = everything.some((trait) => isNamed(trait, name));
    const field = `choices/losses/${partner.slug}/${index}`;
    scene.demand(known, { rule: 'G10', field }, `${partner.name} has no trait named ${name}.`);
  });

  const unused = [...named];
  for (const face of scene.roll(`loss:${partner.slug}`, { count: 2, sides: 10 }).faces) {
    const { group } = PARTNER_LOSSES.findLast(({ from }) => face >= from) ?? PARTNER_LOSSES[0];
    const rolled = `${partner.name} rolls ${face} for a lost dot`;
    const lost =
      group === 'quickening'
        ? loseQuickening(scene, partner, rolled)
        : loseTrait(scene, partner, group, unused, rolled);
    if (!lost) scene.step('G10', `${rolled}, and has none to lose under ${group}.`);
  }
}

function loseQuickening(scene: GatheringScene, partner: Character, rolled: string): boolean {
  const { quickening } = partner.sheet;
  if (quickening.permanent === 0) return false;
  const dot = { pool: 'permanent', amount: 1, reason: 'partner' };
  scene.ledger.transfer({ from: partner, to: 'ground', ...dot });
  scene.step('G10', `${rolled}: permanent Quickening falls to ${quickening.permanent}.`);
  return true;
}

function loseTrait(
  scene: GatheringScene,
  partner: Character,
  group: Group,
  unused: string[],
  rolled: string,
): boolean {
  const { sheet } = partner;
  const candidates = traitsIn(partner, group)
    .filter((trait) => canLower(sheet, trait))
    .sort((a, b) => traitRating(sheet, b) - traitRating(sheet, a) || byName(a, b));
  const at = unused.findIndex((name) => candidates.some((trait) => isNamed(trait, name)));
  const [name] = at < 0 ? [] : unused.splice(at, 1);
  const trait = candidates.find((one) => name === undefined || isNamed(one, name));
  if (!trait) return false;

  lowerTrait(sheet, trait);
  const falls = `falls to ${traitRating(sheet, trait)}`;
  if (name === undefined && candidates.length > 1) {
    scene.ruling('G10', `${rolled}: ${trait.name}, highest of the ${group}, ${falls}.`);
  } else {
    const what = group === 'swords' ? `the ${trait.name} rating` : trait.name;
    scene.step('G10', `${rolled}: ${what} ${falls}.`);
  }
  return true;
}

function traitsIn({ sheet }: Character, group: Group): Trait[] {
  return Object.keys(groupRatings(sheet, group)).map((name) => ({ group, name }));
}

function byName(a: Trait, b: Trait): number {
  return a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1;
}

import type { RuleTexts } from '../../rule-texts.js';

export const RULE_TEXTS: RuleTexts = {
  P1: {
    title: 'Creation',
    text: 'Attributes are 4d6, Hit Points P.E. + 1d6, S.D.C. 5d6 and Quickening M.E. + P.E. Each century brings a language and wealth.',
  },
  P2: {
    title: 'Age and skills',
    text: 'Age brings skill picks, which a new character may trade for Quickening. Learning a skill uses one, and adds the bonus of its category. The category W.P. starts a weapon proficiency, with +1 if the weapon is ancient.',
  },
  P3: {
    title: 'Beheading',
    text: "The victor adds both pools, in a storm of 1d4 and 5 feet a point. It harms the partners and bystanders in reach, if they are exposed. The victor may buy levels in the victim's skills, at 2 to 5 permanent points each.",
  },
  P4: {
    title: 'Light and dark',
    text: 'A victim with the higher M.E. passes on light or dark points. With more of them than M.E., a d20 under 19 means possession.',
  },
  P5: {
    title: 'Partners',
    text: 'Each loses 10 points to the victor, and dies of having no more. Bystanders have -1 attack and -1 to combat rolls for a melee.',
  },
  P6: {
    title: 'Holy ground',
    text: 'A kill on holy ground rolls a d100 on a table that only the Storyteller sees.',
  },
  P7: {
    title: 'Destruction',
    text: 'An immortal dies for good on taking damage over twice the full Hit Points and S.D.C. A blow that is pulled only fells.',
  },
  P8: {
    title: 'Recovery',
    text: '2 Hit Points and 10 S.D.C. heal in 10 minutes, a point at a time, or in 30 after fire, electricity and magic. A day heals all but a lost limb. 2 current points return each hour. The time between deeds counts, as does a recorded recovery.',
  },
  P9: { title: 'Sense', text: 'The range in feet is the Quickening of both immortals together.' },
  P10: { title: 'Powers', text: 'Permanent points buy them, and current points fuel them.' },
  P11: { title: 'Duel', text: 'A d20 attack meets a d20 defence, in twelve manoeuvres.' },
  P12: {
    title: 'Rolls',
    text: 'Skills are rolled on d100, and attributes, saves and combat on d20.',
  },
};

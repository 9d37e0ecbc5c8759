import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { Stamp } from '../../components/stamp';
import { RuleLink } from '../rulesets/rule-link';
import { RulebookSecret } from '../rulesets/rulebook-secret';
import { placeDice } from './step-dice';
import classes from './verdict.module.css';
import { nameRoll } from './verdict-words';

export interface StepsProps {
  steps: readonly Schemas['Step'][];
  /** The rolls that came with the steps. Those that no step reads out are listed after them. */
  rolls?: object;
  /** The characters whom the rolls' names may mention. */
  people?: readonly Reference[];
}

/** What the rules say, to be read aloud: each step with its rule and its dice. */
export function Steps({ steps, rolls, people }: StepsProps): ReactNode {
  const texts = steps.map(({ text }) => text);
  const { parts, untold } = placeDice(texts, rolls);
  if (steps.length + untold.length === 0) return null;
  return (
    <ol className={classes.steps}>
      {steps.map(({ rule, ruling, secret }, index) => (
        <li key={index}>
          <span>
            <RuleLink rule={rule} />
          </span>
          <p>
            {parts[index]?.map((part, at) =>
              typeof part === 'string' ? part : <Dice key={at} faces={part} />,
            )}{' '}
            {ruling && <Stamp>Our ruling</Stamp>} {secret && <RulebookSecret />}
          </p>
        </li>
      ))}
      {untold.map(([name, { faces }]) => (
        <li key={name}>
          <span className={classes.rule}>Dice</span>
          <p>
            {nameRoll(name, people)}: <Dice faces={faces} />
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Dice({ faces }: { faces: readonly number[] }): ReactNode {
  return faces.map((face, index) => (
    <span key={index}>
      {index > 0 && ' '}
      <span className={classes.die}>{face}</span>
    </span>
  ));
}

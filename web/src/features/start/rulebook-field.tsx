import { Input, Radio } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../../api/types';
import { PagedList } from '../../components/paged-list';
import { useField, useFormState } from '../../forms/form-context';
import classes from './start.module.css';
import { useRulesets } from './use-service-list';

/** The form's `ruleset`, as cards. A new choice empties `options`, which belong to one rulebook. */
export function RulebookField(): ReactNode {
  const { value, onChange, error } = useField<string>('ruleset', true);
  const { state } = useFormState<{ options: object }>();
  const list = useRulesets();
  const choose = (id: string): void => {
    onChange(id);
    state.setFieldValue('options', {});
  };
  return (
    <fieldset className={classes.rulebooks}>
      <legend>
        <h2>Which rules do you play by?</h2>
      </legend>
      <p className="faint">
        A campaign keeps its rulebook. To change later, you fork it: the copy judges the same story
        by other rules.
      </p>
      <PagedList list={list} empty="This service has no rulebook.">
        {(rulesets) => (
          <div className="cards">
            {rulesets.map((ruleset) => (
              <RulebookCard
                key={ruleset.id}
                ruleset={ruleset}
                isChosen={ruleset.id === value}
                onChoose={() => choose(ruleset.id)}
              />
            ))}
          </div>
        )}
      </PagedList>
      {error && <Input.Error>{error}</Input.Error>}
    </fieldset>
  );
}

interface RulebookCardProps {
  ruleset: Schemas['Ruleset'];
  isChosen: boolean;
  onChoose: () => void;
}

function RulebookCard({ ruleset, isChosen, onChoose }: RulebookCardProps): ReactNode {
  const { id, name, summary, credits, swordplays } = ruleset;
  const inputId = useId();
  const isRefereed = swordplays.some(({ refereed }) => refereed);
  return (
    <div className={`card ${classes.rulebook}`}>
      <div className={classes.choice}>
        <Radio
          id={inputId}
          name="ruleset"
          checked={isChosen}
          onChange={onChoose}
          aria-describedby={`${inputId}-summary`}
        />
        <label htmlFor={inputId}>{name}</label>
      </div>
      <p id={`${inputId}-summary`}>{summary}</p>
      <p className={`faint ${classes.credits}`}>
        {isRefereed ? 'The app can referee duels.' : 'You say how a duel goes.'}
        {credits.author && ` By ${credits.author}.`}{' '}
        <Link to={`/rulesets/${encodeURIComponent(id)}`} aria-label={`Read the rules of ${name}`}>
          Read the rules
        </Link>
      </p>
    </div>
  );
}

import type { ReactNode } from 'react';
import { Loaded } from '../../components/loaded';
import { fieldsOf } from '../rulesets/json-schema';
import { SchemaField } from '../rulesets/schema-field';
import { useRuleset } from '../rulesets/use-ruleset';

/** The form's `options`, if the rulebook has any. */
export function RulebookOptionsField({ ruleset }: { ruleset: string }): ReactNode {
  return (
    <Loaded query={useRuleset(ruleset)}>
      {({ id, options }) =>
        fieldsOf(options).length > 0 && (
          <SchemaField key={id} name="options" schema={options} label="The rulebook’s options" />
        )
      }
    </Loaded>
  );
}

import { Button } from '@mantine/core';
import { partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import { MoreFields } from '../../../fields/field-layout';
import { fieldsOf, memberOf, titleOf, withMember, type JsonSchema } from '../json-schema';
import { fallbackOf, type CompoundProps } from './control';
import classes from './controls.module.css';
import { Frame } from './frame';

/** An object with fixed fields. Those that only play changes are folded away. */
export function GroupControl({ Member, ...props }: CompoundProps): ReactNode {
  const { schema, label, required, value, onChange, path, errors } = props;
  const fields = fieldsOf(schema);
  const [inPlay, main] = partition(fields, ([, field]) => field['x-in-play'] === true);
  // A required field cannot be left to the fallback, so the first edit states all that the fallback has.
  const base = value ?? (schema.required?.length ? fallbackOf(props) : undefined);
  const isRemovable = label && !required && value !== undefined && Boolean(schema.required?.length);

  const toControl = ([key, field]: [string, JsonSchema]): ReactNode => (
    <Member
      key={key}
      schema={field}
      label={titleOf(key, field)}
      required={base !== undefined && schema.required?.includes(key)}
      value={memberOf(base, key) ?? undefined}
      fallback={memberOf(fallbackOf(props), key)}
      onChange={(member) => {
        const next = withMember(base, key, member);
        onChange(Object.keys(next).length > 0 ? next : undefined);
      }}
      path={`${path}.${key}`}
      errors={errors}
    />
  );

  return (
    <Frame of={props} members={fields.map(([key]) => key)}>
      <div className={classes.grid}>{main.map(toControl)}</div>
      {isRemovable && (
        <Button variant="default" size="compact-md" mt="xs" onClick={() => onChange(undefined)}>
          Clear “{label}”
        </Button>
      )}
      {inPlay.length > 0 && (
        <div className={classes.more}>
          <MoreFields title="What changes in play">
            <div className={classes.grid}>{inPlay.map(toControl)}</div>
          </MoreFields>
        </div>
      )}
    </Frame>
  );
}

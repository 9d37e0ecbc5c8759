import { Checkbox, Fieldset, Stack } from '@mantine/core';
import { mapKeys } from 'es-toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import { useField, useFormState } from '../../forms/form-context';
import classes from '../rulesets/controls/controls.module.css';
import { RemoveButton } from '../rulesets/controls/frame';
import { SchemaControl } from '../rulesets/controls/schema-control';
import { memberOf, schemaOfMember, toPlainSchema, type JsonSchema } from '../rulesets/json-schema';
import type { Ruleset } from '../rulesets/use-ruleset';
import { nameMember } from '../rulesets/value-words';
import { applyAdjustment, leavesOf, toAdjustment, withLeaf, type Patches } from './adjustment';

export interface SheetEditorProps {
  sheet: object;
  ruleset: Ruleset;
}

/** Shows a sheet with the form's `edits` applied, and turns each edit into those. */
export function SheetEditor({ sheet, ruleset }: SheetEditorProps): ReactNode {
  const schema = useMemo(() => toPlainSchema(ruleset.sheetSchema), [ruleset]);
  const { value: patches, onChange } = useField<Patches>('edits');
  // The service's messages are about the request's two patches.
  const errors = { ...useField('sheet').errors, ...useField('add').errors };
  const { state } = useFormState();
  const [asAmounts, setAsAmounts] = useState(Object.keys(patches.add).length > 0);
  // A box that is emptied keeps its row, which the patches alone would remove.
  const [lastEdit, setLastEdit] = useState<{ edited: unknown; patches: string }>();
  const edited =
    lastEdit?.patches === JSON.stringify(patches)
      ? lastEdit.edited
      : applyAdjustment(sheet, patches);

  const change = (next: unknown, amounts: boolean): void => {
    const adjustment = toAdjustment(sheet, next, amounts);
    setLastEdit({ edited: next, patches: JSON.stringify(adjustment) });
    onChange(adjustment);
    for (const path of Object.keys(errors)) state.clearFieldError(path);
  };
  return (
    <>
      <SchemaControl
        schema={schema}
        value={edited}
        onChange={(next) => change(next, asAmounts)}
        path="sheet"
        errors={mapKeys(errors, (_message, path) => path.replace(/^add/, 'sheet'))}
      />
      <Checkbox
        label="Record changed numbers as gains and losses"
        description="They then come on top of whatever time or an earlier deed changes. Otherwise they are set as you see them."
        checked={asAmounts}
        onChange={({ target }) => {
          setAsAmounts(target.checked);
          change(edited, target.checked);
        }}
      />
    </>
  );
}

export interface PatchFieldProps {
  name: keyof Patches;
  label: string;
  ruleset: Ruleset;
}

/** Each value that a stored adjustment states, to change or to take back. */
export function PatchField({ name, label, ruleset }: PatchFieldProps): ReactNode {
  const { value: patch, onChange, errors } = useField<Patches['sheet']>(name);
  // The rows stay while their boxes are empty.
  const [leaves, setLeaves] = useState(() => leavesOf(patch));
  if (leaves.length === 0) return null;
  return (
    <Fieldset legend={label}>
      <Stack gap="xs">
        {leaves.map((leaf) => {
          const { path } = leaf;
          const { title, schema } = findField(ruleset, path);
          return (
            <div key={path.join('/')} className={classes.entry}>
              {leaf.value === null ? (
                <span>{title} is removed.</span>
              ) : (
                <SchemaControl
                  schema={name === 'add' ? { type: schema.type } : schema}
                  label={title}
                  value={path.reduce<unknown>(memberOf, patch)}
                  onChange={(value) => onChange(withLeaf(patch, path, value))}
                  path={[name, ...path].join('.')}
                  errors={errors}
                />
              )}
              <RemoveButton
                name={`the change to ${title}`}
                onClick={() => {
                  setLeaves(leaves.filter((one) => one !== leaf));
                  onChange(withLeaf(patch, path, undefined));
                }}
              />
            </div>
          );
        })}
      </Stack>
    </Fieldset>
  );
}

function findField(
  { sheetSchema, labels }: Ruleset,
  path: string[],
): { title: string; schema: JsonSchema } {
  let schema = toPlainSchema(sheetSchema);
  const names = path.map((key) => {
    const name = nameMember(key, schema, labels);
    schema = schemaOfMember(schema, key);
    return name;
  });
  return { title: names.join(': '), schema };
}

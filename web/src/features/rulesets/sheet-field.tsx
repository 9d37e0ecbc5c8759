import { Button, Group, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Dices } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { problemOf } from '../../api/api-error';
import { read, serviceApi } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { Loaded } from '../../components/loaded';
import { ProblemNotice } from '../../components/problem-notice';
import { toFieldErrors } from '../../forms/field-errors';
import { useField, useFormState } from '../../forms/form-context';
import { countOf, formatYear } from '../../text/words';
import { Budget } from './budget';
import { SchemaControl } from './controls/schema-control';
import { toPlainSchema } from './json-schema';
import { useRuleset, type Ruleset } from './use-ruleset';
import { useStartingAge, type SheetDates } from './use-starting-age';

const PAUSE_MS = 250;

/**
 * What is stated of a starting sheet, with the rest shown as the rulebook would fill it in. The form's
 * `born` and `sheetDate` give the age.
 */
export function StartingSheetField({ name }: { name: string }): ReactNode {
  const query = useRuleset(useCampaign().campaign.ruleset);
  return <Loaded query={query}>{(ruleset) => <Fields name={name} ruleset={ruleset} />}</Loaded>;
}

function Fields({ name, ruleset }: { name: string; ruleset: Ruleset }): ReactNode {
  const { options } = useCampaign().campaign;
  const schema = useMemo(() => toPlainSchema(ruleset.sheetSchema), [ruleset]);
  const { value, onChange, errors } = useField<object | null | undefined>(name);
  const { age } = useStartingAge();
  // As text, equal requests are the same value, and so do not restart the pause.
  const [request] = useDebouncedValue(
    JSON.stringify({ sheet: value ?? {}, age, options }),
    PAUSE_MS,
  );
  const check = useQuery({
    queryKey: ['check', ruleset.id, request],
    queryFn: () =>
      read(
        serviceApi.POST('/v1/rulesets/{ruleset}/check', {
          params: { path: { ruleset: ruleset.id } },
          body: JSON.parse(request) as Schemas['CheckInput'],
        }),
      ),
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
  // A refused sheet has no reply, and the form keeps the figures of the last one that had.
  const [checked, setChecked] = useState(check.data);
  if (check.data && check.data !== checked) setChecked(check.data);
  const flaws = (problemOf(check.error)?.errors ?? []).map((flaw) => ({
    ...flaw,
    pointer: flaw.pointer.replace(/^\/sheet/, `/${name}`),
  }));

  return (
    <Stack gap="sm">
      <RandomButtons onChange={onChange} isStated={Object.keys(value ?? {}).length > 0} />
      {checked && <Budget checked={checked} />}
      <SchemaControl
        schema={schema}
        value={value ?? undefined}
        fallback={checked?.sheet ?? ruleset.averageImmortal}
        onChange={(sheet) => onChange(sheet ?? {})}
        path={name}
        errors={{ ...toFieldErrors(flaws), ...errors }}
      />
    </Stack>
  );
}

interface RandomButtonsProps {
  isStated: boolean;
  onChange: (sheet: object) => void;
}

function RandomButtons({ isStated, onChange }: RandomButtonsProps): ReactNode {
  const { ruleset, options } = useCampaign().campaign;
  const form = useFormState<SheetDates>();
  const { age, year } = useStartingAge();
  const [rolledBirth, setRolledBirth] = useState<string>();
  const { born } = form.values;
  const rollsBirth = born === null || (born !== undefined && born === rolledBirth);

  const rolling = useMutation({
    mutationFn: () =>
      read(
        serviceApi.POST('/v1/rulesets/{ruleset}/random', {
          params: { path: { ruleset } },
          body: { age: rollsBirth ? null : age, options },
        }),
      ),
    onSuccess: (rolled) => {
      onChange(rolled.sheet);
      // The budget depends on the age, so a sheet that was rolled with one needs the birth too.
      if (!rollsBirth || rolled.age === null) return;
      const birth = formatYear(year - rolled.age);
      setRolledBirth(birth);
      form.state.setFieldValue('born', birth);
    },
  });
  const rolledAge = rolling.data?.age;

  return (
    <div>
      <Group gap="xs">
        <Button
          variant="default"
          leftSection={<Dices size="1.1em" aria-hidden />}
          loading={rolling.isPending}
          onClick={() => rolling.mutate()}
        >
          Random immortal
        </Button>
        {isStated && (
          <Button
            variant="default"
            onClick={() => {
              onChange({});
              rolling.reset();
            }}
          >
            Average immortal
          </Button>
        )}
      </Group>
      <p className="faint" role="status">
        {rolling.data
          ? `Rolled${rolledAge == null ? '' : ` for an age of ${countOf(rolledAge, 'year')}`}${rolledBirth && born === rolledBirth ? `, so born in ${born}` : ''}.`
          : 'What you leave in grey is filled in by the rulebook.'}
      </p>
      {rolling.error && <ProblemNotice error={rolling.error} />}
    </div>
  );
}

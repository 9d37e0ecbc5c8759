import { useForm, type UseFormReturnType } from '@mantine/form';
import { randomId, useLocalStorage } from '@mantine/hooks';
import { pick } from 'es-toolkit';
import { use, useState } from 'react';
import { holderOf, useIdentity } from '../app/identity';
import { eraseStored, storageKey } from '../app/storage';
import { CampaignContext } from '../campaign/campaign-context';
import { findChangedFields, toSent, type Sent } from './form-values';

/** What a request is made from. */
export interface Submission<Values> {
  values: Sent<Values>;
  /** The fields that differ from those that the form started with, for a PATCH. */
  changes: Sent<Partial<Values>>;
}

export interface DraftForm<Values extends object> extends Submission<Values> {
  state: UseFormReturnType<Values>;
  /** The values that the user started from. */
  base: Values;
  /** Stays the same while the values do, so that a retry after a lost reply writes nothing twice. */
  idempotencyKey: string;
  /** Whether the form opened with what was typed earlier. */
  isRestored: boolean;
  /** Replaces some of `base`, once the user has been shown what someone else saved. */
  rebase: (values: Partial<Values>) => void;
  /** Forgets the draft, and shows the initial values again. */
  discard: () => void;
}

interface Draft<Values> {
  changes: Partial<Values>;
  /** What the changed fields held when the user began. */
  base: Partial<Values>;
  idempotencyKey: string;
}

/**
 * A form's state, whose changes the browser keeps until they are saved or the user signs out.
 * `id` names the draft within its campaign, so it must differ between forms and between records.
 * The fields in `secrets`, such as a key, are never stored.
 */
export function useDraftForm<Values extends object>(
  id: string,
  initialValues: Values,
  secrets: readonly (keyof Values)[] = [],
): DraftForm<Values> {
  const campaign = use(CampaignContext)?.campaign.id ?? '';
  const [draft, setDraft, removeDraft] = useLocalStorage<Draft<Values> | null>({
    key: storageKey(`draft ${holderOf(useIdentity())} ${campaign} ${id}`),
    getInitialValueInEffect: false,
    sync: false,
  });
  const [isRestored, setRestored] = useState(Boolean(draft));
  const [base, setBase] = useState<Values>({ ...initialValues, ...draft?.base });
  const [idempotencyKey, setIdempotencyKey] = useState(draft?.idempotencyKey ?? randomId());

  const keep = (values: Values, from: Values): void => {
    const changed = findChangedFields(from, values).filter((field) => !secrets.includes(field));
    const key = randomId();
    setIdempotencyKey(key);
    if (changed.length === 0) return removeDraft();
    setDraft({ changes: pick(values, changed), base: pick(from, changed), idempotencyKey: key });
  };

  const state = useForm<Values>({
    initialValues: { ...initialValues, ...draft?.changes },
    onValuesChange: (values) => keep(values, base),
  });

  return {
    state,
    base,
    idempotencyKey,
    isRestored,
    values: toSent(state.values),
    changes: toSent<Partial<Values>>(pick(state.values, findChangedFields(base, state.values))),
    rebase: (values) => {
      setBase({ ...base, ...values });
      keep(state.getValues(), { ...base, ...values });
    },
    discard: () => {
      state.setValues(initialValues);
      state.clearErrors();
      setBase(initialValues);
      setRestored(false);
      removeDraft();
    },
  };
}

/** Erases the drafts of every key but this holder's, since they may hold what only that key reads. */
export function eraseOthersDrafts(holder: string): void {
  eraseStored((name) => name.startsWith('draft ') && !name.startsWith(`draft ${holder} `));
}

import { useQuery } from '@tanstack/react-query';
import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { read, type CampaignClient } from '../api/client';
import type { Reply } from '../api/types';
import { useCampaign } from '../campaign/campaign-context';
import { Loaded } from '../components/loaded';
import { InvalidFields } from './field-errors';
import { Form } from './form';
import { describeValue, findClashes } from './form-values';
import { useDraftForm, type DraftForm, type Submission } from './use-draft-form';
import { useSave } from './use-save';

export type Send<Values, Data> = (
  api: CampaignClient,
  submission: Submission<Values>,
) => Promise<Reply<Data>>;

export interface SaveFormProps<Values extends object, Data> {
  /** Names the draft: `new place`, or `place <id>`. */
  id: string;
  initialValues: Values;
  /** Makes one request, since it carries the form's idempotency key. Several writes go in a batch. */
  send: Send<Values, Data>;
  saved?: (data: Data) => string;
  onSaved?: (data: Data) => unknown;
  submitLabel?: string;
  /** The fields that hold a password, and so stay out of the draft. */
  secrets?: readonly (keyof NoInfer<Values>)[];
  /** Runs before `send`, and may throw `InvalidFields`. */
  check?: (form: DraftForm<Values>) => unknown;
  children: ReactNode;
}

/** A form that writes to the campaign. */
export function SaveForm<Values extends object, Data>(
  props: SaveFormProps<Values, Data>,
): ReactNode {
  const { id, initialValues, send, saved, check, secrets, ...rest } = props;
  const form = useDraftForm(id, initialValues, secrets);
  const saving = useSave({
    send: async (api) => {
      await check?.(form);
      return send(api, form);
    },
    saved,
    showsError: true,
    idempotencyKey: form.idempotencyKey,
  });
  return <Form form={form} submit={() => saving.mutateAsync()} {...rest} />;
}

export interface EditFormProps<Stored, Values extends object, Data> extends Omit<
  SaveFormProps<Values, Data>,
  'initialValues' | 'check'
> {
  /** Reads what is edited, with no `asOf`, since the page's own copy may be of another date. */
  load: (api: CampaignClient) => Promise<Reply<Stored>>;
  toValues: (stored: Stored) => Values;
}

/** A `SaveForm` for what is already stored. It stops before it overwrites someone else's change. */
export function EditForm<Stored, Values extends object, Data>({
  load,
  toValues,
  ...props
}: EditFormProps<Stored, Values, Data>): ReactNode {
  const { api, campaign } = useCampaign();
  const loadValues = async (): Promise<Values> => toValues(await read(load(api)));
  const query = useQuery({
    queryKey: ['edit', campaign.id, props.id],
    queryFn: loadValues,
    gcTime: 0,
    // A second read could fail, or change the values, while the user is typing.
    staleTime: 'static',
  });

  const assertNoClash = async (form: DraftForm<Values>): Promise<void> => {
    const theirs = await loadValues();
    const clashes = findClashes(form.base, form.state.getValues(), theirs);
    if (clashes.length === 0) return;
    form.rebase(pick(theirs, clashes));
    throw new InvalidFields(
      Object.fromEntries(clashes.map((field) => [field, describeClash(theirs[field])])),
    );
  };

  return (
    <Loaded query={query}>
      {(values) => <SaveForm initialValues={values} check={assertNoClash} {...props} />}
    </Loaded>
  );
}

function describeClash(theirs: unknown): string {
  const words = describeValue(theirs);
  const change = words ? `changed this to “${words}”` : 'emptied this';
  return `While you were editing, someone else ${change}. Save again to replace that with yours.`;
}

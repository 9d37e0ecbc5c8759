import { Button } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { compact, uniqBy } from 'es-toolkit';
import { Dices } from 'lucide-react';
import { createContext, type ReactNode } from 'react';
import { isTemporary, needsOverride } from '../../api/api-error';
import type { Schemas } from '../../api/types';
import { Notice } from '../../components/notice';
import { Empty } from '../../components/page';
import { ProblemNotice } from '../../components/problem-notice';
import { CheckboxField } from '../../fields/basic-fields';
import { useFormState } from '../../forms/form-context';
import type { DryRun } from '../../forms/use-dry-run';
import { countOf, joinWords } from '../../text/words';
import classes from './deed-form.module.css';
import { DeedStamps } from './deed-stamps';
import type { DeedValues } from './deed-values';
import { titleOf } from './deed-words';
import { RejudgedList } from './rejudged';
import { Verdict, Warnings } from './verdict';

type Deed = Schemas['Deed'];

const LATER_FATES = 'later-fates';
const NAMES_SHOWN = 4;

/** The deed as it was last previewed, or else as it is stored. */
export const PreviewedDeedContext = createContext<Deed | undefined>(undefined);

export interface PreviewProps {
  dryRun: DryRun<Deed>;
  /** What the form still lacks, if it cannot be judged yet. */
  waiting?: string | false;
}

/** The verdict that saving would give, and the other fates that it would change. */
export function DeedPreview(props: PreviewProps): ReactNode {
  return (
    <Preview {...props}>
      {(deed) => (
        <>
          <h3>{titleOf(deed)}</h3>
          <p className="faint">
            {[deed.date.label, deed.place?.name].filter(Boolean).join(', ')}{' '}
            <DeedStamps deed={deed} />
          </p>
          <Warnings warnings={deed.warnings} />
          <Reach rejudged={deed.rejudged ?? []} />
          <Verdict deed={deed} />
          {Object.keys(deed.verdict?.rolls ?? {}).length > 0 && <RollAgain />}
        </>
      )}
    </Preview>
  );
}

/** The frame of a preview: its states, a refusal with what is in the way, and the later fates. */
export function Preview(
  props: PreviewProps & { isRetraction?: boolean; children: (deed: Deed) => ReactNode },
): ReactNode {
  const { dryRun, waiting, isRetraction, children } = props;
  const { data, error, refetch } = dryRun.query;
  const { override } = useFormState<Pick<DeedValues, 'override'>>().values;
  const isBusy = !waiting && !dryRun.isCurrent;
  return (
    <section className={classes.preview} aria-label="Before saving" aria-busy={isBusy} tabIndex={0}>
      <p className={`label ${classes.status}`} role="status" data-loading={isBusy || undefined}>
        Before saving{!waiting && `: ${isBusy ? 'judging…' : summarise(data, isRetraction)}`}
      </p>
      {waiting && <Empty>{waiting}</Empty>}
      {!waiting && error && (
        <ProblemNotice
          error={error}
          title={isTemporary(error) ? 'This could not be judged' : 'This cannot be saved as it is'}
        >
          {isTemporary(error) && (
            <Button variant="default" mt="xs" onClick={() => void refetch()}>
              Try again
            </Button>
          )}
        </ProblemNotice>
      )}
      {(override !== null || needsOverride(error)) && (
        <div className={classes.override}>
          <CheckboxField name="override" label="Override the rule" />
        </div>
      )}
      {!waiting && data && (
        <>
          {children(data)}
          <h3 id={LATER_FATES} tabIndex={-1}>
            Later fates
          </h3>
          <RejudgedList rejudged={data.rejudged} />
        </>
      )}
    </section>
  );
}

function summarise(data: Deed | undefined, isRetraction = false): string {
  if (!data) return 'something is in the way';
  const changed = data.rejudged?.length ?? 0;
  const findings = [
    !isRetraction && data.verdict?.breaches.length && 'a Rule is broken',
    changed > 0 && countOf(changed, 'later fate changes', 'later fates change'),
  ];
  return joinWords(compact(findings)) || 'it fits';
}

/** Says above the verdict whom the write reaches, since the later fates are out of sight below it. */
function Reach({ rejudged }: { rejudged: Schemas['Rejudged'][] }): ReactNode {
  if (rejudged.length === 0) return null;
  const people = rejudged.flatMap(({ changes }) => changes.flatMap((one) => one.character ?? []));
  const names = uniqBy(people, ({ id }) => id).map(({ name }) => name);
  const others = names.splice(NAMES_SHOWN).length;
  if (others > 0) names.push(countOf(others, 'other'));
  const show = (): void => {
    const heading = document.getElementById(LATER_FATES);
    heading?.scrollIntoView();
    heading?.focus();
  };
  return (
    <Notice tone="warning">
      This changes {countOf(rejudged.length, 'later deed')}
      {names.length > 0 && `, and the fate of ${joinWords(names)}`}.{' '}
      <Button variant="default" size="compact-sm" onClick={show}>
        See how
      </Button>
    </Notice>
  );
}

function RollAgain(): ReactNode {
  const { state } = useFormState<DeedValues>();
  return (
    <Button
      variant="default"
      mt="sm"
      leftSection={<Dices size="1em" aria-hidden />}
      onClick={() => state.setFieldValue('seed', randomId(''))}
    >
      Roll again
    </Button>
  );
}

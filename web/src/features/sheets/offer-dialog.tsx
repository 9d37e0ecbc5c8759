import { Button, Group } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { ChevronLeft } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { Stamp } from '../../components/stamp';
import { CloseDialogContext } from '../../forms/dialog';
import { Steps } from '../deeds/steps';
import { Verdict } from '../deeds/verdict';
import { SheetContext } from '../rulesets/controls/control';
import { labelOf, toPlainText } from '../rulesets/json-schema';
import { RuleLink } from '../rulesets/rule-link';
import { RulebookSecret } from '../rulesets/rulebook-secret';
import type { Offer, Ruleset } from '../rulesets/use-ruleset';
import { toWords } from '../rulesets/value-words';
import { ActionForm } from './action-forms';
import classes from './offer-dialog.module.css';
import { QuestionForm } from './question-form';

export interface OfferDialogProps {
  character: Schemas['Character'];
  ruleset: Ruleset;
  kind: 'action' | 'question';
  offers: Offer[];
}

type Result = Schemas['Action'] | Schemas['Answer'];

/** Lets the user choose an action or a question, fill it in, and read what comes of it. */
export default function OfferDialog({
  character,
  ruleset,
  kind,
  offers,
}: OfferDialogProps): ReactNode {
  const closeDialog = use(CloseDialogContext);
  // Kept through a reload, as the dialog and the draft are.
  const [type, setType] = useSessionStorage({
    key: `${kind} ${character.id}`,
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  const [result, setResult] = useState<Result | null>(null);
  const offer = offers.length === 1 ? offers[0] : offers.find((one) => one.type === type);
  if (!offer) return <Choices offers={offers} labels={ruleset.labels} onChoose={setType} />;

  const Form = kind === 'action' ? ActionForm : QuestionForm;
  const title = labelOf(offer.type, ruleset.labels);
  if (result) {
    return (
      <>
        <div
          ref={focus}
          tabIndex={-1}
          role="group"
          aria-label="The result"
          className={classes.result}
        >
          <Outcome result={result} labels={ruleset.labels} />
        </div>
        <Group justify="end" mt="md">
          <Button variant="default" onClick={() => setResult(null)}>
            Again
          </Button>
          <Button
            onClick={() => {
              void closeDialog?.();
              setType('');
            }}
          >
            Done
          </Button>
        </Group>
      </>
    );
  }
  return (
    <>
      {offers.length > 1 && (
        <Group justify="space-between">
          <h3 ref={focus} tabIndex={-1} className={classes.result}>
            {title}
          </h3>
          <Button
            variant="default"
            size="compact-md"
            leftSection={<ChevronLeft size="1em" aria-hidden />}
            onClick={() => setType('')}
          >
            All {kind}s
          </Button>
        </Group>
      )}
      <p className={classes.summary}>
        {toPlainText(offer.summary)} <RuleLink rule={offer.rule} />
      </p>
      {/* The dialog stays open after the form is sent, to show the result. */}
      <CloseDialogContext value={null}>
        <SheetContext value={character.sheet}>
          <Form key={offer.type} character={character} offer={offer} onDone={setResult} />
        </SheetContext>
      </CloseDialogContext>
    </>
  );
}

/** The button that had the focus is gone, so what replaces it takes the focus. */
function focus(element: HTMLElement | null): void {
  element?.focus();
}

interface ChoicesProps {
  offers: Offer[];
  labels: object;
  onChoose: (type: string) => void;
}

function Choices({ offers, labels, onChoose }: ChoicesProps): ReactNode {
  return (
    <ul className={classes.choices}>
      {offers.map(({ type, summary, storytellerOnly, secret }) => (
        <li key={type}>
          <button type="button" onClick={() => onChoose(type)}>
            <strong>{labelOf(type, labels)}</strong>{' '}
            {secret ? <RulebookSecret /> : storytellerOnly && <Stamp>Storyteller</Stamp>}
            <span className={classes.about}>{toPlainText(summary)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Outcome({ result, labels }: { result: Result; labels: object }): ReactNode {
  if ('verdict' in result) return <Verdict deed={result} />;
  const { steps, rolls, answer } = result;
  return steps.length > 0 ? (
    <Steps steps={steps} rolls={rolls} />
  ) : (
    <p>{toWords(answer, {}, labels)}</p>
  );
}

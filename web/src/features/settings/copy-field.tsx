import { Button, Textarea } from '@mantine/core';
import { Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import classes from './settings.module.css';

/** A text to take elsewhere, such as a key or a link. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');

  const copy = async (): Promise<void> => {
    const isCopied = box.current && (await copyFrom(box.current));
    setOutcome(isCopied ? 'Copied.' : 'It is selected. Copy it with your keyboard or menu.');
  };
  return (
    <div className={classes.copy}>
      <Textarea
        ref={box}
        readOnly
        autosize
        label={label}
        value={value}
        spellCheck={false}
        onFocus={({ target }) => target.select()}
      />
      <Button
        variant="default"
        leftSection={<Copy size="1em" aria-hidden />}
        aria-label={`Copy ${label}`}
        onClick={() => void copy()}
      >
        Copy
      </Button>{' '}
      <span role="status">{outcome}</span>
    </div>
  );
}

async function copyFrom(box: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A page that came by plain HTTP has no `navigator.clipboard`, and only the older command copies.
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand('copy');
  }
}

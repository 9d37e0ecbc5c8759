import { Button } from '@mantine/core';
import { useClickOutside } from '@mantine/hooks';
import { ChevronDown } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import classes from './dossier.module.css';

/** Buttons behind one button. Unlike a menu's items they stay mounted, since each holds its own dialog. */
export function FoldedButtons({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  // A dialog gives the focus back to its button, which must still be on screen then.
  const closeUnlessInDialog = ({ target }: Pick<Event, 'target'>): void => {
    if (!(target as Element).closest('[data-portal]')) setOpen(false);
  };
  const ref = useClickOutside<HTMLDivElement>(closeUnlessInDialog, ['click', 'focusin']);
  return (
    <div
      ref={ref}
      className={classes.more}
      onKeyDown={({ key, target, currentTarget }) => {
        if (key !== 'Escape' || !currentTarget.contains(target as Node)) return;
        setOpen(false);
        toggle.current?.focus();
      }}
    >
      <Button
        ref={toggle}
        variant="default"
        aria-expanded={isOpen}
        rightSection={<ChevronDown size="1em" aria-hidden />}
        onClick={() => setOpen(!isOpen)}
      >
        {label}
      </Button>
      <div className={`card ${classes.menu}`} hidden={!isOpen}>
        {children}
      </div>
    </div>
  );
}

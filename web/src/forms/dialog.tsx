import { Button, Modal, type ButtonProps } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { createContext, Suspense, useEffect, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Loading } from '../components/loaded';

export const CloseDialogContext = createContext<(() => Promise<void>) | null>(null);

export interface DialogControl {
  isOpen: boolean;
  open: () => void;
  close: () => Promise<void>;
}

/**
 * Which dialog is open is kept in the browser's history entry, so that it is there again after a
 * reload, or on coming back from a link in it. One is open at a time, and `id` must be unique on the page.
 */
export function useDialog(id: string): DialogControl {
  const { pathname, search, hash, state } = useLocation() as Omit<
    ReturnType<typeof useLocation>,
    'state'
  > & { state: { dialog?: string } | null };
  const navigate = useNavigate();
  const show = async (dialog?: string): Promise<void> =>
    navigate(
      { pathname, search, hash },
      { state: { dialog }, replace: true, preventScrollReset: true },
    );
  return { isOpen: state?.dialog === id, open: () => void show(id), close: () => show() };
}

export interface DialogProps {
  control: DialogControl;
  title: string;
  /** `wide` has room for a preview beside the fields. */
  size?: 'md' | 'lg' | 'xl' | 'wide';
  /** Rendered only while the dialog is open. It may be lazy. */
  children: ReactNode;
}

export function Dialog({ control, title, size = 'lg', children }: DialogProps): ReactNode {
  // A notification of an earlier write would cover a part of the dialog.
  useEffect(() => {
    if (control.isOpen) notifications.clean();
  }, [control.isOpen]);
  const isPhone = useMediaQuery('(max-width: 36rem)');
  return (
    <Modal
      opened={control.isOpen}
      onClose={() => void control.close()}
      title={title}
      size={size === 'wide' ? '72rem' : size}
      fullScreen={isPhone && size !== 'md'}
    >
      <CloseDialogContext value={control.close}>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </CloseDialogContext>
    </Modal>
  );
}

export interface DialogButtonProps extends Omit<DialogProps, 'control'> {
  id: string;
  /** The button's words, if not the title. The title is then its name for a screen reader, and must contain them. */
  label?: string;
  button?: ButtonProps;
}

export function DialogButton({ id, label, button, ...dialog }: DialogButtonProps): ReactNode {
  const control = useDialog(id);
  return (
    <>
      <Button variant="default" aria-label={dialog.title} onClick={control.open} {...button}>
        {label ?? dialog.title}
      </Button>
      <Dialog control={control} {...dialog} />
    </>
  );
}

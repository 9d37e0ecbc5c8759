import { Button, Group } from '@mantine/core';
import { use, type ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import type { Schemas } from '../../api/types';
import { ProblemNotice } from '../../components/problem-notice';
import { CloseDialogContext } from '../../forms/dialog';
import { useSave } from '../../forms/use-save';
import { Portrait } from './portrait';
import classes from './portrait.module.css';

/** Sets a character's portrait from a file that is chosen or dropped, or removes it. */
export function PortraitForm({ character }: { character: Schemas['Character'] }): ReactNode {
  const closeDialog = use(CloseDialogContext);
  const params = { path: { character: character.id } };
  const saving = useSave<Schemas['Portrait'] | undefined, File | null>({
    send: (api, file) =>
      file
        ? api.PUT('/characters/{character}/portrait', {
            params,
            headers: { 'Content-Type': 'application/octet-stream' },
            body: '',
            bodySerializer: () => file,
          })
        : api.DELETE('/characters/{character}/portrait', { params }),
    saved: (portrait) => `The portrait is ${portrait ? 'saved' : 'removed'}.`,
    onSaved: () => closeDialog?.(),
    showsError: true,
  });
  // The service reads the file's real type, and says what is wrong with any other.
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    onDrop: ([file]) => file && saving.mutate(file),
    disabled: saving.isPending,
    noClick: true,
    noKeyboard: true,
  });
  return (
    <>
      <div {...getRootProps({ className: classes.drop })} data-active={isDragActive || undefined}>
        <input
          {...getInputProps({ accept: 'image/png,image/jpeg,image/webp', multiple: false })}
          hidden
        />
        <Portrait character={character} size={160} />
        <p>
          Drop a picture here, or choose one. It may be a PNG, JPEG or WebP file of up to 10 MB.
        </p>
      </div>
      {saving.error && <ProblemNotice error={saving.error} title="Not saved" />}
      <Group justify="end" mt="md">
        {character.portrait && (
          <Button variant="default" disabled={saving.isPending} onClick={() => saving.mutate(null)}>
            Remove it
          </Button>
        )}
        <Button loading={saving.isPending} onClick={open}>
          Choose a picture
        </Button>
      </Group>
    </>
  );
}

import { Button } from '@mantine/core';
import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import classes from './import.module.css';

export interface FileDropProps {
  hasFile: boolean;
  disabled: boolean;
  onFile: (file: File) => void;
  children: ReactNode;
}

export function FileDrop({ hasFile, disabled, onFile, children }: FileDropProps): ReactNode {
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    multiple: false,
    noClick: true,
    noKeyboard: true,
    disabled,
    onDropAccepted: ([file]) => file && onFile(file),
  });
  return (
    <div {...getRootProps()} className={classes.drop} data-active={isDragActive}>
      <input {...getInputProps()} aria-label="File to import" hidden />
      <FileSpreadsheet size="2em" aria-hidden />
      <div>{children}</div>
      <Button variant={hasFile ? 'default' : 'filled'} disabled={disabled} onClick={open}>
        {hasFile ? 'Choose another file' : 'Choose a file'}
      </Button>
    </div>
  );
}

import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page } from '../components/page';

/** Shown if a page's code throws, or could not be fetched. */
export function CrashPage(): ReactNode {
  return (
    <Page title="This page could not be shown">
      <p className="lede">
        The connection may have dropped, or the service may have been upgraded. What you typed is
        kept.
      </p>
      <Button onClick={() => location.reload()}>Reload the page</Button>
    </Page>
  );
}

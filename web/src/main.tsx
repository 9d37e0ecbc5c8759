import './app/archive.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './app/mantine.css';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { setNonce } from 'get-nonce';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { BASE_PATH, STYLE_NONCE } from './api/page-settings';
import { queryClient } from './api/query-client';
import { ROUTES } from './app/routes';
import { THEME } from './app/theme';

// Mantine's dialogs lock the page's scrolling through a library that reads the nonce from here.
setNonce(STYLE_NONCE);

const router = createBrowserRouter(ROUTES, { basename: BASE_PATH || undefined });

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <MantineProvider theme={THEME} defaultColorScheme="auto" getStyleNonce={() => STYLE_NONCE}>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);

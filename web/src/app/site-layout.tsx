import { Notifications } from '@mantine/notifications';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { BASE_PATH } from '../api/page-settings';
import { Account, EndedKeyNotice } from './account';
import { ColorSchemeButton } from './color-scheme-button';
import { IdentityProvider } from './identity';
import classes from './layout.module.css';
import seal from './seal.svg';

export function RootLayout(): ReactNode {
  return (
    <IdentityProvider>
      <Outlet />
      <Notifications position="bottom-left" />
      <ScrollRestoration />
    </IdentityProvider>
  );
}

/** The layout of the pages that are not in a campaign. */
export function SiteLayout(): ReactNode {
  return (
    <Frame>
      <Outlet />
    </Frame>
  );
}

export interface FrameProps {
  /** Further bars of the masthead. */
  bars?: ReactNode;
  children: ReactNode;
}

export function Frame({ bars, children }: FrameProps): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);
  // A link loads no new document, so a screen reader would stay where the link was.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className={classes.frame} data-loading={useNavigation().state === 'loading' || undefined}>
      <header className={classes.masthead}>
        <button className={classes.skip} onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <div className={classes.bar}>
          <Link to="/" className={classes.brand}>
            <img src={seal} alt="" width={30} height={30} />
            <span>The Watchers’ Archive</span>
          </Link>
          <div className={classes.tools}>
            <ColorSchemeButton />
            <Account />
          </div>
        </div>
        {bars}
      </header>
      <main ref={main} tabIndex={-1} className={classes.main}>
        <EndedKeyNotice />
        {children}
      </main>
      <footer className={classes.footer}>
        Quickening is an unofficial fan project. <a href={`${BASE_PATH}/docs`}>The&nbsp;API</a>
      </footer>
    </div>
  );
}

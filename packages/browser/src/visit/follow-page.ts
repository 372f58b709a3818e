import type { Connection } from '@muster/net-client';

export interface FollowPageOptions {
  /** The page may be unloaded with no further word, or that danger has passed. */
  readonly onAway: (isAway: boolean) => void;
  readonly onStatusChange: () => void;
  readonly signal: AbortSignal;
}

/**
 * Sleeps a connection while its page is hidden or frozen, and detaches it when the page is left. It resolves when the
 * connection has ended: with the cause, with 'returned' once a page that was left is shown again, or else with nothing.
 */
export async function followPage(
  connection: Connection,
  { onAway, onStatusChange, signal: outer }: FollowPageOptions,
): Promise<Awaited<Connection['closed']> | 'returned'> {
  const following = new AbortController();
  const signal = AbortSignal.any([outer, following.signal]);
  let returned: Promise<'returned' | undefined> | undefined;

  function setAway(isAway: boolean): void {
    if (signal.aborted || returned) return;
    if (isAway) connection.sleep();
    else connection.wake();
    onAway(isAway);
  }
  const followVisibility = (): void => setAway(document.hidden);

  function leave(): void {
    setAway(true);
    // Back and Forward may bring this very page back.
    returned = new Promise((resolve) => {
      addEventListener('pageshow', () => resolve('returned'), { signal });
      signal.addEventListener('abort', () => resolve(undefined));
    });
    connection.detach();
  }

  document.addEventListener('visibilitychange', followVisibility, { signal });
  document.addEventListener('freeze', () => setAway(true), { signal });
  document.addEventListener('resume', followVisibility, { signal });
  addEventListener('pagehide', leave, { signal });
  connection.onStatusChange = () => {
    // The token has changed.
    followVisibility();
    onStatusChange();
  };
  followVisibility();

  const cause = await connection.closed;
  const outcome = (await returned) ?? cause;
  following.abort();
  return outcome;
}

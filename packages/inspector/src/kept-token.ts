// By server, so that a page which is pointed at another does not hand it the token.
const keyFor = (serverUrl: string): string => `muster.adminToken ${serverUrl}`;

/** From this tab's storage, which may be blocked. */
export function readKeptToken(serverUrl: string): string | undefined {
  try {
    return sessionStorage.getItem(keyFor(serverUrl)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no token, it forgets the one that was kept. */
export function keepToken(serverUrl: string, token?: string): void {
  try {
    if (token) sessionStorage.setItem(keyFor(serverUrl), token);
    else sessionStorage.removeItem(keyFor(serverUrl));
  } catch {
    // The panel asks again when it is next opened.
  }
}

/** Resolves after so long, or as soon as the signal aborts. Either way it leaves no timer or listener. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, milliseconds);
    function end(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve(undefined);
    }
    signal.addEventListener('abort', end);
    if (signal.aborted) end();
  });
}

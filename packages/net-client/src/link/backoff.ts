const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 2000;

/** Waits before another try. The jitter keeps a room's clients from all coming back at once. */
export function backOff(failures: number, signal?: AbortSignal): Promise<void> {
  const longest = Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(
      () => {
        signal?.removeEventListener('abort', abort);
        resolve();
      },
      longest * (0.5 + Math.random() / 2),
    );
    signal?.addEventListener('abort', abort, { once: true });
  });
}

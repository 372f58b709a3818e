import type { Log } from '@muster/shared';

/** Under the 10 s that Docker allows before it kills. */
const DEADLINE_SECONDS = 8;

/**
 * Ends the process on SIGTERM, SIGINT or an error that nothing caught. Until the returned function is given the way
 * to close the server there are no clients and nothing to save, so it just exits.
 */
export function stopOnSignals(log: Log): (close: () => Promise<void>) => void {
  let close: (() => Promise<void>) | undefined;
  let isStopping = false;

  function stop(cause: string): void {
    // Under npm one Ctrl+C arrives twice, and the second must not cut a save short.
    if (isStopping) return;
    isStopping = true;
    log.info({ cause }, 'Shutting down');
    setTimeout(() => {
      log.error({ seconds: DEADLINE_SECONDS }, 'The shutdown did not finish in time');
      process.exit(1);
    }, DEADLINE_SECONDS * 1000);
    void Promise.resolve(close?.())
      .catch((error: unknown) => fail(error, 'The shutdown failed'))
      .finally(() => process.exit());
  }

  function fail(error: unknown, message: string): void {
    log.error({ err: error }, message);
    process.exitCode = 1;
  }

  process.on('SIGTERM', stop);
  // A handler waits for a bake's current step, and Ctrl+C at a terminal should not.
  if (!process.stdin.isTTY) process.on('SIGINT', stop);
  // A load test starts its server with a channel, which closes even if the test is killed.
  process.once('disconnect', () => stop('disconnect'));
  if (process.send && !process.connected) stop('disconnect');
  // A reader of the log that goes away is no reason to drop the players.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

  process.on('uncaughtException', (error) => {
    fail(error, 'An error was not handled');
    stop('error');
  });
  // It broke off no work but its own, and Colyseus leaves some unhandled while Redis is down.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'A rejection was not handled'));

  return (closeServer) => {
    close = closeServer;
    if (process.stdin.isTTY) process.on('SIGINT', stop);
  };
}

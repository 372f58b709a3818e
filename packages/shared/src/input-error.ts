/** A fault in what a user gave, such as a file or an option. Its message is all that they need to see. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** V8's, which other engines have since taken up. */
type Tracer = { captureStackTrace?(error: Error, above: unknown): void };

/**
 * Runs the checks of a public function, `entry`. An `InputError` from them has a stack that starts at the user's call,
 * so that is the line which Node quotes, and not one of the bundle's.
 */
export function blameCallerOf(entry: (...given: never[]) => unknown, check: () => void): void {
  try {
    check();
  } catch (error) {
    if (error instanceof InputError) (Error as Tracer).captureStackTrace?.(error, entry);
    throw error;
  }
}

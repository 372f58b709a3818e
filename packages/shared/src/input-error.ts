/** A fault in what a user gave, such as a file or an option. Its message is all that they need to see. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

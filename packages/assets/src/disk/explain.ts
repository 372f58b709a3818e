const FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'part of its path is a file',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** The cause of a file system error, as the end of a sentence. */
export function explain(cause: unknown): string {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return FAULTS[code] ?? message;
}

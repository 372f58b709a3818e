export interface DroppedFile {
  /** From the dropped folder's name down, with `/` between. A file dropped by itself has only its name. */
  readonly path: string;
  readonly blob: Blob;
}

/** The files of an `<input type="file">`, which may be a folder's. */
export function gatherPicked(files: Iterable<File>): DroppedFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, blob: file }));
}

/** Call it during the `drop` event, after which the browser empties the transfer. */
export async function gatherDropped({ items }: DataTransfer): Promise<DroppedFile[]> {
  const gathering = Array.from(items, async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return walk(entry);
    const file = item.getAsFile();
    return file ? gatherPicked([file]) : [];
  });
  return (await Promise.all(gathering)).flat();
}

async function walk(entry: FileSystemEntry): Promise<DroppedFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: DroppedFile[][] = [];
  // A folder is listed in batches, the last of which is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith('.')).map(walk))));
  }
}

import type { FolderApi, FolderParams } from 'tweakpane';

/** A folder that tells a screen reader whether it is open. With an empty title it has no heading. */
export function addFolder(parent: FolderApi, params: FolderParams): FolderApi {
  const folder = parent.addFolder(params);
  const button = folder.element.querySelector('button')!;
  if (params.title === '') button.remove();
  const announce = (): void => button.setAttribute('aria-expanded', String(folder.expanded));
  announce();
  return folder.on('fold', announce);
}

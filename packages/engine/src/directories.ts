import { fileURLToPath } from 'node:url';

// This file is three folders deep both as a source and in the bundle, `apps/cli/dist`.
const root = new URL('../../../', import.meta.url);

/** The checkout, or the installed package. */
export const PACKAGE_DIRECTORY = fileURLToPath(root);

/** The stock page, which is there after a build. */
export const PAGE_DIRECTORY = fileURLToPath(new URL('apps/cli/dist/page', root));

/** The folders of the engine's code, bundled or not, as a stack names them. */
export const ENGINE_URLS = ['apps/', 'packages/'].map((folder) => new URL(folder, root).href);

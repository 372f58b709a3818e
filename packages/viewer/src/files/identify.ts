import { isConfigPath } from '@muster/assets/portable';
import { isBakedModel } from '@muster/shared';
import { parse } from 'jsonc-parser';
import type { DroppedFile } from './gather.ts';

/**
 * - `recipe`: a config that names its model.
 * - `character` and `prop`: a model, with and without a skin or clips.
 * - `unreadable`: perhaps meant as a model. The importer says what is wrong with it.
 * - `side`: of use only if another file names it.
 */
export type FileKind = 'recipe' | 'character' | 'prop' | 'unreadable' | 'clips' | 'config' | 'side';

interface Identity {
  readonly kind: FileKind;
  /** The clip files that a config lists, as it names them. */
  readonly clips?: readonly string[];
}

export interface IdentifiedFile extends DroppedFile, Identity {}

const SIDE_FILE = /\.(bin|png|jpe?g|webp|avif|ktx2|mtl|txt|md)$/i;
const GLB_JSON_START = 20;
/** Longer JSON is not read here, since it may be past the importer's limits. */
const MOST_JSON_BYTES = 64 * 2 ** 20;

/** Tells what a file is for from a glance at it. Whether it is sound is for the importer to say. */
export async function identify({ path, blob }: DroppedFile): Promise<Identity> {
  try {
    const opening = await blob.slice(0, GLB_JSON_START).arrayBuffer();
    if (isBakedModel(new Uint8Array(opening))) return { kind: 'character' };
    if (new TextDecoder().decode(opening).startsWith('glTF')) {
      const length = new DataView(opening).getUint32(12, true);
      return { kind: await kindOfGltf(blob.slice(GLB_JSON_START, GLB_JSON_START + length)) };
    }
    if (/\.gltf$/i.test(path)) return { kind: await kindOfGltf(blob) };
    if (isConfigPath(path)) return await identifyConfig(blob);
    return { kind: SIDE_FILE.test(path) ? 'side' : 'unreadable' };
  } catch {
    return { kind: 'unreadable' };
  }
}

async function identifyConfig(json: Blob): Promise<Identity> {
  if (json.size > MOST_JSON_BYTES) return { kind: 'config' };
  const { model, clips } = (parse(await json.text()) ?? {}) as Record<string, unknown>;
  return { kind: model ? 'recipe' : 'config', clips: Array.isArray(clips) ? clips.map(String) : [] };
}

async function kindOfGltf(json: Blob): Promise<FileKind> {
  if (json.size > MOST_JSON_BYTES) return 'character';
  const { meshes, skins, animations } = JSON.parse(await json.text()) as Partial<Record<string, unknown[]>>;
  if (!meshes?.length) return animations?.length ? 'clips' : 'unreadable';
  return skins?.length || animations?.length ? 'character' : 'prop';
}

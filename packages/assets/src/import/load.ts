import {
  type Document,
  type Extension,
  GLB_BUFFER,
  type GLTF,
  type JSONDocument,
  Logger,
  PlatformIO,
} from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { InputError } from '@muster/shared';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import type { ModelFiles } from '../files.ts';
import { checkSize, checkStructure } from './checks.ts';
import { checkContainer } from './container.ts';
import * as supported from './extensions.ts';
import { chooseScene, repairExtensions, repairTextures } from './repair.ts';
import { decodeUri, type SideFileReader } from './side-files.ts';
import { dropChildrenFromScenes } from './tree.ts';

export interface GltfFile {
  readonly name: string;
  /** They start on a word boundary, which the GLB parser needs. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly readSideFile: SideFileReader;
}

export interface LoadOptions extends Pick<ModelFiles, 'createDracoDecoder'> {
  /** Default: those that a bake uses. */
  readonly extensions?: readonly (typeof Extension)[];
  /** Puts the animations in the document too, which doubles the time to read a clip library. Default false. */
  readonly withAnimations?: boolean;
}

export interface LoadedFile {
  /** Its nodes and accessors are listed in the file's order. */
  readonly document: Document;
  readonly animations: readonly GLTF.IAnimation[];
  readonly warnings: Set<string>;
}

const MAIN_FILE = '';
const MESHOPT = EXTMeshoptCompression.EXTENSION_NAME;

/** Reads only the main file, and so has no way to reach the network. It notes the side files, and leaves them empty. */
class LocalIO extends PlatformIO {
  readonly sideFiles = new Set<string>();
  readonly #main: Uint8Array;

  constructor(main: Uint8Array) {
    super();
    this.#main = main;
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected readURI(uri: string): Promise<Uint8Array | string> {
    if (uri !== MAIN_FILE) this.sideFiles.add(uri);
    return Promise.resolve(uri === MAIN_FILE ? this.#main : new Uint8Array(0));
  }

  protected resolve(_base: string, path: string): string {
    return path;
  }

  protected dirname(): string {
    return '';
  }
}

export async function loadDocument(file: GltfFile, options: LoadOptions): Promise<LoadedFile> {
  const { extensions = Object.values(supported), withAnimations = false } = options;
  checkContainer(file.bytes, file.name);
  const io = new LocalIO(file.bytes)
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([...extensions]);
  const { json, resources } = await io.readAsJSON(MAIN_FILE);
  const warnings = new Set<string>();
  repairExtensions(json);
  checkExtensions(json, extensions, warnings);
  checkStructure(json);
  chooseScene(json, warnings);
  checkSize(json);
  await readSideFiles({ json, resources }, io.sideFiles, file.readSideFile, warnings);
  checkBuffers({ json, resources });
  repairTextures({ json, resources }, warnings);
  dropChildrenFromScenes(json);

  if (json.extensionsUsed?.includes(MESHOPT)) {
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
  if (json.extensionsUsed?.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    io.registerDependencies({ 'draco3d.decoder': await options.createDracoDecoder() });
  }
  const { animations = [], ...unanimated } = json;
  const document = await io.readJSON({ json: withAnimations ? json : unanimated, resources });
  return { document, animations, warnings };
}

async function readSideFiles(
  { json, resources }: JSONDocument,
  uris: Iterable<string>,
  read: SideFileReader,
  warnings: Set<string>,
): Promise<void> {
  const buffers = new Set(json.buffers?.map(({ uri }) => uri));
  for (const uri of uris) {
    resources[uri] = await read(uri).catch((fault: unknown) => {
      if (buffers.has(uri) || !(fault instanceof InputError)) throw fault;
      warnings.add(`${fault.message} That texture is left out.`);
      return null!;
    });
  }
}

function checkExtensions(
  json: GLTF.IGLTF,
  known: readonly (typeof Extension)[],
  warnings: Set<string>,
): void {
  const unknown = (name: string) => !known.some((extension) => extension.EXTENSION_NAME === name);
  const required = json.extensionsRequired?.find(unknown);
  if (required)
    throw new InputError(`It requires ${required}, which Muster does not read. Export it without.`);
  const ignored = json.extensionsUsed?.filter(unknown) ?? [];
  if (ignored.length > 0) warnings.add(`These extensions are ignored: ${ignored.join(', ')}.`);
}

function checkBuffers({ json, resources }: JSONDocument): void {
  for (const { uri, byteLength, extensions } of json.buffers ?? []) {
    // A meshopt fallback buffer is a placeholder, with no bytes of its own.
    if (!uri && extensions?.[MESHOPT]) continue;
    const length = resources[uri ?? GLB_BUFFER]?.length ?? 0;
    if (length < byteLength) {
      const name = !uri || uri.startsWith('__') ? 'Its embedded buffer' : decodeUri(uri);
      throw new InputError(`${name} is cut short: it has ${length} of ${byteLength} bytes.`);
    }
  }
}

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
import { checkJson } from './checks.ts';
import { checkContainer } from './container.ts';
import * as supported from './extensions.ts';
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

/** Has no way to reach the network: every side file comes from the given reader. */
class LocalIO extends PlatformIO {
  readonly faults = new Map<string, InputError>();
  readonly #file: GltfFile;

  constructor(file: GltfFile) {
    super();
    this.#file = file;
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    if (uri === MAIN_FILE) return this.#file.bytes;
    try {
      return await this.#file.readSideFile(uri);
    } catch (fault) {
      if (fault instanceof InputError) this.faults.set(uri, fault);
      throw fault;
    }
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
  const io = new LocalIO(file)
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .setStrictResources(false)
    .registerExtensions([...extensions]);
  const { json, resources } = await io.readAsJSON(MAIN_FILE);
  const warnings = new Set(
    [...io.faults.values()].map(({ message }) => `${message} That texture is left out.`),
  );
  renameMeshopt(json);
  checkExtensions(json, extensions, warnings);
  checkJson(json);
  checkBuffers({ json, resources });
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

/** The ratified extension has the JSON of the older one, which is all that glTF-Transform knows. */
function renameMeshopt(json: GLTF.IGLTF): void {
  const ratified = 'KHR_meshopt_compression';
  const rename = (name: string): string => (name === ratified ? MESHOPT : name);
  json.extensionsRequired &&= json.extensionsRequired.map(rename);
  json.extensionsUsed &&= json.extensionsUsed.map(rename);
  for (const { extensions } of [...(json.buffers ?? []), ...(json.bufferViews ?? [])]) {
    if (extensions?.[ratified]) extensions[MESHOPT] = extensions[ratified];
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

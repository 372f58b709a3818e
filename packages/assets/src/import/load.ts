import { unescape } from 'node:querystring';
import {
  type Document,
  GLB_BUFFER,
  type GLTF,
  type JSONDocument,
  Logger,
  PlatformIO,
} from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { InputError } from '@muster/shared';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import * as supported from './extensions.ts';

export type SideFileReader = (relativePath: string) => Promise<Uint8Array>;

export interface LoadedFile {
  /** Its nodes and accessors are listed in the file's order. */
  readonly document: Document;
  /** Kept out of `document`: a graph node for each of a clip library's channels doubles the time to read it. */
  readonly animations: readonly GLTF.IAnimation[];
}

const EXTENSIONS = Object.values(supported);
const MAIN_FILE = '';
const REMOTE_URI = /^([a-z][a-z\d+.-]+:|\/\/)/i;

/** Has no way to reach the network: every side file comes from the given reader. */
class LocalIO extends PlatformIO {
  readonly faults = new Map<string, InputError>();
  readonly #main: Uint8Array;
  readonly #readSideFile: SideFileReader;

  constructor(main: Uint8Array, readSideFile: SideFileReader) {
    super();
    this.#main = main;
    this.#readSideFile = readSideFile;
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    // The copies start on a word boundary, which the GLB parser needs.
    if (uri === MAIN_FILE) return new Uint8Array(this.#main);
    try {
      // Some exporters on Windows write its separator.
      const path = unescape(uri).replaceAll('\\', '/');
      if (REMOTE_URI.test(path)) throw new InputError(`Cannot read ${uri}: Muster never fetches a URL.`);
      const bytes = await this.#readSideFile(path);
      refuseLfsPointer(bytes, path);
      return new Uint8Array(bytes);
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

export async function loadDocument(
  bytes: Uint8Array,
  readSideFile: SideFileReader,
  warnings: Set<string>,
): Promise<LoadedFile> {
  checkContainer(bytes);
  const io = new LocalIO(bytes, readSideFile)
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .setStrictResources(false)
    .registerExtensions(EXTENSIONS);
  const file = await io.readAsJSON(MAIN_FILE);
  for (const fault of io.faults.values()) warnings.add(`${fault.message} That texture is left out.`);
  checkVersion(file);
  checkExtensions(file, warnings);
  checkBuffers(file);

  const used = file.json.extensionsUsed ?? [];
  if (used.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
  if (used.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    const { default: draco } = await import('draco3dgltf');
    io.registerDependencies({ 'draco3d.decoder': await draco.createDecoderModule() });
  }
  const { animations = [], ...json } = file.json;
  return { document: await io.readJSON({ ...file, json }), animations };
}

function checkContainer(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  refuseLfsPointer(bytes, 'It');
  const opening = new TextDecoder().decode(bytes.subarray(0, 1024));
  if (opening.startsWith('glTF')) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    if (bytes.length < 20 || bytes.length < view.getUint32(8, true)) {
      throw new InputError(`The file is cut short: it ends after ${bytes.length} bytes.`);
    }
    if (view.getUint32(4, true) !== 2) throw wrongVersion(String(view.getUint32(4, true)));
  } else if (!opening.trimStart().startsWith('{')) {
    throw new InputError(
      'It is neither GLB nor glTF in UTF-8. Export it as glTF 2.0, from Blender for example.',
    );
  }
}

function refuseLfsPointer(bytes: Uint8Array, subject: string): void {
  if (new TextDecoder().decode(bytes.subarray(0, 64)).startsWith('version https://git-lfs.')) {
    throw new InputError(`${subject} is a Git LFS pointer, not the file itself. Run "git lfs pull".`);
  }
}

function checkVersion({ json }: JSONDocument): void {
  if (!json.asset) throw new InputError('It is JSON, but not glTF: it has no "asset".');
  if (json.asset.version !== '2.0') throw wrongVersion(json.asset.version);
}

function wrongVersion(version: string): InputError {
  return new InputError(`It is glTF version ${version}, and Muster reads 2.0.`);
}

function checkExtensions({ json }: JSONDocument, warnings: Set<string>): void {
  const unknown = (name: string) => !EXTENSIONS.some((extension) => extension.EXTENSION_NAME === name);
  const required = json.extensionsRequired?.find(unknown);
  if (required)
    throw new InputError(`It requires ${required}, which Muster does not read. Export it without.`);
  const ignored = json.extensionsUsed?.filter(unknown) ?? [];
  if (ignored.length > 0) warnings.add(`These extensions are ignored: ${ignored.join(', ')}.`);
}

function checkBuffers({ json, resources }: JSONDocument): void {
  for (const { uri, byteLength, extensions } of json.buffers ?? []) {
    // A meshopt fallback buffer is a placeholder, with no bytes of its own.
    if (!uri && extensions?.[EXTMeshoptCompression.EXTENSION_NAME]) continue;
    const length = resources[uri ?? GLB_BUFFER]?.length ?? 0;
    if (length < byteLength) {
      const name = !uri || uri.startsWith('__') ? 'Its embedded buffer' : unescape(uri);
      throw new InputError(`${name} is cut short: it has ${length} of ${byteLength} bytes.`);
    }
  }
}

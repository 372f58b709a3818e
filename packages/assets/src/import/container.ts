import { InputError } from '@muster/shared';
import { extname } from 'pathe';

const BLENDER = 'in Blender, import it and choose File > Export > glTF 2.0';

/** Refuses what is plainly no whole glTF file, and says what it is instead. */
export function checkContainer(bytes: Uint8Array, name: string): void {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  refuseLfsPointer(bytes, 'It');
  const opening = new TextDecoder().decode(bytes.subarray(0, 1024));
  if (opening.startsWith('glTF')) checkGlb(bytes);
  else if (!opening.trimStart().startsWith('{')) throw new InputError(explainForeign(opening, name));
}

export function refuseLfsPointer(bytes: Uint8Array, subject: string): void {
  if (new TextDecoder().decode(bytes.subarray(0, 64)).startsWith('version https://git-lfs.')) {
    throw new InputError(`${subject} is a Git LFS pointer, not the file itself. Run "git lfs pull".`);
  }
}

export function wrongVersion(version: string): InputError {
  return new InputError(`It is glTF version ${version}, and Muster reads 2.0.`);
}

function checkGlb(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 20 || bytes.length < view.getUint32(8, true)) {
    throw new InputError(`The file is cut short: it ends after ${bytes.length} bytes.`);
  }
  if (view.getUint32(4, true) !== 2) throw wrongVersion(String(view.getUint32(4, true)));
}

function explainForeign(opening: string, name: string): string {
  const extension = extname(name).toLowerCase();
  if (/^(Kaydara FBX|; FBX)/.test(opening) || extension === '.fbx') {
    return `It is an FBX file, not glTF. Convert it with FBX2glTF, or ${BLENDER}.`;
  }
  if (/^(mtllib |v +-?[\d.])/m.test(opening) || extension === '.obj') {
    return `It is an OBJ file, not glTF. Convert it with obj2gltf, or ${BLENDER}.`;
  }
  if (opening.startsWith('PK')) return 'It is a ZIP archive. Unpack it, and give the model inside.';
  return `It is neither GLB nor glTF in UTF-8. Convert it: ${BLENDER}.`;
}

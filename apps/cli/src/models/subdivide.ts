import { createConversion, subdivideFile } from '@muster/assets';
import { InputError } from '@muster/shared';
import { printLines, printWarnings } from '../output.ts';

export interface SubdivideOptions {
  output: string;
  levels: number;
  sphere?: boolean;
  smooth?: boolean;
}

export async function subdivide(
  file: string,
  { output, levels, sphere, smooth }: SubdivideOptions,
): Promise<void> {
  const format = (['glb', 'gltf'] as const).find((ending) => output.toLowerCase().endsWith(`.${ending}`));
  if (!format) throw new InputError(`Cannot write ${output}: its name must end in .glb or .gltf.`);
  const { files, write } = createConversion();
  const scheme = sphere ? 'sphere' : smooth ? 'smooth' : 'midpoint';
  const { bytes, triangles, warnings } = await subdivideFile(file, files, { levels, scheme, format });
  await write(output, bytes);
  printWarnings(warnings);
  const [before, after, size] = [triangles.before, triangles.after, bytes.length].map((count) =>
    count.toLocaleString('en'),
  );
  await printLines([`Wrote ${output}: ${after} triangles from ${before}, in ${size} bytes.`]);
}

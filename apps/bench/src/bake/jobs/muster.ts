import {
  bakeModel,
  defaultBakeOptions,
  readModelFile,
  writeBakedModel,
  writeWholeFile,
} from '@muster/assets';
import { trianglesOf } from '@muster/shared';
import { serveJob } from '../../fresh-process.ts';

export interface BakeJob {
  readonly input: string;
  readonly output: string;
  /** Default: the baker's choice. */
  readonly fps?: number;
}

/** What was baked, so that the peer can do as much. */
export interface Baked {
  /** Triangles, for each level of detail. */
  readonly levels: readonly number[];
  readonly clips: readonly { readonly index: number; readonly frameCount: number }[];
}

await serveJob(async ({ input, output, fps }: BakeJob): Promise<Baked> => {
  const source = await readModelFile(input);
  const { model, sourceClips } = await bakeModel(source, {
    ...defaultBakeOptions(source),
    extraClips: 'all',
    fps,
  });
  await writeWholeFile(output, await writeBakedModel(model));
  return {
    levels: model.lods.map(trianglesOf),
    clips: model.clips.map(({ frameCount }, clip) => ({ index: sourceClips[clip], frameCount })),
  };
});

import { diskFiles, findClip, openModel } from '@muster/assets';
import { exportTree, treeAsJson, treeAsText } from '@muster/assets/tools';
import { printLines, printWarnings } from '../output.ts';

export interface ExportOptions {
  clip?: string;
  fps: number;
  clips?: string[];
  config?: string;
  json?: boolean;
}

export async function exportModel(
  model: string,
  { clip, fps, clips, config, json }: ExportOptions,
): Promise<void> {
  const { source } = await openModel({ model, clips, config }, diskFiles);
  const tree = exportTree(
    source,
    clip === undefined ? (source.clips[0] ?? null) : findClip(source, clip),
    fps,
  );
  printWarnings(source.warnings);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has all that it wants.
    if (error.code === 'EPIPE') process.exit();
    throw error;
  });
  await printLines(json ? treeAsJson(tree) : treeAsText(tree));
}

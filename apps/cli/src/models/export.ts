import { diskFiles, exportTree, findClip, openModel, treeAsJson, treeAsText } from '@muster/assets';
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
  const { source, overrides } = await openModel({ model, clips, config }, diskFiles);
  const tree = exportTree(
    source,
    clip === undefined ? (source.clips[0] ?? null) : findClip(source, clip, overrides.cast),
    fps,
  );
  printWarnings(source.warnings);
  await printLines(json ? treeAsJson(tree) : treeAsText(tree));
}

import { type SceneName, SCENES } from '@muster/server';
import { Command, InvalidArgumentError } from 'commander';
import { between, oneOf, several } from '../arguments.ts';
import { describeMachine } from '../report.ts';
import { benchRender, type RenderReport } from './bench.ts';
import { CAMERA_NAMES } from './cameras.ts';
import { QUALITY_NAMES, type RenderBenchOptions, ROW_NAMES, type Size } from './options.ts';

const SCENE_NAMES = Object.keys(SCENES) as SceneName[];

export function createRenderCommand(): Command {
  const command = new Command('render')
    .description('draw a crowd through Dawn, and measure the frame beside a plain renderer and three.js')
    .option(
      '--crowd <counts...>',
      'how many characters (default: 500, 20000 and 100000, and the classic scene)',
      several(between(1, 200_000)),
    )
    .option(
      '--scene <names...>',
      `any of ${SCENE_NAMES.join(', ')}, or field, the even crowd (default: field)`,
      several(oneOf([...SCENE_NAMES, 'field'])),
    )
    .option('--character <file>', 'a glTF or GLB file (default: the built-in knight)')
    .option(
      '--rows <names...>',
      `any of ${ROW_NAMES.join(', ')}, however slow (default: all that end in good time)`,
      several(oneOf(ROW_NAMES)),
    )
    .option(
      '--camera <names...>',
      `${CAMERA_NAMES.join(' or ')} (default: both)`,
      several(oneOf(CAMERA_NAMES)),
    )
    .option('--out <folder>', 'where the pictures go', 'test-output/render')
    .option('--size <pixels>', 'such as 1280x720 (default: 1920x1080)', parseSize)
    .option('--quality <name>', QUALITY_NAMES.join(', '), oneOf(QUALITY_NAMES), 'high')
    .option('--frames <count>', 'the most frames to measure for a row', between(1, 3600), 90)
    .option(
      '--changes <rows>',
      "how many rows a packet changes (default: a real stream's)",
      between(0, 200_000),
    )
    .option('--json', 'print the report as JSON');
  return command.action(async (options: RenderBenchOptions & { json?: boolean }) => {
    const report = await benchRender(options);
    if (options.json) console.log(JSON.stringify(report, null, 2));
    else printTables(report);
    if (report.failed.length > 0) command.error(`error: ${report.failed.length} of the rows failed.`);
  });
}

function parseSize(text: string): Size {
  const sides = text.split('x');
  if (sides.length !== 2) throw new InvalidArgumentError('Use a width and a height, such as 1920x1080.');
  const [width, height] = sides.map(between(32, 8192));
  return { width, height };
}

function printTables({ machine, settings, rows, skipped, failed }: RenderReport): void {
  console.log(describeMachine(machine));
  console.log(
    `${machine.adapter}, ${settings.size.width}x${settings.size.height}, ${settings.quality} quality`,
  );
  const titles = ['name', 'scene', 'crowd', 'camera'];
  const times = ['ms', 'computeMs', 'mainMs', 'wallMs', 'cpuMs', 'packetCpuMs', 'timeRatio'];
  console.table(rows, [...titles, ...times, 'triangles']);
  const compared = rows.filter(({ ssim }) => ssim !== undefined);
  if (compared.length > 0) console.table(compared, [...titles, 'ssim', 'coverageRatio']);
  for (const [verdict, omissions] of Object.entries({ Skipped: skipped, Failed: failed })) {
    for (const { name, scene, crowd, reason } of omissions) {
      console.log(`${verdict}: ${name}, ${scene}${crowd ? ` at ${crowd}` : ''}. ${reason}`);
    }
  }
}

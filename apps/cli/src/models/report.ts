import type { BakeSummary } from '@muster/assets';
import { CLIP_ROLES, counted } from '@muster/shared';

const LABEL_WIDTH = 11;

const count = (value: number): string => value.toLocaleString('en');
export const figure = (value: number): string => String(Number(value.toPrecision(4)));

export function line(label: string, text: string): string {
  return label.padEnd(LABEL_WIDTH) + text;
}

/** The first of `rows` gets the label. Every column but the last is as wide as its widest cell. */
export function table(label: string, rows: readonly (readonly string[])[]): string[] {
  const widths = rows
    .at(0)
    ?.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  return rows.map((row, index) =>
    line(
      index === 0 ? label : '',
      row.map((cell, column) => cell.padEnd(widths![column])).join('  '),
    ).trimEnd(),
  );
}

export function describeBake({
  kind,
  bytes,
  bones,
  frames,
  scale,
  turn,
  roles,
  standIns,
  lods,
}: Omit<BakeSummary, 'clips'>): string[] {
  const what =
    kind === 'animated'
      ? `a character of ${counted(bones, 'bone')} and ${counted(frames, 'frame')}`
      : 'a static model';
  const size = scale === 1 ? "in the file's units" : `scaled by ${figure(scale)}`;
  return [
    ...table(
      'Roles',
      CLIP_ROLES.flatMap((role) =>
        roles[role] === undefined ? [] : [[role, roles[role], standIns.includes(role) ? 'stands in' : '']],
      ),
    ),
    ...table(
      'Levels',
      lods.map(({ triangles, error }) => [
        counted(triangles, 'triangle'),
        error > 0 ? `off by up to ${Number(error.toPrecision(2))} m` : '',
      ]),
    ),
    line(
      'Baked',
      `${count(Math.ceil(bytes / 1000))} kB: ${what}, ${size}${turn ? `, turned by ${figure(turn)}°` : ''}`,
    ),
  ];
}

import { InputError } from '@muster/shared';

// `Frame.debugColors` is one more than the index here, and zero for the plain picture.
export const DEBUG_COLORS = ['lod', 'normals', 'cascades', 'mask'] as const;
const CULLINGS = ['frozen', 'off'] as const;

/** 0xRRGGBB by level. Coarser levels share the last but one, and the last is the impostors'. */
export const LOD_COLORS: readonly number[] = [
  0xe5484d, 0xf5a524, 0xe9e34b, 0x46c46a, 0x35b8e8, 0x4a63e8, 0xd25be0,
];
/** 0xRRGGBB, nearest first. */
export const CASCADE_COLORS: readonly number[] = [0xe5484d, 0x46c46a, 0x4a63e8, 0xe9e34b];

/** Ways to look into a scene, which may change between frames. */
export interface DebugView {
  /** Draws each triangle's edges over its surface. Default false. */
  readonly wireframe?: boolean;
  /** Draws this level of detail at any distance, or an asset's last if it has fewer. Default: by distance. */
  readonly lod?: number;
  /** Colours surfaces by level of detail, normal or shadow cascade. `mask` is white objects on black. */
  readonly colors?: (typeof DEBUG_COLORS)[number];
  /** `frozen` keeps culling, levels and cascades where the camera was. `off` draws everything in every pass. */
  readonly culling?: (typeof CULLINGS)[number];
  /** Fills `stats.gpuMs`, if the device has `timestamp-query`. Default false. */
  readonly timePasses?: boolean;
}

export function checkDebugView({ lod, colors, culling }: DebugView): void {
  if (lod !== undefined && !(Number.isInteger(lod) && lod >= 0)) {
    throw new InputError(`A level of detail is a whole number from 0, not ${lod}`);
  }
  checkChoice('colors', colors, DEBUG_COLORS);
  checkChoice('culling', culling, CULLINGS);
}

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new InputError(`${name} must be one of ${choices.join(', ')}, not ${JSON.stringify(value)}`);
}

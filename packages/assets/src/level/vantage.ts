import { type Box, clamp, type SpawnArea, type Vantage } from '@muster/shared';
import { sizeOf } from '../geometry/measure.ts';
import { ALL_WAYS, type Surface } from './surface.ts';

const YAW = 0.35;
/** Metres. Any further back, the camera would rise through a low ceiling. */
const INDOOR_DISTANCE = 7;
/** A surface with more than this share under a ceiling is seen from inside. */
const INDOORS = 0.6;

/** `areas` are largest first. */
export function chooseVantage(model: Box, surface: Surface, areas: readonly SpawnArea[]): Vantage {
  const offCentre = ({ x, z }: SpawnArea): number => Math.hypot(x, z);
  const [central] = areas
    .filter(({ radius }) => radius === areas[0].radius)
    .toSorted((a, b) => offCentre(a) - offCentre(b));
  if (surface.coveredShare > INDOORS) {
    const distance = roomBehind(surface, central);
    return { focusX: central.x, focusZ: central.z, yaw: YAW, pitch: -0.13, distance };
  }
  const [width, height, depth] = sizeOf(model);
  // Far enough to take in its height, but not so far that people are specks.
  const distance = Math.max(clamp(Math.max(width, depth), 14, 50), Math.min(height * 2.8, 150));
  const { x, z } = offCentre(central) < distance / 2 ? { x: 0, z: 0 } : central;
  return { focusX: x, focusZ: z, yaw: YAW, pitch: -0.5, distance };
}

/** How far the camera can back away from a place before it nears a wall. */
function roomBehind({ grid: { side, cell }, exits }: Surface, { x, z }: SpawnArea): number {
  const lineAt = (metres: number): number => Math.round(metres / cell + (side - 1) / 2);
  const isOpen = (back: number): boolean =>
    exits[lineAt(z + Math.cos(YAW) * back) * side + lineAt(x + Math.sin(YAW) * back)] === ALL_WAYS;
  let distance = cell;
  while (distance < INDOOR_DISTANCE && isOpen(distance + cell * 3)) distance += cell / 2;
  return distance;
}

import type { BakedMaterial, BoneFrame } from '@muster/shared';
import { boxOf } from '../geometry/measure.ts';
import { gatherVertices } from '../geometry/vertices.ts';
import { measureDeviation } from './deviation.ts';
import { inflate } from './inflate.ts';
import { isWorthwhile, type Level } from './level.ts';
import { Likeness } from './likeness.ts';
import type { Finishes } from './looks.ts';
import { prepareOriginal } from './original.ts';
import { sampleOutside } from './outside.ts';
import { Painter } from './repaint.ts';
import { restoreLostPieces } from './restore.ts';
import { Simplifier } from './simplify.ts';

/** A level with this many times the target's triangles is a quicker start than the original, and as good. */
const HEADROOM = 20;
/** Finer levels than this rarely lose a whole piece, and are not searched for one. */
const RESTORED_TRIANGLES = 700;
/** Finer levels than this keep their bulk. */
const INFLATED_TRIANGLES = 1000;
/** Finer levels than this have triangles too small for a photograph to judge. */
const MATCHED_TRIANGLES = 3000;

/** The whole mesh is simplified as one, so that the triangles go where they matter, whatever the material. */
export function coarsen(
  { mesh, error }: Level,
  targets: readonly number[],
  rest: BoneFrame,
  frames: readonly BoneFrame[],
  finishes: Finishes,
): { levels: Level[]; materials: readonly BakedMaterial[] } {
  const original = prepareOriginal(mesh, rest, frames);
  const { positions } = original.surface;
  const poses = frames.length > 1 ? original.poses.map(({ surface }) => surface.positions) : [];
  const simplifier = new Simplifier(mesh.vertices, positions, poses);
  const levels: Uint32Array[] = [];
  for (const target of targets) {
    const start = levels.findLast((level) => level.length / 3 >= target * HEADROOM) ?? mesh.indices;
    const reduced = simplifier.reduce(start, target);
    if (reduced.length === 0) break;
    const level =
      target <= RESTORED_TRIANGLES ? restoreLostPieces(positions, mesh.indices, reduced) : reduced;
    if (isWorthwhile(level, levels.at(-1) ?? mesh.indices)) levels.push(level);
  }

  const painter = new Painter(original);
  const outside = sampleOutside(original);
  const box = boxOf(mesh.vertices.positions);
  const likeness = new Likeness(original, finishes);
  const finished = levels.map((level) => {
    const triangles = level.length / 3;
    const corners = gatherVertices(mesh.vertices, level);
    if (triangles <= INFLATED_TRIANGLES) {
      inflate(corners.positions, outside, box);
      likeness.matchArea(level, corners, box);
    }
    const deviation = measureDeviation(original, corners);
    const painted = painter.paint(level, corners, deviation, 'all');
    const matched = triangles <= MATCHED_TRIANGLES ? likeness.matchLooks(painted, deviation) : painted;
    return { mesh: matched, error: error + deviation };
  });
  return { levels: finished, materials: likeness.materials };
}

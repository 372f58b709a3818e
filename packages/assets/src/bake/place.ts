import { InputError, type ModelPlacement, Poser, REST_FRAME, skinPositions, wrapAngle } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import type { ModelSource } from '../source.ts';
import type { Casting } from './casting.ts';
import { type Figure, type Fit, fitFigure } from './fit.ts';
import { checkFittable, hasArea } from './limits.ts';
import type { Rig } from './rig.ts';
import { isSidestep } from './roles.ts';
import { type Motion, UNPLACED } from './sample.ts';
import { STILL } from './stride.ts';
import type { ClipTravel } from './travel.ts';

/** The first frame of idle, or the rest pose if there is no clip or that frame shows nothing. */
export function standingFigure({ body }: Rig, { skeleton, clips }: Motion, { roles }: Casting): Figure {
  const poser = new Poser(skeleton, clips);
  const positionsAt = (frame: number) => skinPositions(body.vertices, poser.pose(frame).skin());
  const idle = clips.length > 0 ? positionsAt(clips[roles.idle ?? 0].firstFrame) : null;
  const positions = idle && hasArea(idle, body.indices) ? idle : positionsAt(REST_FRAME);
  return { positions, indices: body.indices, isCharacter: clips.length > 0 };
}

export function choosePlacement(
  source: ModelSource,
  standing: Figure,
  facing: number,
  fit?: Fit,
): ModelPlacement {
  if (!fit) return { ...UNPLACED, yaw: 0 - facing };
  checkFittable(source, standing);
  const placement = fitFigure(standing, fit, 0 - facing);
  if (placement.scale === Infinity)
    throw new InputError(`${source.name}: It is flat, so it cannot be given a height.`);
  return placement;
}

/** glTF characters should face +Z. One that walks along another axis is taken to face that way. */
export function guessFacing(
  { clips, roles }: Casting,
  travels: readonly ClipTravel[],
  warnings: string[],
): number {
  const gaits = [roles.walk, roles.run]
    .filter((clip) => clip !== undefined)
    .filter((clip) => !isSidestep(clips[clip]));
  const headings = gaits
    .map((clip) => travels[clip].velocity)
    .filter((velocity) => velocity !== STILL)
    .map(({ x, z }) => (Math.round(Math.atan2(x, z) / (Math.PI / 2)) + 4) % 4);
  // A walk and a run that disagree show that one of them goes backwards or sideways.
  const quarters = new Set(headings).size === 1 ? headings[0] : 0;
  if (quarters === 0) return 0;
  warnings.push(`It walks towards ${['+Z', '+X', '-Z', '-X'][quarters]}, and is turned to face +Z.`);
  return wrapAngle((quarters * Math.PI) / 2);
}

/** Scales the rig's vertices in place, which keeps the matrices free of the scale. */
export function applyPlacement(
  rig: Rig,
  motion: Motion,
  travels: readonly ClipTravel[],
  placement: ModelPlacement,
): Motion {
  const { scale, yaw } = placement;
  for (const positions of new Set([rig.mesh.vertices.positions, rig.body.vertices.positions])) {
    for (let at = 0; at < positions.length; at++) positions[at] *= scale;
  }
  const bones = rig.bones.map(({ node, inverseBind }) => ({
    node,
    inverseBind: [...mat4d.uniformScale(inverseBind, 1 / scale)].map((value) => value + 0),
  }));

  const [cos, sin] = [Math.cos(yaw) * scale, Math.sin(yaw) * scale];
  const clips = motion.clips.map((clip, index) => {
    const { velocity, curve } = travels[index];
    const groundSpeed = Math.hypot(velocity.x, velocity.z) * scale;
    if (!curve) return { ...clip, groundSpeed };
    const rootMotion = curve.map((value, at) => {
      const turned = at % 2 === 0 ? cos * value + sin * curve[at + 1] : cos * value - sin * curve[at - 1];
      // Curves travel as JSON, where every digit costs a byte.
      return Number(turned.toPrecision(5)) + 0;
    });
    return { ...clip, groundSpeed, rootMotion };
  });
  return { skeleton: { ...motion.skeleton, bones, placement }, clips };
}

import { createAnimationSample, FLOATS_PER_MATRIX, sampleAnimation, TICK_SECONDS } from '@muster/shared';

/** Several looks a tick, since a running foot is down for only two or three. */
const LOOKS = 3;
export const LOOKS_PER_SECOND = LOOKS / TICK_SECONDS;

/**
 * Returns a function that follows a character through the coming tick. It skins the model as the shader does, and
 * gives the velocity over the ground of the lowest vertex, for each instant when that is below `contactHeight`.
 * `turn` is the latest tick's change of facing, which a page blends in.
 */
export function createSoleWatcher(model, contactHeight) {
  const { vertices, matrices, boneCount, clips } = model;
  const sample = createAnimationSample();

  function skin(vertex, frame, share, out) {
    const [x, y, z] = vertices.positions.subarray(vertex * 3);
    for (let lane = vertex * 4; lane < vertex * 4 + 4; lane++) {
      const weight = (share * vertices.weights[lane]) / 65535;
      for (let axis = 0; axis < 3 && weight > 0; axis++) {
        const at = (frame * boneCount + vertices.joints[lane]) * FLOATS_PER_MATRIX + axis * 4;
        out[axis] +=
          weight * (matrices[at] * x + matrices[at + 1] * y + matrices[at + 2] * z + matrices[at + 3]);
      }
    }
    return out;
  }

  const soles = [...Array(vertices.count).keys()].filter(
    (vertex) => skin(vertex, clips[model.roles.idle].firstFrame, 1, [0, 0, 0])[1] < 0.08,
  );

  function placeSoles({ animators, transforms, motions }, row, time, elapsed, turn) {
    const { current, from, weight } = sampleAnimation(animators, row, clips, time + elapsed, sample);
    const yaw = transforms.yaw[row] - turn * (1 - elapsed / TICK_SECONDS);
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    return soles.map((vertex) => {
      const local = [0, 0, 0];
      for (const track of [current, from]) {
        const share = track === current ? weight : 1 - weight;
        skin(vertex, clips[track.clip].firstFrame + track.frame, share * (1 - track.ratio), local);
        skin(vertex, clips[track.clip].firstFrame + track.nextFrame, share * track.ratio, local);
      }
      const x = local[0] * cos + local[2] * sin + motions.vx[row] * elapsed;
      return { x, y: local[1], z: local[2] * cos - local[0] * sin + motions.vz[row] * elapsed };
    });
  }

  return (crowd, row, time, turn = 0) => {
    const step = TICK_SECONDS / LOOKS;
    const looks = Array.from({ length: LOOKS + 1 }, (_, look) =>
      placeSoles(crowd, row, time, look * step, turn),
    );
    return looks.slice(1).flatMap((after, look) => {
      const before = looks[look];
      const heights = after.map(({ y }, sole) => Math.max(y, before[sole].y));
      const sole = heights.indexOf(Math.min(...heights));
      if (heights[sole] > contactHeight) return [];
      return { x: (after[sole].x - before[sole].x) / step, z: (after[sole].z - before[sole].z) / step };
    });
  };
}

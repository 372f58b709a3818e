import { defineStruct, vec3f } from './struct.ts';

/** How many views lie on each ring around a model, from level with it to straight above. */
const RINGS = [28, 26, 22, 15, 8, 1];
export const VIEW_COUNT = 100;
/** A pose's views are a square block of cells. */
export const BLOCK_CELLS = 10;
export const CELL_TEXELS = 24;
export const BLOCK_TEXELS = BLOCK_CELLS * CELL_TEXELS;
/** A cell stays a whole number of texels down to the last. */
export const ATLAS_LEVELS = 4;
/** Along a line of the atlas. */
export const ATLAS_BLOCKS = 16;

/** The box of one of the atlas's poses. */
export const ImpostorPose = defineStruct('ImpostorPose', { center: vec3f, halfSize: vec3f });

const firsts = RINGS.map((_, ring) => RINGS.slice(0, ring).reduce((sum, count) => sum + count, 0));

/** What the making and the drawing of impostors agree on. */
export const impostorViewsWgsl = /* wgsl */ `
${ImpostorPose.wgsl}

const RING_VIEWS = array<f32, ${RINGS.length}>(${RINGS.join(', ')});
const RING_FIRSTS = array<f32, ${RINGS.length}>(${firsts.join(', ')});
const RING_STEP = ${Math.PI / 2 / (RINGS.length - 1)};
const TURN = ${Math.PI * 2};
const BLOCK_CELLS = ${BLOCK_CELLS}u;
const CELL_TEXELS = ${CELL_TEXELS}.0;

// Its axes are right, up and towards the viewer, in the model's space.
struct ImpostorView { axes: mat3x3f, cell: vec2f }

fn viewOnRing(ring: u32, step: f32) -> ImpostorView {
  let angles = vec2f(step / RING_VIEWS[ring] * TURN, f32(ring) * RING_STEP);
  let s = sin(angles);
  let c = cos(angles);
  let index = u32(RING_FIRSTS[ring] + step);
  return ImpostorView(
    mat3x3f(c.x, 0, -s.x, -s.x * s.y, c.y, -c.x * s.y, s.x * c.y, s.y, c.x * c.y),
    vec2f(vec2u(index % BLOCK_CELLS, index / BLOCK_CELLS)),
  );
}

fn viewAtIndex(index: f32) -> ImpostorView {
  var ring = ${RINGS.length - 1}u;
  while (RING_FIRSTS[ring] > index) { ring--; }
  return viewOnRing(ring, index - RING_FIRSTS[ring]);
}

fn nearestView(toViewer: vec3f) -> ImpostorView {
  let ring = u32(round(asin(saturate(toViewer.y)) / RING_STEP));
  let count = RING_VIEWS[ring];
  let step = round((atan2(toViewer.x, toViewer.z + 1e-9) / TURN + 1) * count);
  return viewOnRing(ring, f32(u32(step) % u32(count)));
}

// A cell shows exactly this much of a pose, along each of the view's axes.
struct Extent { center: vec3f, halfSize: vec3f }

fn extentOf(pose: ImpostorPose, axes: mat3x3f) -> Extent {
  return Extent(pose.center * axes, pose.halfSize * mat3x3f(abs(axes[0]), abs(axes[1]), abs(axes[2])));
}
`;

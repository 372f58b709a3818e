import { type BakedModel, type BakedSphere, countIndicesBefore } from '@muster/shared';
import { createComputeOnFirstUse, READ, type Stage, UNIFORM, WRITE } from '../binding.ts';
import { createBindGroup, Resources } from '../resources.ts';
import { createWords } from '../shaders/struct.ts';
import { listEdgesWgsl, SPHERE_WORKGROUP_SIZE, Split, splitSphereWgsl } from './shader.ts';
import { numberSides } from './sides.ts';

const PAINTED_STREAMS = ['positions', 'normals', 'uvs', 'colors'] as const;
const BYTES_PER_INDEX = Uint32Array.BYTES_PER_ELEMENT;
const BYTES_OF_JOINTS = 8;

export interface SpherePipelines {
  readonly split: () => Stage<GPUComputePipeline>;
  readonly edges: () => Stage<GPUComputePipeline>;
}

export interface SphereBuffers {
  /** The streams of the model's kind. Each level uses the vertices of the coarser ones, and those that follow. */
  readonly vertexBuffers: GPUBuffer[];
  /** As `drawnLodsOf` lays it out. */
  readonly indexBuffer: GPUBuffer;
  /** A line list, with three lines for each triangle. Made on first use. */
  readonly edgeBuffer: () => GPUBuffer;
}

export function createSpherePipelines(device: GPUDevice): SpherePipelines {
  const splitEntries = [UNIFORM, WRITE, WRITE, ...PAINTED_STREAMS.map(() => WRITE)];
  return {
    split: createComputeOnFirstUse(device, 'split sphere', splitSphereWgsl, splitEntries),
    edges: createComputeOnFirstUse(device, 'list edges', listEdgesWgsl, [UNIFORM, READ, WRITE]),
  };
}

/** Uploads a sphere's coarse mesh, and makes its other levels in a compute pass. The buffers join `resources`. */
export function subdivideSphere(
  resources: Resources,
  pipelines: SpherePipelines,
  { name, kind, vertices, indices }: BakedModel,
  sphere: BakedSphere,
): SphereBuffers {
  const { device } = resources;
  const { STORAGE, VERTEX, INDEX, COPY_DST, COPY_SRC } = GPUBufferUsage;
  const { sides, edgeCount } = numberSides(indices, vertices.count);
  const { splits, vertexCount } = planSplits(sphere, vertices.count, edgeCount, indices.length);
  const indexCount = countIndicesBefore(indices.length, sphere.errors.length);

  function startingWith(
    owner: Resources,
    what: string,
    usage: number,
    size: number,
    coarse: ArrayBufferView,
  ) {
    const buffer = owner.buffer(`${name} ${what}`, usage | STORAGE | COPY_DST | COPY_SRC, size);
    device.queue.writeBuffer(buffer, 0, coarse.buffer, coarse.byteOffset, coarse.byteLength);
    return buffer;
  }
  const vertexBuffers = PAINTED_STREAMS.map((stream) => {
    const size = (vertices[stream].byteLength / vertices.count) * vertexCount;
    return startingWith(resources, stream, VERTEX, size, vertices[stream]);
  });
  const indexBuffer = startingWith(resources, 'indices', INDEX, indexCount * BYTES_PER_INDEX, indices);
  const scratch = new Resources(device);
  try {
    const sideBuffer = startingWith(scratch, 'sides', 0, indexBuffer.size, sides);
    dispatchEach(device, `${name} subdivision`, pipelines.split(), splits, [
      indexBuffer,
      sideBuffer,
      ...vertexBuffers,
    ]);
  } finally {
    scratch.destroy();
  }
  // A sphere is one part, so every joint is 0.
  if (kind === 'model')
    vertexBuffers.push(resources.buffer(`${name} joints`, VERTEX, vertexCount * BYTES_OF_JOINTS));

  function listEdges(): GPUBuffer {
    const lines = resources.buffer(`${name} edges`, INDEX | STORAGE | COPY_SRC, indexBuffer.size * 2);
    const step = { triangleCount: indexCount / 3, uniforms: Uint32Array.of(indexCount / 3) };
    dispatchEach(device, lines.label, pipelines.edges(), [step], [indexBuffer, lines]);
    return lines;
  }
  let edges: GPUBuffer | undefined;
  return { vertexBuffers, indexBuffer, edgeBuffer: () => (edges ??= listEdges()) };
}

interface Step {
  readonly triangleCount: number;
  readonly uniforms: Uint32Array;
}

function planSplits(
  { centre, radius, errors }: BakedSphere,
  coarseVertices: number,
  coarseEdges: number,
  coarseIndices: number,
): { splits: Step[]; vertexCount: number } {
  let [vertexCount, edgeCount] = [coarseVertices, coarseEdges];
  const splits = errors.slice(1).map((_, split) => {
    const triangleCount = (coarseIndices / 3) * 4 ** split;
    const { f32, u32 } = createWords(Split.words);
    f32.set(centre, Split.at.centre);
    f32[Split.at.radius] = radius;
    u32[Split.at.vertexCount] = vertexCount;
    u32[Split.at.edgeCount] = edgeCount;
    u32[Split.at.triangleCount] = triangleCount;
    u32[Split.at.firstCorner] = countIndicesBefore(coarseIndices, split);
    u32[Split.at.firstSplitCorner] = countIndicesBefore(coarseIndices, split + 1);
    vertexCount += edgeCount;
    edgeCount = edgeCount * 2 + triangleCount * 3;
    return { triangleCount, uniforms: u32 };
  });
  return { splits, vertexCount };
}

/** One pass, with an invocation for each triangle of each step. */
function dispatchEach(
  device: GPUDevice,
  label: string,
  { pipeline, layout }: Stage<GPUComputePipeline>,
  steps: readonly Step[],
  buffers: readonly GPUBuffer[],
): void {
  const scratch = new Resources(device);
  const encoder = device.createCommandEncoder({ label });
  const pass = encoder.beginComputePass({ label });
  pass.setPipeline(pipeline);
  for (const { triangleCount, uniforms } of steps) {
    const uniformBuffer = scratch.filledBuffer(label, GPUBufferUsage.UNIFORM, uniforms);
    pass.setBindGroup(0, createBindGroup(device, label, layout, [uniformBuffer, ...buffers]));
    pass.dispatchWorkgroups(Math.ceil(triangleCount / SPHERE_WORKGROUP_SIZE));
  }
  pass.end();
  device.queue.submit([encoder.finish({ label })]);
  scratch.destroy();
}

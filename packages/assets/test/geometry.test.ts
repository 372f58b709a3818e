import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { vec3d } from 'wgpu-matrix';
import { createSphere, type Geometry, sphereDirection, subdivide } from '../src/index.ts';

const seeded = { seed: 7, numRuns: 30 };
const triple = (values: Float32Array, vertex: number) => [...values.subarray(vertex * 3, vertex * 3 + 3)];
const uvAt = ({ uvs }: Geometry, vertex: number) => [uvs[vertex * 2], uvs[vertex * 2 + 1]] as const;
const trianglesOf = ({ indices }: Geometry) =>
  Array.from({ length: indices.length / 3 }, (_, index) => [...indices.subarray(index * 3, index * 3 + 3)]);

function areaVector({ positions }: Geometry, triangle: number[]) {
  const [a, b, c] = triangle.map((vertex) => triple(positions, vertex));
  return vec3d.cross(vec3d.sub(b, a), vec3d.sub(c, a));
}

function quad(corners: number[]): Geometry {
  return {
    positions: new Float32Array([0, 2, 4, 6].flatMap((at) => [corners[at], corners[at + 1], 0])),
    normals: new Float32Array([0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]),
    uvs: new Float32Array(corners.map((value) => value / 8)),
    indices: new Uint32Array([0, 1, 2, 2, 1, 3]),
  };
}

describe('subdivide', () => {
  it('shares midpoints, carries UVs and keeps area and winding', async () => {
    const corners = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 8, maxLength: 8 });
    const signedArea = (mesh: Geometry) =>
      trianglesOf(mesh).reduce((sum, t) => sum + areaVector(mesh, t)[2], 0);
    await fc.assert(
      fc.property(corners, fc.integer({ min: 0, max: 3 }), (points, levels) => {
        const mesh = subdivide(quad(points), { levels });
        expect(mesh.indices.length).toBe(6 * 4 ** levels);
        expect(mesh.positions.length / 3).toBe((2 ** levels + 1) ** 2);
        expect(signedArea(mesh)).toBeCloseTo(signedArea(quad(points)));
        expect(mesh.uvs).toEqual(mesh.positions.filter((_, at) => at % 3 < 2).map((value) => value / 8));
      }),
      seeded,
    );
  });

  it('refuses levels and radii that make no sense', () => {
    expect(() => createSphere({ levels: 1.5 })).toThrow(/levels/);
    expect(() => createSphere({ radius: 0 })).toThrow(/radius/);
  });
});

describe('createSphere', () => {
  const sphere = createSphere({ radius: 2, levels: 3 });

  it('is round, faces outwards and has no crack', () => {
    const edges = new Set<string>();
    for (const triangle of trianglesOf(sphere)) {
      const points = triangle.map((vertex) => triple(sphere.positions, vertex));
      expect(vec3d.length(points[0])).toBeCloseTo(2, 5);
      expect(vec3d.dot(areaVector(sphere, triangle), points[0])).toBeGreaterThan(0);
      points.forEach((point, corner) => edges.add(`${point.join()}>${points[(corner + 1) % 3].join()}`));
    }
    expect(edges.size).toBe(768 * 3);
    expect([...edges].filter((edge) => !edges.has(edge.split('>').reverse().join('>')))).toEqual([]);
  });

  it('shows the direction painted at each UV, at an even density', () => {
    const densities = trianglesOf(sphere).map((triangle) => {
      const [a, b, c] = triangle.map((vertex) => uvAt(sphere, vertex));
      expect(vec3d.distance([...sphereDirection(...a)], triple(sphere.normals, triangle[0]))).toBeLessThan(
        1e-5,
      );
      const uvArea = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
      return Math.abs(uvArea) / vec3d.length(areaVector(sphere, triangle));
    });
    expect(Math.max(...densities) / Math.min(...densities)).toBeLessThan(1.5);
  });

  it('carries on smoothly into the gutters', () => {
    const step = 0.03;
    for (let vertex = 0; vertex < sphere.uvs.length / 2; vertex++) {
      const [u, v] = uvAt(sphere, vertex);
      for (const sign of [-1, 1]) {
        const beside = sphereDirection(u + sign * step, v + sign * step);
        expect(vec3d.distance([...beside], triple(sphere.normals, vertex))).toBeLessThan(0.3);
      }
    }
  });
});

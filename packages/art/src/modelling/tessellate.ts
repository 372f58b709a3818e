import { vec3n } from 'wgpu-matrix';
import { clamp, type Vec } from '../math.ts';
import { type Color, shade } from '../painting/color.ts';
import type { Shape, Skin } from './shape.ts';

export interface Vertex {
  readonly position: Vec;
  readonly normal: Vec;
  readonly uv: Vec;
  readonly color: Color;
  readonly team: number;
  readonly skin?: Skin;
}

/** The triangles of one material. */
export interface Surface {
  readonly material: string;
  readonly vertices: Vertex[];
  readonly indices: number[];
}

/** Merges shapes by material, and splits a point only where its normal, paint or UV differs. */
export function tessellate(shapes: readonly Shape[]): Surface[] {
  const surfaces = new Map<string, Surface>();
  for (const shape of shapes) {
    const normalAt = cornerNormals(shape);
    const made = shape.points.map((): { paint: unknown; index: number }[] => []);
    shape.faces.forEach(({ corners, paint, uvs }, face) => {
      const { material, color, team = 0 } = paint;
      const surface = surfaces.get(material) ?? { material, vertices: [], indices: [] };
      surfaces.set(material, surface);
      corners.forEach((point, corner) => {
        const { position, light = 1, skin } = shape.points[point];
        const normal = normalAt(face, point);
        const uv = uvs?.[corner] ?? paint.uv ?? [0, 0];
        let twin = made[point].find((other) => {
          const vertex = surface.vertices[other.index];
          return (
            other.paint === paint &&
            vec3n.dot(vertex.normal, normal) > 0.999 &&
            vertex.uv[0] === uv[0] &&
            vertex.uv[1] === uv[1]
          );
        });
        if (!twin) {
          twin = { paint, index: surface.vertices.length };
          made[point].push(twin);
          surface.vertices.push({ position, normal, uv, color: shade(color, light), team, skin });
        }
        surface.indices.push(twin.index);
      });
    });
  }
  return [...surfaces.values()];
}

/** Averages the faces round a point that are within the crease angle, each by its angle at the point. */
function cornerNormals({ points, faces, crease }: Shape): (face: number, point: number) => Vec {
  const fans = points.map((): { normal: Vec; angle: number }[] => []);
  const normals = faces.map(({ corners }) => {
    const edges = corners.map((point, corner) =>
      vec3n.normalize(vec3n.subtract(points[corners[(corner + 1) % 3]].position, points[point].position)),
    );
    const normal = vec3n.normalize(vec3n.cross(edges[0], edges[1]));
    corners.forEach((point, corner) => {
      const angle = Math.acos(clamp(-vec3n.dot(edges[corner], edges[(corner + 2) % 3]), -1, 1));
      fans[point].push({ normal, angle });
    });
    return normal;
  });
  const smooth = Math.cos(crease);
  return (face, point) => {
    const sum = [0, 0, 0];
    for (const { normal, angle } of fans[point]) {
      if (vec3n.dot(normal, normals[face]) > smooth) vec3n.addScaled(sum, normal, angle, sum);
    }
    vec3n.normalize(sum, sum);
    const { lean } = points[point];
    return lean ? vec3n.normalize(vec3n.add(sum, lean)) : sum;
  };
}

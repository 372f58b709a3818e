/** A place or a vector, in metres, with +Y up. */
export interface Point3 {
  x: number;
  y: number;
  z: number;
}

/** A unit quaternion. */
export interface Rotation extends Point3 {
  w: number;
}

export function rotationOfYaw(yaw: number): Rotation {
  return { x: 0, y: Math.sin(yaw / 2), z: 0, w: Math.cos(yaw / 2) };
}

/** What things collide with, in metres about its own origin. A capsule and a cylinder stand along Y. */
export type Shape =
  | { readonly kind: 'box'; readonly halfSize: Readonly<Point3> }
  | { readonly kind: 'sphere'; readonly radius: number }
  /** `halfHeight` is that of the straight part. */
  | { readonly kind: 'capsule' | 'cylinder'; readonly radius: number; readonly halfHeight: number }
  /** The convex hull of points, three numbers each. */
  | { readonly kind: 'hull'; readonly points: readonly number[] };

/** A fixed shape that players and props collide with. The crowd does not: it needs a `Wall`. */
export interface Solid {
  readonly shape: Shape;
  readonly position: Readonly<Point3>;
  /** Default none. */
  readonly rotation?: Readonly<Rotation>;
  /** Whether it stops the camera and nothing else, as leaves do. Default false. */
  readonly cameraOnly?: boolean;
  /** Whether characters may hurdle, vault and mantle it. For a box, cylinder or hull. Default false. */
  readonly traversable?: boolean;
}

export interface TriangleMesh {
  /** Three numbers a vertex, in metres. */
  readonly positions: Float32Array;
  /** Three vertices a triangle. */
  readonly indices: Uint32Array;
}

export interface CollisionMesh extends TriangleMesh {
  /** Further objects, which characters may hurdle, vault and mantle. Default none. */
  readonly traversable?: readonly TriangleMesh[];
}

/** Of the least box about a shape's origin that holds it. */
export function halfSizeOf(shape: Shape): Point3 {
  if (shape.kind === 'box') return { x: shape.halfSize.x, y: shape.halfSize.y, z: shape.halfSize.z };
  if (shape.kind === 'hull') {
    const [x, y, z] = [0, 1, 2].map((axis) =>
      shape.points.reduce((most, value, at) => (at % 3 === axis ? Math.max(most, Math.abs(value)) : most), 0),
    );
    return { x, y, z };
  }
  const { radius } = shape;
  const y = shape.kind === 'sphere' ? radius : shape.halfHeight + (shape.kind === 'capsule' ? radius : 0);
  return { x: radius, y, z: radius };
}

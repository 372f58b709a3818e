export { createSphere, SPHERE_ATLAS, sphereDirection, type SphereOptions } from './geometry/sphere.ts';
export { type Geometry, subdivide, type SubdivideOptions } from './geometry/subdivide.ts';

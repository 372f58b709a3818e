import { vec3n } from 'wgpu-matrix';

const owned =
  (pattern) =>
  ({ owner }) =>
    pattern.test(owner);

/** Parts of the knight that never cross: a name for each, and then a test of each one's vertices. */
export const KEPT_APART = [
  ['the sword', 'the rest', owned(/Sword/), owned(/^(?!Sword|RightHand)/)],
  ['the shield', 'the rest', owned(/Shield/), owned(/^(?!Shield)/)],
  [
    'the hands',
    'the body',
    owned(/Hand|Forearm/),
    owned(/Hips|Spine|Chest|Head|Plume|Thigh|Shin|Tabard|Hem/),
  ],
  [
    'the tabard',
    'the legs',
    owned(/Tabard|Hem/),
    ({ owner, bind }) => /Thigh|Shin|Foot/.test(owner) && bind[1] < 0.67,
  ],
  ['one leg', 'the other', owned(/Left(Shin|Foot|Toe)/), owned(/Right(Shin|Foot|Toe)/)],
];

export const furthestApart = (a, b) =>
  Math.max(...a.vertices.map(({ position }, index) => vec3n.distance(position, b.vertices[index].position)));

const [ALONG, ACROSS] = [vec3n.create(), vec3n.create()];

function volume(p, q, r, s) {
  vec3n.cross(vec3n.sub(q, p, ALONG), vec3n.sub(r, p, ACROSS), ALONG);
  return vec3n.dot(ALONG, vec3n.sub(s, p, ACROSS));
}

function pierces(from, to, [a, b, c]) {
  if (volume(a, b, c, from) * volume(a, b, c, to) >= 0) return false;
  const turns = [volume(from, to, a, b), volume(from, to, b, c), volume(from, to, c, a)];
  return turns.every((turn) => turn > 0) || turns.every((turn) => turn < 0);
}

/** Triangles in a row lie together, so one box can rule out this many. */
const RUN = 16;

const selections = new Map();

/** The same in every frame. */
function trianglesWhere({ vertices, triangles }, accept) {
  if (!selections.has(accept)) {
    selections.set(
      accept,
      triangles.filter((corners) => corners.every((corner) => accept(vertices[corner]))),
    );
  }
  return selections.get(accept);
}

/** A box for each triangle: its least x, y and z, and then its greatest. */
function boxesOf({ vertices }, triangles) {
  const boxes = new Float64Array(triangles.length * 6);
  for (let index = 0; index < triangles.length; index++) {
    const a = vertices[triangles[index][0]].position;
    const b = vertices[triangles[index][1]].position;
    const c = vertices[triangles[index][2]].position;
    for (let axis = 0; axis < 3; axis++) {
      boxes[index * 6 + axis] = Math.min(a[axis], b[axis], c[axis]);
      boxes[index * 6 + axis + 3] = Math.max(a[axis], b[axis], c[axis]);
    }
  }
  return boxes;
}

/** A box round each `count` in turn. */
function boxesAround(boxes, count) {
  const outer = new Float64Array(Math.ceil(boxes.length / 6 / count) * 6);
  for (let box = 0; box < boxes.length / 6; box++) {
    const at = Math.floor(box / count) * 6;
    for (let side = 0; side < 6; side++) {
      const value = boxes[box * 6 + side];
      if (box % count === 0 || (side < 3 ? value < outer[at + side] : value > outer[at + side]))
        outer[at + side] = value;
    }
  }
  return outer;
}

function boxesMeet(ones, one, others, other) {
  for (let axis = 0; axis < 3; axis++) {
    if (ones[one * 6 + axis] > others[other * 6 + axis + 3]) return false;
    if (others[other * 6 + axis] > ones[one * 6 + axis + 3]) return false;
  }
  return true;
}

/** The owners of the triangles of `others` that cross those of `part`. */
export function crossings(frame, part, others) {
  const { vertices } = frame;
  const [pieces, rest] = [part, others].map((accept) => trianglesWhere(frame, accept));
  if (pieces.length === 0 || rest.length === 0) throw new Error('A part has no triangles');
  const [pieceBoxes, restBoxes] = [pieces, rest].map((triangles) => boxesOf(frame, triangles));
  const [runs, whole] = [RUN, pieces.length].map((count) => boxesAround(pieceBoxes, count));
  const edgeThrough = (a, b) => a.some((point, corner) => pierces(point, a[(corner + 1) % 3], b));
  const found = new Set<string>();
  for (let other = 0; other < rest.length; other++) {
    if (!boxesMeet(whole, 0, restBoxes, other)) continue;
    for (let piece = 0; piece < pieces.length; piece++) {
      while (piece % RUN === 0 && piece < pieces.length && !boxesMeet(runs, piece / RUN, restBoxes, other))
        piece += RUN;
      if (piece >= pieces.length || !boxesMeet(pieceBoxes, piece, restBoxes, other)) continue;
      const [a, b] = [pieces[piece], rest[other]].map((corners) =>
        corners.map((at) => vertices[at].position),
      );
      if (edgeThrough(a, b) || edgeThrough(b, a)) found.add(vertices[rest[other][0]].owner);
    }
  }
  return [...found];
}

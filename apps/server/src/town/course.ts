import type { CoursePiece } from '@muster/art';
import { TAU } from '../maths.ts';
import { type Site, siteFrom } from '../sites.ts';

/**
 * One case of the course. From `start`, head along its `yaw` (0 is +Z) and press jump. The straight way from where one
 * station ends, through the next one's `via` to its `start`, is free.
 */
export interface Station {
  /** As on its sign. */
  readonly name: string;
  readonly via: readonly Site[];
  readonly start: Site;
  /** 'stand' presses at the start, 'run' presses on the way, and 'jump' presses at the start and holds, moving on. */
  readonly approach: 'stand' | 'run' | 'jump';
  /** Level metres from the start to the front ledge, and from where a script should press. */
  readonly distance: number;
  readonly pressAt: number;
  /** Metres: of the start above the yard, and of the front ledge above the start. */
  readonly floor: number;
  readonly height: number;
  /** What happens. It is null where the press is refused. */
  readonly action: 'hurdle' | 'vault' | 'mantle' | null;
  /** Words that the reason for a refusal holds. */
  readonly refusal: string | null;
  /** The first is the obstacle. */
  readonly pieces: readonly CoursePiece[];
}

interface Plan extends Partial<Pick<Station, 'via' | 'approach' | 'floor' | 'action' | 'refusal'>> {
  readonly height: number;
  readonly depth: number;
  /** Radians by which the obstacle is turned about the middle of its front. */
  readonly turn?: number;
  readonly look?: CoursePiece['look'];
  /** Timber about it: metres to its side and from its front, and a size. */
  readonly timber?: readonly (readonly [across: number, ahead: number, size: Size])[];
}

type Size = Pick<CoursePiece, 'width' | 'depth' | 'bottom' | 'top'>;

/** Metres. */
const WIDTH = 2.4;
const THIN = 0.3;
const APPROACHES = {
  stand: { distance: 0.7, pressAt: 0.7 },
  jump: { distance: 0.7, pressAt: 0.7 },
  run: { distance: 3.8, pressAt: 2.2 },
};

/** The first lane leads away from the yard and the second back. The refusals stand in a row beyond them. */
const outward = (z: number): Site => ({ x: -18.6, z, yaw: 0 });
const homeward = (z: number): Site => ({ x: -22.6, z, yaw: TAU / 2 });
const inRow = (z: number): Site => ({ x: -27.2, z, yaw: -TAU / 4 });
const beforeRow = (z: number): Site => siteFrom(inRow(z), 0, -1.8);

const POST = { width: 0.16, depth: 0.16, bottom: 0, top: 2.1 };

/** In the order in which it is run. */
export const COURSE: readonly Station[] = [
  station('Hurdle', outward(58), {
    height: 0.8,
    depth: THIN,
    action: 'hurdle',
    via: [{ x: -15, z: 55.6, yaw: 0 }, outward(55.6)],
  }),
  station('Running hurdle', outward(64), { height: 1, depth: THIN, action: 'hurdle', approach: 'run' }),
  station('Running mantle', outward(70.6), { height: 1, depth: 1.6, action: 'mantle', approach: 'run' }),
  station('Turned box', outward(78), {
    height: 1.25,
    depth: 2.2,
    turn: -0.45,
    action: 'mantle',
    approach: 'run',
  }),
  station('High mantle', homeward(79), {
    height: 2.2,
    depth: 3.5,
    action: 'mantle',
    via: [outward(81.6), homeward(81.6)],
  }),
  station('Vault', homeward(75.5 + THIN), { floor: 2.2, height: 0.9, depth: THIN, action: 'vault' }),
  station('Low mantle', homeward(72), { height: 1, depth: 5.5, action: 'mantle' }),
  station('Running vault', homeward(66.5 + THIN), {
    floor: 1,
    height: 1,
    depth: THIN,
    action: 'vault',
    approach: 'run',
  }),
  station('Jump and hold', homeward(60.5), { height: 2.9, depth: 2, action: 'mantle', approach: 'jump' }),
  station('Too high', inRow(59), {
    height: 3.8,
    depth: 1.5,
    refusal: 'height',
    via: [homeward(57), beforeRow(57)],
  }),
  station('Thin and tall', inRow(63), {
    height: 2.5,
    depth: THIN,
    refusal: 'depth',
    via: [beforeRow(59), beforeRow(63)],
  }),
  station('No headroom', inRow(67), {
    height: 1,
    depth: 1.5,
    refusal: 'no room',
    via: [beforeRow(63), beforeRow(67)],
    timber: [
      [0, 0.45, { width: WIDTH + 0.6, depth: 2.3, bottom: POST.top, top: POST.top + 0.12 }],
      ...[-1.3, 1.3].flatMap((across) => [-0.5, 1.4].map((ahead) => [across, ahead, POST] as const)),
    ],
  }),
  station('Not traversable', inRow(71), {
    height: 1.1,
    depth: THIN,
    look: 'spiked',
    refusal: 'not traversable',
    via: [beforeRow(67), beforeRow(71)],
  }),
  station('Blocked on top', inRow(75), {
    height: 1,
    depth: 1.5,
    refusal: 'depth',
    via: [beforeRow(71), beforeRow(75)],
    timber: [[0, 0.85, { width: WIDTH - 0.1, depth: 1.1, bottom: 1, top: 2.8 }]],
  }),
];

/** `front` is the middle of the obstacle's front, facing over it. */
function station(name: string, front: Site, plan: Plan): Station {
  const { height, depth, turn = 0, look = 'ledged', timber = [] } = plan;
  const { via = [], approach = 'stand', floor = 0, action = null, refusal = null } = plan;
  const { distance, pressAt } = APPROACHES[approach];
  const obstacle: CoursePiece = {
    ...siteFrom(siteFrom(front, 0, 0, turn), 0, depth / 2),
    width: WIDTH,
    depth,
    bottom: floor,
    top: floor + height,
    look,
    sign: { text: name, isWarning: action === null },
  };
  const pieces = timber.map(([across, ahead, size]): CoursePiece => ({
    ...siteFrom(front, across, ahead),
    ...size,
    look: 'timber',
  }));
  const start = siteFrom(front, 0, -distance);
  return {
    name,
    via,
    start,
    approach,
    distance,
    pressAt,
    floor,
    height,
    action,
    refusal,
    pieces: [obstacle, ...pieces],
  };
}

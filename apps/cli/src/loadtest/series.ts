const MAX_POINTS = 600;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const most = (values: number[]): number => Math.max(...values);
const least = (values: number[]): number => Math.min(...values);

/** How each figure is merged. Peaks stay peaks, and memory keeps its floor, which is what its trend is read from. */
const MERGES = {
  seconds: mean,
  clients: mean,
  players: mean,
  tickMedianMs: mean,
  tickMaxMs: most,
  shedLevel: most,
  delayMedianMs: mean,
  delayP99Ms: most,
  streamKB: mean,
  socketKB: mean,
  residentMB: least,
  heapMB: least,
  externalMB: least,
  serverCores: mean,
  botCores: mean,
  machineCores: mean,
};

/** NaN stands for a figure that was not measured. */
export type Point = Readonly<Record<keyof typeof MERGES, number>>;

/** A point for each sample until there are too many. Then neighbours are merged, so a day takes no more room. */
export class Series {
  #points: Point[] = [];
  #open: Point[] = [];
  #samplesAPoint = 1;

  get points(): Point[] {
    return this.#open.length > 0 ? [...this.#points, merge(this.#open)] : [...this.#points];
  }

  add(point: Point): void {
    if (this.#open.push(point) < this.#samplesAPoint) return;
    const points = this.#points;
    points.push(merge(this.#open));
    this.#open = [];
    if (points.length < MAX_POINTS) return;
    this.#points = Array.from({ length: MAX_POINTS / 2 }, (_, at) => merge(points.slice(2 * at, 2 * at + 2)));
    this.#samplesAPoint *= 2;
  }
}

function merge(points: readonly Point[]): Point {
  const entries = Object.entries(MERGES).map(([key, combine]) => {
    const values = points.map((point) => point[key as keyof Point]).filter(Number.isFinite);
    return [key, values.length > 0 ? combine(values) : NaN];
  });
  return Object.fromEntries(entries) as Point;
}

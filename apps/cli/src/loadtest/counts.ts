const MAX_PROBLEMS = 5;
const MAX_PROBLEM_LENGTH = 300;

/** What is counted, by the bots and then over all of them. */
const NONE = {
  dropped: 0,
  reconnections: 0,
  compared: 0,
  comparedPlayers: 0,
  unbounded: 0,
  mismatches: 0,
  checks: 0,
  coarsenedChecks: 0,
  skippedChecks: 0,
  unansweredChecks: 0,
  corrections: 0,
  recoveries: 0,
  failedRecoveries: 0,
  streamBytes: 0,
  bytesDown: 0,
  bytesUp: 0,
  clientSeconds: 0,
  playerSeconds: 0,
};

export type Counts = typeof NONE;

export function createCounts(): Counts {
  return { ...NONE };
}

export function addCounts(total: Counts, more: Counts): void {
  for (const key of Object.keys(total) as (keyof Counts)[]) total[key] += more[key];
}

/** Keeps the first few, each once. */
export function noteProblem(problems: Set<string>, description: string): void {
  if (problems.size < MAX_PROBLEMS) problems.add(description.slice(0, MAX_PROBLEM_LENGTH));
}

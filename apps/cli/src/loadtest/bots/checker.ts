import type { Audit, Connection } from '@muster/net-client';
import { MAX_TRUTH_ROWS, type Random } from '@muster/shared';
import { noteProblem } from '../counts.ts';
import type { Notebook } from './findings.ts';

const SAMPLE_SIZE = 100;

/** Compares a bot's state with the server's truth, working round the whole crowd from a random start. */
export class Checker {
  readonly #connection: Connection;
  readonly #notebook: Notebook;
  #nextRow: number;

  constructor(connection: Connection, notebook: Notebook, random: Random) {
    this.#connection = connection;
    this.#notebook = notebook;
    this.#nextRow = Math.floor(random.next() * connection.replica.roster.serverRowCount);
  }

  /** It gives nothing if no comparison was made. One that fails while `isExcused` is not held against the server. */
  async check(isExcused: () => boolean): Promise<Audit | undefined> {
    const request = { firstRow: this.#nextRow, rowCount: MAX_TRUTH_ROWS, limit: SAMPLE_SIZE };
    try {
      const audit = await this.#connection.audit(request);
      if (audit) this.#note(audit);
      else this.#notebook.findings.counts.skippedChecks++;
      return audit;
    } catch (error) {
      if (isExcused()) return undefined;
      const { counts, problems } = this.#notebook.findings;
      counts.unansweredChecks++;
      noteProblem(problems, `A check failed: ${(error as Error).message}`);
      return undefined;
    }
  }

  #note({ truth, compared, comparedPlayers, unbounded, mismatches }: Audit): void {
    const { counts, problems } = this.#notebook.findings;
    counts.checks++;
    if (!truth.unconstrained) counts.coarsenedChecks++;
    counts.compared += compared;
    counts.comparedPlayers += comparedPlayers;
    counts.unbounded += unbounded;
    counts.mismatches += mismatches.length;
    for (const { description } of mismatches) noteProblem(problems, description);
    // The server's count too, since a bot cannot miss rows that it has never heard of.
    const rows = Math.max(truth.rowCount, this.#connection.replica.roster.serverRowCount);
    this.#nextRow = truth.endRow < rows ? truth.endRow : 0;
  }
}

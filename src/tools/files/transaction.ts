import type { Change } from './change.ts';
import { lockFiles } from './lock-files.ts';
import { replaceFiles } from './replace-files.ts';
import { checkWritable } from './stage-file.ts';
import { checkLimits } from './text-file.ts';

/** Reads what it needs and says what should change, without writing. */
type Plan<Report> = () => Promise<{ changes: Change[]; report: Report }>;

/** The one way that files change: lock them, plan from a fresh read, check every change, then make all or none. */
export async function transact<Report>(paths: string[], plan: Plan<Report>): Promise<Report> {
  const locks = await lockFiles(paths);
  try {
    const { changes, report } = await checked(plan);
    replaceFiles(changes, locks);
    return report;
  } finally {
    locks.release();
  }
}

/** Everything that `transact` would report or refuse, with no lock and no write. */
export async function rehearse<Report>(plan: Plan<Report>): Promise<Report> {
  return (await checked(plan)).report;
}

async function checked<Report>(plan: Plan<Report>): ReturnType<Plan<Report>> {
  const planned = await plan();
  for (const { file, text } of planned.changes) {
    checkLimits(file.path, text);
    if (file.bytes) checkWritable(file.path);
  }
  return planned;
}

import { dirname } from 'node:path';
import type { Change } from './change.ts';
import { checkWritable, replaceFile } from './replace-file.ts';
import { checkLimits } from './text-file.ts';

/** Reads what it needs and says what should change, without writing. */
type Plan<Report> = () => Promise<{ changes: Change[]; report: Report }>;

/** The one way that files change: lock them, plan from a fresh read, check every change, write each atomically. */
export async function transact<Report>(paths: string[], plan: Plan<Report>): Promise<Report> {
  // Loaded here so that commands which only read do not pay for it at start-up.
  const { lockFolder } = await import('./lock.ts');
  const release = await lockFolder(dirname(paths[0] ?? '.'));
  try {
    const { changes, report } = await checked(plan);
    for (const { file, text } of changes) await replaceFile(file, text);
    return report;
  } finally {
    release();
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

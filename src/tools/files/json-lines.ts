/** Undefined for a line that is not JSON, which a schema then refuses like any other wrong value. */
export function parseJsonLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export const EXIT = {
  done: 0,
  no: 1,
  cannotRun: 2,
  interrupted: 130,
  pipeClosed: 141,
} as const;

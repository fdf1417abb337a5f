const OLDEST = '20.19';

export const NODE_FIX = `Install Node ${OLDEST} or later, from nodejs.org.`;

export function nodeIsTooOld(): boolean {
  return process.versions.node.localeCompare(OLDEST, 'en', { numeric: true }) < 0;
}

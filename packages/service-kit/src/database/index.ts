export { type Database, type Sql } from './database.ts';
export { AFTER_CURSOR, cursorOf, ledger, ledgerLookup, ledgerPages } from './ledger.ts';
export type { Migration } from './migrate.ts';
export { openDatabase } from './open.ts';
export { repeat, type Repeating, reportFailure } from './repeat.ts';
export { storableText } from './text.ts';

/** A database of better-sqlite3, or of node:sqlite that was opened with `allowExtension: true`. */
export interface Database {
  loadExtension(path: string): unknown;
}

/** Adds gridpuzzle's functions to a database. */
export function load(db: Database): void;

/** The extension's file, for anything else that loads extensions. */
export function getLoadablePath(): string;

export type { Database } from './database.ts';
export { openStore } from './store.ts';

export type { Database } from './database.ts';
export { openItemStore } from './store.ts';

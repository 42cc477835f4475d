// Backups have an index of their own, so that a front end without files does not bundle them.
export { loadBackups } from './backups.ts';
export type { BackupDevice } from './device.ts';

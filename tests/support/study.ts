import { vi } from 'vitest';
import { createStudyPage, editingDevice } from '../../src/client/study/index.ts';
import { explorerOn, mapIndexStore } from './explorer.ts';
import { testApp } from './host.ts';
import { userOf } from './user.ts';

/** The decoder is slow to import, so only the tests that need the worker's jobs do. */
const importJobs = async () =>
  (await import('../../src/formats/records/worker-jobs.ts')).WORKER_JOBS;

/** Opens the study board on a device that has files. What is saved there is put in `saved`. */
export async function openStudy(
  query = {},
  { files: overrides = {}, indexes = mapIndexStore(), ...options } = {},
) {
  const world = testApp(options);
  const saved = new Map();
  const files = {
    runJob: async (name, ...details) => (await importJobs())[name](...details),
    saveText: (name, text) => saved.set(name, text),
    savePicture: (name, board) => saved.set(name, board),
    ...overrides,
  };
  const page = await createStudyPage(
    world.app,
    world.engine,
    editingDevice(files, explorerOn(indexes)),
  );
  const user = userOf(page, { page: 'study', query });
  const game = () => user.screen().game;
  const listed = (describe) => game().board.rows.flat().flatMap(describe).sort();
  /** Waits until no file is being read or written. */
  const idle = () =>
    vi.waitUntil(() => !game().loading && !game().editor.busy, { timeout: 20_000, interval: 1 });
  await idle();
  return {
    ...{ ...world, user, game, saved, idle, indexes },
    tap: (point, by = 'pointer') => user.send({ type: 'tapPoint', point, by }),
    paste: (text) => user.send({ type: 'openText', text }),
    stones: () => listed(({ name, stone }) => (stone ? [`${stone[0]}:${name}`] : [])).join(' '),
    labels: () => listed(({ name, caption }) => (caption ? [`${caption}:${name}`] : [])),
    /** What Save gives as SGF. */
    async sgf() {
      saved.clear();
      user.press('Save');
      user.press('SGF');
      await idle();
      return [...saved.values()][0];
    },
    async openFile(file) {
      user.press('Open');
      page.send({ type: 'openFile', file });
      await idle();
    },
  };
}

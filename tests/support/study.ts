import { vi } from 'vitest';
import { createStudyPage, editingDevice } from '../../src/client/study/index.ts';
import { testApp } from './host.ts';
import { userOf } from './user.ts';

/** Opens the study board on a device that has files. What is saved there is put in `saved`. */
export async function openStudy(query = {}, { files: overrides = {}, ...options } = {}) {
  const world = testApp(options);
  const saved = new Map();
  const files = {
    importReader: () => import('../../src/formats/records/read.ts'),
    saveText: (name, text) => saved.set(name, text),
    savePicture: (name, board) => saved.set(name, board),
    ...overrides,
  };
  const page = await createStudyPage(world.app, world.engine, editingDevice(files));
  const user = userOf(page, { page: 'study', query });
  const game = () => user.screen().game;
  const listed = (describe) => game().board.rows.flat().flatMap(describe).sort();
  return {
    ...{ ...world, user, game, saved },
    tap: (point, by = 'pointer') => user.send({ type: 'tapPoint', point, by }),
    paste: (text) => user.send({ type: 'openText', text }),
    stones: () => listed(({ name, stone }) => (stone ? [`${stone[0]}:${name}`] : [])).join(' '),
    labels: () => listed(({ name, caption }) => (caption ? [`${caption}:${name}`] : [])),
    sgf: () => world.savedOn('study').sgf,
    async openFile(file) {
      user.press('Open');
      page.send({ type: 'openFile', file });
      await vi.waitUntil(() => !user.screen().sheet, { timeout: 20_000, interval: 1 });
    },
  };
}

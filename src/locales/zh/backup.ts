import type { Texts } from '../texts.ts';

export default {
  backUp: '备份',
  restore: '恢复',
  tasks: { saving: '正在备份…', checking: '正在检查文件…', restoring: '正在恢复…' },
  saved: (file, items) => `已将 ${items} 项备份到 ${file}。`,
  keepPrivate: '请勿把这个文件给别人：其中也有你在各房间的座位。',
  tooBigToSave: (maxMb) =>
    `未能备份：资料库超过了一份备份能容纳的 ${maxMb} MB。请先把照片最多的牌组单独存为文件，再彻底删除它们。`,
  missingFiles: (files) => `缺少 ${files} 个图片、声音或其他文件。`,
  refused: (file, cause) => `未能恢复 ${file}：${cause}。没有任何改动。`,
  causes: {
    unopened: () => '浏览器无法打开它',
    empty: () => '文件是空的',
    foreign: () => '它不是 Pairfive 的备份',
    newer: () => '它来自更新版本的 Pairfive，请先更新',
    tooBig: (maxMb) => `文件太大，上限是 ${maxMb} MB`,
    locked: () => '文件有密码保护',
    damaged: (part) => (part ? `其中的 ${part} 已损坏` : '文件已损坏或不完整'),
  },
  full: '存储空间已满或被禁用，恢复已中止。请腾出空间后再恢复一次。',
  restored: (added, changed, same) => `新增 ${added} 项，更新 ${changed} 项，${same} 项相同。`,
  added: (counts) => `新增：${counts}`,
  changed: (counts) => `更新：${counts}`,
  newerHere: (counts) =>
    `本机的版本较新，保持不变：${counts}。如需备份中的版本，请先在回收站中将其彻底删除，再恢复一次。`,
  rivals: (items) => `有 ${items} 项在本机和备份中都改过，两个版本都已保留。`,
  progress: '最佳成绩等进度已更新。',
  settings: '设置已恢复。',
  seatsTaken: '你在各房间的座位已恢复。',
  seatsKept: '本机保留自己在各房间的座位，不接管备份中的座位。',
} satisfies Texts['backup'];

const KEY_LIMIT = 1024 * 1024;
const TOTAL_LIMIT = 10 * KEY_LIMIT;
const KEPT_AS = 'wx-storage';

const stored = new Map<string, string>(JSON.parse(localStorage.getItem(KEPT_AS) ?? '[]'));

function keep(): void {
  try {
    localStorage.setItem(KEPT_AS, JSON.stringify([...stored]));
  } catch {
    console.info('The browser holds less than WeChat does, so this will not outlast a reload.');
  }
}

/** WeChat's storage calls, with their limits. */
export const storage = {
  getStorageSync: (key: string): unknown => JSON.parse(stored.get(key) ?? '""'),
  batchGetStorageSync: (keys: string[]): unknown[] => keys.map(storage.getStorageSync),
  setStorageSync(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    const others = [...stored].filter(([other]) => other !== key);
    const total = others.reduce((sum, [, other]) => sum + other.length, text.length);
    if (text.length > KEY_LIMIT)
      throw new Error('setStorageSync:fail exceed storage item max length');
    if (total > TOTAL_LIMIT) throw new Error('setStorageSync:fail exceed storage max size 10Mb');
    stored.set(key, text);
    keep();
  },
  getStorageInfoSync: () => ({ keys: [...stored.keys()] }),
  removeStorageSync(key: string): void {
    stored.delete(key);
    keep();
  },
  clearStorageSync(): void {
    stored.clear();
    keep();
  },
};

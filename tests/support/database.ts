/** What outlasts a tab. Set `isFull` to make writes fail, and `isDeaf` to keep tabs from hearing. */
export function emptyDisk(records = {}) {
  return { records: new Map(Object.entries(records)), files: new Map(), tabs: new Set() };
}

/** One tab's connection to a disk. The browser's and WeChat's databases are tested in their specs. */
export function mapDatabase(disk, date) {
  const { records, files, tabs } = disk;
  const read = (ids) => ids.map((id) => structuredClone(records.get(id)));
  const checkRoom = () => {
    if (disk.isFull) throw new Error('The disk is full.');
  };
  let own = null;
  const tell = (ids) => {
    for (const tab of tabs) if (tab !== own && !disk.isDeaf) tab(ids);
  };
  return {
    readAll: async () => read([...records.keys()]),
    read: async (ids) => read(ids),
    async update(ids, change) {
      checkRoom();
      const items = change(read(ids));
      for (const item of items) records.set(item.id, structuredClone(item));
      tell(items.map(({ id }) => id));
    },
    async remove(ids) {
      for (const id of ids) records.delete(id);
      tell(ids);
    },
    readFile: async (name) => files.get(name)?.bytes,
    async writeFile(name, bytes) {
      checkRoom();
      files.set(name, { bytes, addedAt: date() });
    },
    async removeFiles(isInUse, time) {
      for (const [name, { addedAt }] of files)
        if (!isInUse(name) && addedAt < time) files.delete(name);
    },
    persist: async () => disk.isPersistent ?? false,
    subscribe(listener) {
      own = listener;
      tabs.add(listener);
    },
  };
}

// Loaded into each server that is measured, ours and the peer alike.
export interface Usage {
  readonly cpuMicros: number;
  readonly rssBytes: number;
  readonly heapBytes: number;
}

process.on('message', (collectsGarbage) => {
  if (collectsGarbage) gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send?.({ cpuMicros: user + system, rssBytes: rss, heapBytes: heapUsed } satisfies Usage);
});
process.on('disconnect', () => process.exit());

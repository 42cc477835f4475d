// The service worker. It keeps the site for offline use, and an older version's files for its open pages.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** By then, a page that is being reloaded has gone. */
const LEAVING_MS = 2000;

const precache = new PrecacheController({ plugins: [new RangeRequestsPlugin()] });
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => {
  void precache.install(event);
  void self.skipWaiting();
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(removeOldFiles(event));
});

// Routes are in the fragment, so no other path is the app's.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

// An asset's name holds a hash of its content, so one that this version lacks is an older page's.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// There are too many built-in pictures to keep them all, so each is kept once a deck has used it.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}pictures/`),
  ({ url }) => picture(url.href),
);
self.addEventListener('message', (event) =>
  event.waitUntil(Promise.allSettled((event.data as string[]).map(picture))),
);

/** A picture stays as it is, but a new version of the site may have new names for them. */
async function picture(url: string): Promise<Response> {
  const cache = await caches.open('pairfive-pictures');
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept && url.endsWith('.svg')) return kept;
  const response = await fetch(url).catch(() => kept ?? Response.error());
  if (response.ok && response !== kept)
    await cache.put(url, response.clone()).catch(() => undefined);
  return response;
}

/** Removes what is not this version's, unless a page that may be older than the new one stays open. */
async function removeOldFiles(event: FetchEvent): Promise<void> {
  const earlier = (await openPages()).filter((id) => id !== event.resultingClientId);
  await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
  if ((await openPages()).some((id) => earlier.includes(id))) return;
  // A newer version may be filling the same cache.
  const { installing, waiting } = self.registration;
  if (!installing && !waiting) await precache.activate(event);
}

async function openPages(): Promise<string[]> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(self.registration.scope)).map(({ id }) => id);
}

// The entry point. It connects WeChat's events to the pages and the display.
import { DARK, LIGHT } from '../../client/look/index.ts';
import type { Parameters } from '../wx/parameters.ts';
import { queryOf, routeOf } from './address.ts';
import { Display } from './canvas/display.ts';
import { createApp } from './host.ts';
import { Router } from './router.ts';

const app = createApp((route) => void router.open(route));
const router: Router = new Router(app, () => display.invalidate());
const display: Display = new Display({
  part: () => router.view?.part,
  theme: () => (app.settings.theme === 'dark' ? DARK : LIGHT),
  send: (intent) => (intent.type === 'share' ? wx.shareAppMessage(card()) : router.send(intent)),
});

function card(): WechatMinigame.ShareAppMessageOption {
  const { view } = router;
  if (!view) return {};
  const { share, picture } = view;
  // Without a picture WeChat would send a screenshot, which would show someone's library.
  const imageUrl = picture ? display.snapshot(picture) : 'pictures/gomoku.png';
  return { title: share.title, query: queryOf(share.route), imageUrl };
}

const { query: firstQuery } = wx.getLaunchOptionsSync();
let latestQuery = JSON.stringify(firstQuery);

/** WeChat may repeat a card's query on any return, and that must not rewind the game. */
function follow(query: Parameters): void {
  const isNew = JSON.stringify(query) !== latestQuery;
  latestQuery = JSON.stringify(query);
  const route = isNew && routeOf(query);
  if (route) void router.open(route);
}

wx.onShow(({ query }) => {
  follow(query);
  router.setVisible(true);
  display.resize();
});
wx.onHide(() => router.setVisible(false));
wx.onWindowResize(() => {
  display.resize();
  router.refresh();
});
wx.onShareAppMessage(card);
wx.showShareMenu({ fail: () => undefined });

void app.collection.openIfUsed();
void router.open(routeOf(firstQuery) ?? { page: 'home' });

import { pathOf } from './address.ts';

App({
  onPageNotFound() {
    void wx.reLaunch({ url: `${pathOf({ page: 'home' })}?unknown=1` });
  },
});

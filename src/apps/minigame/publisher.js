// The first screen shows these. A publisher can edit this file in DevTools, with no new build.
module.exports = {
  // It must be the name that the account has registered.
  name: '成双连五',
  // Add a line with the filing number (备案号) once there is one.
  smallPrint: [
    '健康游戏忠告',
    '抵制不良游戏，拒绝盗版游戏。注意自我保护，谨防受骗上当。',
    '适度游戏益脑，沉迷游戏伤身。合理安排时间，享受健康生活。',
  ],
};

/** A window this tall stands for a phone with a notch and a home indicator. */
const TALL_PX = 800;

const insets = (): { top: number; bottom: number } =>
  innerHeight >= TALL_PX ? { top: 47, bottom: 34 } : { top: 0, bottom: 0 };

/** A phone without a notch reports no safe area, as some really do. */
export function getWindowInfo(): object {
  const { top, bottom } = insets();
  return {
    windowWidth: innerWidth,
    windowHeight: innerHeight,
    pixelRatio: devicePixelRatio,
    safeArea:
      top > 0 ? { top, bottom: innerHeight - bottom, left: 0, right: innerWidth } : undefined,
  };
}

export function getMenuButtonBoundingClientRect(): Record<
  'left' | 'top' | 'width' | 'height',
  number
> {
  return { left: innerWidth - 94, top: insets().top + 7, width: 87, height: 32 };
}

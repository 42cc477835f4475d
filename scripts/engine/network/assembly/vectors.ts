// Counts are of floats, and multiples of four.

export function addScaled(target: usize, source: usize, scale: f32, count: i32): void {
  const factor = f32x4.splat(scale);
  for (let at = 0; at < count * 4; at += 16) {
    const sum = f32x4.add(v128.load(target + at), f32x4.mul(factor, v128.load(source + at)));
    v128.store(target + at, sum);
  }
}

export function addTo(target: usize, value: v128): void {
  v128.store(target, f32x4.add(v128.load(target), value));
}

/** A rectified unit passes its slope back only while it is above zero. */
export function ifActive(slopes: v128, values: v128): v128 {
  return v128.and(slopes, f32x4.gt(values, f32x4.splat(0)));
}

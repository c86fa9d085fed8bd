// The percentages of health that are left now and after what is pending, or null where health is not a number.
export function healthShare(who) {
  const [, left, full] = who.health.match(/(-?\d+)\s*(?:\/|of)\s*(\d+)/) ?? [];
  if (!Number(full)) return null;
  const percent = (number) => Math.max(0, Math.min(100, (100 * number) / full));
  return { now: percent(left), after: percent(left - Math.max(0, who.pending ?? 0)) };
}

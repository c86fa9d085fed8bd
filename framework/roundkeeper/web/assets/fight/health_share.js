// The percentages of health that are left now and after what is pending, and the numbers as `text`.
// Where health is in words, it goes by the `steps` that the game gives. It is null where there are neither.
export function healthShare(who) {
  // Health may be in several parts, as in "0/4 guard, 9/12 body".
  const parts = [...who.health.matchAll(/(-?\d+)\s*(?:\/|of)\s*(\d+)/g)];
  const [left, full] = [1, 2].map((at) => parts.reduce((sum, part) => sum + Number(part[at]), 0));
  if (!Number(full)) return who.health_steps && inSteps(who.health, ...who.health_steps);
  const percent = (number) => Math.max(0, Math.min(100, (100 * number) / full));
  return { text: `${left}/${full}`, now: percent(left), after: percent(left - Math.max(0, who.pending ?? 0)) };
}

function inSteps(text, left, steps) {
  const now = (100 * left) / steps;
  return { text, steps, now, after: now };
}

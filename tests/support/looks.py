"""What can be measured of a page's looks."""

from support.servers import PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}
FAULTS = """(least) => {
  const root = document.querySelector("dialog") ?? document.querySelector(".screen");
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => channels(colour).slice(0, 3).map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
  const ground = (each) => {
    const colour = getComputedStyle(each).backgroundColor;
    return channels(colour)[3] === 0 ? ground(each.parentElement) : colour;
  };
  const faults = [];
  for (const each of shown("*")) {
    const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const [ink, paper] = hasText ? [light(getComputedStyle(each).color), light(ground(each))] : [1, 0];
    if (Math.max(ink / paper, paper / ink) < 4.5) faults.push("faint: " + each.textContent);
  }
  for (const each of shown("button, a, input, select, textarea, summary")) {
    const name = each.ariaLabel || each.labels?.[0]?.textContent || (each.matches("select") ? "" : each.textContent);
    const { width, height } = (each.type === "checkbox" ? each.labels[0] : each).getBoundingClientRect();
    if (!name.trim()) faults.push("no label: " + each.outerHTML);
    if (Math.min(width, height) < least) faults.push("small: " + name);
  }
  for (const each of [document.documentElement, root, ...shown(".pane, .everyone, .desk, .log, .forms, .results")]) {
    if (each.scrollWidth > Math.min(each.clientWidth, screen.width)) faults.push("sideways: " + each.className);
  }
  return faults;
}"""

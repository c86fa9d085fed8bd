// Lines of the log or of a reply, each with its tone and depth.
import { isolated } from "../words.js";

// A name may end in a number, so "Trooper 1 10" is shown as "Trooper 1 (10)".
function withTotalsApart(text) {
  if (!/^Initiative: .*\d -?\d+(,|$)/.test(text)) return text;
  return text.replace(/ (-?\d+)(?=,|$)/g, " ($1)");
}

export default {
  props: { lines: Array },
  methods: { isolated, withTotalsApart },
  template: `<span v-for="line in lines" :class="['told', line.tone, 'depth-' + line.depth]">{{ isolated(withTotalsApart(line.text)) }}</span>`,
};

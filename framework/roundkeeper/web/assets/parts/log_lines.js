// A name may end in a number, so "Trooper 1 10" is shown as "Trooper 1 (10)".
function withTotalsApart(text) {
  if (!/^Initiative: .*\d -?\d+(,|$)/.test(text)) return text;
  return text.replace(/ (-?\d+)(?=,|$)/g, " ($1)");
}

// A game such as fifth edition tries dozens of rules in one attack, which would bury those that counted.
const MOST_IDLE = 4;
const isIdle = (line) => line.depth === 3 && line.text.includes(") does not fire: ");

export default {
  props: { lines: { type: Array, default: () => [] } },
  data: () => ({ showsAll: false }),
  computed: {
    idle: ({ lines }) => lines.filter(isIdle).length,
    shown: ({ lines, idle, showsAll }) =>
      showsAll || idle <= MOST_IDLE ? lines : lines.filter((line) => !isIdle(line)),
  },
  methods: { withTotalsApart },
  template: `
    <span v-for="line in shown" :class="['told', line.tone, 'depth-' + line.depth]">{{ isolated(withTotalsApart(line.text)) }}</span>
    <button v-if="shown !== lines" type="button" class="quiet" @click="showsAll = true">Show the {{ idle }} rules that did not fire</button>`,
};

// Finding the value that gives a wanted chance, and putting it into the file.
import { send, useAct } from "../messages.js";
import Findings from "../parts/findings.js";
import Modal from "../parts/modal.js";
import { spaced } from "../words.js";
import { Choose } from "./controls.js";
import { isRecord } from "./data_node.js";
import { Chance, percent } from "./figures.js";

const PLOT = { left: 44, right: 548, top: 10, bottom: 150 };
const SHEET = /^(stages\.\d+\.)?sides\.[^.]*\./;

const labelOf = (key) =>
  spaced(key)
    .replace(/^stages\.(\d+)/, "Fight $1")
    .replace(/(?<=^|\.)sides\.[^.]*\./, "")
    .replaceAll(".", " › ");

function valuesAround(value) {
  if (typeof value === "number") return `${value < 1 ? value - 3 : 1}..${Math.max(value * 3, value + 8, 8)}`;
  const [, count, die] = String(value).match(/^(\d+)(d\d*)/i) ?? [];
  if (!count) return String(value);
  const counts = Array.from({ length: 7 }, (_, at) => Math.max(1, count - 3) + at + die);
  return (die.length > 1 ? counts : counts.flatMap((dice) => [dice, `${dice}+1`, `${dice}+2`])).join(", ");
}

export default {
  emits: ["close"],
  inject: ["doc", "root", "state"],
  components: { Chance, Choose, Findings, Modal },
  setup: () => ({ act: useAct(), PLOT }),
  data: () => ({ key: "", values: "", chance: "75%", ask: "" }),
  computed: {
    keys: ({ state }) =>
      (state.overview.result?.keys ?? []).filter(({ value }) => valuesAround(value) !== String(value)),
    options: ({ keys }) => keys.map(({ key, value }) => ({ value: key, label: `${labelOf(key)} (now ${value})` })),
    questions: ({ root }) =>
      root.at("questions").keys.map((name) => ({ value: root.at("questions", name).value, label: name })),
    live: ({ state }) => state.tune,
    found: ({ live }) => live.result?.figures,
    isAsItIs: ({ keys, found }) =>
      keys.some(({ key, value }) => key === found.key && String(value) === String(found.value)),
    points({ found }) {
      const isNumbers = found.tried.every(({ value }) => typeof value === "number");
      const places = found.tried.map(({ value }, at) => (isNumbers ? value : at));
      const [least, span] = [Math.min(...places), Math.max(...places) - Math.min(...places) || 1];
      const points = found.tried
        .map((each, at) => ({
          ...each,
          x: PLOT.left + 12 + ((PLOT.right - PLOT.left - 24) * (places[at] - least)) / span,
        }))
        .sort((a, b) => a.x - b.x);
      let labelled = -Infinity;
      return points.map((point) => {
        const label = point.x - labelled > 12 * String(point.value).length + 8;
        if (label) labelled = point.x;
        return { ...point, label };
      });
    },
    // Where the value goes in this file, if it is of one of the file's own sheets.
    node({ found, root }) {
      let [node, rest] = [root, found.key];
      for (let depth = 0; rest; depth++) {
        const names = Array.isArray(node.value) ? node.value.map((_, at) => String(at + 1)) : node.keys;
        const name = names.find((each) => `${rest}.`.startsWith(`${each}.`));
        if (
          name === undefined &&
          (depth < 3 || (node.exists && !isRecord(node.value)) || /^\d+\./.test(rest) || /\.\d+\./.test(rest))
        )
          return null;
        const key = name ?? rest.split(".")[0];
        [node, rest] = [node.at(Array.isArray(node.value) ? key - 1 : key), rest.slice(key.length + 1)];
      }
      return node;
    },
  },
  watch: {
    "live.result.done"(isDone) {
      if (isDone) this.$nextTick(() => this.$refs.found?.scrollIntoView({ block: "end" }));
    },
    keys: {
      immediate: true,
      handler(keys) {
        const sheets = keys.filter(({ key }) => SHEET.test(key));
        const foes = sheets.filter(({ key }) => key.startsWith(sheets.at(-1).key.match(SHEET)[0]));
        if (!this.key && keys.length) this.pick((foes[0] ?? keys[0]).key);
      },
    },
  },
  unmounted() {
    send("tune");
  },
  methods: {
    labelOf,
    percent,
    y: (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top),
    pick(key) {
      [this.key, this.values] = [key, valuesAround(this.keys.find((each) => each.key === key).value)];
    },
    start() {
      this.act.run("tune", { key: this.key, values: this.values, chance: this.chance, ask: this.ask });
    },
    use() {
      this.node.value = String(this.found.value);
      this.$emit("close");
    },
  },
  template: `
    <Modal title="Tune it" @close="$emit('close')">
      <form @submit.prevent="start">
        <div class="fields">
          <div class="field wide">What to change <Choose label="What to change" :value="key" :options="options" @pick="pick" /></div>
          <label class="field">Values to try <input v-model="values" autocomplete="off"><small>A range such as 5..80, or a list such as 2d6, 3d6.</small></label>
          <label class="field narrow">Chance wanted <input v-model="chance" autocomplete="off"></label>
          <div v-if="questions.length" class="field wide">The chance of <Choose label="The chance of" none="the party winning" :value="ask" :options="questions" @pick="ask = $event" /></div>
        </div>
        <button class="primary">Find the value</button>
      </form>
      <Findings :of="act.refused ?? live.refused" />
      <p v-if="live.working" class="hint" role="status">{{ live.result ? live.result.doing + " (" + live.result.fights.toLocaleString("en") + " fights so far)" : "Working" }}…</p>
      <div v-if="found?.tried.length" ref="found" :class="['parts', { stale: live.stale }]">
        <svg class="plot" viewBox="0 0 560 176" role="img" aria-label="The chance for each value that was tried">
          <g v-for="share in [0, 0.5, 1]"><line class="grid" :x1="PLOT.left" :x2="PLOT.right" :y1="y(share)" :y2="y(share)" /><text :x="PLOT.left - 6" :y="y(share) + 4" text-anchor="end">{{ 100 * share }}%</text></g>
          <line class="wanted" :x1="PLOT.left" :x2="PLOT.right" :y1="y(found.wanted)" :y2="y(found.wanted)" />
          <g v-for="point in points">
            <title>{{ point.value }}: {{ percent(point.chance.value) }}</title>
            <line class="interval" :x1="point.x" :x2="point.x" :y1="y(point.chance.low)" :y2="y(point.chance.high)" />
            <circle :cx="point.x" :cy="y(point.chance.value)" :r="point.value === found.value ? 6 : 3.5" />
            <text v-if="point.label" :x="point.x" y="170" text-anchor="middle">{{ point.value }}</text>
          </g>
        </svg>
        <template v-if="live.result.done">
          <p v-for="line in live.result.findings" class="lead">{{ line.replaceAll(found.key, labelOf(found.key)) }}</p>
          <Chance :label="'At ' + found.value + ', on fresh dice'" :of="found.chance" />
          <Findings :of="live.result.warnings.map((message) => ({ severity: 'warning', message }))" />
          <p v-if="live.stale"><span class="badge old">Out of date</span></p>
          <p v-else-if="isAsItIs" class="hint">That is the value that it has now.</p>
          <div v-else-if="node"><button class="primary" @click="use">Use {{ found.value }}</button></div>
          <p v-else class="hint">This value is not on a sheet of this file. Change it where it is written.</p>
        </template>
      </div>
    </Modal>`,
};

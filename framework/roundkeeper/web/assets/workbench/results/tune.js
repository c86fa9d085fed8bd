// Finding the value that gives a wanted chance, and putting it into the file.
import { send, useAct } from "../../messages.js";

const PLOT = { left: 44, right: 548, top: 10, bottom: 150 };

export default {
  emits: ["close"],
  inject: ["doc", "root", "view"],
  setup: () => ({ act: useAct(), PLOT }),
  computed: {
    // In the view, so that a reload or a lost connection keeps what was asked and what was found.
    form: ({ view }) => view.tune,
    keys: ({ state }) => state.overview?.result?.keys ?? [],
    options: ({ keys }) => keys.map(({ key, label, value }) => ({ value: key, label: `${label} (now ${value})` })),
    questions: ({ root }) =>
      root.at("questions").keys.map((name) => ({ value: root.at("questions", name).value, label: name })),
    live({ state, form: { found }, doc }) {
      const live = state.tune ?? {};
      return live.result || live.working || live.refused
        ? live
        : { result: found?.result, stale: found?.stamp !== doc.stamp };
    },
    found: ({ live }) => live.result?.figures,
    hasTactics: ({ found }) => Object.keys(found.foes_tactics ?? {}).length > 0,
    tuned: ({ keys, found }) => keys.find(({ key }) => key === found.key),
    elsewhere: ({ tuned, doc }) => tuned.files.filter((file) => file !== doc.file).join(", "),
    points({ found }) {
      const isNumbers = found.tried.every(({ value }) => typeof value === "number");
      const places = found.tried.map(({ value }, at) => (isNumbers ? value : at));
      const [least, span] = [Math.min(...places), Math.max(...places) - Math.min(...places) || 1];
      const xOf = (at) => PLOT.left + 12 + ((PLOT.right - PLOT.left - 24) * (places[at] - least)) / span;
      const points = found.tried.map((each, at) => ({ ...each, x: xOf(at) })).sort((a, b) => a.x - b.x);
      let labelled = -Infinity;
      return points.map((point) => {
        const label = point.x - labelled > 12 * String(point.value).length + 8;
        if (label) labelled = point.x;
        return { ...point, label };
      });
    },
  },
  watch: {
    "state.tune.result.done"(isDone) {
      if (!isDone) return;
      this.form.found = { result: this.live.result, stamp: this.doc.stamp };
      this.$nextTick(() => this.$refs.found?.scrollIntoView({ block: "end" }));
    },
    keys: {
      immediate: true,
      handler(keys) {
        const foes = keys.find(({ side }) => side && side === keys.findLast((each) => each.side).side);
        if (keys.length && !keys.some(({ key }) => key === this.form.key)) this.pick((foes ?? keys[0]).key);
      },
    },
  },
  unmounted() {
    send("tune");
  },
  methods: {
    y: (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top),
    pick(key) {
      Object.assign(this.form, { key, values: this.keys.find((each) => each.key === key).values });
    },
    start() {
      this.form.found = null;
      this.act.run("tune", this.form);
    },
    use() {
      this.doc.change("use_tuned_value", { key: this.found.key, value: this.found.value });
      if (this.hasTactics) this.doc.change("use_tactics", { tactics: this.found.foes_tactics });
      this.form.found = null;
      this.$emit("close");
    },
  },
  template: `
    <Modal title="Tune it" @close="$emit('close')">
      <p v-if="!keys.length && !state.overview?.working" class="hint">Nothing here can be changed from this page. Make a copy of it on the home page, and tune that.</p>
      <form @submit.prevent="start">
        <div class="fields">
          <div class="field wide">What to change <DropDown label="What to change" :value="form.key" :options="options" @pick="pick" /></div>
          <label class="field">Values to try <input v-model="form.values" autocomplete="off"><small>A range such as 5..80, or a list such as 2d6, 3d6.</small></label>
          <label class="field narrow">Chance wanted <input v-model="form.chance" autocomplete="off"></label>
          <div v-if="questions.length" class="field wide">The chance of <DropDown label="The chance of" none="the party winning" :value="form.ask" :options="questions" @pick="form.ask = $event" /></div>
        </div>
        <label class="check"><input type="checkbox" v-model="form.best_foes"> <span>Against foes who play their best</span></label>
        <button class="primary">Find the value</button>
      </form>
      <Findings :of="act.refused ?? live.refused" />
      <p v-if="live.working" class="hint" role="status">{{ live.result ? live.result.doing + " (" + live.result.fights.toLocaleString("en") + " fights so far)" : "Working" }}…</p>
      <div v-if="found?.tried.length" ref="found" :class="['stack', { stale: live.stale }]">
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
          <p v-for="line in live.result.findings" class="lead">{{ line.replaceAll(found.key, live.result.label) }}</p>
          <Chance :label="'At ' + found.value + ', on fresh dice'" :of="found.chance" />
          <Findings :of="live.result.warnings.map((message) => ({ severity: 'warning', message }))" />
          <p v-if="live.stale"><OutOfDate /></p>
          <p v-else-if="String(tuned?.value) === String(found.value) && !hasTactics" class="hint">That is the value that it has now.</p>
          <div v-else-if="tuned" class="line-up">
            <button class="primary" @click="use">Use {{ found.value }}{{ hasTactics ? " and those tactics" : "" }}</button>
            <small v-if="elsewhere">This changes {{ elsewhere }}, wherever else that is used. Undo does not reach it.</small>
          </div>
        </template>
      </div>
    </Modal>`,
};

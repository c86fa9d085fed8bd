// Finding better tactics, and putting them on the sheets.
import { send, useAct } from "../../messages.js";
import { isStale } from "./figures.js";

const points = (share) => `${share < 0 ? "" : "+"}${(100 * share).toFixed(1)}`;

// Each sentence of a coaching. One that tells of a change has a button, which also makes those that it builds on.
const Advice = {
  props: { result: Object, stale: Boolean, onlyChanges: Boolean },
  emits: ["used"],
  inject: ["doc"],
  computed: {
    lines({ result, onlyChanges }) {
      const changes = Object.values(result.figures.changes).flatMap((own) => own.map((each, at) => ({ ...each, at })));
      const lines = result.findings.map((text) => ({ text, change: changes.find((each) => each.finding === text) }));
      return lines.filter((line) => line.change || !onlyChanges);
    },
  },
  methods: {
    points,
    use(tactics) {
      this.doc.change("use_tactics", { tactics });
      this.$emit("used");
    },
  },
  template: `
    <div v-for="{ text, change } in lines" class="stack">
      <p>{{ text }}</p>
      <div v-if="change" class="line-up">
        <button :disabled="stale || !result.done" :aria-label="'Use: ' + change.does" @click="use(change.tactics)">{{ change.at ? "Use, with the above" : "Use" }}</button>
        <small>Worth {{ points(change.worth.value) }} points ({{ points(change.worth.low) }} to {{ points(change.worth.high) }})</small>
      </div>
    </div>`,
};

// It is asked for only once the headline is whole, so that it never holds that up.
export const TacticsRange = {
  inject: ["doc"],
  components: { Advice },
  computed: {
    isDue: ({ state: { measure }, doc }) => !!measure?.result?.done && !measure.working && !isStale(measure, doc),
    live: ({ state }) => state.range ?? {},
    isWanted: ({ isDue, live }) => isDue && !live.working && !live.refused && (!live.result || live.stale),
    hasChanges: ({ live }) => Object.values(live.result.figures.changes).some((own) => own.length),
  },
  watch: {
    isWanted: {
      immediate: true,
      handler(isWanted) {
        if (isWanted) send("range");
      },
    },
  },
  template: `
    <template v-if="isDue && !live.stale && live.result?.done">
      <details v-if="hasChanges">
        <summary>{{ live.result.range }}</summary>
        <div class="stack"><Advice only-changes :result="live.result" /></div>
      </details>
      <p v-else class="hint">{{ live.result.range }}</p>
    </template>
    <p v-else-if="isDue && live.working" class="hint">Finding how much tactics matter…</p>`,
};

export default {
  emits: ["close"],
  inject: ["doc"],
  components: { Advice },
  setup: () => ({ act: useAct() }),
  data: () => ({ side: "" }),
  computed: {
    sides: ({ state }) => Object.keys(state.measure?.result?.figures.wins ?? {}),
    live: ({ state }) => state.coach ?? {},
    stale: ({ live, doc }) => isStale(live, doc),
    hasAnswers: ({ live: { result } }) =>
      result.done && result.figures.all_coached && Object.keys(result.changed).length,
  },
  unmounted() {
    if (this.live.working) send("coach");
  },
  methods: {
    useAll() {
      this.doc.change("use_tactics", { tactics: this.live.result.changed });
      this.$emit("close");
    },
  },
  template: `
    <Modal title="Coach" @close="$emit('close')">
      <p class="hint">It tries the targets, weapons, places and actions that you could write on the sheets, and says which of them win most. That can take a few minutes.</p>
      <form @submit.prevent="act.run('coach', { start: true, side })">
        <div class="fields">
          <div class="field wide">Whom to coach <DropDown label="Whom to coach" none="every side" :value="side" :options="sides" @pick="side = $event" /></div>
        </div>
        <button class="primary">Find the best tactics</button>
      </form>
      <Findings :of="act.refused ?? live.refused" />
      <p v-if="live.working" class="hint" role="status">{{ live.result ? live.result.doing + " (" + live.result.fights.toLocaleString("en") + " fights so far)" : "Working" }}…</p>
      <div v-if="live.result" :class="['stack', { stale }]">
        <Advice :result="live.result" :stale="stale" @used="$emit('close')" />
        <p v-if="stale"><OutOfDate /></p>
        <div v-else-if="hasAnswers"><button class="primary" @click="useAll">Use every side's best</button></div>
        <small v-if="live.result.done && !stale && Object.keys(live.result.changed).length">A sheet in another file, such as the party's, is changed there. Undo does not reach it.</small>
      </div>
    </Modal>`,
};

// Tables of figures, and what stands around any result that is still being worked out.
import { useAct } from "../../messages.js";

export const Tables = {
  props: { tables: Array },
  template: `
    <div v-for="table in tables" class="figures-table" tabindex="0" role="group" :aria-label="table.title">
      <table>
        <caption>{{ table.title }}</caption>
        <thead><tr><th v-for="heading in table.headings" scope="col">{{ heading }}</th></tr></thead>
        <tbody><tr v-for="row in table.rows"><component v-for="(cell, at) in row" :is="at ? 'td' : 'th'">{{ cell }}</component></tr></tbody>
      </table>
    </div>`,
};

export const isStale = (live, doc) => !!live.result && (live.stale || doc.pending || !doc.valid || !doc.saved);

export const Progress = {
  props: { live: Object },
  inject: ["doc"],
  computed: {
    stale: ({ live, doc }) => isStale(live, doc),
    why({ live, doc }) {
      if (!doc.pending && !doc.valid) return "These are from before the mistake in the file.";
      return live.working || doc.pending ? "Working out the new ones…" : "These are from before the last change.";
    },
  },
  template: `
    <div class="progress hint" role="status">
      <p v-if="stale"><OutOfDate /> {{ why }}</p>
      <template v-else-if="live.result">
        <p>{{ live.result.fights.toLocaleString("en") }} {{ live.result.runs }}{{ live.result.done ? "" : " so far" }}. The ranges are 95% intervals.</p>
        <progress v-if="!live.result.done" aria-label="Fights so far" :value="live.result.fights" :max="live.result.expected" />
      </template>
      <p v-else-if="live.working">Working…</p>
    </div>`,
};

export const Failure = {
  props: { live: Object },
  inject: ["doc", "editor"],
  setup: () => ({ act: useAct() }),
  data: () => ({ log: null }),
  computed: {
    other: ({ live, own }) =>
      !own && live.refused?.map((finding) => finding.file).find((file) => /^(?!\w:|[\\/]).*\.ya?ml$/i.test(file ?? "")),
    own: ({ live, doc }) =>
      live.refused?.find((finding) => finding.line && finding.file?.replaceAll("\\", "/") === doc.file),
  },
  methods: {
    async open() {
      this.log = await this.act.run("failed_fight");
      this.$nextTick(() => this.$refs.end?.scrollIntoView());
    },
  },
  template: `
    <div v-if="live.refused" class="stack">
      <Findings :of="act.refused ?? live.refused" />
      <div class="line-up">
        <button v-if="own" @click="editor.goTo(own)">Go to line {{ own.line }}</button>
        <a v-if="other" class="button" :href="'/bench?file=' + encodeURIComponent(other)">Open {{ other }}</a>
        <button v-if="live.failed" @click="open">Open that fight</button>
      </div>
    </div>
    <Modal v-if="log" title="The fight that failed" @close="log = null">
      <p class="hint">Its seed is {{ live.failed?.seed }}.{{ log.cut ? " Only its end is shown." : "" }}</p>
      <div class="telling"><LogLines :lines="log.lines" /></div>
      <div ref="end"><Findings :of="log.findings" /></div>
    </Modal>`,
};

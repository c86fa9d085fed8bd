// The log by round, which stays at its end unless the reader has scrolled back.
import { send } from "../messages.js";

const NEAR_THE_END = 80;

export default {
  emits: ["open"],
  computed: {
    // The players' entries have no numbers. Each is known by its words, so that a new one does not redraw all the rest.
    entries() {
      const seen = new Map();
      return this.fight.log.map(({ number, line, told }) => {
        const words = JSON.stringify([line, told]);
        seen.set(words, (seen.get(words) ?? 0) + 1);
        return {
          key: number ?? words + seen.get(words),
          number,
          headings: told[0]?.tone === "heading" ? told.slice(0, 1) : [],
          lines: told.length
            ? told.slice(told[0].tone === "heading" ? 1 : 0)
            : [{ tone: "quiet", depth: 1, text: line }],
        };
      });
    },
  },
  mounted() {
    this.follow();
    this.resizing = new ResizeObserver(() => this.wasAtTheEnd && this.follow());
    this.resizing.observe(this.$el);
  },
  beforeUnmount() {
    this.resizing.disconnect();
  },
  updated() {
    if (this.wasAtTheEnd) this.follow();
  },
  methods: {
    earlier: () => send("earlier"),
    follow() {
      this.wasAtTheEnd = true;
      requestAnimationFrame(() => (this.$el.scrollTop = this.$el.scrollHeight));
    },
    scrolled() {
      const { scrollTop, scrollHeight, clientHeight } = this.$el;
      if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.wasAtTheEnd = true;
      else if (scrollTop < this.top) this.wasAtTheEnd = false;
      this.top = scrollTop;
    },
  },
  template: `
    <div class="log" role="log" aria-label="The log" tabindex="0" @scroll.passive="scrolled">
      <button v-if="state.earlier" class="quiet" @click="earlier">Show earlier lines</button>
      <p v-if="!entries.length" class="hint">Nothing has happened yet. Every step will be told here.</p>
      <div v-for="entry in entries" :key="entry.key" class="entry">
        <h3 v-for="heading in entry.headings">{{ heading.text }}</h3>
        <button v-if="entry.number && entry.lines.length" title="Open: every term, amend or drop" @click="$emit('open', entry.number)"><LogLines :lines="entry.lines" /></button>
        <LogLines v-else :lines="entry.lines" />
      </div>
    </div>`,
};

// One combatant. It shows whatever the view has, which for a player's foe is little.
import { spaced, timeLeft } from "../words.js";

export default {
  props: { who: Object, pickable: Boolean, picked: Boolean, label: String, showsSide: Boolean },
  emits: ["pick"],
  watch: {
    // In a crowd, whoever's turn it is may be off the screen. On a phone the controls would scroll away instead,
    // and so would a map.
    "fight.next"(name) {
      if (name === this.who.name && !this.fight.zones.length && matchMedia("(min-width: 900px)").matches)
        this.$nextTick(() => this.$el.scrollIntoView({ block: "nearest" }));
    },
  },
  computed: {
    share: ({ state, who }) => state.health_bars[who.name],
    marks({ who, fight }) {
      const conditions = Object.entries(who.conditions).map(([name, rounds]) =>
        [spaced(name), who.sheet?.labels?.[name] !== undefined && "label", timeLeft(fight, rounds)]
          .filter(Boolean)
          .join(" · "),
      );
      return [
        who.status !== "active" && who.status,
        who.hazard && "hazard",
        who.hidden && "hidden",
        who.surprised && "surprised",
        ...conditions,
      ].filter(Boolean);
    },
    facts({ who: { zone, counters = {}, uses = {}, columns = {} } }) {
      return [
        ...(zone ? [["in", zone]] : []),
        ...Object.entries(counters).map(([name, value]) => [spaced(name), value]),
        ...Object.entries(uses).map(([name, one]) => [spaced(name), `${one.left}/${one.uses}`]),
        // A cell such as "Dodge 21" needs no heading such as "Dodges".
        ...Object.entries(columns)
          .filter(([, cell]) => cell)
          .map(([heading, cell]) => [cell.startsWith(`${heading.replace(/s$/, "")} `) ? "" : heading, cell]),
      ];
    },
  },
  template: `
    <li :data-name="who.name" :class="['card panel', { next: fight.next === who.name, picked, pickable, down: !who.standing && !(who.hazard && who.status === 'active'), unseen: who.hidden }]">
      <div class="card-head one-line">
        <button v-if="pickable" class="name" :aria-pressed="picked" :aria-label="'Target ' + who.name" @click="$emit('pick')">{{ who.name }}</button>
        <span v-else class="name">{{ who.name }}</span>
        <span v-if="picked" class="badge aim">Target</span>
        <span v-else-if="label" class="badge turn">{{ label }}</span>
        <span v-else-if="who.acted" class="badge">Acted</span>
        <slot />
      </div>
      <div class="health">
        <b :class="{ harm: share?.steps && share.after < 100 }">{{ who.health }}</b>
        <span v-if="who.pending" :class="who.pending > 0 ? 'harm' : 'help'">{{ who.pending > 0 ? "−" : "+" }}{{ Math.abs(who.pending) }} pending</span>
        <small v-else-if="showsSide">{{ who.side }}</small>
      </div>
      <div v-if="share" :class="['bar', { low: share.after < 34, stepped: share.steps }]" :style="{ '--steps': share.steps }" aria-hidden="true">
        <span class="going" :style="{ width: share.now + '%' }"></span><span :style="{ width: share.after + '%' }"></span>
      </div>
      <div v-if="marks.length" class="marks"><span v-for="mark in marks">{{ isolated(mark) }}</span></div>
      <div v-if="facts.length" class="facts"><span v-for="[name, value] in facts"><bdi>{{ name }}</bdi> <b>{{ value }}</b></span></div>
    </li>`,
};

// The map on the GM's screen, where anyone can be moved by the rules, or put anywhere.

import { isMovement } from "../fight/action_draft.js";
import FightMap, { verbToward } from "../map/fight_map.js";
import { send, useAct } from "../messages.js";
import ZoneForm from "./dialogs/zone_form.js";

export default {
  props: { draft: Object },
  emits: ["aim"],
  components: { FightMap, ZoneForm },
  setup: () => ({ act: useAct() }),
  data: () => ({ isPlacing: false, isEditing: false, carried: null, tried: null }),
  computed: {
    offers: ({ state }) => ({ place: state.menus.steps.includes("place"), zone: state.menus.steps.includes("zone") }),
    // The button beside a refusal stands for its advice on what to type.
    refused: ({ act }) =>
      act.refused?.map((each) => ({ ...each, message: each.message.replace(/ \([^()]*`force`[^()]*\)$/, "") })),
    hint({ isPlacing, draft }) {
      if (isPlacing) return "Drag anyone anywhere, or click a token and then a zone. It costs them nothing.";
      if (draft.reach?.blast) return "Click a zone to aim the blast. Drag a token to move it.";
      return "Click a token to aim. Click a lit zone, or drag, to move.";
    },
  },
  watch: {
    "state.stamp"() {
      this.act.refused = this.carried = null;
    },
  },
  methods: {
    async optionsOf(name) {
      if (name === this.state.acting?.name) return this.state.acting.options;
      if (this.carried?.name !== name) this.carried = { name, options: (await send("ways", { name })).ways ?? {} };
      return this.carried.options;
    },
    lift(name) {
      if (name && !this.isPlacing) this.optionsOf(name);
    },
    place(name, to) {
      this.tried = null;
      this.act.step("place", { who: name, to });
    },
    async move(name, to) {
      if (this.isPlacing) return this.place(name, to);
      const { draft } = this;
      const isActor = name === this.state.acting?.name;
      const isChosen = isActor && isMovement(draft.option);
      const verb = verbToward(to, await this.optionsOf(name), isChosen && draft.verb) ?? "move";
      this.tried = { name, to };
      const isDone = await this.act.run("step", { verb, by: name, values: { to }, force: isActor && draft.force });
      if (isDone && isChosen) draft.clear();
    },
  },
  template: `
    <section class="gm-map" aria-label="The ground">
      <header>
        <h2>Map</h2><span class="hint spread">{{ hint }}</span>
        <button v-if="offers.place" class="quiet" :aria-pressed="isPlacing" title="Put anyone anywhere, whatever the rules say" @click="isPlacing = !isPlacing">Place freely</button>
        <button v-if="offers.zone" class="quiet" @click="isEditing = true">Zones…</button>
      </header>
      <FightMap :draft="draft" :movable="everyone" :carried="carried" :isPlacing="isPlacing"
        @aim="$emit('aim', $event)" @go="move(state.acting.name, $event)" @move="move" @lift="lift" />
      <div v-if="act.refused" class="line-up refused-move">
        <Findings class="spread" :of="refused" />
        <button v-if="tried && offers.place" @click="place(tried.name, tried.to)"><span>Put <bdi>{{ tried.name }}</bdi> there anyway</span></button>
        <button class="quiet" @click="act.refused = null">Dismiss</button>
      </div>
      <Modal v-if="isEditing" title="Zones" @close="isEditing = false"><ZoneForm @done="isEditing = false" /></Modal>
    </section>`,
};

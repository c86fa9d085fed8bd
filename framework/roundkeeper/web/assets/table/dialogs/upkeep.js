// Upkeep between fights: the party and its file, rest, the next encounter, and the exports.

import Question from "../../deciding/question.js";
import { send, useAct } from "../../messages.js";
import Field from "../../parts/field.js";
import Findings from "../../parts/findings.js";
import Modal from "../../parts/modal.js";
import Told from "../../parts/told.js";
import Hero from "../../party/hero.js";
import { Changes } from "../../party/keep.js";
import NewHero from "../../party/new_hero.js";
import { useParty } from "../../party/status.js";

export default {
  emits: ["close"],
  inject: ["state"],
  components: { Changes, Field, Findings, Hero, Modal, NewHero, Question, Told },
  setup: () => ({ act: useAct(), party: useParty() }),
  data() {
    const heroes = this.state.fight.combatants
      .filter((who) => who.role === "pc" && who.status !== "dead")
      .map((who) => who.name);
    return { place: "", rest: { by: heroes }, encounters: [], next: "" };
  },
  computed: {
    latest: ({ state: { fight } }) => (fight.question ? [] : (fight.log.at(-1)?.told ?? [])),
    names: ({ state }) => state.fight.combatants.filter((who) => who.status !== "dead").map((who) => who.name),
    restFields({ state }) {
      const { by, days, hours, ...others } = Object.fromEntries(
        state.forms.rest.fields.map((each) => [each.key, each]),
      );
      return [{ ...by, label: "Who rests", help: "" }, hours, days, ...Object.values(others)];
    },
    sides: ({ state }) => [
      ...new Set(state.fight.combatants.filter((who) => who.role === "pc").map((who) => who.side)),
    ],
  },
  async created() {
    this.encounters = (await send("choices")).encounters ?? [];
  },
  methods: {
    download(query) {
      this.place = "download";
      this.act.download(`/export?${new URLSearchParams(query)}`);
    },
    async run(place, answer) {
      this.place = place;
      // Rest and first aid leave the page open, for the rest of the upkeep.
      if ((await answer) && ["next", "adventure"].includes(place)) this.$emit("close");
    },
  },
  template: `
    <Modal title="Upkeep" @close="$emit('close')">
      <Question v-if="state.fight.question" :key="state.asked" :question="state.fight.question" mayCancel isGm />
      <Changes :party="party" />
      <section v-if="party.status" class="upkeep" aria-label="The party">
        <ul><Hero v-for="hero in party.status.heroes" :key="hero.name" :hero="hero" /></ul>
        <NewHero :side="party.status.side" />
      </section>
      <form v-if="state.fight.adventure?.next" @submit.prevent="run('adventure', act.run('go_on'))">
        <h3>{{ state.fight.adventure.name }}: fight {{ state.fight.adventure.fight }} of {{ state.fight.adventure.fights }}</h3>
        <p v-if="state.fight.adventure.steps.length">On the way: {{ state.fight.adventure.steps.join("; ") }}.</p>
        <button class="primary">Go on to {{ state.fight.adventure.next }}</button>
        <Findings v-if="place === 'adventure'" :of="act.refused" />
      </form>
      <form v-if="!state.forms.tend" @submit.prevent="run('tend', act.step('tend', {}))">
        <h3>Tend wounds</h3>
        <p>The party patches itself up with what it has, such as first aid, spells and potions.</p>
        <button>Tend wounds</button>
        <Findings v-if="place === 'tend'" :of="act.refused" />
        <div v-if="place === 'tend' && !act.refused && !act.busy" role="status"><Told :lines="latest" /></div>
      </form>
      <form @submit.prevent="run('rest', act.step('rest', rest))">
        <h3>Rest</h3>
        <div class="fields"><Field v-for="field in restFields" :field="field" v-model="rest[field.key]" :combatants="names" /></div>
        <button :disabled="!rest.by.length">Rest</button>
        <Findings v-if="place === 'rest'" :of="act.refused" />
        <div v-if="place === 'rest' && !act.refused && !act.busy" role="status"><Told :lines="latest" /></div>
      </form>
      <form @submit.prevent="run('next', act.run('go_on', { reference: next }))">
        <h3>{{ state.fight.adventure?.next ? "Another encounter instead" : "The next encounter" }}</h3>
        <div class="line-up">
          <label class="field">With the party as it is now
            <select v-model="next" required><option v-for="each in encounters" :value="each.reference">{{ each.name }} ({{ each.reference }})</option></select>
          </label>
          <button :class="{ primary: !state.fight.adventure?.next }">Go on</button>
        </div>
        <Findings v-if="place === 'next'" :of="act.refused" />
      </form>
      <h3>Download</h3>
      <div class="chips">
        <button @click="download({ what: 'log' })">The log</button>
        <button @click="download({ what: 'players-log' })">The players' log</button>
        <button v-for="side in sides" @click="download({ side })">Sheets of {{ side }}</button>
        <button @click="download({ what: 'example' })">A worked example</button>
        <a class="button" :href="'/handout?file=' + encodeURIComponent(state.fight.save.path)" target="_blank">A handout to print</a>
      </div>
      <Findings v-if="place === 'download'" :of="act.refused" />
      <p class="hint">Every step is saved in {{ state.fight.save.path }}.</p>
    </Modal>`,
};

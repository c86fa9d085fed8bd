// Upkeep between fights: the party and its file, rest, the next encounter, and the exports.

import Question from "../../deciding/question.js";
import StepField from "../../fight/step_field.js";
import { useAct, useAnswer } from "../../messages.js";
import Hero from "../../party/hero.js";
import NewHero from "../../party/new_hero.js";
import PartyFile from "../../party/party_file.js";
import { useParty } from "../../party/status.js";

export default {
  emits: ["close"],
  components: { PartyFile, StepField, Hero, NewHero, Question },
  setup: () => ({ act: useAct(), party: useParty(), choices: useAnswer("choices") }),
  data({ fight }) {
    const heroes = fight.combatants.filter((who) => who.role === "pc" && who.status !== "dead");
    return { rest: { by: heroes.map((who) => who.name) }, next: "" };
  },
  computed: {
    latest: ({ fight }) => (fight.question ? [] : (fight.log.at(-1)?.told ?? [])),
    names: ({ fight }) => fight.combatants.filter((who) => who.status !== "dead").map((who) => who.name),
    restFields({ state }) {
      const { by, days, hours, ...others } = Object.fromEntries(
        state.forms.rest.fields.map((each) => [each.key, each]),
      );
      return [{ ...by, label: "Who rests", help: "" }, hours, days, ...Object.values(others)];
    },
    sides: ({ fight }) => [...new Set(fight.combatants.filter((who) => who.role === "pc").map((who) => who.side))],
  },
  methods: {
    download(query) {
      this.act.at("download").download(`/export?${new URLSearchParams(query)}`);
    },
    // Rest and first aid leave the dialog open, for the rest of the upkeep.
    async goOn(place, message) {
      if (await this.act.at(place).run("go_on", message)) this.$emit("close");
    },
  },
  template: `
    <Modal title="Upkeep" @close="$emit('close')">
      <Question v-if="fight.question" :key="state.asked" :question="fight.question" mayCancel />
      <PartyFile :known="party" />
      <section v-if="party.status" class="upkeep" aria-label="The party">
        <ul><Hero v-for="hero in party.status.heroes" :key="hero.name" :hero="hero" /></ul>
        <NewHero :side="party.status.side" />
      </section>
      <form v-if="fight.adventure?.next" @submit.prevent="goOn('adventure')">
        <h3>{{ fight.adventure.name }}: fight {{ fight.adventure.fight }} of {{ fight.adventure.fights }}</h3>
        <p v-if="fight.adventure.steps.length">On the way: {{ fight.adventure.steps.join("; ") }}.</p>
        <button class="primary">Go on to {{ fight.adventure.next }}</button>
        <Findings :of="act.refusedAt('adventure')" />
      </form>
      <form v-if="!state.forms.tend" @submit.prevent="act.at('tend').step('tend', {})">
        <h3>Tend wounds</h3>
        <p>The party patches itself up with what it has, such as first aid, spells and potions.</p>
        <button>Tend wounds</button>
        <Findings :of="act.refusedAt('tend')" />
        <div v-if="act.place === 'tend' && !act.refused && !act.busy" role="status"><LogLines :lines="latest" /></div>
      </form>
      <form @submit.prevent="act.at('rest').step('rest', rest)">
        <h3>Rest</h3>
        <div class="fields"><StepField v-for="field in restFields" :field="field" v-model="rest[field.key]" :combatants="names" /></div>
        <button :disabled="!rest.by.length">Rest</button>
        <Findings :of="act.refusedAt('rest')" />
        <div v-if="act.place === 'rest' && !act.refused && !act.busy" role="status"><LogLines :lines="latest" /></div>
      </form>
      <form @submit.prevent="goOn('next', { reference: next })">
        <h3>{{ fight.adventure?.next ? "Another encounter instead" : "The next encounter" }}</h3>
        <div class="line-up">
          <label class="field">With the party as it is now
            <select v-model="next" required><option v-for="each in choices?.encounters" :value="each.reference">{{ each.name }} ({{ each.reference }})</option></select>
          </label>
          <button :class="{ primary: !fight.adventure?.next }">Go on</button>
        </div>
        <Findings :of="act.refusedAt('next')" />
      </form>
      <h3>Download</h3>
      <div class="chips">
        <button @click="download({ what: 'log' })">The log</button>
        <button @click="download({ what: 'players-log' })">The players' log</button>
        <button v-for="side in sides" @click="download({ side })">Sheets of {{ side }}</button>
        <button @click="download({ what: 'example' })">A worked example</button>
        <a class="button" :href="'/handout?file=' + encodeURIComponent(fight.save.path)" target="_blank">A handout to print</a>
      </div>
      <Findings :of="act.refusedAt('download')" />
      <p class="hint">Every step is saved in {{ fight.save.path }}.</p>
    </Modal>`,
};

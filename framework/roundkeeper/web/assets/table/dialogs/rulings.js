// Every ruling of the GM's about one combatant.

import Sheet from "../../fight/sheet.js";
import Switch from "../../fight/switch.js";
import { send, useAct, useAnswer } from "../../messages.js";
import SheetPart from "../../party/sheet_part.js";
import { state } from "../../state.js";

const blank = () => ({ amount: "", condition: "", rounds: "", change: { part: "", value: "" }, weapon: "", name: "" });

export default {
  props: { who: Object },
  emits: ["close"],
  components: { Sheet, SheetPart, Switch },
  setup: (props) => ({
    act: useAct(),
    answer: useAnswer("sheet", () => ({ name: props.who.name, stamp: state.value.stamp })),
  }),
  data: () => ({ typed: blank(), showsOnlyTheSheet: false }),
  computed: {
    menus: ({ state }) => state.menus,
    counters: ({ who, menus }) => ({
      ...Object.fromEntries(Object.entries(who.uses).map(([name, one]) => [name, `${one.left} of ${one.uses}`])),
      ...Object.fromEntries(menus.counters.map((name) => [name, 0])),
      ...who.counters,
    }),
  },
  mounted() {
    if (matchMedia("(pointer: fine)").matches) this.$refs.amount.focus();
  },
  methods: {
    // A ruleset's own action of the same name hides one of the GM's steps.
    offers(verb) {
      return this.menus.steps.includes(verb);
    },
    async rule(place, kind, data, staysOpen = false) {
      this.act.at(place);
      const run = place === "counter" ? this.act.runInTurn : this.act.run;
      if (!(await run(kind, { name: this.who.name, ...data }))) return;
      if (place in this.typed) this.typed[place] = blank()[place];
      if (!staysOpen || this.fight.question) this.$emit("close");
    },
    step(place, verb, values = {}, staysOpen = false) {
      this.rule(place, "step", { verb, values: { who: this.who.name, ...values } }, staysOpen);
    },
    clear(name) {
      this.step("condition", "gm", { then: { clear: name }, label: !this.menus.conditions.includes(name) }, true);
    },
    async letAct() {
      await send("pick_actor", { name: this.who.name });
      this.$emit("close");
    },
  },
  template: `
    <Modal :title="who.name" @close="$emit('close')">
      <p class="lead">{{ who.health }}<template v-if="who.status !== 'active'">, {{ who.status }}</template> · {{ who.side }}
        <button class="quiet" @click="showsOnlyTheSheet = !showsOnlyTheSheet">{{ showsOnlyTheSheet ? "Back to the rulings" : "Stat block" }}</button>
      </p>
      <Sheet v-if="showsOnlyTheSheet" :sections="answer?.sheet" />
      <template v-else>
      <form class="line-up" @submit.prevent="rule('amount', 'amount', { amount: typed.amount, heals: $event.submitter.value === 'heal' })">
        <label class="field">Damage or healing <input ref="amount" v-model="typed.amount" placeholder="5, 2d4 or 8 fire" autocomplete="off" required></label>
        <button class="primary" value="damage" title="It lands at once, and skips armor">Damage</button>
        <button value="heal">Heal</button>
      </form>
      <Findings :of="act.refusedAt('amount')" />
      <form class="line-up" @submit.prevent="rule('condition', 'give', { what: typed.condition, rounds: String(typed.rounds) })">
        <label class="field">Condition or label <input v-model="typed.condition" list="conditions" autocomplete="off" aria-describedby="about-labels" required></label>
        <datalist id="conditions"><option v-for="name in [...menus.conditions, ...menus.states]" :value="spaced(name)" /></datalist>
        <label class="field narrow">More rounds <input v-model="typed.rounds" type="number" min="0" placeholder="no end"></label>
        <button>Give</button>
      </form>
      <p id="about-labels" class="hint">A word that the rules do not know is a plain label, which changes no roll.</p>
      <div v-if="Object.keys(who.conditions).length" class="chips">
        <button v-for="(rounds, name) in who.conditions" @click="clear(name)">Clear {{ spaced(name) }} <small>{{ timeLeft(fight, rounds) }}</small></button>
      </div>
      <Findings :of="act.refusedAt('condition')" />
      <div v-for="(held, name) in counters" class="line-up counter">
        <span class="spread">{{ capital(spaced(name)) }} <b>{{ held }}</b></span>
        <button v-for="verb in ['spend', 'gain', 'reset']" :aria-label="capital(verb) + ' ' + spaced(name)" :data-repeats="verb !== 'reset' || null"
          @click="step('counter', 'gm', { then: { [verb]: name } }, true)">{{ capital(verb) }}</button>
      </div>
      <Findings :of="act.refusedAt('counter')" />
      <h3>In the fight</h3>
      <div class="chips">
        <button @click="letAct">Act now</button>
        <template v-if="fight.in_round">
          <button v-if="offers('order')" @click="step('turn', 'order', { order: [who.name] })">Go first</button>
          <button v-if="offers('delay')" @click="step('turn', 'delay', { by: who.name })">Delay</button>
        </template>
        <button v-if="offers(who.hidden ? 'reveal' : 'hide')" @click="step('turn', who.hidden ? 'reveal' : 'hide')">{{ who.hidden ? "Reveal" : "Hide from players" }}</button>
        <template v-for="status in menus.statuses">
          <button v-if="status !== who.status" @click="step('turn', 'gm', { then: { status } })">Make {{ status }}</button>
        </template>
        <button @click="step('turn', 'leave')">Leave the fight</button>
      </div>
      <Findings :of="act.refusedAt('turn')" />
      <Switch :on="state.real_dice.includes(who.name)" kind="real_dice" :message="{ names: [who.name] }">Ask for real dice</Switch>
      <h3>The sheet</h3>
      <Sheet :sections="answer?.sheet" />
      <template v-if="offers('set')">
        <form class="line-up" @submit.prevent="rule('change', 'change_sheet', { parts: { [typed.change.part]: typed.change.value } }, true)">
          <SheetPart :row="typed.change" partLabel="Part to change" valueLabel="Its new value" required />
          <button>Change</button>
        </form>
        <Findings :of="act.refusedAt('change')" />
        <form v-if="menus.weapons.length" class="line-up" @submit.prevent="rule('weapon', 'give_weapon', { weapon: typed.weapon }, true)">
          <label class="field">Another weapon <select v-model="typed.weapon" required><option v-for="name in menus.weapons" :value="name">{{ name }}</option></select></label>
          <button>Add</button>
        </form>
        <Findings :of="act.refusedAt('weapon')" />
      </template>
      <form v-if="offers('rename')" class="line-up" @submit.prevent="rule('name', 'rename', { to: typed.name })">
        <label class="field">New name <input v-model="typed.name" autocomplete="off" required></label>
        <button>Rename</button>
      </form>
      <Findings :of="act.refusedAt('name')" />
      </template>
    </Modal>`,
};

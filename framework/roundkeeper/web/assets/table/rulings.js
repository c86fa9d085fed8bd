// Every ruling of the GM's about one combatant. Each is sent as the line that the terminal takes for it.
import { send, useAct } from "../messages.js";
import Findings from "../parts/findings.js";
import Modal from "../parts/modal.js";
import Sheet from "../parts/sheet.js";
import { capital, quoted, spaced, timeLeft } from "../words.js";

export default {
  props: { who: Object },
  emits: ["close"],
  inject: ["state"],
  components: { Findings, Modal, Sheet },
  setup: () => ({ act: useAct() }),
  data: () => ({ place: "", typed: { amount: "", condition: "", rounds: "", sheet: "", weapon: "", name: "" } }),
  computed: {
    it: ({ who }) => quoted(who.name),
    counters: ({ who, state }) => [...new Set([...Object.keys(who.counters), ...state.menus.counters])],
  },
  mounted() {
    if (matchMedia("(pointer: fine)").matches) this.$refs.amount.focus();
  },
  methods: {
    capital,
    quoted,
    spaced,
    timeLeft,
    refusedAt(place) {
      return this.place === place ? this.act.refused : null;
    },
    async rule(place, line, staysOpen = false) {
      this.place = place;
      if (!(await this.act.line(line))) return;
      if (place in this.typed) this.typed[place] = "";
      if (!staysOpen || this.state.fight.question) this.$emit("close");
    },
    // A typed `give` would take "chain" for armor, and "dagger" for a weapon.
    give() {
      const { condition, rounds } = this.typed;
      const then = { give: condition.trim(), ...(rounds !== "" && { rounds }) };
      this.rule("condition", JSON.stringify({ do: "gm", who: this.who.name, then, label: true }));
    },
    async letAct() {
      await send("pick_actor", { name: this.who.name });
      this.$emit("close");
    },
    realDice(on) {
      send("real_dice", { names: [this.who.name], on });
    },
  },
  template: `
    <Modal :title="who.name" @close="$emit('close')">
      <p class="lead">{{ who.health }}<template v-if="who.status !== 'active'">, {{ who.status }}</template> · {{ who.side }}</p>
      <form class="line-up" @submit.prevent="rule('amount', $event.submitter.value + ' ' + it + ' ' + typed.amount)">
        <label class="field">Damage or healing <input ref="amount" v-model="typed.amount" placeholder="5, or 2d4" autocomplete="off" required></label>
        <button class="primary" value="damage" title="It lands at once, and skips armor">Damage</button>
        <button value="heal">Heal</button>
      </form>
      <Findings :of="refusedAt('amount')" />
      <form class="line-up" @submit.prevent="give">
        <label class="field">Condition or label <input v-model="typed.condition" list="conditions" autocomplete="off" required></label>
        <datalist id="conditions"><option v-for="name in state.menus.conditions" :value="name" /></datalist>
        <label class="field narrow">More rounds <input v-model="typed.rounds" type="number" min="0" placeholder="no end"></label>
        <button>Give</button>
      </form>
      <div v-if="Object.keys(who.conditions).length" class="chips">
        <button v-for="(rounds, name) in who.conditions" @click="rule('condition', 'clear ' + it + ' ' + quoted(name), true)">Clear {{ name }} <small>{{ timeLeft(state.fight, rounds) }}</small></button>
      </div>
      <Findings :of="refusedAt('condition')" />
      <div v-for="name in counters" class="line-up counter">
        <span class="spread">{{ capital(spaced(name)) }} <b>{{ who.counters[name] ?? 0 }}</b></span>
        <button v-for="verb in ['spend', 'gain', 'reset']" :aria-label="capital(verb) + ' ' + spaced(name)" @click="rule('counter', verb + ' ' + it + ' ' + quoted(name), true)">{{ capital(verb) }}</button>
      </div>
      <Findings :of="refusedAt('counter')" />
      <h3>In the fight</h3>
      <div class="chips">
        <button @click="letAct">Act now</button>
        <template v-if="state.fight.in_round">
          <button @click="rule('turn', 'order ' + it)">Go first</button>
          <button @click="rule('turn', it + ' delays')">Delay</button>
        </template>
        <button @click="rule('turn', (who.hidden ? 'reveal ' : 'hide ') + it)">{{ who.hidden ? "Reveal" : "Hide from players" }}</button>
        <template v-for="status in state.menus.statuses">
          <button v-if="status !== who.status" @click="rule('turn', status + ' ' + it)">Make {{ status }}</button>
        </template>
        <button @click="rule('turn', 'leave ' + it)">Leave the fight</button>
      </div>
      <Findings :of="refusedAt('turn')" />
      <label class="check"><input type="checkbox" :checked="state.real_dice.includes(who.name)" @change="realDice($event.target.checked)"> <span>Ask for real dice</span></label>
      <h3>The sheet</h3>
      <Sheet :sheet="who.sheet" />
      <form class="line-up" @submit.prevent="rule('sheet', 'set ' + it + ' ' + typed.sheet, true)">
        <label class="field">Change the sheet <input v-model="typed.sheet" placeholder="a part of it, then its new value" autocomplete="off" required></label>
        <button>Change</button>
      </form>
      <Findings :of="refusedAt('sheet')" />
      <form v-if="state.menus.weapons.length" class="line-up" @submit.prevent="rule('weapon', 'give ' + it + ' ' + quoted(typed.weapon), true)">
        <label class="field">Another weapon <select v-model="typed.weapon" required><option v-for="name in state.menus.weapons" :value="name">{{ name }}</option></select></label>
        <button>Add</button>
      </form>
      <Findings :of="refusedAt('weapon')" />
      <form class="line-up" @submit.prevent="rule('name', 'rename ' + it + ' ' + quoted(typed.name.trim()))">
        <label class="field">New name <input v-model="typed.name" autocomplete="off" required></label>
        <button>Rename</button>
      </form>
      <Findings :of="refusedAt('name')" />
    </Modal>`,
};

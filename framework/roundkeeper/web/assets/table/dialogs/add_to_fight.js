// What the GM adds to the fight as a whole: newcomers, those who return, a zone, a note, a surprise.
import { useAct } from "../../messages.js";
import CreatureSearch, { LONGEST_LIST } from "../../parts/creature_search.js";
import SheetPart from "../../party/sheet_part.js";
import { useParty } from "../../party/status.js";
import ZoneForm from "./zone_form.js";

export default {
  emits: ["close"],
  components: { CreatureSearch, SheetPart, ZoneForm },
  setup: () => ({ act: useAct(), LONGEST_LIST, party: useParty() }),
  data: ({ fight, state: { menus } }) => ({
    newcomers: {
      side: fight.combatants.at(-1)?.side ?? "",
      like: menus.creatures.at(-1) ?? "",
      count: 1,
      name: "",
      hidden: false,
      at: "",
    },
    parts: Object.entries(menus.sample_sheet).map(([part, example]) => ({ part, example, value: "" })),
    moreParts: [],
    note: { text: "", secret: false },
    surprised: [],
  }),
  computed: {
    waiting: ({ party }) => party.status?.heroes.filter((hero) => !hero.at_the_table) ?? [],
    sides: ({ fight }) => [...new Set(fight.combatants.map((who) => who.side))],
  },
  methods: {
    async run(place, answer) {
      this.act.at(place);
      if (await answer) this.$emit("close");
    },
    join() {
      const { like, count } = this.newcomers;
      const filled = like ? [] : [...this.parts, ...this.moreParts].filter((row) => row.value.trim());
      const parts = Object.fromEntries(filled.map((row) => [row.part, row.value]));
      this.run("join", this.act.run("join", { ...this.newcomers, count: String(count), parts }));
    },
  },
  template: `
    <Modal title="Add to the fight" @close="$emit('close')">
      <form @submit.prevent="join">
        <h3>Newcomers</h3>
        <CreatureSearch v-if="state.menus.creatures.length > LONGEST_LIST" label="Search the creatures" :names="state.menus.creatures" :descriptions="state.menus.creature_descriptions" @pick="newcomers.like = $event" />
        <div class="fields">
          <label class="field">Like <select v-model="newcomers.like"><option value="">Made up now</option><option v-for="each in state.menus.creatures" :value="each">{{ each }}</option></select></label>
          <label class="field narrow">How many <input type="number" min="1" v-model="newcomers.count" required></label>
          <label class="field">Side <input v-model="newcomers.side" list="sides" autocomplete="off" required></label>
          <datalist id="sides"><option v-for="each in sides" :value="each" /></datalist>
          <label class="field">Name <input v-model="newcomers.name" :placeholder="newcomers.like" :required="!newcomers.like" autocomplete="off"></label>
          <label v-if="fight.zones.length" class="field">Where <select v-model="newcomers.at"><option value="">Where their side began</option><option v-for="zone in fight.zones" :value="zone.name">{{ zone.name }}</option></select></label>
          <label class="check"><input type="checkbox" v-model="newcomers.hidden"> Hidden from the players</label>
        </div>
        <template v-if="!newcomers.like">
          <p class="hint">Fill in the parts of its sheet that matter. A weapon is one of the rules', or a name with its dice, such as club 2d6.</p>
          <div class="fields"><label v-for="row in parts" class="field">{{ row.part }} <input v-model="row.value" :placeholder="'such as ' + row.example" autocomplete="off"></label></div>
          <div v-for="row in moreParts" class="line-up"><SheetPart :row="row" partLabel="Another part" valueLabel="Its value" /></div>
        </template>
        <div class="chips">
          <button class="primary">Bring them in</button>
          <button v-if="!newcomers.like" type="button" class="quiet" @click="moreParts.push({ part: '', value: '' })">One more part</button>
          <button v-for="each in state.away" type="button" @click="run('join', act.step('return', { who: each }))">{{ each }} returns</button>
          <button v-for="hero in waiting" type="button" @click="run('join', act.run('bring_in', { name: hero.name, at: newcomers.at }))">{{ hero.name }} of the party joins</button>
        </div>
        <Findings :of="act.refusedAt('join')" />
      </form>
      <ZoneForm v-if="state.menus.steps.includes('zone')" @done="$emit('close')" />
      <form v-if="state.menus.steps.includes('note')" @submit.prevent="run('note', act.step('note', note))">
        <h3>A note in the log</h3>
        <div class="line-up">
          <label class="field">Note <input v-model="note.text" autocomplete="off" required></label>
          <label class="check"><input type="checkbox" v-model="note.secret"> Secret</label>
          <button>Write it</button>
        </div>
        <Findings :of="act.refusedAt('note')" />
      </form>
      <form v-if="!fight.in_round" @submit.prevent="run('start', act.step('start_round', { surprised }))">
        <h3>A surprise round</h3>
        <p class="hint">Those who are surprised have no action in it, and are unaware of its attacks.</p>
        <div class="chips">
          <label v-for="each in [...sides, ...everyone]" class="chip"><input type="checkbox" :value="each" v-model="surprised"> {{ each }}</label>
          <button :disabled="!surprised.length">Start with these surprised</button>
        </div>
        <Findings :of="act.refusedAt('start')" />
      </form>
    </Modal>`,
};

// One hero between fights: whether they are here, their loot, and a change to their sheet.
import { useAct } from "../messages.js";
import { listed } from "../words.js";
import Gear from "./gear.js";
import SheetPart from "./sheet_part.js";

export default {
  props: { hero: Object },
  components: { Gear, SheetPart },
  setup: () => ({ act: useAct() }),
  data: () => ({ row: { part: "", value: "" }, weapon: "" }),
  computed: {
    card: ({ state, hero }) => state.fight.combatants.find((who) => who.name === hero.name),
    standing({ card, hero }) {
      if (card) return listed(card.health, card.status !== "active" && card.status);
      return hero.at_the_table ? "has left this fight" : "not in this fight";
    },
    isHere: ({ hero }) => hero.at_the_table && hero.present,
  },
  methods: {
    async attend({ target }) {
      const { name, at_the_table } = this.hero;
      const parts = { present: target.checked ? "yes" : "no" };
      const answer = await (at_the_table
        ? this.act.run("change_sheet", { name, parts })
        : this.act.run("bring_in", { name }));
      if (!answer) target.checked = this.isHere;
    },
    async change() {
      const { hero, row } = this;
      if (await this.act.run("change_sheet", { name: hero.name, parts: { [row.part]: row.value } }))
        this.row = { part: "", value: "" };
    },
    async arm() {
      if (await this.act.run("give_weapon", { name: this.hero.name, weapon: this.weapon })) this.weapon = "";
    },
  },
  template: `
    <li :aria-label="hero.name">
      <div class="line-up">
        <p class="spread"><b><bdi>{{ hero.name }}</bdi></b> <span class="hint">{{ standing }}</span></p>
        <label class="check"><input type="checkbox" :aria-label="hero.name + ' is here tonight'" :checked="isHere" @change="attend"> Here tonight</label>
      </div>
      <details v-if="card">
        <summary>Loot, skills and notes<span v-if="hero.gear?.length" class="hint"> · {{ hero.gear.map((each) => each.join(" ")).join(", ") }}</span></summary>
        <Gear v-if="hero.gear" :name="hero.name" :gear="hero.gear" />
        <form class="line-up" @submit.prevent="change">
          <SheetPart :row="row" partLabel="Skill, or other part" valueLabel="New value" required />
          <button>Change</button>
        </form>
        <form v-if="state.menus.weapons.length" class="line-up" @submit.prevent="arm">
          <label class="field">Weapon <select v-model="weapon" required><option v-for="each in state.menus.weapons" :value="each">{{ each }}</option></select></label>
          <button>Give it</button>
        </form>
        <p v-if="hero.notes" class="hint lines">The player's notes: {{ hero.notes }}</p>
      </details>
      <Findings :of="act.refused" />
    </li>`,
};

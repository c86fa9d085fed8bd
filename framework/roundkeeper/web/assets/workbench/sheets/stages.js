// An adventure's fights, and the steps between them.

import { fold } from "../../words.js";
import { fromHere } from "../cookbook.js";
import { isRecord, isYes } from "../data_node.js";
import { benchLink } from "./sides.js";

export default {
  inject: ["doc", "root"],
  computed: {
    stages: ({ root }) => root.at("adventure"),
    fights: ({ doc }) =>
      doc.context.fights
        .filter((file) => file.kind === "encounter")
        .map((file) => ({
          value: fromHere(doc, file),
          label: `${file.name} (${file.reference})`,
          shipped: file.shipped,
        })),
  },
  methods: {
    benchLink,
    isRecord,
    isYes,
    isRest: (stage) => fold(stage.at("do").value) === "rest",
    isTending: (stage) => fold(stage.at("do").value) === "tend",
    lengths: (stage) => ["days", "hours"].filter((unit) => stage.at(unit).exists),
    addFight() {
      // A sample's party may go by another name, so one of the folder's is the likelier to fit.
      const used = this.stages.items.map((stage) => stage.value).filter((stage) => !isRecord(stage));
      const unused = this.fights.find((fight) => !fight.shipped && !used.includes(fight.value));
      this.stages.push(unused?.value ?? used.at(-1) ?? this.fights[0].value, true);
    },
  },
  template: `
    <div class="stack">
      <p class="hint">The party of the first fight goes on to the others with its wounds, and with whatever it has spent.</p>
      <ol class="stages stack">
        <li v-for="(stage, at) in stages.items" :key="at" class="clause panel">
          <div class="stack">
            <div v-if="!isRecord(stage.value)" class="sentence">
              <b>Fight</b> <DropDown :label="'Stage ' + (at + 1)" :value="stage.value" :options="fights" @pick="stage.value = $event" />
              <a v-if="/\\.ya?ml$/i.test(stage.value)" class="button" :href="benchLink(doc, stage.value)">Change it</a>
            </div>
            <div v-else-if="isRest(stage)" class="sentence">
              <b>Rest</b>
              <template v-for="unit in lengths(stage)">
                <NodeText :node="stage.at(unit)" :label="'Length of rest ' + (at + 1)" />
                <DropDown label="Unit" :value="unit" :options="['hours', 'days']" @pick="stage.at(unit).rename($event)" />
              </template>
              <label class="check"><input type="checkbox" :checked="isYes(stage.at('care').value)" @change="stage.at('care').put($event.target.checked && 'true')"> with care</label>
            </div>
            <div v-else-if="isTending(stage)" class="sentence"><b>Tend wounds</b> with first aid, spells, potions and whatever else the party has</div>
            <TextBox v-else :value="stage.value" />
            <NodeFindings :node="stage" />
          </div>
          <span class="buttons">
            <IconButton v-if="at" icon="arrow_upward" :label="'Move up stage ' + (at + 1)" @click="stage.moveUp()" />
            <IconButton v-if="stages.items.length > 1" :label="'Remove stage ' + (at + 1)" @click="stage.remove()" />
          </span>
        </li>
      </ol>
      <NodeFindings only :node="stages" />
      <div class="line-up">
        <button v-if="fights.length" @click="addFight">Add a fight</button>
        <button @click="stages.push({ do: 'rest', hours: '8' }, true)">Add a rest</button>
        <button @click="stages.push({ do: 'tend' }, true)">Tend wounds</button>
      </div>
    </div>`,
};

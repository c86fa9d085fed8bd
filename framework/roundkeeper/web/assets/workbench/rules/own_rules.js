import { copy, isOff, unusedName } from "../data_node.js";
import { Action, NEW_ACTION, NEW_TRIGGER, Rule } from "./rule.js";

export default {
  inject: ["doc", "root", "view"],
  components: { Action, Rule },
  setup: () => ({ NEW_ACTION, NEW_TRIGGER }),
  computed: {
    entries: ({ root }) =>
      ["house_rules", "actions"].flatMap((table) =>
        root.at(table).keys.map((name) => ({ table, name, node: root.at(table, name) })),
      ),
    open: ({ entries, view }) => entries.find(({ table, name }) => table === view.table && name === view.rule),
  },
  watch: {
    open: {
      immediate: true,
      handler(open) {
        if (!open && this.entries.length) this.show(this.entries[0]);
      },
    },
  },
  methods: {
    isOff,
    show({ table, name }) {
      Object.assign(this.view, { table, rule: name });
    },
    add(table, wanted, start) {
      const taken = this.entries.map((entry) => entry.name);
      const name = unusedName(wanted, taken);
      this.root.at(table, name).value = copy(start);
      this.show({ table, name });
      this.$nextTick(() => this.$el.querySelector(".rename input").select());
    },
  },
  template: `
    <div class="stack">
      <div v-if="entries.length > 1" class="chips" role="group" aria-label="The rules in this file">
        <button v-for="entry in entries" :aria-pressed="entry === open" @click="show(entry)">{{ entry.name }}</button>
      </div>
      <p v-if="!entries.length" class="hint">This file has no rule of its own yet. Add one, or switch one on in the cookbook.</p>
      <div v-if="open" :key="open.table + entries.indexOf(open)" class="stack">
        <div class="clause rule-name">
          <Rename :node="open.node" :label="open.table === 'actions' ? 'Name of the action' : 'Name of the rule'" @renamed="view.rule = $event" />
          <IconButton icon="delete_outline" :label="'Remove ' + open.name" @click="open.node.prune()" />
        </div>
        <p v-if="isOff(open.node.value)" class="hint">This switches off the rule of that name in a ruleset that this one is built on.</p>
        <component v-else :is="open.table === 'actions' ? 'Action' : 'Rule'" :node="open.node" />
      </div>
      <div class="line-up"><button @click="add('house_rules', 'New rule', NEW_TRIGGER)">New rule</button><button @click="add('actions', 'new_action', NEW_ACTION)">New action</button></div>
    </div>`,
};

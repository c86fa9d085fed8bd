// The zones with their joins and tags, and where everyone starts.
import { fold } from "../../words.js";
import { unusedName } from "../data_node.js";
import WholeText from "./whole_text.js";

const Chips = {
  props: { names: Array, label: Function },
  emits: ["remove"],
  template: `
    <button v-for="name in names" :key="name" type="button" class="removable" :aria-label="label(name)" :title="label(name)" @click="$emit('remove', name)">
      {{ name }}<Icon name="close" />
    </button>`,
};

export const Zones = {
  props: { ground: Object },
  inject: ["doc", "root"],
  components: { Chips, WholeText },
  computed: { names: ({ ground }) => ground.zones.map((zone) => zone.name) },
  methods: {
    add() {
      const first = this.names.length ? [] : ["Near"];
      this.doc.change("add_zones", { names: [...first, unusedName(first.length ? "Far" : "Beyond", this.names)] });
    },
    apartFrom(zone) {
      return this.names.filter((name) => name !== zone.name && !zone.joins.includes(name));
    },
  },
  template: `
    <section class="stack" aria-label="Zones">
      <h2>Zones</h2>
      <p v-if="!names.length" class="hint">Everyone is within reach of everyone. With zones, such as a door, a hall and a dais, distance counts.</p>
      <datalist id="zone-tags"><option v-for="tag in doc.context.menus.names.tag" :value="tag" /></datalist>
      <div v-for="(zone, at) in ground.zones" :key="at" class="clause zone-row">
        <div class="sentence">
          <WholeText class="zone-name" :label="'Name of zone ' + (at + 1)" :value="zone.name" @set="doc.change('rename_zone', { old: zone.name, new: $event })" />
          <span v-if="names.length > 1" class="sentence">
            <small>joins</small>
            <Chips :names="zone.joins" :label="(other) => 'Part ' + zone.name + ' from ' + other" @remove="doc.change('join_zones', { zone: zone.name, other: $event })" />
            <DropDown v-if="apartFrom(zone).length" class="more" :label="'Join ' + zone.name + ' to'" none="+ join" :options="apartFrom(zone)" @pick="$event && doc.change('join_zones', { zone: zone.name, other: $event, on: true })" />
          </span>
          <span class="sentence tags">
            <Chips :names="zone.tags" :label="(tag) => 'Take the tag ' + tag + ' from ' + zone.name" @remove="doc.change('tag_zone', { zone: zone.name, tag: $event })" />
            <WholeText class="new-tag" list="zone-tags" placeholder="+ tag" :label="'New tag for ' + zone.name" @set="$event && doc.change('tag_zone', { zone: zone.name, tag: $event, on: true })" />
          </span>
        </div>
        <IconButton icon="delete_outline" :label="'Remove the zone ' + zone.name" @click="doc.change('remove_zone', { zone: zone.name })" />
      </div>
      <NodeFindings :node="root.at('zones')" />
      <div class="line-up"><button @click="add">{{ names.length ? "Add a zone" : "Add zones" }}</button></div>
    </section>`,
};

export const Starts = {
  props: { ground: Object },
  inject: ["doc", "root"],
  computed: {
    zones: ({ ground }) => ground.zones.map((zone) => zone.name),
    sides: ({ ground }) => Object.keys(ground.homes),
    apart: ({ root, sides }) => root.at("at").keys.filter((who) => !sides.some((side) => fold(side) === fold(who))),
    others: ({ ground, root }) =>
      [...new Set(ground.combatants.flatMap((who) => [who.sheet, who.name]))].filter(
        (who) => !root.at("at", who).exists,
      ),
  },
  methods: {
    place(who, zone) {
      this.doc.change("place", { who, zone });
    },
    add(name) {
      const who = this.ground.combatants.find((each) => [each.name, each.sheet].includes(name));
      if (who) this.place(name, who.zone);
    },
  },
  template: `
    <section class="stack" aria-label="Starting places">
      <h2>Starting places</h2>
      <div class="starts">
        <div v-for="side in sides" :key="side" class="sentence">
          <b>{{ capital(side) }}</b> in <DropDown :label="'Start of ' + side" :value="ground.homes[side]" :options="zones" @pick="place(side, $event)" />
        </div>
        <div v-for="who in apart" :key="who" class="sentence">
          {{ who }} in <DropDown :label="'Start of ' + who" :value="root.at('at', who).value" :options="zones" @pick="place(who, $event)" />
          <IconButton :label="who + ' starts with the rest'" @click="place(who, '')" />
        </div>
      </div>
      <NodeFindings :node="root.at('at')" />
      <DropDown v-if="others.length" class="more" label="Start someone apart" none="+ Start someone apart…" :options="others" @pick="add" />
    </section>`,
};

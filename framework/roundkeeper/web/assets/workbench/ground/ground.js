// Where an encounter is fought and what it is for: the map, and the forms beside it. The server makes each change.
import ZoneMap from "../../map/zone_map.js";
import { fold } from "../../words.js";
import { Goals, Waves } from "./goals.js";
import { Starts, Zones } from "./zones.js";

const arrival = ({ arrives }) => arrives && (typeof arrives === "number" ? `Round ${arrives}` : "Later");

export default {
  inject: ["doc", "root"],
  components: { Goals, Starts, Waves, ZoneMap, Zones },
  computed: {
    // By way of its text, so that the forms are not drawn again with each new figure.
    text: ({ state }) => JSON.stringify(state.ground?.result ?? null),
    ground: ({ text }) => JSON.parse(text),
    tokens: ({ ground }) => ground.combatants.map((who) => ({ ...who, hazard: who.role === "hazard" })),
    marks: ({ tokens }) => new Map(tokens.map((who) => [who.name, { flag: arrival(who) }])),
  },
  methods: {
    // Someone who is put back with the others needs no entry of their own.
    place(name, zone) {
      const { sheet, side } = this.tokens.find((who) => who.name === name);
      const usual = (sheet !== name && this.root.at("at", sheet).value) || this.ground.homes[side];
      this.doc.change("place", { who: name, zone: fold(usual) === fold(zone) ? "" : zone });
    },
  },
  template: `
    <p v-if="!ground" class="hint">{{ doc.valid ? "Opening…" : "The map needs a file without mistakes. Mend what is listed under the YAML." }}</p>
    <div v-else class="stack ground">
      <ZoneMap v-if="ground.zones.length" :zones="ground.zones" :tokens="tokens" :tokenMarks="marks" :movable="tokens.map((who) => who.name)" clickLifts @move="place">
        Drag someone to where they start.
      </ZoneMap>
      <Zones :ground="ground" />
      <Starts v-if="ground.zones.length" :ground="ground" />
      <Goals :ground="ground" />
      <Waves :ground="ground" />
    </div>`,
};

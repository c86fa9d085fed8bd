// The GM's screen.

import Question from "../deciding/question.js";
import { useDraft } from "../fight/action_draft.js";
import Card from "../fight/card.js";
import Goals from "../fight/goals.js";
import { groupsOf } from "../fight/groups.js";
import Log from "../fight/log.js";
import { remarks, send, useAct } from "../messages.js";
import { useStored } from "../parts/stored.js";
import PartyFile from "../party/party_file.js";
import Action from "./action.js";
import AddToFight from "./dialogs/add_to_fight.js";
import Help from "./dialogs/help.js";
import HouseRules from "./dialogs/house_rules.js";
import LogEntry from "./dialogs/log_entry.js";
import Players from "./dialogs/players.js";
import Rulings from "./dialogs/rulings.js";
import Upkeep from "./dialogs/upkeep.js";
import GmMap from "./gm_map.js";
import Odds from "./odds.js";
import Opening from "./opening.js";
import SeatRequests from "./seat_requests.js";
import TypedLine from "./typed_line.js";

const A_CROWD = 12;

export default {
  components: {
    Action,
    Upkeep,
    Card,
    Goals,
    GmMap,
    Help,
    HouseRules,
    PartyFile,
    Log,
    Odds,
    LogEntry,
    Opening,
    Players,
    Question,
    Rulings,
    AddToFight,
    SeatRequests,
    TypedLine,
  },
  setup: () => ({
    draft: useDraft({ aimsAtAnyone: true }),
    remarks,
    act: useAct(),
    byOrder: useStored(localStorage, "byOrder", false),
  }),
  data: () => ({ dialog: null, ruled: null, oldLine: null }),
  computed: {
    groups: ({ fight, byOrder }) => groupsOf(fight, byOrder),
    isCrowded: ({ fight }) => fight.combatants.length > A_CROWD,
    ruledOn: ({ fight, ruled }) => fight?.combatants.find((who) => who.name === ruled),
    isWon: ({ fight: { in_round, winner, combatants } }) =>
      in_round && winner && combatants.some((who) => who.side !== winner && !who.hazard),
    roundButton: ({ fight }) => (fight.in_round ? "End the round" : `Start round ${fight.round + 1}`),
    unsaved: ({ fight: { save } }) =>
      save.up_to_date ? "" : `not saved: ${save.path} cannot be written. Play goes on, and each step tries again.`,
  },
  watch: {
    ruledOn(who) {
      if (!who) this.ruled = null;
    },
    "state.stamp"() {
      this.act.refused = null;
    },
  },
  mounted() {
    addEventListener("keydown", this.pressed);
  },
  methods: {
    send,
    turnRound() {
      this.act.step(this.fight.in_round ? "end_round" : "start_round");
    },
    labelOf(who) {
      if (this.fight.next === who.name) return "Turn";
      return this.state.acting?.name === who.name ? "Acts" : "";
    },
    aimAtNext(step) {
      const targets = this.draft.aims ? (this.draft.reach ?? this.draft.option).targets : [];
      const at = targets.indexOf(this.draft.targets.at(-1));
      if (targets.length) this.draft.targets = [targets.at(at < 0 ? Math.min(0, step) : (at + step) % targets.length)];
      document.activeElement.blur();
    },
    // No letter does anything by itself, so a GM who types without looking loses nothing: it goes to the typed line.
    pressed(event) {
      const { target, key = "", altKey, shiftKey } = event;
      if (!this.fight || event.repeat || target.closest("input:not([type=checkbox]), select, dialog")) return;
      if (key === "Enter" && target.closest("button, a")) return;
      const hasControl = event.ctrlKey || event.metaKey;
      // With Option held, a Mac reports another letter.
      const chord = altKey ? `Alt+${event.code.replace("Key", "")}` : hasControl ? `Ctrl+${key.toUpperCase()}` : key;
      const keys = {
        "/": () => this.$refs.line.focus(),
        "?": () => (this.dialog = "Help"),
        Enter: () => this.$refs.action?.go(),
        ArrowRight: () => this.aimAtNext(1),
        ArrowLeft: () => this.aimAtNext(-1),
        "Alt+A": () => this.act.run("auto"),
        "Alt+R": this.turnRound,
        "Ctrl+Y": () => this.act.runInTurn("redo"),
        "Ctrl+Z": () => this.act.runInTurn(shiftKey ? "redo" : "undo"),
      };
      // Ctrl with Alt is the AltGr key, which types letters.
      if (chord in keys && !(altKey && hasControl)) {
        event.preventDefault();
        keys[chord]();
      } else if (/^\S$/u.test(key) && altKey === hasControl) this.$refs.line.focus();
    },
    aim(name) {
      this.draft.aimAt(name);
      // After a click, Enter is the go. From the keyboard the focus stays where it is.
      if (document.activeElement.matches(":not(:focus-visible)")) document.activeElement.blur();
    },
  },
  template: `
    <main v-if="!fight" class="empty">
      <h1>No fight is at the table</h1>
      <p>Pick an encounter or a saved game.</p>
      <a class="button primary" href="/">To the list</a>
    </main>
    <div v-else class="table">
      <header class="top line-up">
        <HomeLink aria-label="All fights" :title="null" />
        <div class="title"><h1>{{ headline(fight) }}</h1><p>{{ fight.name }}</p></div>
        <button v-if="!fight.over" :class="{ primary: !fight.next }" title="Key: Alt+R" @click="turnRound">{{ roundButton }}</button>
        <IconButton icon="undo" label="Undo" title="Undo (Ctrl+Z)" data-repeats @click="act.runInTurn('undo')" />
        <IconButton icon="redo" label="Redo" title="Redo (Ctrl+Y)" data-repeats :disabled="!fight.redo.length" @click="act.runInTurn('redo')" />
        <nav aria-label="More">
          <button class="quiet" @click="dialog = 'AddToFight'">Add</button>
          <button class="quiet" @click="dialog = 'HouseRules'">House rules</button>
          <button class="quiet" @click="dialog = 'Upkeep'">Upkeep</button>
          <button class="quiet" @click="dialog = 'Players'">Players<span v-if="state.players.seated.length" class="badge turn" aria-hidden="true">{{ state.players.seated.length }}</span></button>
          <IconButton icon="help_outline" label="Help" title="Keys and typed lines (?)" @click="dialog = 'Help'" />
        </nav>
      </header>
      <main>
        <Findings :of="act.refused" :error="unsaved" />
        <SeatRequests />
        <div :class="['everyone', { crowded: isCrowded }]">
          <div v-if="state.warnings.length" class="warnings">
            <Findings class="spread" :of="state.warnings" />
            <button class="quiet" @click="send('dismiss_warnings')">Dismiss</button>
          </div>
          <Goals />
          <GmMap v-if="fight.zones.length" :draft="draft" @aim="aim" />
          <section v-for="(group, at) in groups" :key="group.title" :aria-label="group.title">
            <header>
              <h2>{{ group.title }}</h2><span class="hint">{{ group.note }}</span>
              <button v-if="group.side && !fight.over" class="quiet" :aria-label="'Auto ' + group.side" title="Their tactics take every action that they can take now" @click="act.run('auto', { names: [group.side] })">Auto</button>
              <div v-if="!at" class="tabs" role="group" aria-label="Show everyone">
                <button :aria-pressed="!byOrder" @click="byOrder = false">By side</button>
                <button :aria-pressed="byOrder" @click="byOrder = true">In order</button>
              </div>
            </header>
            <ul class="cards">
              <Card v-for="who in group.members" :key="who.name" :who="who" :label="labelOf(who)" :showsSide="group.mixed"
                :pickable="draft.aims" :picked="draft.aims && draft.targets.includes(who.name)" @pick="aim(who.name)">
                <IconButton icon="edit" :label="'Rulings for ' + who.name" title="Damage, conditions, the sheet" @click="ruled = who.name" />
              </Card>
            </ul>
          </section>
        </div>
        <div class="desk">
          <Findings :of="remarks.refused" />
          <PartyFile v-if="fight.over && !fight.question && !dialog && fight.combatants.some((who) => who.role === 'pc')" />
          <section v-if="isWon && !fight.question" class="line-up closing">
            <p class="spread"><b>Only <bdi>{{ fight.winner }}</bdi> is left standing.</b> The fight is over once this round ends.</p>
            <button class="primary" @click="turnRound">Finish the fight</button>
          </section>
          <Question v-if="fight.question" :key="state.asked" :question="fight.question" mayCancel :mayGoBack="Boolean(fight.question.back)" />
          <Opening v-else-if="state.opening.length" />
          <Action v-else-if="state.acting" ref="action" :draft="draft" />
          <section v-else-if="fight.over" class="line-up closing">
            <p class="spread"><b>{{ headline(fight) }}</b>, after {{ counted(fight.round, "round") }}<template v-if="fight.why">, because {{ fight.why }}</template>.</p>
            <button v-if="fight.why" @click="turnRound">Play on</button>
            <button class="primary" @click="dialog = 'Upkeep'">Upkeep, and the next fight</button>
          </section>
          <section v-else-if="!isWon" class="line-up closing">
            <p class="spread"><b>Everyone has acted.</b></p>
            <button class="primary" @click="turnRound">On to the round's end</button>
          </section>
        </div>
      </main>
      <aside>
        <Odds v-if="!fight.over" :odds="state.odds" />
        <Log @open="oldLine = $event" />
        <TypedLine ref="line" />
      </aside>
      <component v-if="dialog" :is="dialog" @close="dialog = null" />
      <Rulings v-if="ruledOn" :who="ruledOn" @close="ruled = null" />
      <LogEntry v-if="oldLine" :number="oldLine" @close="oldLine = null" />
    </div>`,
};

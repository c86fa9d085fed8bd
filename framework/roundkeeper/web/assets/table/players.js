// Inviting the players, and what they may do.
import { send, useAct } from "../messages.js";
import Findings from "../parts/findings.js";
import Modal from "../parts/modal.js";

export default {
  emits: ["close"],
  inject: ["state"],
  components: { Findings, Modal },
  setup: () => ({ act: useAct() }),
  data: () => ({ network: 0, isRenewing: false }),
  computed: {
    players: ({ state }) => state.players,
    link: ({ players, network }) => players.links[network],
    picture: ({ link }) => `/invitation?link=${encodeURIComponent(link)}`,
    foes: ({ state }) => state.fight.combatants.filter((who) => who.role !== "pc").map((who) => who.name),
    characters: ({ state }) => state.fight.combatants.filter((who) => who.role === "pc").map((who) => who.name),
  },
  methods: {
    send,
    hostOf: (link) => new URL(link).hostname,
    async renew() {
      await this.act.run("renew_key");
      this.isRenewing = false;
    },
  },
  template: `
    <Modal title="Players" @close="$emit('close')">
      <div class="invitation">
        <img :src="picture" alt="A QR code of the players' link" width="220" height="220">
        <div>
          <p v-if="players.lan">Players scan this with a phone on the same Wi-Fi. With no character picked, it suits a television.</p>
          <Findings v-else :of="[{ severity: 'warning', message: 'only this computer can open this link. To let phones in, stop Roundkeeper with Ctrl-C and start it again with \`--lan\`; the fight will be as you left it.' }]" />
          <p><a :href="link" target="_blank" rel="noreferrer">{{ link }}</a></p>
          <label v-if="players.links.length > 1" class="field">If phones cannot connect, try another network
            <select v-model="network"><option v-for="(each, at) in players.links" :value="at">{{ hostOf(each) }}</option></select>
          </label>
        </div>
      </div>
      <label class="check">
        <input type="checkbox" :checked="players.act" @change="send('let_players_act', { on: $event.target.checked })">
        <span>Let players act from their phones <small>On their turn, with their own dice and choices. You can undo anything.</small></span>
      </label>
      <p v-if="!characters.length" class="hint">Nobody here is a player character. On a hero's card, change the sheet to <kbd>pc</kbd>.</p>
      <ul class="listing">
        <li v-for="name in characters">
          <div><b>{{ name }}</b> <span class="hint">{{ players.seated.includes(name) ? "has a player" : "is free" }}</span></div>
          <button v-if="players.seated.includes(name)" :aria-label="'Free the seat of ' + name" @click="act.run('free_seat', { name })">Free the seat</button>
          <label class="check"><input type="checkbox" :aria-label="'Real dice for ' + name" :checked="state.real_dice.includes(name)" @change="send('real_dice', { names: [name], on: $event.target.checked })"> Real dice</label>
        </li>
      </ul>
      <label class="check">
        <input type="checkbox" :checked="foes.length && foes.every((name) => state.real_dice.includes(name))" @change="send('real_dice', { names: foes, on: $event.target.checked })">
        <span>I throw real dice for the others</span>
      </label>
      <div class="line-up">
        <button v-if="!isRenewing" class="quiet" @click="isRenewing = true">Make a new link…</button>
        <template v-else>
          <span class="spread">The old link stops working, and everyone must scan again.</span>
          <button class="primary" @click="renew">Make a new link</button>
          <button @click="isRenewing = false">Keep this one</button>
        </template>
      </div>
      <Findings :of="act.refused" />
    </Modal>`,
};

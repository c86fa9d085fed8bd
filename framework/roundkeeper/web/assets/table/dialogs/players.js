// Inviting the players, and what they may do.
import StandingAnswers from "../../deciding/standing_answers.js";
import Switch from "../../fight/switch.js";
import { app, findApp, LetPhonesIn } from "../../home/app_menu.js";
import { fetchAnswer, useAct } from "../../messages.js";
import SeatRequests from "../seat_requests.js";

export default {
  components: { LetPhonesIn, SeatRequests, StandingAnswers, Switch },
  setup: () => ({ act: useAct(), app }),
  data: () => ({ invitations: [], network: 0, isRenewing: false }),
  computed: {
    players: ({ state }) => state.players,
    invitation: ({ invitations, network }) => invitations[network],
    // A code for this computer's own address would only send the players to an error.
    reachesPhones: ({ invitation, hostOf }) => hostOf(invitation.link) !== "127.0.0.1",
    characters: ({ fight }) => fight.combatants.filter((who) => who.role === "pc").map((who) => who.name),
  },
  created() {
    this.lookUp();
    findApp();
  },
  methods: {
    hostOf: (link) => new URL(link).hostname,
    async lookUp() {
      const advice = "check that Roundkeeper is running, and open Players again";
      const answer = await fetchAnswer("/invitation", `the players' link could not be fetched; ${advice}`);
      if (answer.refused) this.act.refused = answer.refused;
      else [this.invitations, this.network] = [answer, 0];
    },
    async renew() {
      await this.act.run("renew_key");
      await this.lookUp();
      this.isRenewing = false;
    },
  },
  template: `
    <Modal title="Players">
      <div v-if="invitation" class="invitation">
        <img v-if="reachesPhones" :src="invitation.picture" alt="A QR code of the players' link" width="220" height="220">
        <div class="stack">
          <p v-if="invitation.link.startsWith('https:')">Send this link to players who are not in the room. Each needs your yes to take a seat.</p>
          <template v-else-if="players.lan && !reachesPhones">
            <Findings warning="this computer is on no network, so phones cannot reach it. Join the Wi-Fi, and then look again." />
            <button @click="lookUp">Look again</button>
          </template>
          <p v-else-if="players.lan">Players scan this with a phone on the same Wi-Fi. With no character picked, it suits a television.</p>
          <Findings v-else-if="!app.about" warning="only this computer can open this link. To let phones in, stop Roundkeeper with Ctrl-C and start it again with \`--lan\`; the fight will be as you left it." />
          <LetPhonesIn v-if="app.about" />
          <p><a :href="invitation.link" target="_blank" rel="noreferrer">{{ invitation.link }}</a></p>
          <label v-if="invitations.length > 1" class="field">Another address, for remote players or if phones cannot connect
            <select v-model="network"><option v-for="(each, at) in invitations" :value="at">{{ hostOf(each.link) }}</option></select>
          </label>
        </div>
      </div>
      <Switch :on="players.act" kind="let_players_act">Let players act from their phones <small>On their turn, with their own dice and choices. You can undo anything.</small></Switch>
      <p v-if="!characters.length" class="hint">Nobody here is a player character. With the pencil on a hero's card, change the Role to <kbd>pc</kbd>.</p>
      <SeatRequests />
      <ul class="listing">
        <li v-for="name in characters">
          <div><b>{{ name }}</b> <span class="hint">{{ players.seated.includes(name) ? "has a player" : "is free" }}</span></div>
          <button v-if="players.seated.includes(name)" :aria-label="'Free the seat of ' + name" @click="act.run('free_seat', { name })">Free the seat</button>
          <Switch :name="'Real dice for ' + name" :on="state.real_dice.includes(name)" kind="real_dice" :message="{ names: [name] }">Real dice</Switch>
        </li>
      </ul>
      <StandingAnswers v-for="(_, name) in state.standing" :key="name" :name="name" :title="'Standing answers of ' + name" />
      <Switch :on="state.real_dice_for_others" kind="real_dice_for_others">I throw real dice for the others <small>For everyone but the player characters, including any who join later.</small></Switch>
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

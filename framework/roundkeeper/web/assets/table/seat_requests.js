// Players who ask for a seat that is taken, as after a change of phone or browser, and remote players.
import { send } from "../messages.js";

export default {
  methods: { send },
  template: `
    <div v-for="name in state.players.asked_for" :key="name" class="line-up seat-request" role="status">
      <span class="spread">Someone asks to play <b><bdi>{{ name }}</bdi></b> from another device.</span>
      <button class="primary" :aria-label="'Give them the seat of ' + name" @click="send('answer_seat_request', { name, agreed: true })">Give them the seat</button>
      <button :aria-label="'Refuse the seat of ' + name" @click="send('answer_seat_request', { name, agreed: false })">Refuse</button>
    </div>`,
};

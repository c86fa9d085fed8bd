// A player's phone, or a television.

import Question from "../deciding/question.js";
import StandingAnswers from "../deciding/standing_answers.js";
import { useDraft } from "../fight/action_draft.js";
import Card from "../fight/card.js";
import Goals from "../fight/goals.js";
import { groupsOf } from "../fight/groups.js";
import Log from "../fight/log.js";
import Sheet from "../fight/sheet.js";
import Switch from "../fight/switch.js";
import FightMap from "../map/fight_map.js";
import { remarks, send } from "../messages.js";
import { useStored } from "../parts/stored.js";
import Belongings from "./belongings.js";
import OwnOpening from "./own_opening.js";
import Seats from "./seats.js";
import Turn from "./turn.js";

const LATEST_LINES = 15;

export default {
  components: {
    Belongings,
    Card,
    FightMap,
    Goals,
    Log,
    OwnOpening,
    Question,
    Seats,
    Sheet,
    StandingAnswers,
    Switch,
    Turn,
  },
  setup: () => ({
    remarks,
    draft: useDraft({ aimsAtAnyone: false }),
    isWatching: useStored(sessionStorage, "watching", false),
  }),
  data: () => ({ isWide: matchMedia("(min-width: 900px)").matches, tab: "Fight" }),
  computed: {
    me: ({ state, fight }) => fight.combatants.find((who) => who.name === state.me),
    groups: ({ fight }) => groupsOf(fight, true),
    tabs: ({ me }) => (me ? ["Fight", "Sheet", "Log", "Rules"] : ["Fight", "Log", "Rules"]),
    isAsked: ({ state, fight }) => state.may_act && fight.question?.who === state.me,
    opening: ({ state, fight }) =>
      state.may_act && !fight.question && state.opening.find((each) => each.name === state.me),
    isMyTurn: ({ state, fight }) =>
      state.may_act ? state.acting?.options.pass.refused === null : state.me && fight.next === state.me,
    mayMove: ({ state }) => Object.values(state.acting?.options ?? {}).some((option) => option.zones?.length),
    latest: ({ fight }) => fight.log.at(-1)?.told.slice(-LATEST_LINES) ?? [],
  },
  watch: {
    "state.me"() {
      this.tab = "Fight";
    },
  },
  methods: {
    headFor(zone) {
      return this.$refs.turn.headFor(zone);
    },
    // A drag is no slip of the finger, so it needs no button.
    move(_, zone) {
      if (this.headFor(zone)) this.$refs.turn.go();
    },
    leave() {
      this.isWatching = false;
      send("stand_up");
    },
  },
  template: `
    <main v-if="state.expired" class="empty"><h1>This link no longer works</h1><p>Ask the GM for the new code, and scan it.</p></main>
    <main v-else-if="!fight" class="empty"><h1>Waiting for the GM</h1><p>The fight will show here by itself once it is at the table.</p></main>
    <main v-else-if="!me && !isWatching && !state.absent" class="empty seats">
      <img src="/assets/icon.svg" alt="" width="56" height="56">
      <h1>{{ fight.name }}</h1>
      <p>Who are you?</p>
      <Seats />
      <button class="quiet" @click="isWatching = true">Just watch</button>
    </main>
    <div v-else :class="['play', { watching: !me, mapped: fight.zones.length }]" :data-tab="tab">
      <header class="top line-up">
        <div class="title"><h1>{{ headline(fight) }}<template v-if="isMyTurn"> · your turn</template><template v-else-if="state.opening.length"> · opening</template><template v-else-if="fight.next"> · <bdi>{{ fight.next }}</bdi> is next</template></h1><p>{{ fight.name }}</p></div>
        <div v-if="me" class="mine"><b>{{ me.name }}</b><span>{{ me.health }}<span v-if="me.pending > 0" class="harm"> −{{ me.pending }}</span></span></div>
        <button v-else class="quiet" @click="leave">{{ state.absent ? "Pick another" : "Join in" }}</button>
      </header>
      <Question v-if="isAsked" :key="state.asked" :question="fight.question" :mayCancel="state.may_cancel" :mayGoBack="fight.question.back === state.me" />
      <OwnOpening v-else-if="opening" :key="fight.round" :asked="opening" :round="fight.round" />
      <main>
        <div class="pane stack fight" tabindex="0" aria-label="The fight">
          <p v-if="state.absent" class="resting line-up" role="status">{{ state.absent }} is out of sight, or out of the fight. Tell the GM what you do; your seat is kept.</p>
          <p v-else-if="me && !state.may_act" class="resting line-up" role="status">You cannot act from your phone yet. Tell the GM what you do, or ask them to let players act.</p>
          <Findings :of="remarks.refused" />
          <Goals />
          <FightMap v-if="fight.zones.length" :draft="draft" :movable="mayMove ? [me.name] : []" :isStill="!state.acting" :fitsScreen="!me && isWide" :own="state.me" @aim="draft.aimAt" @go="headFor" @move="move" />
          <Turn v-if="state.may_act" v-show="!isAsked && !opening" ref="turn" class="own-turn" :draft="draft" />
          <div v-if="latest.length" class="latest"><LogLines :lines="latest" /></div>
          <section v-for="group in groups" :key="group.title" :aria-label="group.title">
            <header><h2>{{ group.title }}</h2><span class="hint">{{ group.note }}</span></header>
            <ul class="cards">
              <Card v-for="who in group.members" :key="who.name" :who="who" :showsSide="group.mixed" :label="fight.next === who.name ? 'Turn' : ''" />
            </ul>
          </section>
        </div>
        <div v-if="tab === 'Sheet' && me" class="pane stack">
          <Sheet :sections="state.sheet.filter((section) => !(state.belongings?.gear && section.key === 'gear'))" />
          <Belongings v-if="state.belongings" :key="me.name" :name="me.name" :of="state.belongings" />
          <StandingAnswers v-if="state.may_act" :name="me.name" :rules="state.optional_rules" title="Standing answers" />
          <Switch v-if="state.may_act" :on="state.real_dice" kind="real_dice">I throw my own dice <small>You are told what to throw, and type what fell.</small></Switch>
          <button @click="leave">Pick another character</button>
        </div>
        <div v-if="tab === 'Rules'" class="pane stack" tabindex="0"><p class="lead">{{ fight.rules }}</p><Handout :rules="state.rules" /></div>
        <Log />
      </main>
      <nav aria-label="Pages"><button v-for="each in tabs" :aria-pressed="tab === each" @click="tab = each">{{ each }}</button></nav>
    </div>`,
};

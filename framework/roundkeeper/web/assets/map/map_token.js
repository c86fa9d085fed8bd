// One combatant on the map. A side has a shape as well as a colour.

import { listed } from "../words.js";

export default {
  props: {
    who: Object,
    side: Number,
    isNext: Boolean,
    isOwn: Boolean,
    mark: { type: Object, default: () => ({}) },
    isStill: Boolean,
  },
  computed: {
    // A long name is cut short before its number, which is what tells one of a crowd from the next.
    nameParts: ({ who }) => who.name.match(/^(.+?)\s*(\d*)$/su).slice(1),
    share: ({ state, who }) => state.health_bars?.[who.name],
    // Beside a bar the numbers are enough.
    health({ who, share, isDown }) {
      if (who.hazard) return "hazard";
      return isDown && who.status ? who.status : (share?.text ?? who.health ?? who.side);
    },
    isDown: ({ who }) => who.standing === false && !who.hazard,
    described({ who, mark, isNext, isDown }) {
      const standing = listed(who.health, isDown && who.status, who.hidden && "hidden");
      return listed(who.name, who.side, standing, isNext && "whose turn it is", mark.lit && "within reach", mark.note);
    },
  },
  template: `
    <component :is="isStill ? 'div' : 'button'" :type="isStill ? null : 'button'" :role="isStill ? 'img' : null" :data-token="who.name"
      :aria-label="described" :title="described" :data-side="side % 6"
      :class="['token', { next: isNext, own: isOwn, down: isDown, unseen: who.hidden, lit: mark.lit, picked: mark.picked, caught: mark.caught, far: mark.far }]">
      <span class="token-name one-line"><bdi class="clipped">{{ nameParts[0] }}</bdi><b v-if="nameParts[1]">{{ nameParts[1] }}</b></span>
      <span class="token-health one-line"><i class="side-shape"></i><span class="clipped">{{ health }}</span></span>
      <span v-if="share && !isDown" :class="['bar', { low: share.after < 34 }]"><span class="going" :style="{ width: share.now + '%' }"></span><span :style="{ width: share.after + '%' }"></span></span>
      <span v-if="mark.flag || isNext || isOwn" class="token-flag">{{ mark.flag || (isNext ? "Turn" : "You") }}</span>
    </component>`,
};

// One combatant on the map. A side has a shape as well as a colour.
import { healthShare } from "./health_share.js";

export default {
  props: { who: Object, side: Number, isNext: Boolean, mark: { type: Object, default: () => ({}) }, isStill: Boolean },
  computed: {
    // A long name is cut short before its number, which is what tells one of a crowd from the next.
    nameParts: ({ who }) => who.name.match(/^(.+?)\s*(\d*)$/su).slice(1),
    share: ({ who }) => (who.health ? healthShare(who) : null),
    isDown: ({ who }) => who.standing === false,
    described: ({ who, mark, isNext, isDown }) =>
      [
        who.name,
        who.side,
        who.health,
        isDown && who.status,
        who.hidden && "hidden",
        isNext && "whose turn it is",
        mark.lit && "within reach",
        mark.note,
      ]
        .filter(Boolean)
        .join(", "),
  },
  template: `
    <component :is="isStill ? 'div' : 'button'" :type="isStill ? null : 'button'" :role="isStill ? 'img' : null" :data-token="who.name"
      :aria-label="described" :title="described" :data-side="side % 6"
      :class="['token', { next: isNext, down: isDown, unseen: who.hidden, lit: mark.lit, picked: mark.picked, caught: mark.caught, far: mark.far }]">
      <span class="token-name"><bdi>{{ nameParts[0] }}</bdi><b v-if="nameParts[1]">{{ nameParts[1] }}</b></span>
      <span class="token-health"><i class="side-shape"></i><span>{{ who.health ?? who.side }}</span></span>
      <span v-if="share" :class="['bar', { low: share.after < 34 }]"><span class="going" :style="{ width: share.now + '%' }"></span><span :style="{ width: share.after + '%' }"></span></span>
      <span v-if="mark.flag || isNext" class="token-flag">{{ mark.flag || "Turn" }}</span>
    </component>`,
};

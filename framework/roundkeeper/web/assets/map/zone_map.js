import { cellsFor, extentOf, joinsOf, routesFor } from "./map_layout.js";
import Token from "./map_token.js";

const A_CROWD = 14;
// In ems, with its gap.
const NARROWEST_ZONE = 13;
const SMALLEST_SCALE = 0.5;
const A_DRAG_PX = 6;
const SCROLLING_EDGE_PX = 48;

function scrollingAround(element) {
  const scrolls = element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === "auto";
  return scrolls || !element.parentElement ? element : scrollingAround(element.parentElement);
}

const edgesOf = (pane) => (pane.parentElement ? pane.getBoundingClientRect() : { top: 0, bottom: innerHeight });

export default {
  props: {
    // Each is { name, joins, tags }. A join may be listed at either end, or at both.
    zones: Array,
    // Each is { name, side, zone }, and may have health, pending, standing, status, hazard and hidden, as in a view.
    tokens: Array,
    // The name of the token whose turn it is.
    next: String,
    // The name of the viewer's own.
    own: String,
    // By name: { lit, picked, caught, far, flag, note }. A flag is a word or two on the token; a note is its tooltip.
    tokenMarks: { type: Map, default: () => new Map() },
    // By name: { lit, picked, caught, flag, footnote, note }. The flag is on its top edge, the footnote on its bottom.
    zoneMarks: { type: Map, default: () => new Map() },
    // The names of those who can be dragged.
    movable: { type: Array, default: () => [] },
    // A click or Enter picks a movable token up, and another on a zone puts it down.
    clickLifts: Boolean,
    // Nothing can be clicked.
    isStill: Boolean,
    // It shrinks until all of it is in sight, for a screen that nobody scrolls.
    fitsScreen: Boolean,
  },
  // `token` and `zone` are clicks, with the name. `move` has a token's name and a zone's. `lift` has the name of the
  // token in hand, and `point` that of the token or zone under the pointer or the focus; both have null when that ends.
  emits: ["token", "zone", "move", "lift", "point"],
  components: { Token },
  data: () => ({
    wasDragged: false,
    ems: 0,
    scale: 1,
    routes: [],
    rowHeights: [],
    lifted: null,
    drag: null,
    pointedZone: null,
  }),
  computed: {
    isCrowded: ({ tokens }) => tokens.length > A_CROWD,
    // As text, so that the layout is worked out again only when it would differ.
    shape({ zones, ems }) {
      const columns = Math.max(2, Math.floor((ems + 2) / NARROWEST_ZONE));
      return JSON.stringify([zones.length, joinsOf(zones), columns]);
    },
    // What tells one map from another, so that the next starts afresh.
    outline: ({ zones, fitsScreen }) => JSON.stringify([zones.map((zone) => zone.name), fitsScreen]),
    joins: ({ shape }) => JSON.parse(shape)[1],
    cells: ({ shape }) => cellsFor(...JSON.parse(shape)),
    sides: ({ tokens }) => [...new Set(tokens.map((who) => who.side))],
    placed: ({ zones, cells, joins, tokens, sides, zoneMarks }) =>
      zones.map((zone, at) => ({
        ...zone,
        cell: { gridColumn: cells[at][0] + 1, gridRow: cells[at][1] + 1 },
        joined: joins.filter((join) => join.includes(at)).map(([a, b]) => zones[a === at ? b : a].name),
        tokens: sides.flatMap((side) => tokens.filter((who) => who.zone === zone.name && who.side === side)),
        mark: zoneMarks.get(zone.name) ?? {},
      })),
    grid: ({ cells, rowHeights }) => ({
      "--columns": extentOf(cells)[0],
      gridTemplateRows: rowHeights.map((height) => `minmax(${height}px, auto)`).join(" "),
    }),
    // The joins of the zone that is pointed at stand out. They are drawn last, and a short line passes over a long one.
    lines({ routes, joins, zones, pointedZone }) {
      const isBold = (at) => Boolean(joins[at]?.some((end) => zones[end].name === pointedZone));
      return routes
        .map((corners, at) => ({ corners, bold: isBold(at) }))
        .sort((a, b) => a.bold - b.bold || b.corners.length - a.corners.length);
    },
  },
  watch: {
    shape() {
      this.rowHeights = [];
    },
    lifted(name) {
      this.$emit("lift", name);
    },
    outline() {
      Object.assign(this, { scale: 1, rowHeights: [] });
    },
    clickLifts() {
      this.lifted = null;
    },
    placed: { handler: "measure", flush: "post" },
  },
  mounted() {
    this.observer = new ResizeObserver(() => requestAnimationFrame(this.measure));
    this.observer.observe(this.$refs.grid);
    this.measure();
  },
  unmounted() {
    this.observer.disconnect();
  },
  methods: {
    measure() {
      const { grid } = this.$refs;
      if (!grid?.offsetWidth) return;
      const style = getComputedStyle(grid);
      const ems = Math.round(this.$el.offsetWidth / Number.parseFloat(style.fontSize));
      const pane = scrollingAround(this.$el);
      const overhang = grid.getBoundingClientRect().bottom + pane.scrollTop - edgesOf(pane).bottom;
      const shrinks = this.fitsScreen && ems === this.ems && overhang > 0 && this.scale > SMALLEST_SCALE;
      if (shrinks || ems !== this.ems) {
        Object.assign(this, { ems, scale: this.scale - (shrinks ? 0.05 : 0), rowHeights: [] });
        this.$nextTick(this.measure);
        return;
      }
      const boxes = [...grid.querySelectorAll(".zone")].map((zone) => [
        [zone.offsetLeft, zone.offsetLeft + zone.offsetWidth],
        [zone.offsetTop, zone.offsetTop + zone.offsetHeight],
      ]);
      // A row grows to hold a crowd, and stays so: the map would otherwise jump with every move.
      for (const [at, [, [top, bottom]]] of boxes.entries()) this.rowHeights[this.cells[at][1]] = bottom - top;
      this.routes = routesFor(this.joins, this.cells, boxes, Number.parseFloat(style.columnGap));
    },
    point(event) {
      const { token, zone } = event?.target.closest("[data-token], [data-zone]")?.dataset ?? {};
      this.pointedZone = event?.target.closest(".zone")?.dataset.zone ?? null;
      this.$emit("point", token ?? zone ?? null);
    },
    clickToken(who) {
      if (this.lifted && this.tokens.find((each) => each.name === this.lifted)?.zone !== who.zone)
        this.clickZone(who.zone);
      else if (this.clickLifts && this.movable.includes(who.name))
        this.lifted = this.lifted === who.name ? null : who.name;
      else this.$emit("token", who.name);
    },
    clickZone(zone) {
      if (this.lifted) this.putDown(zone);
      else this.$emit("zone", zone);
    },
    putDown(zone) {
      const who = this.tokens.find((each) => each.name === this.lifted);
      if (who && zone && zone !== who.zone) this.$emit("move", who.name, zone);
      this.lifted = this.drag = null;
    },
    press(who, { button, clientX, clientY, pointerId, currentTarget }) {
      this.pressed = button === 0 && this.movable.includes(who.name) && { who, clientX, clientY };
      if (this.pressed) currentTarget.setPointerCapture(pointerId);
    },
    pull({ clientX: x, clientY: y }) {
      const { pressed } = this;
      if (!pressed || (!this.drag && Math.hypot(x - pressed.clientX, y - pressed.clientY) < A_DRAG_PX)) return;
      const under = document.elementFromPoint(x, y)?.closest(".zone");
      this.drag = { who: pressed.who, x, y, over: under?.dataset.zone };
      this.lifted = pressed.who.name;
      this.wasDragged = true;
      this.scrollToward(y);
    },
    scrollToward(y) {
      const pane = scrollingAround(this.$el);
      const { top, bottom } = edgesOf(pane);
      pane.scrollBy(0, (Math.max(0, y - bottom + SCROLLING_EDGE_PX) + Math.min(0, y - top - SCROLLING_EDGE_PX)) / 3);
    },
    release() {
      this.pressed = null;
      if (this.drag) this.putDown(this.drag.over);
    },
    letGo() {
      this.pressed = this.lifted = this.drag = null;
    },
    // The end of a mouse's drag is a click too, as far as the browser knows.
    ignoreAfterDrag(event) {
      if (this.wasDragged && event.detail) event.stopPropagation();
      this.wasDragged = false;
    },
  },
  template: `
    <div :class="['zone-map stack', { dense: isCrowded, still: isStill, carrying: lifted }]" :style="{ fontSize: scale + 'em' }" role="group" aria-label="Map"
      @pointerdown="wasDragged = false" @pointermove="pull" @pointerup="release" @pointercancel="letGo" @keydown.esc="letGo" @click.capture="ignoreAfterDrag">
      <div ref="grid" class="zone-grid" :style="grid" @pointerover="$event.pointerType === 'mouse' && point($event)" @pointerleave="point()" @focusin="point" @focusout="point()">
        <div v-for="zone in placed" :key="zone.name" :data-zone="zone.name" :style="zone.cell" role="group" :aria-label="zone.name" :title="zone.mark.note"
          :class="['zone', { lit: zone.mark.lit, picked: zone.mark.picked, caught: zone.mark.caught, over: drag?.over === zone.name }]">
          <component :is="isStill ? 'div' : 'button'" :type="isStill ? null : 'button'" class="zone-head line-up" @click="clickZone(zone.name)"
            :aria-label="isStill ? null : listed(zone.name, ...(zone.tags ?? []), zone.mark.flag, zone.mark.footnote, zone.mark.note, zone.joined.length && 'joins ' + zone.joined.join(' and '))">
            <bdi>{{ zone.name }}</bdi>
            <span v-for="tag in zone.tags" class="zone-tag">{{ spaced(tag) }}</span>
          </component>
          <span v-if="zone.mark.flag" class="zone-flag" aria-hidden="true">{{ zone.mark.flag }}</span>
          <span v-if="zone.mark.footnote" class="zone-footnote clipped" aria-hidden="true">{{ zone.mark.footnote }}</span>
          <div class="zone-tokens">
            <Token v-for="who in zone.tokens" :key="who.name" :who="who" :side="sides.indexOf(who.side)" :isNext="who.name === next" :isOwn="who.name === own" :mark="tokenMarks.get(who.name)" :isStill="isStill"
              :class="{ movable: movable.includes(who.name), lifted: lifted === who.name }" @click="clickToken(who)" @pointerdown="press(who, $event)" />
          </div>
        </div>
        <svg class="zone-joins" aria-hidden="true">
          <g v-for="{ corners, bold } in lines" :class="{ bold }">
            <polyline class="casing" :points="corners.join(' ')" /><polyline :points="corners.join(' ')" />
            <circle v-for="[x, y] in [corners[0], corners.at(-1)]" :cx="x" :cy="y" />
          </g>
        </svg>
      </div>
      <div class="map-key hint">
        <span v-for="(side, at) in sides" class="one-line" :data-side="at % 6"><i class="side-shape"></i><bdi>{{ side }}</bdi></span>
        <p role="status"><template v-if="lifted && !drag">Pick a zone for <bdi>{{ lifted }}</bdi>.</template><slot v-else /></p>
      </div>
      <Token v-if="drag" class="in-hand" isStill :who="drag.who" :side="sides.indexOf(drag.who.side)" :style="{ left: drag.x + 'px', top: drag.y + 'px' }" />
    </div>`,
};

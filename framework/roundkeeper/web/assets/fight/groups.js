// Everyone, under headings: by side, or in order of initiative.
import { capital } from "../words.js";

export function groupsOf(fight, byOrder) {
  const everyone = fight.combatants;
  if (byOrder && fight.order.length) {
    const named = new Map(everyone.map((who) => [who.name, who]));
    const rest = everyone.filter((who) => !fight.order.includes(who.name));
    return [
      { title: "In order", members: fight.order.map((name) => named.get(name)).filter(Boolean), mixed: true },
      { title: "Not acting this round", members: rest, mixed: true },
    ].filter((group) => group.members.length);
  }
  return [...new Set(everyone.map((who) => who.side))].map((side) => {
    const members = everyone.filter((who) => who.side === side);
    const fighters = members.filter((who) => !who.hazard);
    return {
      title: capital(side),
      side,
      members,
      note: fighters.length ? `${fighters.filter((who) => who.standing).length} of ${fighters.length} standing` : "",
    };
  });
}

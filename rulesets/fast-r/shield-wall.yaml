name: Shield wall
description: >-
  Two with the tag shield bearer who stand in one zone make a wall. No foe can go on from that zone into one where any of
  their allies stand.
extends: fast-r

tags: [shield bearer]
house_rules:
  Shield wall:
    description: >-
      Two shield bearers in one zone make a wall. No foe can go on from there into a zone where their allies stand.
    when: move
    watch: foes
    if: >-
      self has "shield bearer" and subject.distance == 0
      and count(allies, each has "shield bearer" and each.distance == 0) > 0
      and count(allies, each.zone == move.to) > 0
    then: {forbid: the shields bar the way}

examples:
  - name: The orc cannot get at the mage until the wall breaks
    zones: [Shrine, Arch, Yard]
    at: {Guard: Arch}
    sides:
      party:
        Cora: {role: pc, body: 16}
        Guard: {count: 2, body: 20, tags: [shield bearer]}
      foes:
        Orc: {body: 24}
    script:
      - {do: move, by: Orc, to: Arch}
      - {do: dash, by: Orc, to: Shrine, expect: {refused: true}}
      - {do: gm, who: Guard 2, then: {status: unconscious}}
      - {do: dash, by: Orc, to: Shrine, expect: {Orc.zone: Shrine}}

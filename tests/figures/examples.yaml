# More figures for the tests, beside those of docs/figures.md.
- kind: grid
  streets: true
  columns: 4
  rows: 3
  marks:
    - {at: [0, 0], label: 🏠}
    - {at: [4, 3], label: 🏰}
  closed:
    - at: [2, 1]
    - {from: [0, 2], to: [1, 2]}
- kind: grid
  grids:
    - caption: Le bateau
      cells: |
        .  /#  .   .
        /# #   #\  .
        \# #   #   #/
    - caption: L'escalier
      cells: |
        #  _  _
        .  ## _
        #1 .  #
- kind: column
  operator: x
  operands:
    - {value: "{b}", mask: "._"}
    - A3
  partials: [_2, 48.]
  result: 5_2
- kind: bar
  bars:
    - {name: Lou, parts: ["?"]}
    - {name: Inès, parts: ["", "", {width: 0.6, label: 6, shaded: true}]}
- kind: drawing
  points: {A: [0, 0], B: [8, 0], C: [4, 5], H: [4, 0], D: [12, 0]}
  names: A B C
  polygons: [A B C]
  segments:
    - B D
    - {points: A C, ticks: 2, label: "{a} cm"}
    - {points: B C, ticks: 2}
    - {points: C H, dashed: true}
  angles:
    - {points: B A C, label: 50°}
    - {points: D B C, label: "?"}
    - {points: C H B, right: true}
- kind: drawing
  points: {O: [0, 0], A: [-4, 3], B: [4, 3]}
  names: O A B
  dots: O A B
  circles:
    - {center: O, through: A, shaded: true}
    - {center: O, radius: 3, hole: true}
  segments: [A B]
  labels:
    - {at: [7.5, -3], label: 🐉}
- kind: drawing
  points: {A: [0, 0], B: [4, 0], C: [4, 4], D: [0, 4], M: [4, 2]}
  polygons:
    - {points: A B C D, shaded: true}
  arcs:
    - {center: A, from: B, to: D, hole: true}
    - {center: M, from: B, to: C, sector: true}
  lengths:
    - {points: A B, label: "{a} cm"}
- kind: cubes
  heights: |
    3 3 2
    2 1 1
    1 1 0
- kind: cubes
  views: [front, side, top]
  heights: |
    3 1 2
    1 1 0
- kind: row
  shape: bead
  items: [{dark: true}, "", {shaded: true}, {dark: true}, "", {shaded: true}, ..., "?"]
- kind: row
  items:
    - {shape: jug, label: 5 L, filled: 1/2}
    - {shape: door, label: 1}
    - {shape: die, label: 5, size: 0.7}
    - {label: 🐉, size: 0.8}
- kind: venn
  sets: [Judo, Chant, Échecs]
  regions: {A: 7, B: 10, C: 4, AB: 2, AC: 3, BC: 12, ABC: "?", outside: 1}
  shaded: [AB]
- kind: balance
  balances:
    - {left: [🐱, 🐶], reading: "{b} kg"}
    - {left: [🐶, 🐰], reading: 21 kg}
    - {left: [🐱, 🐶, 🐰], reading: "? kg"}
- kind: balance
  balances:
    - left: [{label: "?", shape: box, repeat: 2}, 1 kg]
      right: [{label: 🍉, repeat: "{a}"}]
      down: left
- kind: matchsticks
  pattern: triangles
  stages:
    - {size: 1, caption: 1 triangle}
    - {size: 2, caption: 2 triangles}
    - {size: "{a}", caption: "{a} triangles"}
- kind: matchsticks
  lattice: triangular
  stages:
    - paths:
        - [[0, 0], [2, 0], [0, 2], [0, 0]]
        - [[1, 0], [1, 1], [0, 1], [1, 0]]
- kind: clock
  clocks:
    - {time: 3 h 40, angle: "?", caption: La tour}
    - {time: 265, numerals: false, mirrored: true, caption: Dans le miroir}
- kind: network
  nodes:
    S: {at: [0, 2], label: 🏠}
    A: [4, 4]
    B: [4, 0]
    T: {at: [9, 2], label: 🏰}
  edges:
    - {nodes: S A, label: 7}
    - {nodes: S B, label: "{a}"}
    - {nodes: B A, arrow: true}
    - {nodes: A T, label: 12 km}
    - {nodes: B T, label: "?", dashed: true}
- kind: grid
  grids:
    - {cells: "# . . . | # # . () | . #() . (#) | ## . ↗ //", axes: [vertical]}
    - {cells: "# . . . | # # . . | . # . . | . . . .", axes: [falling, {from: [0, 1.5], to: [4, 1.5]}]}
- kind: grid
  cells: "1 . . . | . . ? . | . 3 . . | . . . 2"
  regions: a a b b | a c c b | a c d b | c d d d
  top: 2 . 1 ↓
  left: [Léa, Tom, 🐉, Inès]
  right: . 3 ← 12
  bottom: A B C D
- kind: grid
  grids:
    - {cells: "/# # . | # # #\\ | :: :: ~~", lines: none}
    - {cells: "/# # . | . # . | . . .", lines: dots}
    - {cells: "## # . | . # . | . . .", lines: frame}
- kind: grid
  cells: "🐭 . . # . | . ## . # . | . . . . 🧀"
  walls: [{from: [1, 0], to: [1, 1]}]
  paths: [{start: 🐭, moves: → → ↓ ↓ → →}, {start: [1, 5], moves: [↓, ←], dashed: true}]
- kind: scale
  scales:
    - {to: 2, step: 1/4, numbers: [0, 3/4, {at: 2, label: 🏁}], jumps: [{from: 0, to: 3/4, label: "?"}, {from: 2, to: 1}]}
    - {from: -5, to: 5, major: 5, unit: km, marks: [{at: -2, label: A}, {at: 3, label: 🐸}]}
- kind: scale
  shape: ruler
  from: 4
  to: 13
  step: 0.5
  major: 1
  unit: cm
  broken: both
  objects: [{from: 5, to: 11.5, shape: pencil}, {from: 8, to: 13, label: ruban}]
- kind: scale
  scales:
    - {shape: thermometer, from: -10, to: 20, step: 2, major: 10, level: -4, unit: °C, caption: Matin}
    - {shape: jug, to: 500, step: 50, numbers: [200, 400], level: 350, unit: mL}
- {kind: chart, values: 3 5 -2 4 1, shape: line, names: L M M J V, title: °C, caption: Jour}
- {kind: chart, values: 30 50 20 40, numbers: false, step: 10, stained: [2], names: 🍎 🍌 🍇 🍐}
- {kind: chart, values: 7 9 12, step: 1, torn_below: 4.5, numbers: false, fills: "# . ##"}
- {kind: chart, values: 12 30 21, written: true, names: A B C}
- {kind: chart, shape: pictogram, values: 8 14 5 6, step: 4, names: Léa Tom Inès Noé, stained: [4], legend: 4 buts}
- {kind: chart, shape: pictogram, values: 2 5, symbol: 🐟, names: Lundi Mardi}
- kind: pie
  pies:
    - {labels: 1 2 3 1 5 1, spinner: true, caption: Roue A}
    - {values: 3 1 1 0 3, fills: "# ## ## . ~~", spinner: true, ticks: 8, caption: Roue B}
- {kind: pie, values: 50 30 16 4, labels: [50 %, Vélo, Bus, À pied], start: 20}
- {kind: table, rows: [[Départ du train, Arrivée, Prix], [8 h 15, "@@", 12 écus], ["#9 h", 10 h 05, "(#)"]]}
- kind: row
  shape: bag
  items:
    - {black: 3, white: 2, label: A}
    - {black: 5, white: 5, striped: 4, label: B}
    - {label: "?"}
- {kind: row, shape: bag, items: [{black: 10, white: 9, striped: 5, caption: Léa}, {white: 1, caption: Tom}]}
- {kind: fold, folds: top-left top-right, holes: [[2, 0.8], [1, 1]], ruled: true}
- {kind: fold, folds: right bottom, cells: "#/ . . | . . # | . . /#"}
- {kind: fold, folds: right bottom, cells: "#/ . . | . . # | . . /#", open: true}
- {kind: fold, folds: left top bottom-left, holes: [[2, 1]], scissors: [[[1, 1], [1, 2]]]}
- {kind: fold, folds: top-left top-right, holes: [[2, 0.8], [1, 1]], cuts: [[[0, 0], [1, 0], [0.5, 0.5]]], open: true}
- kind: layers
  sheets:
    - {label: A, at: [0, 2], size: [10, 1.2], angle: 20, rank: 2}
    - {label: B, at: [0, 2], size: [10, 1.2], angle: -25, fill: "#", rank: 1}
    - {label: C, at: [7.5, 3], radius: 1.8, fill: "::"}
    - {label: D, at: [2, 0], size: [1.2, 6], fill: "~~", rank: "{a}"}
- {kind: display, text: 6+4=4, matches: true}
- {kind: display, displays: [{text: 7, digits: 3, view: flipped, caption: Dans l'eau}, {segments: "adg - bf ."}]}
- {kind: gears, wheels: 10 20 8 14}
- kind: gears
  wheels: [{turns: anticlockwise, label: A}, {link: belt, teeth: 8}, {link: crossed, label: B, dot: 90}]
- {kind: dice, glued: tower, dice: [{top: 1, left: 2, right: 3}, {left: 6, right: 4}, {left: "?", right: 5}]}
- {kind: dice, glued: row, dice: [{top: A, left: B}, {top: 🍎, left: 12}, {top: →, left: ↑, right: (#)}]}
- {kind: dice, top: "#", left: "::", right: "##", caption: Le cube}

# yaml-language-server: $schema=../../../schemas/bank.schema.json
riddles:
  - number: 2208
    level: 2
    title: L'hélice du gnome
    picture: 🦋
    strand: geometry
    family: crossing-lines
    ages: [12, 13]
    difficulty: 3
    topics: [angles]
    let: {a: 50, centre: 180 - a}
    vary: {a: [42, 44, 45, 48, 50, 52, 55, 58]}
    text: >
      Trois droites se coupent au centre de cette hélice. Le dessin n'est pas à l'échelle.

      Quelle est la somme des quatre angles marqués en bas ?
    figure:
      kind: drawing
      height: 34
      points:
        {O: [0, 0], A: [3.8, 8.16], B: [-4.23, 9.06], C: [-15, 0], D: [-3.8, -8.16], E: [3.8, -8.16], F: [13, 0]}
      polygons: [O A B, O C D, O E F]
      angles: [{points: A O B, label: "{a}°"}, O C D, C D O, O E F, E F O]
      description: >
        Trois droites se coupent en un point et forment six secteurs. Un secteur sur deux est fermé en triangle : un en
        haut, deux en bas. Au centre, l'angle du triangle du haut mesure {a}°. Dans chaque triangle du bas, les deux
        angles qui ne sont pas au centre sont marqués.
    answer: 230
    unit: degrés
    reward: {strength: 2, agility: 1}
    hint: Aucun des quatre ne peut être trouvé seul. Que font ensemble les trois angles du centre ?
    explanation: >
      Grâce aux angles opposés par le sommet, les trois angles du centre font un angle plat. Ceux des deux triangles du
      bas font donc {centre}°. Sur les 360° de ces deux triangles, il reste 360° - {centre}° = {answer}°.
    proof:
      unknowns: {boc: positive, cod: positive, eof: positive, c: positive, d: positive, e: positive, f: positive}
      given:
        - a + boc + cod = 180
        - boc = eof
        - cod + c + d = 180
        - eof + e + f = 180
      find: c + d + e + f

# Each entry is a proof, with the key that it must find.
picture sums:
  {unknowns: {a: 0..99, b: 0..99, c: 0..99}, given: [a + b + c = 17, b + b = 10, a + b = 12], find: c, key: 5}
number pyramid:
  {unknowns: {x: 0..99, l: 0..99, r: 0..99}, given: [l = 4 + x, r = x + 7, l + r = 23], find: x, key: 6}
heads and legs: {unknowns: {p: 0..99, l: 0..99}, given: [p + l = 12, 2*p + 4*l = 34], find: l, key: 5}
backwards story: {unknowns: {n: real}, given: (n + 4) * 3 / 2 - 5 = 13, find: n, key: 8}
half of what is left: {unknowns: {n: 1..999, r: 0..999}, given: [r = n - n/2, r - r/2 = 6], find: n, key: 24}
hidden squares:
  {unknowns: {x: 0..4, y: 0..4, c: 1..4}, given: [x + c <= 4, y + c <= 4], count: [x, y, c], key: 30}
balances:
  {unknowns: {a: positive, b: positive, c: positive}, given: [a = 2*b, 3*b = 6*c], find: a / c, key: 4}
who am I:
  unknowns: {n: 100..999, c: 1..9, d: 0..9, u: 0..9}
  given: [n = 100*c + 10*d + u, c = 2*d, u = d + 3, c + d + u = 15]
  find: n
  key: 636
necklace: {find: 'if(30 mod 4 = 1, "rouge", if(30 mod 4 = 2, "bleu", "vert"))', key: bleu}
matchstick chain:
  {start: {c: 1, m: 4}, moves: [{set: {c: c + 1, m: m + 3}}], until: c = 20, find: m, key: 61}
magic square:
  unknowns: {a: 1..9, b: 1..9, c: 1..9, d: 1..9, e: 1..9, f: 1..9, g: 1..9, h: 1..9, i: 1..9, s: 1..99}
  given:
    - distinct(a, b, c, d, e, f, g, h, i)
    - s = a+b+c = d+e+f = g+h+i = a+d+g = b+e+h = c+f+i = a+e+i = c+e+g
  count: [a, b, c]
  key: 8
leftovers:
  {unknowns: {n: 1..10^12}, given: [n mod 4 = 3, n mod 5 = 4, n mod 6 = 5, n mod 7 = 6], minimum: n, key: 419}
ink blots: {unknowns: {a: 0..9, b: 0..9}, given: (300 + 10*a + 7) + (240 + b) = 632, find: [a, b], key: [8, 5]}
half-full jar: {unknowns: {p: positive, m: positive}, given: [p + m = 900, p + m/2 = 550], find: p, key: 200}
staircase perimeter:
  unknowns: {a: positive, b: positive, c: positive, d: positive, e: positive, f: positive}
  given: [a + b + c = 9, d + e + f = 6]
  find: a + b + c + d + e + f + 9 + 6
  key: 30
painted cube:
  unknowns: {x: 1..5, y: 1..5, z: 1..5}
  given: (x = 1 or x = 5) + (y = 1 or y = 5) + (z = 1 or z = 5) = 2
  count: [x, y, z]
  key: 36
climb and slip:
  start: {h: 0}
  moves: [{set: {h: "if(h + 3 >= 10, h + 3, h + 1)"}}]
  until: h >= 10
  minimum: cost
  key: 8
street paths:
  unknowns: {a: 0..1, b: 0..1, c: 0..1, d: 0..1, e: 0..1, f: 0..1, g: 0..1, h: 0..1}
  given: [a + b + c + d + e + f + g + h = 4, a + b + c + d != 2]
  count: [a, b, c, d, e, f, g, h]
  key: 34
page numbers: {unknowns: {n: 1..250}, total: 1 + (n >= 10) + (n >= 100), key: 642}
calendar:
  unknowns: {lundi: 1..7}
  given: [lundi mod 2 = 0, lundi + 28 <= 31]
  find: if((17 - lundi) mod 7 = 1, "mardi", "un autre jour")
  key: mardi
weighed in pairs:
  {unknowns: {a: real, b: real, c: real}, given: [a + b = 11, b + c = 13, a + c = 16], find: a + b + c, key: 20}
mirror numbers: {unknowns: {n: 10..99}, given: n - reverse(n) = 63, all: n, key: [70, 81, 92]}
working together:
  unknowns: {v: positive, a: positive, b: positive, t: positive}
  given: [v / a = 60, v / b = 30, v / (a + b) = t]
  find: t
  key: 20
three workers:
  unknowns: {a: positive, b: positive, c: positive, t: positive}
  given: [1/a + 1/b = 1/12, 1/b + 1/c = 1/20, 1/a + 1/c = 1/15, 1/a + 1/b + 1/c = 1/t]
  find: t
  key: 10
angle chase:
  {unknowns: {a: positive, b: positive}, given: [a + 2*b = 180, b = 2*a, b < 90], find: a, key: 36}
four rectangles:
  unknowns: {a: positive, b: positive, c: positive, d: positive}
  given: [a*c = 6, a*d = 10, b*c = 9]
  find: b * d
  key: 15
faces of a box:
  {unknowns: {a: positive, b: positive, c: positive}, given: [a*b = 6, b*c = 10, a*c = 15], find: a*b*c, key: 30}
hidden right triangle:
  unknowns: {a: positive, b: positive, d: positive}
  given: [a^2 + b^2 = 10^2, d = sqrt(a^2 + b^2)]
  find: d
  key: 10
broken bamboo: {unknowns: {h: positive, p: positive}, given: [h + p = 10, h^2 + 3^2 = p^2], find: h, key: 4.55}
spiral of right triangles:
  unknowns: {a: positive, b: positive, c: positive, d: positive}
  given: [a^2 = 1 + 1, b^2 = a^2 + 1, c^2 = b^2 + 1, d^2 = c^2 + 1]
  find: a^2 * b^2 + d^2
  key: 11
diagonal of a square: {unknowns: {c: positive}, given: c * sqrt(2) = 10, find: c^2, key: 50}
diagonal and perimeter:
  {unknowns: {a: positive, b: positive}, given: [2*a + 2*b = 20, a^2 + b^2 = 64], find: a * b, key: 18}
british flag:
  unknowns: {a: positive, b: positive, c: positive, d: positive, x: positive}
  given: [a^2 + c^2 = 1, b^2 + c^2 = 16, b^2 + d^2 = 64, a^2 + d^2 = x^2]
  find: x
  key: 7
clock angle: {unknowns: {m: real}, given: [0 <= m < 60, (6*m - (90 + m/2)) mod 360 = 0], find: m, key: 180/11}
hands meet:
  {unknowns: {t: real}, given: [0 <= t < 1440, (6*t - t/2) mod 360 = 0], count: t, key: 22}
catching up: {unknowns: {t: real}, given: 12 * (t - 480) = 18 * (t - 510), find: t, key: 570}
jugs:
  start: {a: 0, b: 0}
  moves:
    - set: {a: 5}
    - set: {b: 3}
    - set: {a: 0}
    - set: {b: 0}
    - set: {a: "a - min(a, 3 - b)", b: "b + min(a, 3 - b)"}
    - set: {a: "a + min(b, 5 - a)", b: "b - min(b, 5 - a)"}
  until: a = 4
  minimum: cost
  key: 6
knights and knaves:
  unknowns: {a: [pur, menteur], b: [pur, menteur]}
  given: '(a = "pur") = (a = "menteur" or b = "menteur")'
  find: [a, b]
  key: [pur, menteur]
handshakes: {unknowns: {n: 1..10^9}, given: n * (n - 1) / 2 = 4950, find: n, key: 100}
socks in the dark:
  {unknowns: {r: 0..10, b: 0..8, v: 0..6}, given: "max(r, b, v) < 4", maximum: r + b + v + 1, key: 10}
last digit: {find: 7^2026 mod 10, key: 9}
cryptarithm:
  unknowns: {S: 1..9, E: 0..9, N: 0..9, D: 0..9, M: 1..9, O: 0..9, R: 0..9, Y: 0..9}
  given:
    - distinct(S, E, N, D, M, O, R, Y)
    - 1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E = 10000*M + 1000*O + 100*N + 10*E + Y
  find: 10000*M + 1000*O + 100*N + 10*E + Y
  key: 10652
cryptarithm with ten letters:
  unknowns: {D: 1..9, O: 0..9, N: 0..9, A: 0..9, L: 0..9, G: 1..9, E: 0..9, R: 1..9, B: 0..9, T: 0..9}
  given:
    - distinct(D, O, N, A, L, G, E, R, B, T)
    - >
      100001*D + 10000*O + 1000*N + 100*A + 10*L + 100000*G + 10000*E + 1000*R + 100*A + 10*L + D
      = 100010*R + 10000*O + 1000*B + 100*E + T
  find: 100010*R + 10000*O + 1000*B + 100*E + T
  key: 723970
hundred fowls:
  unknowns: {a: 1..100, b: 1..100, c: 1..100}
  given: [a + b + c = 100, 5*a + 3*b + c/3 = 100]
  all: a
  key: [4, 8, 12]
zeros of a factorial: {unknowns: {k: 0..100}, given: factorial(100) mod 10^k = 0, maximum: k, key: 24}
divisors: {unknowns: {a: 1..10^9, b: 1..10^9}, given: a * b = 720720, count: a, key: 240}
drying:
  {unknowns: {sec: positive, m: positive}, given: [sec / 100 = 0.01, sec / m = 0.02], find: m, key: 50}
mixing:
  {unknowns: {x: positive}, given: (0.2 * 3 + 0.5 * x) / (3 + x) = 0.4, find: x, key: 6}
telescoping: {unknowns: {n: 1..99}, total: 1 / (n * (n + 1)), key: 99/100}
telescoping roots: {unknowns: {n: 1..99}, total: 1 / (sqrt(n) + sqrt(n + 1)), key: 9}
ring and chord: {unknowns: {R: positive, r: positive}, given: R^2 = r^2 + 5^2, find: R^2 - r^2, key: 25}
ant on a box:
  unknowns: {a: [3, 4, 9], b: [3, 4, 9], c: [3, 4, 9]}
  given: distinct(a, b, c)
  minimum: (sqrt((a + b)^2 + c^2))^2
  key: 130
ant on a box, with a real length:
  unknowns: {a: [1, 2, 4], b: [1, 2, 4], c: [1, 2, 4], d: positive}
  given: ["distinct(a, b, c)", d^2 = (a + b)^2 + c^2]
  minimum: d
  key: 5
three views:
  unknowns: {a: 1..3, b: 1..3, c: 1..3, d: 1..3, e: 1..3, f: 1..3, g: 1..3, h: 1..3, i: 1..3}
  given:
    - max(a, b, c) = 3 and max(d, e, f) = 2 and max(g, h, i) = 2
    - max(a, d, g) = 2 and max(b, e, h) = 3 and max(c, f, i) = 1
  minimum: a + b + c + d + e + f + g + h + i
  key: 13
there and back:
  unknowns: {d: positive, t: positive, u: positive}
  given: [d / t = 40, d / u = 60]
  find: 2 * d / (t + u)
  key: 48
bridge and torch:
  start: {a: 0, b: 0, c: 0, d: 0, t: 0}
  moves:
    - {if: a = t, set: {a: 1 - t, t: 1 - t}, cost: 1}
    - {if: b = t, set: {b: 1 - t, t: 1 - t}, cost: 2}
    - {if: c = t, set: {c: 1 - t, t: 1 - t}, cost: 5}
    - {if: d = t, set: {d: 1 - t, t: 1 - t}, cost: 10}
    - {if: a = b = t, set: {a: 1 - t, b: 1 - t, t: 1 - t}, cost: 2}
    - {if: a = c = t, set: {a: 1 - t, c: 1 - t, t: 1 - t}, cost: 5}
    - {if: a = d = t, set: {a: 1 - t, d: 1 - t, t: 1 - t}, cost: 10}
    - {if: b = c = t, set: {b: 1 - t, c: 1 - t, t: 1 - t}, cost: 5}
    - {if: b = d = t, set: {b: 1 - t, d: 1 - t, t: 1 - t}, cost: 10}
    - {if: c = d = t, set: {c: 1 - t, d: 1 - t, t: 1 - t}, cost: 10}
  until: a + b + c + d = 4
  minimum: cost
  key: 17
cannot know:
  unknowns: {a: 1..36, b: 1..36, c: 1..36, x: 1..36, y: 1..36, z: 1..36}
  given: [a <= b < c, x <= y <= z, a*b*c = 36, x*y*z = 36, a + b + c = x + y + z, a != x or b != y]
  find: [a, b, c]
  key: [2, 2, 9]
magic triangle:
  unknowns: {a: 1..9, b: 1..9, c: 1..9, d: 1..9, e: 1..9, f: 1..9, g: 1..9, h: 1..9, i: 1..9, s: 1..45}
  given: ["distinct(a, b, c, d, e, f, g, h, i)", s = a + b + c + d = d + e + f + g = g + h + i + a]
  all: s
  key: [17, 19, 20, 21, 23]
three clubs:
  unknowns: {a: 0..30, b: 0..30, c: 0..30, ab: 0..30, ac: 0..30, bc: 0..30, abc: 0..30}
  given:
    - a + b + c + ab + ac + bc + abc <= 30
    - a + ab + ac + abc = 25 and b + ab + bc + abc = 22 and c + ac + bc + abc = 20
  minimum: abc
  key: 7
three clubs, in percent:
  unknowns: {a: real, b: real, c: real, ab: real, ac: real, bc: real, abc: real}
  given:
    - a >= 0 and b >= 0 and c >= 0 and ab >= 0 and ac >= 0 and bc >= 0 and abc >= 0
    - a + b + c + ab + ac + bc + abc <= 100
    - a + ab + ac + abc = 70 and b + ab + bc + abc = 75 and c + ac + bc + abc = 80
  minimum: abc
  key: 25
odd dice:
  {unknowns: {a: 1..6, b: 1..6, c: 1..6}, total: (a + b + c = 10) / 216, key: 1/8}
switches: {unknowns: {n: 1..100}, given: "sqrt(n) = floor(sqrt(n))", count: n, key: 10}
switches, by moves:
  start: {a: 0, b: 0, c: 0, fini: 0}
  moves: [{set: {a: 1 - a, b: 1 - b}}, {set: {b: 1 - b, c: 1 - c}}, {set: {fini: 1}, cost: 0}]
  until: fini
  count: [a, b, c]
  key: 4
stairs: {start: {n: 1, a: 1, b: 1}, moves: [{set: {n: n + 1, a: b, b: a + b}}], until: n = 10, find: b, key: 89}
largest pen: {unknowns: {a: positive, b: positive}, given: 2*a + b = 40, maximum: a * b, key: 200}
five houses:
  unknowns:
    {anglais: 1..5, espagnol: 1..5, ukrainien: 1..5, norvégien: 1..5, japonais: 1..5,
     rouge: 1..5, verte: 1..5, blanche: 1..5, jaune: 1..5, bleue: 1..5,
     chien: 1..5, escargot: 1..5, renard: 1..5, cheval: 1..5, zèbre: 1..5,
     café: 1..5, thé: 1..5, lait: 1..5, jus: 1..5, eau: 1..5,
     luth: 1..5, harpe: 1..5, flûte: 1..5, cor: 1..5, tambour: 1..5}
  given:
    - distinct(anglais, espagnol, ukrainien, norvégien, japonais) and distinct(rouge, verte, blanche, jaune, bleue)
    - distinct(chien, escargot, renard, cheval, zèbre) and distinct(café, thé, lait, jus, eau)
    - distinct(luth, harpe, flûte, cor, tambour)
    - anglais = rouge and espagnol = chien and café = verte and ukrainien = thé and verte = blanche + 1
    - luth = escargot and harpe = jaune and lait = 3 and norvégien = 1 and cor = jus and japonais = tambour
    - abs(flûte - renard) = 1 and abs(harpe - cheval) = 1 and abs(norvégien - bleue) = 1
  find: [zèbre, japonais]
  key: [5, 5]

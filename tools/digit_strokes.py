"""Makes up handwriting as pen strokes: digits as French and other European schools teach them, and other marks.

A form is written as strokes between semicolons, each a list of points that a smooth curve passes through. A digit is
about 60 wide and 100 high, and y goes down. `a~b` is any value between the two, `!` makes a corner, and a stroke that
starts with `?` is drawn half of the time.
"""

from functools import cache

import numpy as np

Strokes = list[np.ndarray]

FORMS = {
    "0": [
        "30~45,0 8~16,14 0,50 6~15,86 30,100 50~56,84 60,48 50~56,13 28~38,-3~5 8~28,0~18",
        "22~35,0~8 6~12,22 0,55 8~15,90 30,100 52,84 60,48 52~58,16 36~50,0~12",
        "35,0 10,15 0,50 10,88 30,100 52,85 60,45 50,10 32,0 20~28,8~16 35~42,18~26 55~75,2~18",
        "45~55,5~15 30,0 8,18 0,55 10,90 30,100 52,80 60,40 48,8 25~35,5~12 12~22,20~40",
        "20~30,100 2,75 4~10,25 30,0 56,18 60,60 42~50,92 15~30,92~104",
    ],
    "1": [
        "-5~22,25~60 45,0! 42~48,50 40~50,100",
        "-10~10,35~65 22~28,24~34 45,0! 43~47,50 40~50,100",
        "-5~15,60~88 22~28,35~48 42,0! 44~50,50 45~60,100",
        "0~25,22~55 42,0! 42,100; 8~25,96~103 60~78,96~103",
        "0~20,28~55 24~30,18~28 42,0! 42,100! 12~25,98~104! 60~78,95~102",
        "22~34,10~26 45,0! 42~48,50 42~48,100",
        "0~15,35~55 45~52,-4~6; 42~48,-3~5 42~48,100",
        "-5~15,35~60 26~32,20~28 46,0! 42,50 40~44,90 50~58,92~102",
        "30,0 27~33,50 30,100",
        "-15~0,45~75 16~24,42~50 36,22 48,0! 42~46,50 36~48,100",
        "15~28,35~60 46,0! 44,50 40~48,100",
    ],
    "2": [
        "0~10,15~35 12~20,4 34,0 50~58,14~28 38~48,52 0~8,100! 30,94~102 55~72,94~104",
        "2~12,15~32 28,0 50~58,18~30 40~46,62 20,95 4,98 0~4,82~88 16~22,76~84 40,95 58~72,88~102",
        "18~25,25~35 6,28 8,10 32,0 54,20 42,55 4,98! 18,86~92 42,100 62~70,84~96",
        "2~12,8~20 30,0 48~56,6~16 30~36,52 0~8,98! 60~72,92~104",
        "5~15,10~25 32,0 50,20 35,55 8~12,82 6~10,98 32,100 60~75,88~100",
        "5~15,10~25 35,0 55,28 48,70 25,100 0,92 6,68~76 30,74~82 55~70,95~105",
    ],
    "3": [
        "0~12,8~22 30,0 48~56,14~24 42,40 14~28,46~50! 46,52 56~64,72 44,94 22,100 -4~8,80~96",
        "2~12,0~5 50~60,0! 16~28,40~46! 46,46 58~62,70 44,94 22,100 -4~8,82~96",
        "4~15,5~18 32,0 50,18 36,42 16~22,52 14~20,44 40,48 60,72 42,96 0~15,92~102",
        "5~20,2~12 38,0 50,16 24~34,42 50,56 56,78 36,96 0~18,96~104",
        "15~22,20~28 6,16 28,0 52,18 24,46! 52,56 58,80 34,100 4,90 8~16,74~82",
    ],
    "4": [
        "22~42,0 10~20,35 -3~5,60~74! 58~75,58~74; 38~50,25~50 38~48,100",
        "40~48,0 -5~5,62~74! 58~75,62~74; 42~48,-2~8 42~48,100",
        "3~18,0 -2~6,48~62! 50~70,46~62; 46~56,-3~20 42~54,100",
        "5~20,0 2,35 8,52~60 30,55~62 48,42 52~58,0~20! 50,55 42~54,100",
        "22~40,0 0~8,50~64! 30,52~60 46~56,36~52! 34~48,100",
        "42~48,100 45,0! -5~5,62~74! 58~75,60~74",
        "25~40,0 10,40 2,62 14,70 58~72,58~70; 38~50,35~52 34~46,100~108",
        "20~38,0 0,62~70! 35,66 58,58 56,40~46 45,46~52 38~44,100",
    ],
    "5": [
        "10~18,0 4~10,40~48! 32,34~42 54~60,52~62 52,86 28,100 -4~8,82~96; 8~20,-3~6 52~72,-8~4",
        "52~68,-4~4 10~18,2! 4~10,40~48! 32,36~44 56,60 50,88 26,100 -4~8,82~96",
        "50~65,-3~6 24,4 8~14,22 16,40 44,50 56,72 40,96 0~12,88~100",
        "12~22,2~10 8~14,36~44! 38,44~50 52,72 36,96 0~12,90~102; 20~32,0~14 60~85,-8~6",
        "12~18,0 8,45! 35,40 58,62 46,94 18,100 2,86 8~18,72~80; 14,0~5 35,2~8 60~70,-8~0",
    ],
    "6": [
        "38~58,-2~10 24~32,4~12 6,38 0,70 14,96 38,98 56~62,74 46,48~58 22,50~60 0~10,68~82",
        "30~50,0 12~20,28 2,65 14,95 38,100 56,80 46,58~64 26,62~70 14~28,85~102",
        "52~60,10~20 40,0 14,18 0,60 12,94 36,100 58,78 46,52 22,52 -8~4,60~72",
        "25~45,0 8~14,35 2,75 22,100 50,92 58,68 40,56~62 16~28,64~76",
    ],
    "7": [
        "-2~10,-2~8 55~62,0! 36~44,48 14~36,100; 5~22,46~60 54~72,42~56",
        "-2~10,-2~8 30,2~8 58,0! 38~46,48 18~40,100; 8~24,48~62 56~74,40~54",
        "0~5,14~28 3~8,0! 58,0! 38~44,48 18~36,100; ?8~22,48~58 54~70,44~56",
        "-2~5,8~18 14,0 36,8 60,0! 40,50 22~34,100; 10~22,48~56 56~70,44~54",
        "0~10,2~12 35,0 52,6~12 46,45 30~44,100; 10~26,50~62 60~78,44~58",
        "0~8,0~8 58,0! 40,50 26~32,100! 22,72 10~18,56~62! 56~72,46~56",
        "8~22,0~12 48~56,0! 42~46,50 32~44,100; 8~26,50~66 58~80,42~58",
        "-5~5,-3~5 60,0! 36~44,48 15~35,100",
    ],
    "8": [
        "48~56,8~18 30,0 6~12,18 26~32,46 54~60,74 32,100 0~6,78 28~34,48 50~56,22 36~58,-2~10",
        "30,0 8~14,20 30,44 48~54,22 30,0 22,3; 30,44 0~6,70 28,100 54~62,74 32,44 22,47",
        "42~50,2~10 22,2 10,22 36,52 50,80 28,100 6,84 24,54 48,28 56~68,0~14",
        "10~20,8~18 34,0 52,20 30,46 2,76 28,100 58,78 30,48 8,24 14~28,2~10",
        "30,46 8,24 28,0 52,20 30,48 4,76 28,100 56,78 26~38,44~54",
    ],
    "9": [
        "48~56,8~18 30,0 2~8,16 2~8,38 28,46~54 50,34 54~58,4~16! 56,55 50,86 28,100 -2~12,80~98",
        "48~56,8~18 30,0 2~8,16 4~10,38 28,44~52 50,32 54~58,4~16! 52~56,55 38~56,100",
        "45~54,30~42 24,46~52 2,32 10,8 34,0 56,18 58,55 44,88 22,100 -2~12,86~100",
        "42~54,0~10 22,2 4,22 14,42 38,38 54,10~20! 54,60 48,90 30,100 0~15,94~104",
        "50,30~40 24,48 4,28 24,2 50,6 56,32 42,68 14~30,100",
        "52,10 30,0 4,20 18,46 46,36 56,8! 56,60 48,94 24,100 6,88 8~20,72~82",
    ],
    "-": ["0,0 50,-7~7 100,-12~12"],
    "×": [
        "-8~12,-8~12 44~56,44~56 88~108,88~108; 88~108,-8~12 44~56,44~56 -8~12,88~108",
        "0~25,0~25 75~100,75~100; 80~115,-15~20 -5~25,75~110",
        "0~10,0~10 90~100,90~100! 98~108,50 90~100,0~10! 0~10,90~100",
        "40~60,0 40~60,100; 0,40~60 100,40~60",
    ],
    "✓": ["0~15,40~70 28~42,100! 50~62,48~56 80~115,-15~10", "0~15,45~70 22,85 36,100 56,55 85~115,-15~10"],
}
LETTERS = [
    "0,100 30,0! 60,100; 10,62 52,62",
    "58,12 32,0 2,30 4,76 30,100 60,86",
    "58,0 4,0! 4,100! 58,100; 4,50 48,50",
    "58,0 4,0! 4,100; 4,48 46,48",
    "4,0 4,100; 56,0 4,55! 58,100",
    "0,100 4,0! 40,60! 76,0! 80,100",
    "0,100 2,0! 58,100! 60,0",
    "4,100 4,0! 44,4 54,28 36,48 4,52; ?14,52 58,100",
    "0,0 20,100! 42,35! 62,100! 84,0",
    "0,0 2,100! 8,30 32,2 52,24 54,100! 60,30 86,2 106,24 110,100",
    "0,0 2,100! 10,30 40,2 68,24 72,100",
    "4,0 4,100! 10,62 32,46 50,62 52,100",
    "90,20 50,0 8,30 4,76 45,100 92,82",
    "6,70 50,55 62,20 36,0 4,35 10,86 45,100 82,80",
    "4,22 28,0 54,18 46,42 30,56 30,74; 29,96 31,100",
    "64,10 40,0 12,28 14,76 40,100 64,88; -6,40 48,40; -6,60 44,60",
    "0,0 100,-8~8; 0,35~60 100,35~60",
    "60,0 0,100; 10,8 0,20 10,32 20,20 10,8; 50,68 40,80 50,92 60,80 50,68",
]
COMMA = "8~25,0 12~28,45 -25~5,100"


def drawn(form: str, rng: np.random.Generator) -> Strokes:
    """Returns one way of drawing a form, as arrays of points in which a digit is 1 high."""
    strokes = []
    for optional, low, high, repeats in _parsed(form):
        if not optional or rng.random() < 0.5:
            points = np.repeat(low + (high - low) * rng.random(low.shape) + rng.normal(0, 2, low.shape), repeats, 0)
            strokes.append(_curve(len(points)) @ (points + rng.normal(0, 0.8, points.shape)) / 100)
    return strokes


def made_up(mark: str, rng: np.random.Generator) -> Strokes:
    """Returns a digit, a minus, a cross or a tick in one of its forms."""
    return drawn(FORMS[mark][rng.integers(len(FORMS[mark]))], rng)


def in_a_hand(strokes: Strokes, rng: np.random.Generator, shake: float) -> Strokes:
    """Returns the strokes bent, slanted and stretched, and as shaky as `shake`, for which 0.02 is a young child."""
    points = np.concatenate(strokes)
    waves = np.sin(points @ rng.normal(0, (3, 3, 4, 16, 22), (2, 5)) + rng.uniform(0, 7, 5))
    points = points + waves @ (rng.normal(0, 1, (5, 2)) * np.array([[0.03], [0.03], [0.02], [shake], [shake / 2]]))
    turn, slant, width = rng.normal(0, 0.07), rng.normal(-0.06, 0.15), np.exp(rng.normal(0, 0.18))
    points = points @ np.array([[width, turn], [slant - turn, 1]])
    return _like(strokes, points)


def fitted(strokes: Strokes, middle: tuple[float, float], width: float, height: float) -> Strokes:
    """Returns the strokes round this middle, as large as fits that size."""
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = min(width / max(high[0] - low[0], 1e-3), height / max(high[1] - low[1], 1e-3))
    return _like(strokes, (points - (low + high) / 2) * scale + middle)


def striking(rng: np.random.Generator) -> Strokes:
    """Returns what strikes out a mark that spans -1 to 1 both ways: bars, a cross, a zigzag or loops."""
    kind = rng.integers(6)
    if kind < 3:
        turn = rng.normal(0, 0.15) if kind == 0 else rng.choice([-1, -1, 1]) * rng.uniform(0.5, 1.1)
        along = np.array([np.cos(turn), np.sin(turn)]) * (rng.uniform(1.7, 3.5) if kind == 0 else rng.uniform(1.3, 2))
        bars = [rng.normal(0, 0.22, 2) + np.array([-along, along]) for _ in range(rng.choice([1, 1, 2, 3]))]
        return bars + ([bars[0] * (-1, 1) + rng.normal(0, 0.15, (2, 2))] if kind == 2 else [])
    if kind == 5:
        time = np.linspace(0, 1, 120)
        angle = time * rng.uniform(18, 50)
        return [np.stack([np.cos(angle), np.sin(angle)], 1) * rng.uniform(0.5, 1, 2) + np.outer(time - 0.5, (0.6, 1))]
    count = rng.integers(5, 12) if kind == 3 else rng.integers(12, 40)
    zigzag = np.stack([(-1) ** np.arange(count) * rng.uniform(0.7, 1.2, count), np.linspace(-1, 1, count)], 1)
    turn = rng.uniform(0, np.pi)
    return [zigzag @ np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])]


def _like(strokes: Strokes, points: np.ndarray) -> Strokes:
    cut, start = [], 0
    for stroke in strokes:
        cut.append(points[start : start + len(stroke)])
        start += len(stroke)
    return cut


@cache
def _parsed(form: str) -> list[tuple[bool, np.ndarray, np.ndarray, list[int]]]:
    parsed = []
    for stroke in form.split("; "):
        points = stroke.lstrip("?").split()
        ranges = [[value.split("~") for value in point.rstrip("!").split(",")] for point in points]
        low, high = (np.array([[float(value[end]) for value in point] for point in ranges]) for end in (0, -1))
        parsed.append((stroke[0] == "?", low, high, [1 + point.endswith("!") for point in points]))
    return parsed


@cache
def _curve(count: int) -> np.ndarray:
    """Returns the matrix that turns so many points into a Catmull-Rom curve through them."""
    t = np.linspace(0, 1, 5, endpoint=False)[:, None]
    blend = np.hstack([-(t**3) + 2 * t**2 - t, 3 * t**3 - 5 * t**2 + 2, -3 * t**3 + 4 * t**2 + t, t**3 - t**2]) / 2
    each = np.eye(count)[[0, *range(count), count - 1]]
    return np.vstack([*(blend @ each[start : start + 4] for start in range(count - 1)), each[-1]])

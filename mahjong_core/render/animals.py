"""The four animals, on a tile 60 wide. The cat catches the mouse, and the rooster the centipede."""

from .shapes import BROWN, GOLD, GREEN, GREY, INK, IVORY, PINK, RED, RUST, disc, line, patch, placed


def cat() -> str:
    tail = line("M40 72C56 72 55 58 50 51", RUST, 4.5)
    body = patch("M22 42C12 54 12 68 17 75H43C48 68 48 54 38 42z", RUST)
    chest = patch("M25 47Q30 68 35 47z", IVORY) + line("M25 65V74M35 65V74", IVORY, 1.4)
    ears = patch("M-15 -3L-14 -20L-3 -11zM15 -3L14 -20L3 -11z", RUST)
    head = patch("M-16 0C-16 -17 16 -17 16 0C16 16 -16 16 -16 0z", RUST)
    eyes = "".join(disc(x, -2, 3.5, IVORY) + line(f"M{x} -3.6V-.4", INK, 2) for x in (-7, 7))
    nose = patch("M-2.4 3H2.4L0 6z", INK) + line("M-4 8Q-1 9 0 6Q1 9 4 8", INK, 1)
    whiskers = line("M-10 4L-23 2M-10 7L-22 10M10 4L23 2M10 7L22 10", INK, 1)
    return tail + body + chest + placed(31, 34, ears, head, eyes, nose, whiskers)


def mouse() -> str:
    tail = line("M50 56C60 70 44 76 32 71S16 70 13 73", PINK, 2.2)
    feet = line("M25 58L22 63H18M43 58L41 64H35", PINK, 2.4)
    body = patch("M7 49Q14 37 26 38C38 26 55 36 53 53Q52 61 42 61H28Q16 58 7 49z", GREY)
    ears = disc(17, 33, 6.5, GREY) + disc(28, 32, 9, GREY) + disc(28, 32, 5.8, "#f6b3c8")
    eye = disc(18, 46, 2.8, IVORY) + disc(17.6, 46, 1.7, INK)
    whiskers = line("M12 51L7 58M14 52L13 60", INK, 0.9)
    return tail + feet + body + ears + eye + disc(7, 49, 2.4, PINK) + whiskers


def rooster() -> str:
    tail = line(
        "M38 46C36 20 52 16 54 28M40 48C42 30 55 30 55 41M41 51C47 42 55 46 54 54", GREEN, 4
    )
    legs = line("M26 60V73M21 74L26 72L30 74M34 60L36 73M32 75L36 72L41 74", BROWN, 2)
    comb = disc(17, 20, 3.2, RED) + disc(21.5, 17.5, 3.6, RED) + disc(26, 20.5, 3.2, RED)
    beak = patch("M15 25L7 29L15 31z", BROWN) + disc(15, 34, 3.2, RED)
    body = patch("M14 28C14 18 27 18 28 28Q29 42 44 42C48 68 10 70 14 44Q17 36 14 28z", GOLD)
    wing = patch("M21 46Q31 43 41 47C38 60 23 59 21 46z", RUST)
    return tail + legs + comb + beak + body + wing + disc(20, 27, 1.8, INK)


def centipede() -> str:
    # Each segment's place, and its turn along the curve of the body.
    spine = (
        (22, 70, 50), (28, 66, 50), (33, 61, 30), (35, 54, -5), (33, 47, -35),
        (28, 42, -35), (25, 35, -5), (27, 28, 30),
    )  # fmt: skip
    legs = line("M-12 3L-8 -1H8L12 3", GOLD, 1.8)
    segment = disc(0, 0, 5.4, BROWN) + disc(0, 0, 3.9, RUST)
    feelers = line("M-2 -4Q-4 -11 -11 -12M2 -4Q4 -11 11 -12", RED, 1.6)
    head = feelers + disc(0, 0, 6.4, RED) + disc(-2.6, -2, 1.5, IVORY) + disc(2.6, -2, 1.5, IVORY)
    creature = "".join(
        [
            line("M20 71L10 71M20 71L16 77", RUST, 1.8),
            *(placed(x, y, legs, turn=turn) for x, y, turn in spine),
            *(placed(x, y, segment) for x, y, _ in spine),
            placed(33, 21, head, turn=40),
        ]
    )
    return placed(4, 1, creature, scale=0.92)

"""The night, read as plainly as can be from the rules page, to check the fast simulation against."""

WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
HEART = (4, 4)


def spot(name):
    return ord(name[0]) - ord("a"), int(name[1]) - 1


def name(spot):
    return f"{chr(ord('a') + spot[0])}{spot[1] + 1}"


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def nearest(at, pieces, kind):
    spots = [spot for spot in pieces if pieces[spot] == kind]
    return min(spots, key=lambda spot: (apart(at, spot), spot[1], spot[0]), default=None)


def is_lit(at, pieces):
    return any(
        kind == "lantern" and max(abs(at[0] - x), abs(at[1] - y)) == 1 for (x, y), kind in pieces.items()
    )


def ways_to_try(creature, leader, pieces):
    at, kind = creature["at"], creature["kind"]
    if kind == "charger":
        return (list(WAYS) * 2)[list(WAYS).index(creature["heading"]) :][:4]
    if kind == "mimic" and leader and leader["moved"]:
        return [leader["moved"]]
    decoy, lantern = nearest(at, pieces, "decoy"), nearest(at, pieces, "lantern")
    goal = decoy if decoy and apart(at, decoy) < apart(at, HEART) else HEART
    if kind == "moth" and lantern:
        if is_lit(at, pieces):
            return []
        goal = lantern
    across_first = kind == "flanker" or abs(goal[0] - at[0]) > abs(goal[1] - at[1])
    order = ["east", "west", "north", "south"] if across_first else ["north", "south", "east", "west"]
    return [way for way in order if apart(ahead(at, way), goal) < apart(at, goal)]


def ahead(at, way):
    return at[0] + WAYS[way][0], at[1] + WAYS[way][1]


def step(creature, leader, pieces):
    for way in ways_to_try(creature, leader, pieces):
        to = ahead(creature["at"], way)
        if pieces.get(to) == "wall" and creature.get("quirk") == "breaker":
            del pieces[to]
            creature.update(quirk=None, heading=way)
            return
        shy = creature.get("quirk") == "dusk" and is_lit(to, pieces)
        if min(to) >= 0 and max(to) <= 8 and pieces.get(to) not in ("wall", "lantern") and not shy:
            creature.update(at=None if pieces.pop(to, None) else to, moved=way, heading=way)
            return


def play_turn(turn, creatures, pieces):
    for index, creature in enumerate(creatures):
        creature["moved"] = None
        for _ in range({"normal": 1, "fast": 2, "slow": 1 - turn % 2}[creature["pace"]]):
            if creature["at"]:
                step(creature, creatures[index - 1] if index else None, pieces)
            if creature["at"] == HEART:
                return {"turn": turn, "by": chr(ord("A") + index)}
    return None


def play_plainly(puzzle):
    creatures = [{**creature, "at": spot(creature["at"])} for creature in puzzle["creatures"]]
    pieces = {spot(piece["at"]): piece["kind"] for piece in puzzle["pieces"]}
    turns, fall = [], None
    while len(turns) < 12 and not fall:
        fall = play_turn(len(turns) + 1, creatures, pieces)
        turns.append([creature["at"] and name(creature["at"]) for creature in creatures])
    left = [{"kind": pieces[at], "at": name(at)} for at in sorted(pieces, key=lambda at: at[::-1])]
    return {"held": not fall, "fall": fall, "turns": turns, "pieces": left}

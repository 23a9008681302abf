"""A view as text, for terminals. The rings are unrolled into rows."""

from threekeeps.core.position import Json
from threekeeps.games.kingskeep.rules.board import NAMES, RING_NAMES, RING_SIZE
from threekeeps.games.kingskeep.rules.edition import Edition


def draw(edition: Edition, view: Json) -> str:
    def listed(cards: list[str]) -> str:
        return ", ".join(edition.cards[card].name for card in cards) or "none"

    throne, attack = view["throne"], view["attack"]
    king = edition.kings[throne["king"]].name if throne["king"] else "face down"
    added = "".join(f", {part} {throne[part]}" for part in ("retinue", "garrison") if throne.get(part))
    lines = [
        f"Round {view['round']}. King: {king}{added}, weakness {throne['weakness']}.",
        *_rings(view),
        f"Group: {listed(view['group'])}",
    ]
    for seat, player in enumerate(view["players"]):
        hand = player["hand_count"] if player["hand"] is None else listed(player["hand"])
        marks = {"token": seat == view["token"], "ruler": seat == throne["ruler"], "out": player["out"]}
        lines.append(
            f"{'>' if seat == view['to_act'] else ' '} Seat {seat}"
            + "".join(f" ({mark})" for mark, applies in marks.items() if applies)
            + f": wealth {player['wealth']}, deck {player['deck_count']}, "
            f"discard {len(player['discard'])}, hand {hand}"
        )
    if attack:
        lines.append(f"Army (*): {listed(attack['army'])}; strength {attack['strength']}")
    return "\n".join(lines)


def _rings(view: Json) -> list[str]:
    marks = dict.fromkeys(view["seniors"], "S") | dict.fromkeys(view["apprentices"], "a")
    if view["attack"] and (at := view["attack"]["at"]):
        marks[at] = marks.get(at, "") + "*"
    rows = [" " * 6 + "".join(f"{number:>3}" for number in range(RING_SIZE))]
    for ring, title in enumerate(RING_NAMES):
        names = NAMES[ring * RING_SIZE : (ring + 1) * RING_SIZE]
        rows.append(f"{title:<6}" + "".join(f"{marks.get(name, '.'):>3}" for name in names))
    return rows

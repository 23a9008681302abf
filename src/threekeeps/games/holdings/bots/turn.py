"""One whole turn by rules of thumb."""

from threekeeps.core.chance import Chance
from threekeeps.games.holdings.actions import END, PICK, Deed
from threekeeps.games.holdings.bots.attacking import best_attack, in_contact
from threekeeps.games.holdings.bots.goals import Goals
from threekeeps.games.holdings.bots.marching import march
from threekeeps.games.holdings.bots.settling import best_building, best_lay, castle_lay
from threekeeps.games.holdings.bots.style import Style
from threekeeps.games.holdings.bots.survey import Survey
from threekeeps.games.holdings.buildings import building_sites
from threekeeps.games.holdings.editions import RANK, STEPS
from threekeeps.games.holdings.laying import in_hand
from threekeeps.games.holdings.position import Field
from threekeeps.games.holdings.shapes import SIZE
from threekeeps.games.holdings.soldiers import orders


class Turn:
    """Plays the rest of the acting seat's turn on ``field``, and keeps the actions."""

    def __init__(self, field: Field, style: Style, chance: Chance) -> None:
        self.field, self.style, self.chance = field, style, chance
        self.actions: list[Deed] = []

    def play(self) -> list[Deed]:
        field = self.field
        if not field.round:
            self.do(castle_lay(field, self.chance))
        else:
            if field.picked is not None:
                self.lay()
            self.attack()
            self.lay_all()
            if self.attack():
                self.lay_all()
            self.build()
            self.march()
            self.do(END)
        return self.actions

    def do(self, *actions: Deed) -> None:
        for action in actions:
            self.field.play(action)
        self.actions += actions

    def whim(self) -> float:
        return self.style.whim and self.style.whim * (self.chance.below(2001) - 1000) / 1000

    def attack(self) -> bool:
        """Make every attack that gains something. Returns whether there was one."""
        before = len(self.actions)
        while attackers := in_contact(self.field):
            if not (attack := best_attack(Survey(self.field, self.style), attackers, self.whim)):
                break
            self.do(*attack)
        return len(self.actions) > before

    def scatter(self) -> None:
        """Move some of the soldiers that stand on enemy tiles, in case they are in a claim's way."""
        field = self.field
        for _ in range(STEPS):
            for at in sorted(field.steps):
                moves = [order for order in orders(field, at) if order.type == "move"]
                if moves and at in field.foe.land.tile_at and self.chance.below(2):
                    self.do(self.chance.choice(moves))

    def lay(self) -> None:
        tile = in_hand(self.field)
        if tile and (lay := best_lay(self.field, tile, self.style, self.whim)):
            self.do(lay)

    def lay_all(self) -> None:
        """The biggest tiles go first, while there is room, and those with buildings before any."""
        own = self.field.own
        hand = [*([own.new] if own.new else []), *own.captured]
        for tile in sorted(hand, key=lambda tile: (not tile.buildings, -SIZE[tile.shape])):
            if lay := best_lay(self.field, tile, self.style, self.whim):
                self.do(*([] if tile is own.new else [PICK[own.captured.index(tile)]]), lay)
        if 0 < len(own.captured) + bool(own.new) < len(hand):
            self.lay_all()  # New land may have reached room for what did not fit.

    def build(self) -> None:
        sites = building_sites(self.field)
        if sites and (action := best_building(self.field, sites, self.style, self.whim, self.chance)):
            self.do(action)

    def march(self) -> None:
        field = self.field
        if not field.steps:
            return
        goals = Goals(Survey(field, self.style))
        for at in sorted(field.steps, key=lambda at: (-RANK[field.own.soldiers[at]], at)):
            self.do(*march(goals, at, self.whim))

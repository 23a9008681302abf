"""The tutorials: some turns, then an attack that takes the throne. An edition names those that fit it."""

from collections.abc import Callable, Iterator
from functools import partial

from threekeeps.core.actions import FieldValue
from threekeeps.core.lessons import Lesson, Step
from threekeeps.games.kingskeep.prepare import prepare
from threekeeps.games.kingskeep.rules.board import names_in
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, SPY
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.view.position import KeepPosition
from threekeeps.games.kingskeep.view.previews import previews
from threekeeps.games.kingskeep.wire import BattlePreview

_GROUP = ("twin_blades", "spy", "knight", "archer", "master_miner")
_WEAKNESS = 3


def _first_start(edition: Edition) -> KeepPosition:
    return prepare(
        seed="lesson",
        edition=edition,
        round=11,
        hands=[["master_miner", SPY, CHEST, SINGLE_MERCENARY, SINGLE_MERCENARY], [SINGLE_MERCENARY] * 5],
        decks=[
            ["giant", "war_band", "war_band", "captain", "twin_blades"],
            [
                "miner",
                "miner",
                "pikeman",
                SPY,
                SINGLE_MERCENARY,
                "miner",
                SPY,
                *[SINGLE_MERCENARY] * 2,
                "miner",
            ],
        ],
        wealth=[5, 8],
        kings=["harald", "fulk"],
        old_king="leofric",
        weakness=_WEAKNESS,
        group=_GROUP,
        treasures=["hoard"],
        guard_cards=["senior_returns", "inner_clockwise"],
        seniors=[space for space in names_in(edition.senior.posts) if space not in ("i6", "i12")],
        apprentices=[*(space for space in names_in(edition.apprentice.posts) if space != "m0"), "m17"],
        rolls=[7, 3, 8, 2],
    )


def _step(type: str, say: str = "", **fields: FieldValue) -> Step:
    return Step({"type": type, **fields}, say)


def _battle(position: KeepPosition, type: str, space: str) -> BattlePreview:
    steps = previews(position)["steps"]
    battle = next(s["battle"] for s in steps if (s["action"]["type"], s["at"]) == (type, space))
    assert battle
    return battle


def _a_turn(position: KeepPosition) -> Iterator[Step]:
    cards, learner = position.edition.cards, position.seats[0]
    yield _step(
        "open_chest",
        f"Miners pay as a turn begins: yours just yielded {cards['master_miner'].yields} wealth. "
        "Spies come next. Have yours open the Chest.",
    )
    yield _step(
        "bribe",
        "Then comes one action. Killing a mercenary, or committing a card of your own to the death pile, "
        f"brings wealth. But you have {learner.wealth} already: bribe the Knight for {cards['knight'].cost}.",
        slot=_GROUP.index("knight"),
    )
    yield _step(
        "place",
        "The Knight waits in your discard pile until your next shuffle. You hold the Player 1 token, so you "
        "also draw this round's guard card: a Senior returns. Place him on inner 12.",
        at="i12",
    )
    yield _step("kill", slot=_GROUP.index("spy"))
    yield _step("bribe", slot=_GROUP.index("twin_blades"))


def _an_attack(position: KeepPosition) -> Iterator[Step]:
    senior, apprentice = position.edition.senior, position.edition.apprentice
    yield _step(
        "attack",
        "The token passed to your rival, who opened the new round. Now your fighters add up to "
        f"{position.army_in_hand(0).strength} strength, and the inner ring has a gap. "
        "Attack the kingdom.",
    )
    near, far = _battle(position, "enter", "o7"), _battle(position, "enter", "o17")
    yield _step(
        "enter",
        "The die opens two gates. Guards on a space, or joined to it by a line, fight as one. An Apprentice "
        f"(blue disc) has strength {apprentice.odd}, so outer 17 has {far['odd']} and outer 7 only "
        f"{near['odd']}. Enter at outer 7.",
        at="o7",
    )
    yield _step(
        "move",
        "You beat the guards' sum, lost that much strength, and sent a guard to the bank for his wealth. "
        "An army steps sideways or inward, and each step shows its price first. Go inward.",
        at="m7",
    )
    yield _step(
        "defeat",
        "A win removes just one of the guards who fought, and you choose which. Take the one on middle 6.",
        at="m6",
    )
    seniors = _battle(position, "move", "i7")
    yield _step(
        "move",
        f"A Senior (red shield) has {senior.odd} on an odd roll and {senior.even} on an even one, so these "
        f"two make {seniors['odd']} or {seniors['even']}. If you cannot beat a sum you retreat, and pay "
        f"{position.edition.figures.retreat_cost} wealth or a fighter. You can: go inward.",
        at="i7",
    )
    yield _step("defeat", "Won again. Send the Senior on inner 8 to the bank.", at="i8")
    yield _step(
        "fight",
        "The throne opens when no guard sees your army. Battle the last Senior, then meet the King with the "
        f"strength that is left. Earlier failures gave him {_WEAKNESS} weakness, so he is that much easier.",
    )


def _the_end_game(position: KeepPosition) -> Iterator[Step]:
    yield _step(
        "lift",
        "The throne is yours, and your own secret King sits on it. Every rival now gets one attack. First "
        f"you may move up to {position.moves_left} guards to mend the gap you made. "
        "Lift the Senior from inner 17.",
        at="i17",
    )
    yield _step("place", "Put him in the middle of the gap, on inner 7.", at="i7")
    yield _step(
        "done", "Your rival's army is a weak one, so that will do. Choose Done, and watch the challenge."
    )
    yield _step("attack")
    yield _step("enter", at="o2")
    yield _step("pay")


def _script(position: KeepPosition, *parts: Callable[[KeepPosition], Iterator[Step]]) -> tuple[Step, ...]:
    """Each step is played before the next is worded, so the words hold the game's own figures."""
    steps = []
    for part in parts:
        for step in part(position):
            steps.append(step)
            position.play(position.edition.actions.read(step.action))
    return tuple(steps)


def _first_siege(edition: Edition) -> Lesson:
    return Lesson(
        name="siege",
        title="A turn and an attack",
        start=partial(_first_start, edition),
        intro="Hire an army, fight through three rings of guards, and hold the throne.",
        farewell="You outlasted every challenger, so you win. A real game starts with weak cards: mine and "
        "hire for ten rounds or so, commit Single Mercenaries to thin your deck, and strike at a gap.",
        steps=_script(_first_start(edition), _a_turn, _an_attack, _the_end_game),
    )


def _second_start(edition: Edition) -> KeepPosition:
    singles = [SINGLE_MERCENARY] * 2
    return prepare(
        seed="lesson",
        edition=edition,
        round=10,
        token=1,
        to_act=0,
        hands=[["miner", SPY, SINGLE_MERCENARY, *singles], [SPY, *singles, *singles]],
        decks=[
            [SPY, CHEST, "miner", *singles, "drummer", "sergeant", "catapult", "knight", "twin_blades"],
            ["miner", *singles, *singles, "miner", *singles, *singles, SINGLE_MERCENARY],
        ],
        wealth=[0, 10],
        kings=["harald", "fulk"],
        old_king="aldous",
        group=["twin_blades", "veteran", "giant", "archer", "master_miner"],
        treasures=["purse"],
        guard_cards=["east_watch", "west_watch"],
        seniors=[space for space in names_in(edition.senior.posts) if space != "i3"],
        apprentices=[space for space in names_in(edition.apprentice.posts) if space != "o3"],
        rolls=[7, 3, 8, 7, 4, 6, 4],
    )


def _two_turns(position: KeepPosition) -> Iterator[Step]:
    cards = position.edition.cards
    yield _step(
        "kill",
        "A kill needs more printed strength than the card has. "
        f"You have {position.army_in_hand(0).strength}: "
        f"kill the Twin Blades ({cards['twin_blades'].strength}) for {cards['twin_blades'].wealth} wealth.",
        slot=0,
    )
    yield _step(
        "open_chest",
        "The token has passed to you. With two players, that gives each two turns running. "
        "Spies come before your action: have yours open the Chest.",
    )
    yield _step(
        "bribe",
        f"Bribe the Veteran for {cards['veteran'].cost}. He joins your discard pile, and dismisses Single "
        "Mercenaries from your hand, so your best cards come more often.",
        slot=1,
    )
    yield _step("commit", card=SINGLE_MERCENARY)
    yield _step("commit", card=SINGLE_MERCENARY)


def _a_siege(position: KeepPosition) -> Iterator[Step]:
    edition = position.edition
    yield _step(
        "attack",
        "Your rival committed two cards: gave them up for their wealth. Now your Drummer calls Singles, "
        f"and your Sergeant grows with each: {position.army_in_hand(0).strength} in all. Attack the kingdom.",
    )
    yield _step(
        "enter",
        "The die opens two gates. Guards on your space, or joined to it, fight as one. A win costs you "
        "their strength. Enter at outer 7.",
        at="o7",
    )
    yield _step(
        "move",
        f"After a win you step inward, or use one of the attack's {edition.figures.sidesteps} sidesteps. "
        f"A lost battle costs {edition.figures.retreat_cost} wealth or a fighter. Go inward.",
        at="m7",
    )
    yield _step(
        "shoot",
        f"A Senior (red) has {edition.senior.odd} or {edition.senior.even} by the die, and an Apprentice "
        f"(blue) {edition.apprentice.odd}. First have your Catapult shoot the Senior on inner 7.",
        at="i7",
    )
    yield _step("defeat", "A win sends one guard to the bank, for his wealth. Take middle 6.", at="m6")
    yield _step(
        "move",
        "Straight on, two Seniors would fight you together, and one of them again. "
        "Sidestep to middle 6, where you meet only one at a time.",
        at="m6",
    )
    yield _step(
        "move",
        "The throne opens when no guard sees you. Go in, beat the last Senior, then the King: his strength, "
        "power and retinue. A loss would weaken him, but refill the wall.",
        at="i6",
    )


def _a_reign(position: KeepPosition) -> Iterator[Step]:
    figures = position.edition.figures
    yield _step(
        "lift",
        f"You rule, with a garrison of {position.garrison}: the later the round, the larger. "
        f"The lookout's {position.lookout} names your challenger's gates. You may move {position.moves_left} "
        "guards: lift the Senior from inner 14.",
        at="i14",
    )
    yield _step("place", "Put him in the gap that you made on inner 7, behind a lit gate.", at="i7")
    yield _step(
        "done",
        f"Each rival now gets one attack, and may first buy up to {figures.extra_cards} extra cards at "
        f"{figures.extra_card_cost} wealth each. This one's deck is weak, so choose Done, and watch.",
    )
    while not position.result:
        yield Step(dict(position.legal_actions()[0].fields))


def _second_siege(edition: Edition) -> Lesson:
    return Lesson(
        name="siege",
        title="Two turns and a siege",
        start=partial(_second_start, edition),
        intro="Take the throne, and hold it. Miners are yours for good, and pay whenever drawn.",
        farewell="You outlasted every challenger, so you win. In a real game, build for ten rounds or so: "
        "a few elite fighters, a horde, siege engines or wealth. Keep some wealth for a challenge.",
        steps=_script(_second_start(edition), _two_turns, _a_siege, _a_reign),
    )


_LESSONS = {"first_siege": _first_siege, "second_siege": _second_siege}


def lessons_for(edition: Edition) -> tuple[Lesson, ...]:
    return tuple(_LESSONS[name](edition) for name in edition.lessons)

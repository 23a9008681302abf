"""The editions. A released one never changes: new cards or figures make a new edition."""

from dataclasses import replace

from threekeeps.games.kingskeep.rules.board import INNER, RING_NAMES, RING_SIZE, columns, mask_of
from threekeeps.games.kingskeep.rules.cards import (
    CHEST,
    SINGLE_MERCENARY,
    SPY,
    Card,
    Guard,
    GuardCard,
    King,
    Treasure,
)
from threekeeps.games.kingskeep.rules.edition import Edition, Figures

_ODD_OUTER_AND_EVEN_MIDDLE = mask_of([*range(1, RING_SIZE, 2), *range(RING_SIZE, 2 * RING_SIZE, 2)])

FIRST = Edition(
    1,
    figures=Figures(
        first_deck=(SINGLE_MERCENARY,) * 7 + (SPY, "miner", "miner"),
        first_wealth=1,
        hand=5,
        group=5,
        retreat_cost=5,
        most_weakness=10,
        ruler_moves=3,
        extra_card_cost=5,
        extra_cards=3,
        challenge_weakness=2,
        last_round=60,
    ),
    senior=Guard("senior", "Senior", odd=4, even=5, wealth=2, posts=INNER),
    apprentice=Guard("apprentice", "Apprentice", odd=2, even=2, wealth=1, posts=_ODD_OUTER_AND_EVEN_MIDDLE),
    cards=(
        # After the id and the name: copies in the draw pile, cost, strength, wealth.
        Card(SINGLE_MERCENARY, "Single Mercenary", 0, 0, 2, 1),
        Card("miner", "Miner", 2, 1, 0, 2, yields=1),
        Card("master_miner", "Master Miner", 3, 4, 0, 2, yields=2),
        Card(SPY, "Spy", 2, 1, 0, 2),
        Card(CHEST, "Treasure Chest", 4, 2, 0, 2),
        Card("twin_blades", "Twin Blades", 5, 3, 6, 1),
        Card("pikeman", "Pikeman", 4, 4, 6, 2, apprentices_have=1),
        Card("scout", "Scout", 4, 5, 6, 2, rerolls=1),
        Card("archer", "Archer", 4, 4, 6, 2, shots=1),
        Card("surgeon", "Surgeon", 3, 5, 7, 2, free_retreat=True),
        Card("captain", "Captain", 3, 8, 6, 2, per_other_fighter=1),
        Card("shield_bearer", "Shield-bearer", 3, 8, 7, 2, shield=2),
        Card("war_band", "War Band", 2, 15, 15, 3),
        Card("assassin", "Assassin", 2, 15, 10, 3, against_king=6),
        Card("knight", "Knight", 2, 17, 16, 3, seniors_have=4),
        Card("giant", "Giant", 2, 22, 22, 4),
    ),
    kings=(
        King("osric", "Osric the Defiant", 38, per_fighter=1),
        King("aldous", "Aldous the Warden", 39, seniors_per_point=5),
        King("berin", "Berin the Rested", 39, rested=4),
        King("fulk", "Fulk the Fickle", 40, on_even_roll=3),
        King("edmund", "Edmund the Wary", 41, wary_of="Assassins"),
        King("godric", "Godric the Proud", 41, per_single=1),
        King("harald", "Harald the Hale", 41, weakness_cap=8),
        King("leofric", "Leofric the Greedy", 42, fine=2),
    ),
    treasures=(
        Treasure("purse", "Purse of Silver", 3, wealth=10),
        Treasure("hoard", "Hoard of Gold", 3, wealth=13),
        Treasure("writ", "Sealed Writ", 3, free_card_up_to=15),
        Treasure("horn", "Muster Horn", 1, draws=3),
        Treasure("banner", "War Banner", 1, strength=12),
        Treasure("poison", "Poisoned Cup", 1, weakness=2),
    ),
    guard_cards=(
        *(
            GuardCard(f"{name}_{way}", f"{name.capitalize()} Ring Marches", 1, "rotate", ring, step)
            for ring, name in enumerate(RING_NAMES)
            for way, step in (("clockwise", 1), ("anticlockwise", -1))
        ),
        GuardCard("apprentice_returns", "An Apprentice Returns", 2, "return", guard="apprentice"),
        GuardCard("senior_returns", "A Senior Returns", 7, "return", guard="senior"),
        GuardCard("patrol", "Patrol", 1, "patrol"),
    ),
    bots="first",
    lessons=("first_siege",),
)

SECOND = Edition(
    2,
    follows=FIRST,
    figures=replace(
        FIRST.figures,
        sidesteps=2,
        per_player=3,
        per_challenger=7,
        most_retinue=20,
        garrison=5,
        garrison_after=7,
        alarm=True,
        lookout=True,
    ),
    senior=FIRST.senior,
    apprentice=FIRST.apprentice,
    cards=(
        Card(SINGLE_MERCENARY, "Single Mercenary", 0, 0, 4, 1),
        Card("miner", "Miner", 2, 1, 0, 1, yields=4, dismisses=1),
        Card(SPY, "Spy", 2, 1, 0, 1, dismisses=3),
        Card(CHEST, "Treasure Chest", 3, 3, 0, 3),
        Card("twin_blades", "Twin Blades", 3, 5, 11, 5),
        Card("scout", "Scout", 3, 4, 8, 4, rerolls=1),
        Card("veteran", "Veteran", 8, 8, 8, 7, "elite", dismisses=3),
        Card("champion", "Champion", 3, 13, 13, 8, "elite", without_singles=3),
        Card("knight", "Knight", 5, 15, 13, 8, "elite", dismisses=2),
        Card("giant", "Giant", 3, 18, 18, 8, "elite"),
        Card("drummer", "Drummer", 4, 6, 6, 6, "horde", calls=3),
        Card("sergeant", "Sergeant", 5, 11, 8, 8, "horde", per_single=3),
        Card("war_band", "War Band", 5, 16, 9, 8, "horde", per_single_owned=2),
        Card("captain", "Captain", 4, 12, 10, 8, "horde", per_other_fighter=2),
        Card("archer", "Archer", 4, 7, 9, 7, "siege", shots=1),
        Card("pikeman", "Pikeman", 3, 7, 10, 7, "siege", apprentices_have=1),
        Card("surgeon", "Surgeon", 2, 9, 4, 8, "siege", heals=True),
        Card("shield_bearer", "Shield-bearer", 3, 10, 8, 8, "siege", shield=2),
        Card("catapult", "Catapult", 3, 12, 9, 8, "siege", volleys=1),
        Card("battering_ram", "Battering Ram", 4, 13, 9, 8, "siege", per_guard_felled=2),
        Card("master_miner", "Master Miner", 3, 7, 0, 7, "wealth", yields=5, draws=1),
        Card("brigand", "Brigand", 5, 7, 10, 7, "wealth", plunder=3),
        Card("paymaster", "Paymaster", 5, 11, 7, 8, "wealth", wealth_per_point=2, most_from_wealth=10),
        Card("assassin", "Assassin", 5, 11, 7, 8, "wealth", against_king=10),
    ),
    kings=(
        King("osric", "Osric the Defiant", 13, per_fighter=2),
        King("aldous", "Aldous the Warden", 15, seniors_per_point=2),
        King("godric", "Godric the Proud", 16, half_of_strongest=True),
        King("fulk", "Fulk the Fickle", 18, adds_roll=True),
        King("harald", "Harald the Hale", 20, without_singles=6),
        King("leofric", "Leofric the Greedy", 20, greed=6, price=10),
        King("berin", "Berin the Rested", 21, rested=6, rested_up_to=2),
        King("edmund", "Edmund the Wary", 21, wary_of="Assassins and Battering Rams"),
    ),
    treasures=(
        Treasure("purse", "Purse of Silver", 3, wealth=25),
        Treasure("hoard", "Hoard of Gold", 3, wealth=30),
        Treasure("writ", "Sealed Writ", 3, free_card_up_to=20),
        Treasure("horn", "Muster Horn", 1, draws=3),
        Treasure("banner", "War Banner", 1, strength=15),
        Treasure("poison", "Poisoned Cup", 1, weakness=2),
    ),
    guard_cards=(
        GuardCard("general_muster", "General Muster", 8, "reinforce"),
        GuardCard("east_watch", "East Watch", 2, "reinforce", spaces=columns(range(10))),
        GuardCard("west_watch", "West Watch", 2, "reinforce", spaces=columns(range(10, 20))),
        GuardCard("patrol", "Patrol", 2, "patrol", to_a_post=True),
    ),
    bots="second",
    lessons=("second_siege",),
)

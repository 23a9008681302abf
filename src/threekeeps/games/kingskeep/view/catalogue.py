"""The names, figures and texts behind the ids in an edition's views and events."""

from collections.abc import Mapping

from threekeeps.games.kingskeep import wire
from threekeeps.games.kingskeep.rules.cards import GuardCard, Treasure
from threekeeps.games.kingskeep.rules.edition import Edition


def catalogue(edition: Edition) -> wire.Catalogue:
    figures = edition.figures
    return {
        "edition": edition.number,
        "cards": {
            card.id: {
                "name": card.name,
                "copies": card.copies,
                "wealth": card.wealth,
                "text": card.text,
                "brief": card.brief,
                "cost": card.cost or None,
                "strength": card.strength or None,
                "family": card.family,
            }
            for card in edition.cards.values()
        },
        "kings": {
            king.id: {"name": king.name, "strength": king.strength, "text": king.text}
            for king in edition.kings.values()
        },
        "treasures": _pile(edition.treasures),
        "guard_cards": _pile(edition.guard_cards),
        "guards": {
            guard.id: {
                "name": guard.name,
                "copies": guard.copies,
                "odd": guard.odd,
                "even": guard.even,
                "wealth": guard.wealth,
            }
            for guard in (edition.senior, edition.apprentice)
        },
        "figures": {
            "hand": figures.hand,
            "group": figures.group,
            "retreat_cost": figures.retreat_cost,
            "extra_card_cost": figures.extra_card_cost,
            "extra_cards": figures.extra_cards,
            "ruler_moves": figures.ruler_moves,
            "most_weakness": figures.most_weakness,
            "last_round": figures.last_round,
            "sidesteps": figures.sidesteps,
            "per_player": figures.per_player,
            "per_challenger": figures.per_challenger,
            "most_retinue": figures.most_retinue,
            "garrison": figures.garrison,
            "garrison_after": figures.garrison_after,
            "alarm": figures.alarm,
            "lookout": figures.lookout,
        },
    }


def _pile(kinds: Mapping[str, Treasure | GuardCard]) -> dict[str, wire.PileEntry]:
    return {kind.id: {"name": kind.name, "copies": kind.copies, "text": kind.text} for kind in kinds.values()}

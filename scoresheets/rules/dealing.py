"""Who deals, who sits out, and which round a game belongs to."""


def dealer_of(number: int, seats: int) -> int:
    return (number - 1) % seats + 1


def round_of(number: int, seats: int) -> int:
    return (number - 1) // seats + 1


def seat_after(seat: int, seats: int, steps: int = 1) -> int:
    return (seat + steps - 1) % seats + 1


def sitting_out(dealer: int, seats: int) -> frozenset[int]:
    if seats == 5:
        return frozenset({dealer, seat_after(dealer, seats, 3)})
    return frozenset({dealer} if seats == 4 else ())

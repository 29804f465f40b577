WELCOME_POINTS = 640


def open_card(customer):
    """A new member starts with a present."""
    return {"customer": customer, "entries": [("welcome", WELCOME_POINTS)]}


def balance(card):
    """The entries are the truth, so the balance is never stored."""
    return sum(points for _, points in card["entries"])


def earn(card, order):
    """One point for each whole pound, without the shipping."""
    card["entries"].append((order["id"], int(order["goods"])))


def redeem(card, points):
    """Turn points into pounds off the next order."""
    if points > balance(card):
        raise ValueError("not enough points")
    card["entries"].append(("redeemed", -points))
    return points / 100


def take_back(card, order):
    """A refund cancels the points that the order earned."""
    card["entries"] = [entry for entry in card["entries"] if entry[0] != order["id"]]


def statement(card):
    return "\n".join(f"{what}: {points:+}" for what, points in card["entries"])

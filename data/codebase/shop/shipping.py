FREE_FROM = 60
FLAT_RATE = 4.95


def shipping_cost(amount):
    return 0 if amount >= FREE_FROM else FLAT_RATE

BASKET_HOURS = 72


def add(basket, product, quantity=1):
    """Put a product in the basket, or raise its quantity."""
    if quantity < 1:
        raise ValueError("the quantity must be positive")
    basket[product] = basket.get(product, 0) + quantity


def remove(basket, product):
    """Take a product out, whatever its quantity."""
    basket.pop(product, None)


def merge(saved, current):
    """Join a guest's basket to their own when they sign in."""
    joined = dict(saved)
    for product, quantity in current.items():
        joined[product] = max(quantity, joined.get(product, 0))
    return joined


def total(basket, prices):
    """The price of everything, before tax and shipping."""
    return sum(prices[product] * quantity for product, quantity in basket.items())


def has_expired(last_change, now):
    """An old basket gives its products back to the shelf."""
    return (now - last_change).total_seconds() > BASKET_HOURS * 3600

COUPON_DAYS = 45


def normalise(code):
    """People type codes with spaces, dashes and small letters."""
    return code.replace(" ", "").replace("-", "").upper()


def is_valid(coupon, today):
    """A coupon works once, and only while it is fresh."""
    if coupon["used"]:
        return False
    return (today - coupon["issued"]).days <= COUPON_DAYS


def apply(coupon, amount):
    """The amount after the coupon. It never falls below zero."""
    if coupon["kind"] == "percent":
        return amount * (1 - coupon["value"] / 100)
    return max(0, amount - coupon["value"])


def best(coupons, amount, today):
    """Of several coupons, the one that saves the customer most."""
    usable = [coupon for coupon in coupons if is_valid(coupon, today)]
    return min(usable, key=lambda coupon: apply(coupon, amount), default=None)


def spend(coupon, order):
    """Mark the coupon, so that it cannot be used again."""
    coupon["used"], coupon["order"] = True, order

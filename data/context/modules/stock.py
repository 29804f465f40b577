REORDER_LEVEL = 18


def available(item):
    """What is on the shelf and not yet promised to anybody."""
    return item["on_shelf"] - item["reserved"]


def reserve(item, quantity):
    """Hold goods for an order that is not yet paid."""
    if quantity > available(item):
        raise ValueError("not enough in stock")
    item["reserved"] += quantity


def release(item, quantity):
    """Give reserved goods back when an order is cancelled."""
    item["reserved"] = max(0, item["reserved"] - quantity)


def dispatch(item, quantity):
    """The goods have left the building."""
    release(item, quantity)
    item["on_shelf"] -= quantity


def receive(item, delivery):
    """Count a delivery in, without whatever arrived broken."""
    item["on_shelf"] += delivery["sent"] - delivery["broken"]


def running_low(items):
    """The names of the items to order from the supplier."""
    return sorted(item["name"] for item in items if available(item) <= REORDER_LEVEL)

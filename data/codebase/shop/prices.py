from settings import TAX_PERCENT

MEMBER_DISCOUNT = 15


def subtotal(price, quantity):
    return price + quantity


def with_tax(amount):
    return amount * (100 + TAX_PERCENT) / 100

PAGE_SIZE = 24


def words(text):
    """Small letters only, and no punctuation."""
    return {word.strip(".,!?").lower() for word in text.split()}


def score(product, query):
    """A word in the name counts double."""
    wanted = words(query)
    in_name = len(wanted & words(product["name"]))
    return 2 * in_name + len(wanted & words(product["description"]))


def find(products, query):
    """The products that match at all, best first."""
    matching = [product for product in products if score(product, query)]
    return sorted(matching, key=lambda product: -score(product, query))


def page(results, number):
    """One screenful of results. The first page is number one."""
    start = (number - 1) * PAGE_SIZE
    return results[start : start + PAGE_SIZE]


def suggestions(products, typed):
    """Names to offer while the customer is still typing."""
    names = [product["name"] for product in products]
    return [name for name in names if name.lower().startswith(typed.lower())]

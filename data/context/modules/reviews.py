MAX_WORDS = 350


def check(review):
    """Refuse a review that is empty, too long or has no stars."""
    words = review["text"].split()
    if not words or len(words) > MAX_WORDS:
        raise ValueError("the review is empty or too long")
    if review["stars"] not in range(1, 6):
        raise ValueError("give between one and five stars")


def published(reviews):
    """Only reviews by people who bought the product are shown."""
    return [review for review in reviews if review["bought"] and not review["hidden"]]


def average(reviews):
    """The mean number of stars, or None for a new product."""
    stars = [review["stars"] for review in published(reviews)]
    return round(sum(stars) / len(stars), 1) if stars else None


def most_helpful(reviews):
    """The order in which the product's page shows them."""
    return sorted(published(reviews), key=lambda review: -review["votes"])


def hide(review, reason):
    review["hidden"], review["reason"] = True, reason

"""Model-written tasks from domains that the course model was never trained on.

Study failures on DEVELOPMENT. TEST is frozen and only ever scored: tuning on it would make its score worthless.
"""

from labkit.course.heldout import airport, film_set, laundry, museum, observatory, ski_resort, vet, winery

DEVELOPMENT = [*laundry.TASKS, *film_set.TASKS]
TEST = [*museum.TASKS, *airport.TASKS, *vet.TASKS, *winery.TASKS, *ski_resort.TASKS, *observatory.TASKS]

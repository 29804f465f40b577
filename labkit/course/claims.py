"""Whether the labs run on the model that their text describes."""

import os


def other_model() -> str | None:
    """The setting that selects another model, or None. Another quant of the labs' model is still that model."""
    if os.environ.get("LABKIT_BASE_URL"):
        return "LABKIT_BASE_URL"
    if not (name := os.environ.get("LABKIT_MODEL")):
        return None
    from labkit.course.downloads import LAB_MODEL

    return None if name.partition(":")[0] == LAB_MODEL else "LABKIT_MODEL"

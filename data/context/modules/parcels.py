MAX_KILOS = 31


def weight(parcel):
    """The goods, and the box that they travel in."""
    return parcel["box"] + sum(item["kilos"] for item in parcel["items"])


def has_room(parcel, item):
    """The courier refuses anything that is too heavy to lift."""
    return weight(parcel) + item["kilos"] <= MAX_KILOS


def pack(items, box):
    """Heaviest first, each into the first parcel that has room."""
    parcels = []
    for item in sorted(items, key=lambda item: -item["kilos"]):
        parcel = next((each for each in parcels if has_room(each, item)), None)
        if parcel is None:
            parcel = {"box": box, "items": []}
            parcels.append(parcel)
        parcel["items"].append(item)
    return parcels


def label(address):
    """The lines to print, without the empty ones."""
    lines = [address["name"], address["street"], address["town"], address["postcode"]]
    return "\n".join(line for line in lines if line)

from settings import CURRENCY

FOOTER = "Thank you for your ordr"


def receipt(total):
    return f"Total: {total:.2f} {CURRENCY}\n{FOOTER}"

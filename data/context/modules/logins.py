LOCK_MINUTES = 25


def is_locked(account, now):
    """An account opens again by itself after a while."""
    if account["locked_at"] is None:
        return False
    return (now - account["locked_at"]).total_seconds() < LOCK_MINUTES * 60


def record_failure(account, now):
    """Too many wrong passwords in a row lock the account."""
    account["failures"] += 1
    if account["failures"] >= account["allowed"]:
        account["locked_at"] = now


def record_success(account, now):
    """A right password wipes the slate clean."""
    account["failures"], account["locked_at"] = 0, None
    account["last_seen"] = now


def find(accounts, email):
    """Addresses are compared without regard to capitals."""
    wanted = email.strip().lower()
    return next((each for each in accounts if each["email"] == wanted), None)


def greeting(account):
    """What the top of every page says."""
    return f"Hello, {account['name']}" if account else "Sign in"

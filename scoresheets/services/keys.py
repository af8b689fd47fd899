"""Signing keys. Each is made at first use; nobody handles a key file."""

from scoresheets.models import Account, Certificate
from scoresheets.pdf.certificates import Identity, issue_identity, make_root
from scoresheets.queries.accounts import installation
from scoresheets.services.writing import writing

Holder = Certificate.Holder


def root_identity() -> Identity:
    with writing():
        return _stored(Holder.ROOT) or _store(Holder.ROOT, make_root(installation().club_name))


def club_identity() -> Identity:
    with writing():
        return _stored(Holder.CLUB) or _store(Holder.CLUB, issue_identity(installation().club_name, root_identity()))


def official_identity(account: Account, password: str) -> Identity:
    """The caller has checked the password."""
    if locked := _stored(Holder.OFFICIAL, account):
        return locked.unlocked(password)
    identity = issue_identity(account.name, root_identity())
    locked = identity.locked(password)
    with writing():
        _store(Holder.OFFICIAL, locked, account)
    return identity


def retire_key(account: Account | None) -> None:
    """Drop an official's key, or the club's. The certificate stays, and what it signed stays valid."""
    Certificate.objects.filter(holder=Holder.OFFICIAL if account else Holder.CLUB, account=account).update(key=None)


def _stored(holder: Holder, account: Account | None = None) -> Identity | None:
    row = Certificate.objects.filter(holder=holder, account=account, key__isnull=False).last()
    return Identity(bytes(row.certificate), bytes(row.key)) if row and row.key else None


def _store(holder: Holder, identity: Identity, account: Account | None = None) -> Identity:
    Certificate.objects.create(holder=holder, account=account, certificate=identity.certificate, key=identity.key)
    return identity

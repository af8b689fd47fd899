from scoresheets.models import Tournament
from scoresheets.services.actors import Actor, Right, require
from scoresheets.services.writing import writing


def set_published(tournament: Tournament, published: bool, *, by: Actor) -> None:
    """A published tournament shows its display, tables and standings without sign-in."""
    with writing():
        require(by, Right.ORGANISE)
        Tournament.objects.filter(pk=tournament.pk).update(published=published)
